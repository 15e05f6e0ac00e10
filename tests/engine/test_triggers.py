"""Triggered abilities and their order."""
# ruff: noqa: F403, F405

import pytest

from game.abilities.vocabulary import *
from game.engine.decisions import Why
from tests.engine.kit import *


def bell(name):
    return charm(name, when(beginning_of(Step.END, None), gain_life(1)))


def test_the_other_teams_triggers_resolve_before_the_active_teams():
    table = lay(bell("Gong"), bell("Chime"), active="Nissa", Bolas=seat("Gong"), Nissa=seat("Chime"))
    assert stack_names(table.until("end")) == ["Gong", "Chime"]


def test_a_team_orders_all_its_members_triggers_together():
    table = lay(bell("Gong"), bell("Chime"), Bolas={}, Gideon=seat("Gong"), Nissa=seat("Chime"))
    question = pass_to(table, Why.TRIGGER_ORDER)
    table.script.match.answer(question.options[::-1])
    assert question.together and stack_names(table) == ["Chime", "Gong"]


def test_one_abilitys_triggers_for_different_players_are_ordered_by_its_controller():
    table = lay(active="Nissa", step="main2", Bolas=seat("Archfiend of Depravity"), Gideon={}, Nissa={})
    while table.game.state.step is not Step.END:
        table.script.match.answer(table.decision.default)
    assert table.decision.why is Why.TRIGGER_ORDER


@pytest.mark.parametrize(("effect", "count"), [(gain_life(1), 1), (lose_life(1, THAT_PLAYER), 2)])
def test_a_teams_step_triggers_once_unless_the_ability_speaks_of_that_player(effect, count):
    clock = charm("Clock", when(beginning_of(Step.UPKEEP, OPPONENT), effect))
    lay(clock, Bolas=seat("Clock"), Gideon={}, Nissa={}).until("upkeep").expect(stack=count)


def test_a_cast_trigger_resolves_before_its_spell():
    table = lay(Bolas=seat("Guttersnipe", hand=["Heal"]), Nissa={}).cast("Bolas", "Heal")
    assert stack_names(table) == ["Guttersnipe", "Heal"]


def test_a_trigger_with_nothing_to_target_is_dropped():
    spite = body("Spite", 1, 1, when(enters(), Destroy(target(CREATURE & THEIRS)), gain_life(5)))
    lay(spite, Bolas={"hand": ["Spite"]}, Nissa={}).cast("Bolas", "Spite").resolve("top").expect(stack=0)


def test_an_intervening_if_that_is_false_stops_the_trigger():
    lay(Bolas={}, Nissa=seat("Scute Mob", "4 Forest")).until("upkeep").expect(stack=0)


def test_an_intervening_if_is_checked_again_on_resolution():
    table = lay(Bolas={"hand": ["Shatter"]}, Nissa=seat("Scute Mob", "5 Forest")).until("upkeep").expect(stack=1)
    table.cast("Bolas", "Shatter").resolve().expect("Nissa", stats={"Scute Mob": "1/1"})


def test_a_creature_sees_those_that_die_with_it():
    table = lay(Bolas=seat("Overseer of the Damned", hand=["Wrath"]), Nissa=seat("Bear", "Ox"))
    table.cast("Bolas", "Wrath").resolve().expect("Bolas", battlefield=["2 Zombie Token"])


def test_creatures_that_enter_together_see_each_other():
    greeter = token("Greeter", "W", 1, 1, when(enters(CREATURE & ANOTHER), gain_life(1)))
    table = lay(trick("Party", create(greeter, 2)), Bolas={"hand": ["Party"]}, Nissa={})
    table.cast("Bolas", "Party").resolve().expect("Bolas", life=42)


def test_a_death_trigger_belongs_to_whoever_last_controlled_the_creature():
    table = lay(Bolas={"hand": ["Steal", "Slay"]}, Gideon=seat("Doomed Traveler"))
    table.cast("Bolas", "Steal").resolve().cast("Bolas", "Slay").resolve()
    table.expect("Bolas", battlefield=["Spirit Token"]).expect("Gideon", graveyard=["Doomed Traveler"])


def test_a_creature_that_had_lost_its_abilities_has_no_death_trigger():
    hush = charm("Hush", static(CREATURE, LoseAbilities()))
    table = lay(hush, Bolas=seat("Hush", hand=["Slay"]), Gideon=seat("Doomed Traveler"))
    table.cast("Bolas", "Slay").resolve().expect("Gideon", battlefield=[])


LATER = trick("Later", at_next_end_step(gain_life(1)))


def test_a_delayed_trigger_happens_once_even_in_a_teams_step():
    table = lay(LATER, active="Nissa", Bolas={"hand": ["Later"]}, Gideon={}, Nissa={}).cast("Bolas", "Later")
    table.until("upkeep", of="Nissa").expect("Bolas", life=41)


def test_a_delayed_trigger_made_in_the_end_step_waits_for_the_next():
    table = lay(LATER, step="end", Bolas={"hand": ["Later"]}, Nissa={}).cast("Bolas", "Later")
    table.until("main2").expect("Bolas", life=40).until("end").resolve().expect("Bolas", life=41)


def test_a_delayed_trigger_loses_track_of_what_left_and_came_back():
    doom = trick("Doom", Tap(target(CREATURE)), at_next_end_step(Destroy(TARGET)))
    blink = trick("Blink", exile(target(CREATURE)), to_battlefield(RESULT))
    table = lay(doom, blink, Bolas={"hand": ["Doom"]}, Nissa=seat("Bear", hand=["Blink"]))
    table.cast("Bolas", "Doom").resolve().cast("Nissa", "Blink").until("upkeep").expect("Nissa", battlefield=["Bear"])


def test_a_delayed_trigger_remembers_that_player():
    curse = trick("Curse", ForEach(OPPONENT, at_next_end_step(lose_life(1, THAT_PLAYER))))
    table = lay(curse, Bolas={"hand": ["Curse"]}, Nissa={}).cast("Bolas", "Curse").until("upkeep")
    table.expect("Nissa", life=19).expect("Bolas", life=40)


FLING = trick("Fling", may(sacrifice_some(1, CREATURE), when_you_do(damage(3, any_target()))))


def test_a_reflexive_trigger_uses_the_stack_and_targets_after_the_deed():
    table = lay(FLING, Bolas=seat("Bear", hand=["Fling"]), Nissa={}).cast("Bolas", "Fling", True, "Nissa")
    table.resolve("top").expect(stack=1).expect("Nissa", life=20).resolve().expect("Nissa", life=17)


def test_a_reflexive_trigger_needs_the_deed():
    table = lay(FLING, Bolas=seat("Bear", hand=["Fling"]), Nissa={}).cast("Bolas", "Fling", False)
    table.resolve("top").expect(stack=0)
