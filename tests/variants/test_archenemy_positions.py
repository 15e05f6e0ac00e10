"""What the author of an Archenemy position can count on."""

import pytest

from game.session.positions.script import ScriptError
from tests.engine.kit import lay, seat, tapped
from tests.table import Table


def test_a_position_in_the_main_phase_has_had_its_scheme():
    Table(Bolas={"schemes": ["Delight in the Hunt"]}, Nissa={}).until("end").expect("Bolas", battlefield=[])


def test_waiting_for_the_present_step_goes_to_the_next_one():
    Table(Bolas={}, Nissa={}).until("main1").expect(active="Nissa").until("main1", of="Nissa").expect("Nissa", hand=2)


def test_resolving_an_empty_stack_leaves_the_step_alone():
    Table(Bolas={}, Nissa={}).resolve("top").resolve("all").expect(step="main1", active="Bolas")


def test_responses_back_and_forth_resolve_nothing():
    table = lay(Bolas={"hand": ["2 Heal"]}, Nissa={"hand": ["Heal"]})
    table.cast("Bolas", "Heal").cast("Nissa", "Heal").cast("Bolas", "Heal").expect(stack=3)


def test_a_refused_attack_gives_back_the_answers_used_on_the_way():
    table = lay(Bolas=seat("Battle-Rattle Shaman", tapped("Bear"), choices=["Battle-Rattle Shaman", True]), Nissa={})
    table.attack(("Bear", "Nissa"), refused=True).attack(("Battle-Rattle Shaman", "Nissa"))
    table.until("main2").expect("Nissa", life=16)


def test_a_legal_step_marked_refused_fails():
    with pytest.raises(ScriptError, match="legal"):
        lay(Bolas={"hand": ["Heal"]}, Nissa={}).cast("Bolas", "Heal", refused=True)


@pytest.mark.parametrize("answers", [[], ["Swamp"], [True], [["Bolas", "Nissa"]], ["Nissa", "Nissa"]])
def test_a_missing_illegal_or_spare_answer_fails(answers):
    with pytest.raises(ScriptError):
        lay(Bolas=seat("Swamp", hand=["Zap"]), Nissa={}).cast("Bolas", "Zap", *answers).expect(stack=1)


def test_equal_names_of_one_player_are_not_asked_about_but_those_of_two_are():
    lay(Bolas={"hand": ["Slay"]}, Nissa=seat("2 Bear")).cast("Bolas", "Slay").resolve().expect("Nissa", graveyard=1)
    table = lay(Bolas={"hand": ["Slay"]}, Gideon=seat("Bear"), Nissa=seat("Bear"))
    table.cast("Bolas", "Slay", "Nissa/Bear").resolve().expect("Nissa", graveyard=1)


def test_a_search_that_can_find_nothing_is_still_asked():
    table = Table(Bolas=seat("3 Forest", hand=["Cultivate"], library=["Thragtusk"]), Nissa={})
    table.cast("Bolas", "Cultivate", []).resolve().expect("Bolas", library=["Thragtusk"])


def test_a_teams_decision_takes_the_answer_of_the_first_teammate_who_has_one():
    forces = {"ongoing": ["My Forces Are Innumerable"]}
    table = lay(active="Nissa", Bolas=forces, Gideon=seat("Bear", "Ox"), Nissa={"choices": [True]})
    table.until("end").resolve().expect("Gideon", battlefield=[]).expect("Bolas", ongoing=[])


def test_combat_damage_follows_the_listed_order_of_blockers():
    table = lay(Bolas=seat("Giant"), Gideon=seat("Bear"), Nissa=seat("Ox")).attack(("Giant", "Gideon"))
    table.block(("Ox", "Giant"), ("Bear", "Giant")).until("main2")
    table.expect("Nissa", graveyard=["Ox"]).expect("Gideon", graveyard=[])


def test_the_script_stops_when_the_game_ends():
    table = lay(Bolas={"hand": ["Zap"]}, Nissa={"life": 2}).cast("Bolas", "Zap", "Nissa")
    table.until("upkeep").play("Nissa", "Forest").expect(winners=["Bolas"], step="main1")


def test_equal_names_are_paired_so_that_the_attack_is_legal():
    schemes = ["Delight in the Hunt", "For Each of You, a Gift", "This World Belongs to Me"]
    table = Table(step="draw", Bolas={"schemes": schemes}, Gideon={}, Nissa={})
    table.until("end").until("end", of="Bolas").until("main1", of="Bolas")
    table.attack(("Horror Token", "Gideon"), ("Horror Token", "Nissa"), ("Horror Token", "Nissa"))
    assert sorted(map(table.game.name, table.game.state.combat.attackers.values())) == ["Gideon", "Nissa", "Nissa"]


def test_no_blocks_can_be_declared_after_the_only_attacker_has_died():
    table = lay(Bolas=seat("Bear"), Nissa={"hand": ["Slay"]}).attack(("Bear", "Nissa"))
    table.cast("Nissa", "Slay").block().expect(active="Bolas")


def test_a_spell_is_named_by_its_owner():
    table = Table(
        step="draw",
        Bolas={"schemes": ["When Will You Learn?"], "choices": [True, ["Searing Spear", "Vision Skeins"], "Nissa"]},
        Chandra=seat("3 Mountain", hand=["Dualcaster Mage"], library=["Searing Spear", "5 Mountain"]),
        Nissa={"library": ["Vision Skeins", "5 Forest"]},
    )
    table.until("main1").resolve("top").cast("Chandra", "Dualcaster Mage", "Chandra/Searing Spear", True, "Bolas")
    table.resolve().expect("Bolas", life=37)


def test_a_cast_that_cannot_be_paid_for_fails_the_position():
    table = Table(Bolas=seat("2 Icefall Regent"), Chandra=seat("3 Mountain", hand=["Coordinated Assault"]))
    with pytest.raises(ScriptError):
        table.cast("Chandra", "Coordinated Assault", ["2 Icefall Regent"])


def test_a_cast_is_refused_when_its_written_target_makes_it_illegal():
    chandra = seat("3 Mountain", hand=["Searing Spear", "Mountain"], choices=["Icefall Regent"])
    table = Table(active="Chandra", Bolas=seat("Icefall Regent"), Chandra=chandra)
    table.cast("Chandra", "Searing Spear", refused=True).play("Chandra", "Mountain").cast("Chandra", "Searing Spear")
    table.resolve().expect("Bolas", graveyard=["Icefall Regent"])
