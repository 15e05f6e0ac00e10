"""Invented cards with the keywords that the engine has rules of its own for."""

import pytest

from game.abilities.terms import Happening
from game.engine.decisions import PASS, Tool, Why
from game.engine.effects.permanents import MOST_PERMANENTS
from game.engine.view import seen_by
from game.oracle import Printed, read_card
from tests.table import Table


def printed(name, type_line, text="", cost="{0}", **facts):
    size = {"power": "2", "toughness": "2"} if "Creature" in type_line else {}
    return Printed(name, mana_cost=cost, type_line=type_line, oracle_text=text, **size | facts)


def made(*parts, **facts):
    reading = read_card(printed(*parts, **facts))
    assert reading.is_automated, reading.refusals
    return reading.card


OX, YAK = made("Ox", "Creature — Ox", cost="{G}"), made("Yak", "Creature — Ox", cost="{2}")


def table(*cards, hand=(), own=(), theirs=(), their_hand=()):
    ann = {"hand": list(hand), "battlefield": list(own), "library": ["9 Plains"]}
    bob = {"hand": list(their_hand), "battlefield": list(theirs), "library": ["9 Island"]}
    return Table([OX, YAK, *cards], variant="vanguard", Ann=ann, Bob=bob)


def two_sided(layout, front, back):
    reading = read_card(Printed(f"{front.name} // {back.name}", layout, card_faces=(front, back)))
    assert reading.is_automated, reading.refusals
    return reading.card


@pytest.mark.parametrize(
    ("lands", "answers", "life", "tapped"),
    [([], (), 16, []), (["2 Swamp"], ("0",), 20, ["Swamp", "Swamp"]), (["2 Swamp"], ("2",), 18, ["Swamp"])],
)
def test_a_phyrexian_symbol_takes_mana_or_life(lands, answers, life, tapped):
    board = table(made("Thing", "Artifact", cost="{B/P}{B/P}"), hand=["Thing"], own=lands)
    board.cast("Ann", "Thing", *answers).expect("Ann", life=life, tapped=tapped)


def test_two_generic_mana_can_stand_for_a_colour():
    thing = made("Thing", "Artifact", cost="{2/W}{2/W}")
    assert thing.mana_cost.value == 4
    table(thing, hand=["Thing"], own=["Plains", "Swamp"]).cast("Ann", "Thing", refused=True)
    table(thing, hand=["Thing"], own=["Plains", "2 Swamp"]).cast("Ann", "Thing").resolve().expect("Ann", hand=[])


def test_convoke_taps_what_is_chosen_and_what_is_needed():
    thing = made("Thing", "Artifact", "Convoke", "{1}{G}")
    table(thing, hand=["Thing"], own=["Yak", "Swamp"]).cast("Ann", "Thing", refused=True)
    board = table(thing, hand=["Thing"], own=["Ox", "Yak", "2 Swamp"]).cast("Ann", "Thing", "Yak")
    board.expect("Ann", tapped=["Ox", "Yak"])


def test_improvise_pays_only_generic_mana():
    cards = made("Thing", "Enchantment", "Improvise", "{1}{U}"), made("Rock", "Artifact")
    table(*cards, hand=["Thing"], own=["2 Rock"]).cast("Ann", "Thing", refused=True)
    board = table(*cards, hand=["Thing"], own=["Rock", "Island"]).cast("Ann", "Thing", [])
    board.expect("Ann", tapped=["Rock", "Island"])


@pytest.mark.parametrize(("text", "life", "poison"), [("Infect", 20, 2), ("Toxic 3", 18, 3), ("Wither", 18, 0)])
def test_poison(text, life, poison):
    board = table(made("Thing", "Creature — Ox", text), own=["Thing"]).attack(["Thing", "Bob"]).until("main2")
    board.expect("Bob", life=life, poison=poison)


def test_wither_shrinks_a_blocker_for_good():
    board = table(made("Thing", "Creature — Ox", "Wither", power="1", toughness="5"), own=["Thing"], theirs=["Ox"])
    board.attack(["Thing", "Bob"]).block(["Ox", "Thing"]).until("main2").expect("Bob", stats={"Ox": "1/1"})


def test_proliferate_reaches_players_and_energy_pays():
    cell = made("Cell", "Artifact", "Pay {E}{E}{E}: You gain 5 life.")
    board = table(cell, made("Thing", "Instant", "You get {E}{E}. Proliferate."), hand=["Thing"], own=["Cell"])
    board.activate("Ann", "Cell", refused=True).cast("Ann", "Thing").choose("Ann", "Ann").resolve()
    board.activate("Ann", "Cell").resolve().expect("Ann", life=25).activate("Ann", "Cell", refused=True)


def test_a_shield_wears_down():
    shield = made("Ward", "Instant", "Prevent the next 5 damage that would be dealt to target player this turn.")
    zap = made("Zap", "Instant", "Zap deals 3 damage to target player.")
    board = table(shield, zap, hand=["Ward", "3 Zap"]).cast("Ann", "Ward", "Bob").resolve()
    for life in (20, 19, 16):
        board.cast("Ann", "Zap", "Bob").resolve().expect("Bob", life=life)


def test_damage_that_cannot_be_prevented_goes_through_a_shield():
    shield = made("Ward", "Instant", "Prevent the next 5 damage that would be dealt to target player this turn.")
    zap = made("Zap", "Instant", "Damage can't be prevented this turn. Zap deals 7 damage to target player.")
    board = table(shield, zap, hand=["Ward", "Zap"]).cast("Ann", "Ward", "Bob").resolve()
    board.cast("Ann", "Zap", "Bob").resolve().expect("Bob", life=13)


def test_the_monarch_draws_until_hit():
    board = table(made("Thing", "Instant", "Target player becomes the monarch."), hand=["Thing"], own=["Ox"])
    board.cast("Ann", "Thing", "Bob").resolve().attack(["Ox", "Bob"]).until("end").resolve()
    board.expect("Ann", hand=["Plains"]).until("end", of="Bob").resolve().expect("Bob", hand=1)


@pytest.mark.parametrize(("text", "winner"), [("You win the game.", 0), ("You lose the game.", 1)])
def test_an_effect_ends_the_game(text, winner):
    board = table(made("Thing", "Instant", text), hand=["Thing"]).cast("Ann", "Thing").resolve()
    assert board.game.state.winners == (winner,)


def test_what_is_phased_out_is_back_in_its_controllers_turn():
    board = table(made("Thing", "Instant", "Target creature phases out."), hand=["Thing"], theirs=["Ox"])
    board.cast("Ann", "Thing").resolve().expect("Bob", battlefield=[])
    board.until("upkeep", of="Bob").expect("Bob", battlefield=["Ox"])


def test_storm_counts_earlier_spells_only():
    cards = made("Thing", "Instant", "You gain 1 life.\nStorm"), made("Blank", "Instant", "You gain 10 life.")
    board = table(*cards, hand=["Thing", "3 Blank"]).cast("Ann", "Blank").cast("Ann", "Blank").cast("Ann", "Thing")
    board.cast("Ann", "Blank").resolve().expect("Ann", life=53)


def test_an_overloaded_spell_has_no_target():
    cards = (
        made("Thing", "Instant", "Tap target creature.\nOverload {1}", "{9}"),
        made("Shy", "Creature — Ox", "Shroud"),
    )
    board = table(*cards, hand=["Thing"], own=["Swamp"], theirs=["2 Shy"]).cast("Ann", "Thing").resolve()
    board.expect("Bob", tapped=["Shy", "Shy"])


def test_only_a_kicked_spell_needs_the_kickers_target():
    thing = made("Thing", "Instant", "Kicker {0}\nYou gain 1 life. If this spell was kicked, tap target creature.")
    table(thing, hand=["Thing"]).cast("Ann", "Thing").resolve().expect("Ann", life=21)
    table(thing, hand=["Thing"], theirs=["Ox"]).cast("Ann", "Thing", True).resolve().expect("Bob", tapped=["Ox"])


def test_x_must_leave_a_target():
    thing = made("Thing", "Instant", "Tap target creature with mana value X.", "{X}")
    table(thing, hand=["Thing"], own=["Swamp"], theirs=["Yak"]).cast("Ann", "Thing", refused=True)
    board = table(thing, hand=["Thing"], own=["3 Swamp"], theirs=["Yak"]).cast("Ann", "Thing").resolve()
    board.expect("Bob", tapped=["Yak"]).expect("Ann", tapped=["Swamp", "Swamp"])


def test_buyback_returns_the_spell():
    board = table(made("Thing", "Instant", "Buyback {0}\nYou gain 1 life."), hand=["Thing"])
    board.cast("Ann", "Thing", True).resolve().expect("Ann", hand=["Thing"])
    board.cast("Ann", "Thing", False).resolve().expect("Ann", graveyard=["Thing"], life=22)


def test_a_spell_rebounds_once():
    board = table(made("Thing", "Sorcery", "You gain 1 life.\nRebound"), hand=["Thing"]).cast("Ann", "Thing").resolve()
    board.expect("Ann", exile=["Thing"]).until("upkeep", of="Bob").until("upkeep", of="Ann").choose("Ann", True)
    board.resolve().expect("Ann", graveyard=["Thing"], life=22)


@pytest.mark.parametrize(("casts", "zone"), [(True, "battlefield"), (False, "graveyard")])
def test_madness(casts, zone):
    cards = made("Thing", "Artifact", "Madness {0}", "{9}"), made("Toss", "Instant", "Discard your hand.")
    board = table(*cards, hand=["Thing", "Toss"]).cast("Ann", "Toss").choose("Ann", casts).resolve()
    assert "Thing" in board.names("Ann", zone)


def test_nothing_answers_split_second():
    thing = made("Thing", "Instant", "Split second\nYou gain 1 life.")
    table(thing, hand=["2 Thing"]).cast("Ann", "Thing").cast("Ann", "Thing", refused=True)


def test_a_ninja_takes_an_unblocked_attackers_place():
    board = table(made("Thing", "Creature — Ox", "Ninjutsu {0}", power="5"), hand=["Thing"], own=["Ox"])
    board.attack(["Ox", "Bob"]).activate("Ann", "Thing", refused=True).until("blockers").activate("Ann", "Thing")
    board.resolve().until("main2").expect("Bob", life=15).expect("Ann", hand=["Ox"], tapped=["Thing"])


def test_a_disguised_creature_has_ward():
    cards = made("Thing", "Creature — Ox", "Disguise {0}", "{9}"), made("Zap", "Instant", "Tap target creature.")
    board = table(*cards, hand=["Thing"], own=["3 Swamp"], their_hand=["Zap"]).cast("Ann", "Thing").resolve()
    board.cast("Bob", "Zap").resolve().turn_up("Ann", "Thing").expect("Ann", tapped=["3 Swamp"])


def test_tokens_double_until_the_battlefield_is_full():
    text = "If one or more tokens would be created, three times that many of those tokens are created instead."
    cards = made("Mill", "Artifact", text), made("Thing", "Instant", "Create two Clue tokens.")
    board = table(*cards, hand=["Thing"], own=["2 Mill"]).cast("Ann", "Thing").resolve().expect("Ann", battlefield=20)
    board = table(*cards, hand=["Thing"], own=["20 Mill"]).cast("Ann", "Thing").resolve()
    assert len(board.game.battlefield) == MOST_PERMANENTS
    assert any(record.event.kind is Happening.TOO_MANY for record in board.game.log)


def test_extra_mana_counts_toward_a_cost():
    cards = (made("Boon", "Artifact", "Whenever you tap a Plains for mana, add an additional {G}."),)
    table(*cards, hand=["Ox"], own=["Boon", "Plains"]).cast("Ann", "Ox").resolve().expect("Ann", hand=[])


def test_a_modal_card_is_played_or_cast_as_either_face():
    card = two_sided(
        "modal_dfc", printed("Cub", "Creature — Ox", cost="{9}"), printed("Den", "Land", "{T}: Add {G}.", "")
    )
    board = table(card, hand=["Cub", "Ox"]).play("Ann", "Den").cast("Ann", "Ox").resolve()
    board.expect("Ann", battlefield=["Den", "Ox"])


def test_a_permanent_transforms_once_for_two_activations_and_keeps_its_mana_value():
    front, back = (
        printed("Cub", "Creature — Ox", "{0}: Transform Cub.", "{3}"),
        printed("Bull", "Creature — Ox", cost=""),
    )
    weigh = made("Weigh", "Instant", "Destroy target creature with mana value 3.")
    board = table(two_sided("transform", front, back), weigh, hand=["Weigh"], own=["Cub"])
    board.activate("Ann", "Cub").activate("Ann", "Cub").resolve().expect("Ann", battlefield=["Bull"])
    board.cast("Ann", "Weigh").resolve().expect("Ann", graveyard=["Cub", "Weigh"])


@pytest.mark.parametrize(("option", "is_draw"), [("", True), ("you may ", False)])
def test_only_a_mandatory_loop_is_a_draw(option, is_draw):
    ring = made("Ring", "Artifact", f"Whenever you gain life, {option}gain 1 life.\n{{0}}: You gain 1 life.")
    board = table(ring, own=["Ring"]).activate("Ann", "Ring")
    while board.decision and (board.game.stack or board.decision.why is Why.MAY):
        board.script.match.answer(board.decision.why is Why.MAY or PASS)
    assert board.game.state.winners == (() if is_draw else None)


def test_many_triggers_side_by_side_are_no_loop(monkeypatch):
    monkeypatch.setattr("game.engine.priority.LONGEST_CHAIN", 10)
    cards = [made("Warden", "Artifact", "Whenever a Clue enters, you gain 1 life.")]
    cards += [
        made("Bell", "Artifact", "Whenever you gain life, untap Bell."),
        made("Thing", "Instant", "Create 20 Clue tokens."),
    ]
    board = table(*cards, hand=["Thing"], own=["Warden", "Bell"]).cast("Ann", "Thing")
    while board.game.stack:
        board.script.match.answer(PASS)
    assert board.game.state.players[0].life == 40


@pytest.mark.parametrize(
    ("type_line", "text"),
    [("Instant", "Hum."), ("Artifact", "It hums."), ("Artifact", "When this artifact enters, hum.")],
)
def test_a_refused_line_waits_for_tools(type_line, text):
    card = read_card(printed("Thing", type_line, text)).card
    assert card.assisted_lines == (text,)
    board = table(card, hand=["Thing"]).cast("Ann", "Thing")
    while board.decision.why is Why.PRIORITY:
        board.script.match.answer(PASS)
    assert (board.decision.why, board.decision.effect.text) == (Why.BY_HAND, text)
    board.script.match.answer(Tool("draw", 0, 2))
    board.script.match.answer(PASS)
    assert board.decision.why is Why.PRIORITY
    board.expect("Ann", hand=2)


def test_the_log_shows_what_is_looked_at_to_the_looker_alone():
    board = table(made("Thing", "Instant", "Look at target opponent's hand."), hand=["Thing"], their_hand=["Yak"])
    (record,) = [each for each in board.cast("Ann", "Thing").resolve().game.log if each.event.kind is Happening.LOOK]
    assert [YAK in seen_by(board.game, record, team).cards.values() for team in (0, 1, None)] == [True, False, False]


@pytest.mark.parametrize("text", ["{T}: Add {G}{G}{G}. Draw two cards.", "{T}, Mill two cards: Add {G}{G}{G}."])
def test_an_ability_that_moves_a_library_card_is_no_mana_ability(text):
    board = table(made("Thing", "Artifact", text), own=["Thing"]).activate("Ann", "Thing")
    assert board.pool("Ann") == ""
    assert board.resolve().pool("Ann") == "GGG"


def test_an_equipment_with_several_bearers_is_attached_to_the_chosen_one():
    twice = made(
        "Mill",
        "Artifact",
        "If one or more tokens would be created, twice that many of those tokens are created instead.",
    )
    board = table(twice, made("Thing", "Artifact — Equipment", "Job select"), hand=["Thing"], own=["Mill"])
    board.cast("Ann", "Thing").choose("Ann", "Hero Token").resolve()
    assert sum(record.event.kind is Happening.ATTACH for record in board.game.log) == 1


def test_a_permanents_controller_puts_the_counters_of_its_keyword_action():
    watcher = made("Bell", "Artifact", "Whenever you put one or more +1/+1 counters on a creature, you gain 7 life.")
    board = table(
        watcher, made("Thing", "Instant", "Target creature endures 3."), hand=["Thing"], theirs=["Ox", "Bell"]
    )
    board.cast("Ann", "Thing").choose("Bob", True).resolve().expect("Bob", life=27, stats={"Ox": "5/5"})
