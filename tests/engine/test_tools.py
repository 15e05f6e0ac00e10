import msgspec
import pytest

from game.abilities import changes as c
from game.abilities.definitions import Unread
from game.abilities.effects import ByHand
from game.abilities.terms import Keyword, Zone
from game.abilities.vocabulary import creature, dies, gain_life, instant, when
from game.engine.decisions import PASS, Action, IllegalAnswerError, Why
from game.engine.sandbox import was_used_freely
from game.engine.tool import FACE_DOWN, FROM_FIRST, SHUFFLED, Tool
from game.session.session import Session
from game.ui.log_lines import log_lines
from tests.table import Table

ADA, BO = range(2)
RIDDLE = instant("Riddle", "{0}", ByHand("Do something odd."))
CARDS = (
    RIDDLE,
    creature("Martyr", "{W}", "Human", 1, 1, when(dies(), gain_life(5))),
    creature("Rock", "{W}", "Golem", 0, 4, Keyword.INDESTRUCTIBLE, Keyword.DEFENDER),
    creature("Leech", "{B}", "Leech", 2, 2, Keyword.LIFELINK),
    creature("Oddity", "{0}", "Horror", 1, 1, Unread("It is strange.")),
    msgspec.structs.replace(creature("Pup", "{G}", "Wolf", 1, 1), back=creature("Beast", "", "Wolf", 4, 4)),
)


class Line:
    """Ada's Riddle is resolving."""

    def __init__(self):
        own = {
            "hand": ["Riddle", "Oddity", "Lightning Bolt"],
            "battlefield": ["Martyr", "Leech", "Pup", "Forest", "Lightning Greaves"],
            "library": ["Island", "Swamp", "Plains"],
        }
        table = Table(CARDS, Ada=own, Bo={"battlefield": ["Rock", "Thragtusk"], "hand": ["Forest"]})
        self.game, self.session = table.game, Session(table.game, ["human", "human"])
        for answer in (Action("cast", ADA, self["Riddle"]), PASS, PASS):
            self.session.answer(answer)
        self._start = self.session.log_length

    def __getitem__(self, name):
        return next(thing for thing in self.game.state.objects if self.game.name(thing) == name)

    def use(self, kind, *names, player=ADA, **fields):
        things = tuple(self[name] if isinstance(name, str) else name for name in names)
        self.session.answer(Tool(kind, player, things=things, source=self.session.question.source, user=ADA, **fields))

    def names(self, zone, seat):
        return list(map(self.game.name, self.game.zone(zone, seat)))

    @property
    def told(self):
        return [line.text for line in log_lines(self.session.log(0, self._start), ["Ada", "Bo"])]


@pytest.fixture
def line():
    return Line()


@pytest.mark.parametrize(
    ("kind", "things", "fields", "told"),
    [
        ("destroy", ["Rock", "Martyr"], {}, ["Martyr is destroyed."]),
        ("sacrifice", ["Rock"], {}, ["Bo sacrifices Rock."]),
        ("discard", ["Oddity"], {}, ["Ada discards Oddity."]),
        ("reveal", ["Oddity"], {}, ["Ada reveals Oddity."]),
        ("counter", ["Riddle"], {}, ["Riddle is countered."]),
        ("move", ["Rock"], {"zone": Zone.EXILE}, ["Rock is exiled."]),
        ("move", ["Rock"], {"zone": Zone.LIBRARY, "detail": SHUFFLED}, ["Rock goes to its owner’s library."]),
        ("move", ["Lightning Bolt"], {"detail": FACE_DOWN}, ["Ada manifests a card."]),
        ("tap", ["Rock", "Leech"], {}, ["Ada taps Rock and Leech."]),
        ("add counters", ["Rock"], {"detail": "slime", "amount": 2}, ["Rock gets 2 slime counters."]),
        ("damage", [BO], {"amount": 3}, ["Riddle deals 3 damage to Bo."]),
        ("damage", ["Leech", BO], {"detail": FROM_FIRST}, ["Leech deals 1 damage to Bo.", "Ada gains 1 life."]),
        ("lose life", [ADA, BO], {"amount": 2}, ["Ada and Bo each lose 2 life."]),
        ("control", ["Rock"], {}, ["Ada gains control of Rock."]),
        ("attach", ["Lightning Greaves", "Leech"], {}, ["Lightning Greaves is attached to Leech."]),
        ("turn over", ["Pup"], {}, ["Pup transforms into Beast."]),
        ("copy", ["Rock"], {"amount": 2}, ["Ada creates 2 Rock tokens."]),
        ("discard at random", [BO], {}, ["Bo discards Forest."]),
        ("add mana", [], {"detail": "{G}{G}"}, ["Ada adds {G}{G}."]),
        ("pay mana", [], {"detail": "{1}"}, ["Ada pays {1}."]),
        ("add counters", [BO], {"detail": "poison"}, ["Bo gets one poison counter."]),
        ("phase out", ["Rock"], {}, ["Rock phases out."]),
        ("monarch", [], {}, ["Ada becomes the monarch."]),
        ("extra turn", [], {}, ["Ada will take an extra turn."]),
    ],
)
def test_a_tool_is_told_leaves_the_line_waiting_and_is_undone(line, kind, things, fields, told):
    before = line.game.state.copy()
    line.use(kind, *things, **fields)
    assert (line.told, line.session.question.why, was_used_freely(line.game)) == (told, Why.BY_HAND, False)
    line.session.undo()
    assert (line.game.state, line.told) == (before, [])


def test_triggers_wait_until_the_line_is_done(line):
    line.use("sacrifice", "Martyr")
    assert list(map(line.game.name, line.game.stack)) == ["Riddle"]
    line.session.answer(PASS)
    assert list(map(line.game.name, line.game.stack)) == ["Martyr"]


def test_a_change_lasts_as_long_as_it_should(line):
    rock = line["Rock"]
    line.use("change", "Rock", changes=(c.ModifySize(3, 0),), duration=c.Until.END_OF_TURN)
    line.use("change", "Rock", changes=(c.CannotHave(Keyword.DEFENDER), c.Grant(Keyword.FLYING)))
    assert (line.game.power(rock), line.game.traits(rock).keywords) == (3, {Keyword.INDESTRUCTIBLE, Keyword.FLYING})
    turn = line.game.state.turn
    while line.game.state.turn == turn:
        line.session.answer(line.session.question.default)
    assert (line.game.power(rock), line.game.has(rock, Keyword.FLYING)) == (0, True)


def test_looking_shows_the_cards_to_the_user_alone_until_they_are_put_back(line):
    line.use("look", amount=2)
    island, swamp = line.session.question.shown
    assert (line.session.view(0).name(swamp), line.session.view(1).name(swamp)) == ("Swamp", "")
    line.use("move", swamp, zone=Zone.HAND)
    assert line.session.question.shown == (island,)
    line.session.answer(PASS)
    assert (line.session.question.why, line.names(Zone.LIBRARY, ADA)) == (Why.BY_HAND, ["Island", "Plains"])
    assert "Swamp" not in str([each.text for each in log_lines(line.session.log(1), ["Ada", "Bo"])])


def test_a_card_is_cast_for_free(line):
    line.use("cast", "Lightning Bolt")
    for answer in (True, (BO,), PASS, PASS, PASS):
        line.session.answer(answer)
    assert "Lightning Bolt deals 3 damage to Bo." in line.told


def test_a_die_repeats_after_an_undo(line):
    line.use("roll die", amount=20)
    (first,) = line.told
    line.session.undo()
    line.use("roll die", amount=20)
    assert line.told == [first]
    assert 1 <= int(first.removeprefix("Ada rolls a d20, and gets ").removesuffix(".")) <= 20


def test_a_line_can_bring_on_another_and_nobody_concedes_in_between(line):
    line.use("move", "Oddity", zone=Zone.BATTLEFIELD)
    assert line.session.question.effect == ByHand("It is strange.")
    with pytest.raises(IllegalAnswerError):
        line.session.answer(Action("concede", BO))
    line.session.answer(PASS)
    assert line.session.question.effect == ByHand("Do something odd.")
    line.session.concede(BO)
    assert line.game.state.winners == (ADA,)


def test_the_tools_of_a_half_played_line_can_be_stored_and_given_again(line):
    line.use("change", "Rock", changes=(c.Grant(Keyword.FLYING), c.ModifySize(1, 1)), duration=c.Until.END_OF_TURN)
    line.use("add token", card=CARDS[1], amount=2)
    line.use("look", amount=2)
    match, before = line.session.match, line.game.state.copy()
    stored = msgspec.json.encode(match.checkpoint.answers)
    match.restore(match.checkpoint._replace(answers=()))
    for answer in msgspec.json.decode(stored):
        match.answer_again(answer)
    assert (line.game.state, match.decision.why) == (before, Why.LOOK)
