import pytest

from game.abilities import vocabulary as v
from game.abilities.terms import Cause, Happening, Step, Zone
from game.engine.game import Record
from game.engine.state import Event
from game.session.session import Session
from game.session.setup import default_setup
from game.ui.log_lines import Mention, log_lines

NAMES = ("Ada", "Bo", "Cy {player}")
OX, GOAT, OTHER_GOAT, UNSEEN, BOG, MORPH, OTHER_MORPH, CAPTAIN, ELK = range(20, 29)
CARDS = {
    OX: v.creature("Ox", "{G}", "Ox", 2, 2),
    GOAT: v.token("Goat", "W", 1, 1),
    OTHER_GOAT: v.token("Goat", "W", 1, 1),
    ELK: v.token("Elk", "G", 3, 3),
    BOG: v.land("Bog"),
    MORPH: v.FACE_DOWN_CREATURE,
    OTHER_MORPH: v.FACE_DOWN_CREATURE,
    CAPTAIN: v.vanguard("Captain", 0, 0),
}


def lines(*events):
    return log_lines([Record(event, CARDS) for event in events], NAMES)


def texts(*events):
    return [line.text for line in lines(*events)]


def draw(card, player=0):
    move = Event(Happening.MOVE, card, player, cause=Cause.DRAW, origin=Zone.LIBRARY, destination=Zone.HAND)
    return Event(Happening.DRAW, player=player), move


def test_draws_are_merged_and_hidden_cards_are_not_named():
    assert texts(*draw(OX), *draw(BOG), *draw(UNSEEN, 1)) == ["Ada draws 2 cards.", "Bo draws a card."]


def test_attackers_are_gathered_by_defender():
    attacks = [(GOAT, 1), (BOG, 2), (OX, 1), (OTHER_GOAT, 1)]
    assert texts(*(Event(Happening.ATTACK, defender, 0, attacker) for attacker, defender in attacks)) == [
        "2 Goat tokens and Ox attack Bo.",
        "Bog attacks Cy {player}.",
    ]


def test_damage_is_not_repeated_as_life_loss():
    assert texts(
        Event(Happening.DAMAGE, 1, 0, OX, 2, Cause.COMBAT),
        Event(Happening.DAMAGE, 1, 0, GOAT, 1, Cause.COMBAT),
        Event(Happening.LOSE_LIFE, 1, 0, OX, 2, Cause.DAMAGE),
        Event(Happening.LOSE_LIFE, 0, amount=4),
    ) == ["Ox and Goat deal 3 damage to Bo.", "Ada loses 4 life."]


def test_a_turn_heading_names_the_whole_team():
    steps = [Event(Happening.BEGIN_STEP, player=player, detail=Step.UNTAP) for player in (0, 1)]
    (line,) = lines(Event(Happening.BEGIN_TURN, player=0, amount=4), *steps)
    assert (line.text, line.heading) == ("Turn 4: Ada and Bo", True)


def test_a_line_tells_its_cards_players_and_record():
    (line,) = lines(
        Event(Happening.TAP, BOG),
        Event(Happening.ADD_MANA, player=1, source=BOG, detail="G"),
        Event("unheard of"),
        Event(Happening.CAST, OX, 1),
    )
    assert (line.template, line.player, line.record) == ("{player} casts {subject}.", 1, 3)
    assert line.parts == {"player": Mention("Bo", player=1), "subject": Mention("Ox", CARDS[OX])}


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (Event(Happening.FLIP_COIN, player=0, amount=1), "Ada flips a coin and wins."),
        (Event(Happening.FLIP_COIN, player=0), "Ada flips a coin and loses."),
        (Event(Happening.SCRY, 0, 0), "Ada scries and leaves everything on top."),
        (Event(Happening.SCRY, 1, 0, amount=2), "Ada fateseals Bo and puts 2 cards on the bottom."),
        (Event(Happening.GAIN_CONTROL, CAPTAIN, 1), "Captain passes to Bo."),
        (Event(Happening.CHOOSE, player=1, detail="life"), "Bo chooses to pay life."),
        (Event(Happening.MOVE, OX, 0, cause=Cause.COUNTER, destination=Zone.GRAVEYARD), "Ox is countered."),
        (Event(Happening.MOVE, OX, 0, cause=Cause.COUNTER, destination=Zone.NOWHERE), "An ability of Ox is countered."),
        (Event(Happening.MOVE, OX, 0, destination=Zone.EXILE, face_down=True), "Ada exiles a card face down."),
        (Event(Happening.CAST, MORPH, 0), "Ada casts a face-down creature."),
        (Event(Happening.ATTACK, 1, 0, MORPH), "A face-down creature attacks Bo."),
    ],
)
def test_line(event, text):
    assert texts(event) == [text]


def test_tokens_get_their_article():
    made = [Event(Happening.MOVE, each, 0, origin=Zone.NOWHERE, destination=Zone.BATTLEFIELD) for each in (GOAT, ELK)]
    assert texts(made[0]) + texts(made[1]) == ["Ada creates a Goat token.", "Ada creates an Elk token."]


def test_costs_follow_what_they_pay_for():
    assert texts(
        Event(Happening.MOVE, BOG, 0, GOAT, cause=Cause.DISCARD),
        Event(Happening.ADD_COUNTERS, OX, 0, amount=1, cause=Cause.RULE, detail="loyalty"),
        Event(Happening.MOVE, GOAT, 0, OX, cause=Cause.SACRIFICE),
        Event(Happening.ACTIVATE, OX, 0, OX),
    ) == ["Ada discards Bog.", "Ada activates Ox.", "Ox gains 1 loyalty.", "Ada sacrifices Goat."]


def test_a_choice_made_as_a_scheme_is_set_in_motion_follows_it():
    events = Event(Happening.CHOOSE, 1, 0, OX), Event(Happening.SET_IN_MOTION, OX, 0)
    assert texts(*events) == ["Ada sets Ox in motion.", "Ada chooses Bo."]


def test_a_trigger_is_told_only_if_its_outcome_does_not_name_the_card():
    trigger = Event(Happening.TRIGGER, OX, 0, OX)
    assert texts(trigger, Event(Happening.DAMAGE, 1, 0, OX, 2)) == ["Ox deals 2 damage to Bo."]
    assert texts(trigger, Event(Happening.GAIN_LIFE, 0, 0, OX, 2)) == ["Ox triggers.", "Ada gains 2 life."]


def test_what_phases_out_together_shares_a_line():
    events = [Event(Happening.PHASE_OUT, thing) for thing in (MORPH, OX, OTHER_MORPH)]
    assert texts(*events) == ["2 face-down creatures and Ox phase out."]


@pytest.mark.parametrize("kind", Happening)
def test_every_kind_has_a_line_but_the_routine_ones(kind):
    routine = (Happening.TAP, Happening.UNTAP, Happening.BEGIN_STEP, Happening.DRAW, Happening.DRAW_SEVERAL)
    routine += (Happening.TARGET, Happening.GO_UNBLOCKED, Happening.BECOME_BLOCKED, Happening.STATE, Happening.SHUFFLE)
    routine += (Happening.FULLY_UNLOCK, Happening.CREATE, Happening.MARK)  # a mark shows on its card
    event = Event(kind, OX, 0, GOAT, 2, targets=(1,), origin=Zone.BATTLEFIELD, destination=Zone.EXILE)
    assert len(texts(event)) == (0 if kind in routine else 1)


def test_a_real_game_reads_cleanly_and_keeps_secrets():
    setup = default_setup("random", "random", 1)
    session = Session.start(setup)
    while session.play_computer():
        pass
    told = log_lines(session.log(1), setup.names)
    assert len({line.record for line in told}) == len(told)
    assert all("{" not in line.text and (line.heading or line.text.endswith(".")) for line in told)
    draws = [line for line in told if line.template == "{player} draws {subject}."]
    named = {line.player for line in draws if any(part.card for part in line.parts.values())}
    assert named == {1, 2, 3}
