"""Replacement and prevention."""
# ruff: noqa: F403, F405

import pytest

from game.abilities.vocabulary import *
from game.engine.decisions import Why
from tests.engine.kit import *

DYING = Pattern(Happening.MOVE, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD)
ENTERING = Pattern(Happening.MOVE, destination=Zone.BATTLEFIELD)
VOID = charm("Void", static(CREATURE, Replace(DYING, Instead(exile(IT)))))
HAVEN = charm("Haven", static(CREATURE, Replace(DYING, Instead(to_hand(IT)))))
ARMOR = charm("Armor", static(YOU, Replace(Pattern(Happening.DAMAGE), Prevent(1))))
GREED = charm("Greed", static(YOU, Replace(Pattern(Happening.DRAW), Instead(draw(2)))))
TOLL = charm("Toll", static(CREATURE & THEIRS, Replace(ENTERING, EnterTapped())))
MEND = trick("Mend", Regenerate(target(CREATURE)))


def test_a_replaced_death_triggers_nothing():
    table = lay(VOID, Bolas=seat("Void", hand=["Slay"]), Gideon=seat("Doomed Traveler"))
    table.cast("Bolas", "Slay").resolve().expect("Gideon", exile=["Doomed Traveler"], battlefield=[])


@pytest.mark.parametrize(("first", "zone"), [("Void", "exile"), ("Haven", "hand")])
def test_the_affected_player_picks_among_replacements(first, zone):
    table = lay(VOID, HAVEN, Bolas=seat("Void", "Haven", hand=["Slay"]), Nissa=seat("Bear")).cast("Bolas", "Slay")
    assert pass_to(table, Why.REPLACEMENT_ORDER).player == table.seat("Nissa")
    table.script.match.answer(first)
    assert table.names("Nissa", zone) == ["Bear"]


def test_a_replacement_does_not_apply_to_its_own_result():
    table = lay(GREED, step="upkeep", Bolas=seat("Greed"), Nissa={})
    table.until("draw").expect("Bolas", hand=2)


def test_two_doublers_each_apply_once():
    lay(GREED, step="upkeep", Bolas=seat("2 Greed"), Nissa={}).until("draw").expect("Bolas", hand=4)


def test_a_replaced_draw_from_an_empty_library_loses_nothing():
    fast = charm("Fast", static(YOU, Replace(Pattern(Happening.DRAW), Instead(gain_life(2)))))
    table = lay(fast, step="upkeep", Bolas=seat("Fast", library=[]), Nissa={})
    table.until("main1").expect("Bolas", life=42, lost=False)


def test_prevention_adds_up_and_lifelink_counts_only_the_rest():
    table = lay(ARMOR, body("Leech", 5, 5, LIFELINK), Bolas=seat("Leech"), Nissa=seat("2 Armor"))
    table.attack(("Leech", "Nissa")).until("main2").expect("Nissa", life=17).expect("Bolas", life=43)


def test_damage_that_is_all_prevented_triggers_nothing():
    table = lay(ARMOR, Bolas=seat("Precinct Captain"), Nissa=seat("2 Armor"))
    table.attack(("Precinct Captain", "Nissa")).until("main2").expect("Bolas", battlefield=1)


def test_prevention_does_not_stop_loss_of_life():
    table = lay(ARMOR, trick("Drain", lose_life(2, OPPONENT)), Bolas={"hand": ["Drain"]}, Nissa=seat("Armor"))
    table.cast("Bolas", "Drain").resolve().expect("Nissa", life=18)


def test_prevented_deathtouch_damage_kills_nothing():
    wall = body("Wall", 0, 1, REACH, static(THIS, PREVENT_ALL_DAMAGE))
    table = lay(wall, Bolas=seat("Baleful Strix"), Nissa=seat("Wall")).attack(("Baleful Strix", "Nissa"))
    table.block(("Wall", "Baleful Strix")).until("main2").expect("Nissa", battlefield=["Wall"])


def test_regeneration_taps_heals_and_works_once():
    table = lay(MEND, Bolas={"hand": ["2 Zap"]}, Nissa=seat("Bear", hand=["Mend"])).cast("Nissa", "Mend").resolve()
    table.expect("Nissa", tapped=[]).cast("Bolas", "Zap", "Bear").resolve().expect("Nissa", tapped=["Bear"])
    table.cast("Bolas", "Zap", "Bear").resolve().expect("Nissa", battlefield=[])


@pytest.mark.parametrize("end", [sacrifice_some(1, CREATURE, OPPONENT), this_turn_only(CREATURE, gets(-2, -2))])
def test_regeneration_answers_only_destruction(end):
    table = lay(MEND, trick("End", end), Bolas={"hand": ["End"]}, Nissa=seat("Bear", hand=["Mend"]))
    table.cast("Nissa", "Mend").resolve().cast("Bolas", "End").resolve().expect("Nissa", battlefield=[])


def test_an_unused_shield_ends_with_the_turn():
    table = lay(MEND, Bolas={"hand": ["Slay"]}, Nissa=seat("Bear", hand=["Mend"])).cast("Nissa", "Mend")
    table.until("upkeep").cast("Bolas", "Slay").resolve().expect("Nissa", battlefield=[])


def test_a_permanents_own_and_anothers_arrival_effects_both_apply():
    table = lay(TOLL, Bolas=seat("3 Forest", hand=["Fertilid"]), Nissa=seat("Toll")).cast("Bolas", "Fertilid")
    table.resolve().expect("Bolas", tapped=4, stats={"Fertilid": "2/2"})


def test_an_arrival_effect_looks_at_who_will_control_the_permanent():
    table = lay(TOLL, Bolas={"hand": ["Raise"]}, Nissa=seat("Toll", graveyard=["Bear"]))
    table.cast("Bolas", "Raise").resolve().expect("Bolas", tapped=["Bear"])
