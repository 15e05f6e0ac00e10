"""Starting the game, priority, the steps and cleanup."""
# ruff: noqa: F403, F405

from game.abilities.vocabulary import *
from game.engine.decisions import PASS, Why
from tests.engine.kit import *


def test_the_opening_hand_is_the_top_seven_and_play_starts_in_the_upkeep():
    table = lay(step="pregame", Bolas={"library": ["7 Swamp", "3 Island"]}, Nissa={})
    table.expect("Bolas", hand=["7 Swamp"], library=["3 Island"]).expect(step="upkeep", active="Bolas")


def test_each_mulligan_after_the_free_one_costs_one_more_card():
    table = lay(step="pregame", Bolas={"choices": ["mulligan"] * 3}, Nissa={"choices": ["mulligan"]})
    table.expect("Bolas", hand=5, library=15).expect("Nissa", hand=7, library=13)


def test_nobody_mulligans_below_an_empty_hand():
    lay(step="pregame", Bolas={"choices": ["mulligan"] * 8}, Nissa={}).expect("Bolas", hand=0, library=20)


def test_a_duel_has_no_free_mulligan_and_no_first_draw():
    table = lay(variant="rumble", step="pregame", Ann={"choices": ["mulligan"]}, Bob={})
    table.until("main1").expect("Ann", hand=6).until("main1").expect("Bob", hand=8)


def test_a_team_gets_priority_once_and_passes_as_one():
    table = lay(Bolas={"hand": ["Heal"]}, Gideon={"hand": ["Heal"]}, Nissa={"hand": ["Heal"]}).cast("Bolas", "Heal")
    table.script.match.answer(PASS)
    assert {action.player for action in table.decision.actions} == {1, 2}
    table.script.match.answer(PASS)
    table.expect("Bolas", life=41)


def test_the_last_spell_cast_resolves_first():
    table = lay(Bolas={"hand": ["Zap"]}, Nissa=seat("Bear", hand=["Pump"]))
    table.cast("Bolas", "Zap", "Bear").cast("Nissa", "Pump").resolve().expect("Nissa", stats={"Bear": "4/4"})


def test_the_caster_keeps_priority_and_the_active_team_gets_it_after_a_resolution():
    table = lay(Bolas={}, Nissa={"hand": ["Heal"]}).cast("Nissa", "Heal")
    assert table.decision.player == table.seat("Nissa")
    table.resolve("top").expect(step="main1")
    assert table.decision.player == table.seat("Bolas")


def test_a_response_gives_a_team_that_had_passed_another_chance():
    table = lay(Bolas={"hand": ["Heal"]}, Nissa={"hand": ["Heal"]}).cast("Bolas", "Heal").cast("Nissa", "Heal")
    table.script.match.answer(PASS)
    table.expect(stack=2)
    assert table.decision.player == table.seat("Bolas")


def test_a_teammates_spell_on_the_stack_stops_lands_and_creatures():
    table = lay(active="Nissa", Bolas={}, Gideon={"hand": ["Heal"]}, Nissa={"hand": ["Bear", "Forest"]})
    table.cast("Gideon", "Heal").cast("Nissa", "Bear", refused=True).play("Nissa", "Forest", refused=True)
    table.resolve().play("Nissa", "Forest").cast("Nissa", "Bear").expect(stack=1)


def test_only_instants_and_flash_are_cast_in_the_other_teams_turn():
    table = lay(body("Cat", 1, 1, FLASH), Bolas={}, Nissa={"hand": ["Bear", "Cat", "Forest"]})
    table.cast("Nissa", "Bear", refused=True).play("Nissa", "Forest", refused=True)
    table.cast("Nissa", "Cat").resolve().expect("Nissa", battlefield=["Cat"])


def test_a_turn_without_attackers_skips_blocks_and_damage():
    table, steps = lay(step="upkeep", Bolas={}, Nissa={}), []
    while table.game.state.active_team == 0:
        steps.append(table.game.state.step)
        table.script.match.answer(table.decision.default)
    assert list(dict.fromkeys(steps)) == [
        *("upkeep", "draw", "main1", "combat", "attackers", "end of combat", "main2", "end")
    ]


def test_every_teammate_untaps_and_draws_and_the_other_team_does_not():
    table = lay(Bolas=seat(tapped("Swamp")), Gideon=seat(tapped("Plains")), Nissa=seat(tapped("Forest")))
    table.until("main1").expect("Gideon", hand=1, tapped=0).expect("Nissa", hand=1, tapped=0)
    table.expect("Bolas", hand=0, tapped=1)


def test_unspent_mana_lasts_through_a_resolution_but_not_into_the_next_step():
    table = lay(Bolas=seat("Swamp", hand=["Heal"]), Nissa={}).activate("Bolas", "Swamp").cast("Bolas", "Heal")
    assert table.resolve().pool("Bolas") == "B"
    assert table.until("combat").pool("Bolas") == ""


def test_each_active_player_discards_down_to_seven_and_nobody_else():
    table = lay(
        active="Nissa",
        Bolas={"hand": ["9 Swamp"]},
        Gideon={"hand": ["9 Plains"]},
        Nissa={"hand": ["7 Forest", "Bear"], "choices": ["Bear"]},
    ).until("upkeep")
    table.expect("Bolas", hand=9).expect("Gideon", hand=7).expect("Nissa", graveyard=["Bear"])


def test_damage_and_a_bonus_wear_off_together():
    table = lay(Bolas=seat("Bear", hand=["Pump", "2 Zap"]), Nissa={})
    table.cast("Bolas", "Pump").resolve().cast("Bolas", "Zap", "Bear").resolve().until("upkeep")
    table.expect("Bolas", stats={"Bear": "2/2"})
    assert table.game.object(table.find("Bear")).damage == 0


def test_a_trigger_in_cleanup_brings_priority_and_another_cleanup():
    sulk = charm("Sulk", when(Pattern(Happening.MOVE, cause=Cause.DISCARD), this_turn_only(CREATURE, gets(1, 1))))
    table = lay(sulk, Bolas=seat("Sulk", "Bear", hand=["8 Swamp"]), Nissa={}).until("cleanup").resolve()
    table.expect("Bolas", stats={"Bear": "3/3"}).until("upkeep").expect("Bolas", stats={"Bear": "2/2"})


def test_a_quiet_cleanup_gives_nobody_priority():
    table = lay(step="end", Bolas={}, Nissa={})
    table.script.match.answer(PASS)
    table.script.match.answer(PASS)
    assert table.expect(step="upkeep", active="Nissa").decision.why is Why.PRIORITY
