"""Modes, X, costs and targets."""
# ruff: noqa: F403, F405

import pytest

from game.abilities.vocabulary import *
from game.engine.decisions import Action
from tests.engine.kit import *

FORK = trick("Fork", choose_one(Destroy(target(CREATURE)), gain_life(3)))
DISCOUNT = charm("Discount", static(SPELL & YOURS, ChangeCost(-2)))
TAX = charm("Tax", static(SPELL & THEIRS, ChangeCost(1)))


def test_only_the_chosen_mode_has_targets_and_happens():
    table = lay(FORK, Bolas={"hand": ["Fork"]}, Nissa=seat("Bear", "Ox")).cast("Bolas", "Fork", 2).resolve()
    table.expect("Bolas", life=43).expect("Nissa", battlefield=2)


def test_a_mode_with_no_target_is_not_offered():
    lay(FORK, Bolas={"hand": ["Fork"]}, Nissa={}).cast("Bolas", "Fork").resolve().expect("Bolas", life=43)


def test_two_modes_happen_in_printed_order():
    both = trick("Both", Modal((draw(), discard(), gain_life(1)), 2))
    table = lay(both, Bolas={"hand": ["Both"]}, Nissa={}).cast("Bolas", "Both", 2, 1).resolve()
    table.expect("Bolas", hand=0, graveyard=["Both", "Plains"], life=40)


def test_a_discount_pays_for_part_of_x():
    table = lay(DISCOUNT, Bolas=seat("Discount", "3 Mountain", hand=["Volcanic Geyser"]), Nissa={})
    table.cast("Bolas", "Volcanic Geyser", 3, "Nissa").resolve().expect("Nissa", life=17).expect("Bolas", tapped=3)


def test_a_discount_never_pays_for_a_coloured_symbol():
    table = lay(DISCOUNT, Bolas=seat("Discount", "Island", hand=["Lightning Bolt"]), Nissa={})
    table.cast("Bolas", "Lightning Bolt", refused=True)


def test_increases_come_before_reductions():
    table = lay(DISCOUNT, TAX, Bolas=seat("Discount", "2 Mountain", hand=["Lightning Bolt"]), Nissa=seat("Tax"))
    table.cast("Bolas", "Lightning Bolt", "Nissa").expect("Bolas", tapped=1)


def test_a_free_spell_has_an_x_of_nothing_and_still_pays_a_tax():
    gift = trick("Gift", CastFree(IN_YOUR_HAND))
    table = lay(gift, TAX, Bolas=seat("4 Mountain", hand=["Gift", "Volcanic Geyser"]), Nissa=seat("Tax"))
    table.cast("Bolas", "Gift", True, "Volcanic Geyser", "Nissa").resolve()
    table.expect("Bolas", tapped=2, graveyard=2).expect("Nissa", life=20)


def test_a_permanent_enters_with_the_x_that_was_paid():
    hydra = creature("Hydra", "{X}", "Hydra", 0, 0, enters_with(X))
    table = lay(hydra, Bolas=seat("3 Swamp", hand=["Hydra"]), Nissa={}).cast("Bolas", "Hydra", 3).resolve()
    table.expect("Bolas", stats={"Hydra": "3/3"})


def test_an_arrival_trigger_knows_the_x_that_was_paid():
    sage = creature("Sage", "{X}", "Human", 1, 1, when(enters(), gain_life(X)))
    table = lay(sage, Bolas=seat("3 Swamp", hand=["Sage"]), Nissa={}).cast("Bolas", "Sage", 3).resolve()
    table.expect("Bolas", life=43)


def test_an_additional_cost_is_paid_before_the_spell_resolves():
    table = lay(Bolas=seat("2 Mountain", hand=["Tormenting Voice", "Bear"]), Nissa={})
    table.cast("Bolas", "Tormenting Voice").expect("Bolas", graveyard=["Bear"], hand=0)


def test_a_spell_cannot_be_discarded_to_pay_for_itself():
    table = lay(Bolas=seat("2 Mountain", hand=["Tormenting Voice"]), Nissa={})
    table.cast("Bolas", "Tormenting Voice", refused=True)


PACT = card("Pact", "{2}", "Instant", AlternativeCost((lose_life(4),)), spell(draw()))


@pytest.mark.parametrize(("alternative", "life", "lands"), [(True, 36, 0), (False, 40, 2)])
def test_an_alternative_cost_takes_the_place_of_the_mana(alternative, life, lands):
    table = lay(PACT, Bolas=seat("2 Swamp", hand=["Pact"]), Nissa={}).cast("Bolas", "Pact", alternative)
    table.expect("Bolas", life=life, tapped=lands)


def test_a_tax_is_added_to_an_alternative_cost():
    table = lay(PACT, TAX, Bolas=seat("Swamp", hand=["Pact"]), Nissa=seat("Tax")).cast("Bolas", "Pact")
    table.expect("Bolas", life=36, tapped=1)


def test_nobody_pays_more_life_than_they_have():
    lay(PACT, Bolas={"hand": ["Pact"], "life": 3}, Nissa={}).cast("Bolas", "Pact", refused=True)


def test_a_card_with_no_mana_cost_cannot_be_paid_for():
    lay(instant("Void", "", draw()), Bolas={"hand": ["Void"]}, Nissa={}).cast("Bolas", "Void", refused=True)


def test_a_cast_that_turns_out_too_dear_is_undone():
    table = lay(Bolas=seat("2 Icefall Regent"), Chandra=seat("3 Mountain", hand=["Coordinated Assault"]))
    match = table.script.match
    match.answer(table.decision.default)
    match.answer(Action("cast", 1, table.game.zone(Zone.HAND, 1)[0]))
    match.answer(table.decision.options)
    table.expect("Chandra", hand=["Coordinated Assault"], tapped=0).expect(stack=0)


def test_a_spell_needs_all_its_targets():
    table = lay(Bolas=seat("3 Swamp", hand=["Reckless Spite"]), Nissa=seat("Bear"))
    table.cast("Bolas", "Reckless Spite", refused=True)


@pytest.mark.parametrize(("answers", "life"), [(["Bear"], 35), (["Bear", "Ox"], 40)])
def test_a_spell_resolves_only_while_some_target_is_left(answers, life):
    flee = trick("Flee", to_hand(up_to(2, CREATURE)))
    table = lay(flee, Bolas=seat("3 Swamp", hand=["Reckless Spite"]), Nissa=seat("Bear", "Ox", hand=["Flee"]))
    table.cast("Bolas", "Reckless Spite").cast("Nissa", "Flee", answers).resolve()
    table.expect("Bolas", life=life, graveyard=["Reckless Spite"]).expect("Nissa", battlefield=0, hand=answers)


@pytest.mark.parametrize(
    "escape",
    [
        this_turn_only(target(CREATURE), has(HEXPROOF)),
        this_turn_only(target(CREATURE), SetColors("B")),
        do(exile(target(CREATURE)), to_battlefield(RESULT)),
    ],
    ids=["hexproof", "no longer fits", "a new object"],
)
def test_a_target_is_checked_again_on_resolution(escape):
    table = lay(trick("Duck", escape), Bolas=seat("2 Swamp", hand=["Doom Blade"]), Nissa=seat("Bear", hand=["Duck"]))
    table.cast("Bolas", "Doom Blade").cast("Nissa", "Duck").resolve().expect("Nissa", battlefield=["Bear"])


def test_hexproof_lets_teammates_through_and_shroud_lets_nobody():
    table = lay(Bolas={"hand": ["Pump"]}, Gideon={"hand": ["Pump"]}, Nissa=seat("Scaled Behemoth"))
    table.cast("Bolas", "Pump", refused=True).cast("Gideon", "Pump").expect(stack=1)
    lay(Bolas=seat("Sphinx of Jwar Isle", hand=["Pump"]), Nissa={}).cast("Bolas", "Pump", refused=True)


def test_a_lost_targets_share_of_divided_damage_goes_nowhere():
    split = trick("Split", Damage(THIS, 3, Target(ANYTHING, 1, 3), divided=True))
    table = lay(split, Bolas={"hand": ["Split"]}, Nissa=seat("Bear", hand=["Bounce"]))
    table.cast("Bolas", "Split", ["Bear", "Nissa"], 2).cast("Nissa", "Bounce").resolve().expect("Nissa", life=19)


def test_an_ability_outlives_its_source_and_uses_it_as_it_last_was():
    leech = body("Leech", 3, 3, LIFELINK, activated(TAP, damage(StatOf(Stat.POWER, THIS), OPPONENT)))
    table = lay(leech, Bolas=seat("Leech"), Nissa={"hand": ["Slay"]})
    table.activate("Bolas", "Leech").cast("Nissa", "Slay").resolve().expect("Nissa", life=17).expect("Bolas", life=43)


def test_a_copy_keeps_x_may_aim_elsewhere_is_not_cast_and_leaves_no_card():
    table = lay(
        Bolas=seat("5 Mountain", hand=["Volcanic Geyser"]),
        Chandra=seat("3 Mountain", "Guttersnipe", hand=["Dualcaster Mage"]),
    )
    table.cast("Bolas", "Volcanic Geyser", 3, "Chandra").cast("Chandra", "Dualcaster Mage", True, "Bolas").resolve()
    table.expect("Bolas", life=37).expect("Chandra", life=17, graveyard=[])


def test_a_copy_keeps_the_mode():
    echo = trick("Echo", CopySpell(target(SPELL)))
    table = lay(FORK, echo, Bolas={"hand": ["Fork"]}, Nissa=seat("Bear", hand=["Echo"]))
    table.cast("Bolas", "Fork", 2).cast("Nissa", "Echo").resolve().expect("Nissa", life=23, battlefield=["Bear"])


def test_a_copy_of_a_creature_spell_becomes_a_token():
    echo = trick("Echo", CopySpell(target(SPELL)))
    table = lay(echo, Bolas={"hand": ["Bear"]}, Nissa={"hand": ["Echo"]})
    table.cast("Bolas", "Bear").cast("Nissa", "Echo").resolve()
    assert table.game.object(table.find("Nissa/Bear")).is_token
