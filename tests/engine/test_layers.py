"""Continuous effects, copies and control."""
# ruff: noqa: F403, F405

from game.abilities.vocabulary import *
from tests.engine.kit import *

SHRINK = trick("Shrink", this_turn_only(target(CREATURE), SetSize(0, 1)))
SWELL = trick("Swell", this_turn_only(target(CREATURE), SetSize(6, 6)))
SOAR = trick("Soar", this_turn_only(target(CREATURE), has(FLYING)))
HUSH = trick("Hush", this_turn_only(target(CREATURE), LoseAbilities()))
TWIN = trick("Twin", Create(target(CREATURE & THEIRS)))
MIMIC = trick("Mimic", this_turn_only(target(CREATURE & YOURS), CopyOf(target(CREATURE & THEIRS))))
LORD = body("Lord", 1, 1, static(CREATURE & YOURS & ANOTHER, gets(1, 1)))


def cast_all(table, *names):
    for name in names:
        table.cast("Bolas", name).resolve()
    return table


def after(*spells, creature="Bear"):
    names = [each.name for each in spells]
    return cast_all(lay(*spells, Bolas=seat(creature, hand=names), Nissa={}), *names)


def test_the_later_base_size_wins():
    after(SHRINK, SWELL).expect("Bolas", stats={"Bear": "6/6"})
    after(SWELL, SHRINK).expect("Bolas", stats={"Bear": "0/1"})


def test_bonuses_and_counters_outlast_a_later_base_size():
    table = lay(SHRINK, Bolas=seat(with_counters("Bear", PLUS_ONE, 1), hand=["Pump", "Shrink"]), Nissa={})
    cast_all(table, "Pump", "Shrink").expect("Bolas", stats={"Bear": "3/4"})


def test_gaining_and_losing_abilities_go_by_timestamp():
    assert FLYING in after(HUSH, SOAR).traits("Bear").keywords
    assert FLYING not in after(SOAR, HUSH).traits("Bear").keywords


def test_a_spells_bonus_misses_later_arrivals_and_a_static_one_does_not():
    rally = trick("Rally", this_turn_only(CREATURE, gets(3, 3)))
    table = lay(rally, LORD, Bolas=seat("Lord", hand=["Rally", "Bear"]), Nissa={})
    cast_all(table, "Rally", "Bear").expect("Bolas", stats={"Lord": "4/4", "Bear": "3/3"})


def test_a_spells_rule_change_reaches_later_arrivals():
    calm = trick("Calm", this_turn_only(CREATURE, Cannot(Deed.ATTACK)))
    table = lay(calm, body("Hare", 1, 1, HASTE), Bolas={"hand": ["Calm", "Hare"]}, Nissa={})
    cast_all(table, "Calm", "Hare").attack(("Hare", "Nissa"), refused=True)


def test_a_bonus_is_measured_once():
    might = trick("Might", this_turn_only(target(CREATURE), gets(Count(LAND & YOURS), 0)))
    table = lay(might, Bolas=seat("Bear", "Swamp", hand=["Might", "Swamp"]), Nissa={})
    cast_all(table, "Might").play("Bolas", "Swamp").expect("Bolas", stats={"Bear": "3/2"})


def test_an_effect_waits_for_a_later_one_that_it_depends_on():
    gild = charm("Gild", static(CREATURE, AddTypes(("Artifact",))))
    wake = charm("Wake", static(LAND, *becomes_creature(1, 1, "Elemental")))
    assert "Artifact" in lay(gild, wake, Bolas=seat("Gild", "Wake", "Swamp"), Nissa={}).traits("Swamp").types


def test_an_ability_that_is_removed_grants_nothing_even_if_it_came_first():
    flier = body("Flier", 1, 1, static(CREATURE & ANOTHER, has(FLYING)))
    table = lay(flier, HUSH, Bolas=seat("Flier", "Bear", hand=["Hush"]), Nissa={})
    assert FLYING not in table.cast("Bolas", "Hush", "Flier").resolve().traits("Bear").keywords


def test_an_effect_that_has_begun_to_apply_survives_the_loss_of_its_ability():
    humble = body("Humble", 4, 4, static(CREATURE, LoseAbilities(), SetSize(1, 1)))
    lay(humble, Bolas=seat("Humble", "Giant"), Nissa={}).expect("Bolas", stats={"Humble": "1/1", "Giant": "1/1"})


def test_equipment_gets_a_new_timestamp_when_it_is_attached():
    mask = card("Mask", "{0}", "Artifact — Equipment", static(HOST, SetSize(3, 3)), equip("{0}"))
    table = cast_all(lay(mask, SWELL, Bolas=seat("Mask", "Bear", hand=["Swell"]), Nissa={}), "Swell")
    table.activate("Bolas", "Mask").resolve().expect("Bolas", stats={"Bear": "3/3"})


def test_a_granted_static_ability_is_as_new_as_the_grant():
    teach = trick("Teach", this_turn_only(target(CREATURE), has(static(THIS, SetSize(5, 5)))))
    after(SHRINK, teach).expect("Bolas", stats={"Bear": "5/5"})


def test_a_granted_static_ability_can_itself_grant_an_ability():
    teach = trick("Teach", this_turn_only(target(CREATURE), has(static(THIS, has(FLYING), condition=YOUR_TURN))))
    assert FLYING in after(teach).traits("Bear").keywords


def test_a_forest_that_loses_its_abilities_gives_no_mana():
    blight = charm("Blight", static(LAND, LoseAbilities()))
    lay(blight, Bolas=seat("Blight", "Forest"), Nissa={}).activate("Bolas", "Forest", refused=True)


def test_a_token_copy_has_the_printed_card_only_and_triggers_on_arrival():
    table = lay(TWIN, Bolas={"hand": ["Pump", "Twin"]}, Nissa=seat(with_counters("Thragtusk", PLUS_ONE, 2)))
    cast_all(table, "Pump", "Twin").expect("Bolas", stats={"Thragtusk": "5/3"}, life=45)


def test_a_copy_effect_lies_under_earlier_bonuses_and_ends_with_the_turn():
    table = lay(MIMIC, Bolas=seat("Bear", hand=["Pump", "Mimic"]), Nissa=seat("Giant"))
    table.cast("Bolas", "Pump", "Bear").resolve().cast("Bolas", "Mimic").resolve()
    table.expect("Bolas", stats={"Giant": "7/7"}).until("upkeep").expect("Bolas", stats={"Bear": "2/2"})


def test_a_copy_of_a_copy_is_the_original():
    table = lay(MIMIC, TWIN, Bolas=seat("Bear", hand=["Mimic"]), Nissa=seat("Giant", hand=["Twin"]))
    cast_all(table, "Mimic").cast("Nissa", "Twin").resolve().expect("Nissa", battlefield=["2 Giant"])


def test_a_copy_has_the_originals_static_abilities():
    table = lay(MIMIC, LORD, Bolas=seat("Bear", "Ox", hand=["Mimic"]), Nissa=seat("Lord"))
    table.cast("Bolas", "Mimic", "Bear").resolve().expect("Bolas", stats={"Ox": "3/5"})


def test_a_copy_of_a_dead_creature_has_its_printed_size():
    ghost = body("Ghost", 1, 1, when(dies(), Create(THIS)))
    table = lay(ghost, Bolas=seat("Ghost", hand=["Pump", "Slay"]), Nissa={})
    cast_all(table, "Pump", "Slay").expect("Bolas", stats={"Ghost": "1/1"})


def test_the_latest_control_effect_wins_and_the_earlier_one_resumes():
    table = lay(Bolas={"hand": ["Steal"]}, Gideon={"hand": ["Borrow"]}, Nissa=seat("Bear"))
    cast_all(table, "Steal").cast("Gideon", "Borrow").resolve().expect("Gideon", battlefield=["Bear"])
    table.until("upkeep").expect("Bolas", battlefield=["Bear"])


def test_whoever_takes_a_control_aura_takes_its_creature():
    grab = trick("Grab", gain_control(target(ENCHANTMENT)))
    table = lay(grab, Bolas=seat(on("Soul Ransom", "Bear")), Gideon={"hand": ["Grab"]}, Nissa=seat("Bear"))
    table.cast("Gideon", "Grab").resolve().expect("Gideon", battlefield=["Bear", "Soul Ransom"])


def test_a_stolen_creature_waits_for_its_new_controllers_turn():
    table = cast_all(lay(Bolas=seat("Plains", hand=["Steal"]), Gideon=seat("Gideon's Lawkeeper")), "Steal")
    table.activate("Bolas", "Gideon's Lawkeeper", refused=True).attack(("Gideon's Lawkeeper", "Gideon"), refused=True)
    table.until("main1").activate("Bolas", "Gideon's Lawkeeper", refused=True)
    table.until("main1").attack(("Gideon's Lawkeeper", "Gideon"))


def test_a_creature_taken_from_a_teammate_is_summoning_sick_too():
    table = lay(active="Nissa", Bolas={}, Gideon={"hand": ["Borrow"]}, Nissa=seat("Bear"))
    table.cast("Gideon", "Borrow").resolve().attack(("Bear", "Bolas"), refused=True)


def test_taking_ones_own_creature_leaves_it_able_to_attack():
    table = cast_all(lay(Bolas=seat("Bear", hand=["Borrow"]), Nissa={}), "Borrow")
    table.attack(("Bear", "Nissa")).until("main2").expect("Nissa", life=18)


def test_an_as_long_as_effect_does_not_come_back():
    table = lay(Bolas={"hand": ["Borrow"]}, Gideon=seat("Bear", "6 Plains", hand=["Aegis Angel"]), active="Gideon")
    table.cast("Gideon", "Aegis Angel", "Bear").resolve()
    assert INDESTRUCTIBLE in table.traits("Bear").keywords
    table.cast("Bolas", "Borrow", "Aegis Angel").until("upkeep")
    assert INDESTRUCTIBLE not in table.traits("Bear").keywords
