"""Attacking, blocking and combat damage."""
# ruff: noqa: F403, F405

import pytest

from game.abilities.vocabulary import *
from game.engine.decisions import IllegalAnswerError, Why
from tests.engine.kit import *

EAGER = body("Eager", 1, 1, static(THIS, Must(Deed.ATTACK)))
GUARD = body("Guard", 1, 1, static(THIS, Must(Deed.BLOCK)))


def attack_with(power, toughness, *abilities, against=(), hand=(), cards=()):
    """Bolas's Raider has just attacked Nissa."""
    raider = body("Raider", power, toughness, *abilities)
    table = lay(raider, GUARD, *cards, Bolas=seat("Raider", hand=list(hand)), Gideon={}, Nissa=seat(*against))
    return table.attack(("Raider", "Nissa"))


def blocked(*abilities, size, by, **keys):
    return attack_with(*size, *abilities, against=by, **keys).block(*((name, "Raider") for name in by))


def test_tapped_new_and_defending_creatures_cannot_attack():
    table = lay(body("Wall", 1, 1, DEFENDER), Bolas=seat(tapped("Bear"), "Wall", hand=["Ox"]), Nissa={})
    table.cast("Bolas", "Ox").resolve()
    assert pass_to(table, Why.ATTACK).options == {}


def test_attacking_taps_unless_vigilant():
    attack_with(1, 1).expect("Bolas", tapped=["Raider"])
    attack_with(1, 1, VIGILANCE).expect("Bolas", tapped=[])


def test_a_creature_that_must_attack_cannot_stay_home():
    lay(EAGER, Bolas=seat("Eager"), Nissa={}).attack(refused=True).until("main2").expect("Nissa", life=19)


def test_a_restriction_beats_a_requirement():
    peace = charm("Peace", static(CREATURE, Cannot(Deed.ATTACK)))
    lay(EAGER, peace, Bolas=seat("Eager"), Nissa=seat("Peace")).attack().until("main2").expect("Nissa", life=20)


def test_an_attack_must_obey_the_most_requirements():
    lure = planeswalker("Lure", "{0}", "Jace", 3, static(CREATURE & THEIRS, Must(Deed.ATTACK, THIS)))
    table = lay(EAGER, lure, Bolas=seat("Eager"), Nissa=seat("Lure")).attack(("Eager", "Nissa"), refused=True)
    table.attack(("Eager", "Lure")).until("main2").expect("Nissa", counters={"Lure": {"loyalty": 2}})


def test_only_flying_or_reach_blocks_a_flier():
    table = attack_with(1, 1, FLYING, against=["Bear", "Spider"], cards=[body("Spider", 1, 1, REACH)])
    table.block(("Bear", "Raider"), refused=True).block(("Spider", "Raider"))


def test_a_tapped_creature_cannot_block_and_a_new_one_can():
    table = attack_with(1, 1, against=[tapped("Bear")]).block(("Bear", "Raider"), refused=True)
    table = lay(body("Cat", 1, 1, FLASH), Bolas=seat("Cub"), Nissa={"hand": ["Cat"]}).attack(("Cub", "Nissa"))
    table.cast("Nissa", "Cat").block(("Cat", "Cub")).until("main2").expect("Bolas", graveyard=["Cub"])


def test_a_creature_blocks_one_attacker():
    table = lay(Bolas=seat("Bear", "Cub"), Nissa=seat("Ox")).attack(("Bear", "Nissa"), ("Cub", "Nissa"))
    table.block(("Ox", "Bear"), ("Ox", "Cub"), refused=True)


def test_two_teammates_together_block_a_menace_that_attacks_a_third():
    table = lay(Bolas=seat("Stormblood Berserker"), Gideon=seat("Bear"), Chandra={}, Nissa=seat("Ox"))
    table.attack(("Stormblood Berserker", "Chandra")).block(("Bear", "Stormblood Berserker"), refused=True)
    table.block(("Bear", "Stormblood Berserker"), ("Ox", "Stormblood Berserker"))
    table.until("main2").expect("Chandra", life=20)


def test_a_lone_creature_that_must_block_is_excused_by_menace():
    attack_with(3, 3, MENACE, against=["Guard"]).block().until("main2").expect("Nissa", life=17)


def test_a_creature_that_must_block_a_menace_drags_in_a_partner():
    table = attack_with(1, 9, MENACE, against=["Guard", "Ox"]).block(refused=True)
    table.block(("Guard", "Raider"), refused=True).until("main2").expect("Nissa", life=20)


def test_in_a_free_for_all_each_player_blocks_only_their_own_attackers():
    table = lay(variant="rumble", Ann=seat("Cub", "Bear"), Bob=seat("Ox"), Cy=seat("Giant"))
    table.attack(("Cub", "Bob"), ("Bear", "Cy")).block(("Giant", "Cub"), refused=True)
    table.block(("Giant", "Bear"), ("Ox", "Cub")).until("main2").expect("Ann", battlefield=[])


def test_first_strike_kills_before_the_blocker_hits_back():
    blocked(FIRST_STRIKE, size=(2, 1), by=["Bear"]).until("main2").expect("Bolas", battlefield=["Raider"])


def test_first_strike_hits_once_and_double_strike_twice():
    attack_with(2, 2, FIRST_STRIKE).until("main2").expect("Nissa", life=18)
    attack_with(2, 2, DOUBLE_STRIKE).until("main2").expect("Nissa", life=16)


def test_losing_first_strike_between_the_steps_gives_no_second_hit():
    hush = trick("Hush", this_turn_only(CREATURE, LoseAbilities()))
    table = attack_with(2, 2, FIRST_STRIKE, hand=["Hush"], cards=[hush]).until("first strike")
    table.cast("Bolas", "Hush").until("main2").expect("Nissa", life=18)


def test_gaining_first_strike_between_the_steps_loses_no_hit():
    quick = trick("Quick", this_turn_only(CREATURE, has(FIRST_STRIKE)))
    table = lay(quick, Bolas=seat("Youthful Knight", "Bear", hand=["Quick"]), Nissa={})
    table.attack(("Youthful Knight", "Nissa"), ("Bear", "Nissa")).until("first strike")
    table.cast("Bolas", "Quick").until("main2").expect("Nissa", life=16)


@pytest.mark.parametrize(
    ("abilities", "life"),
    [((), 20), ((TRAMPLE,), 19), ((TRAMPLE, DEATHTOUCH), 16), ((DOUBLE_STRIKE,), 20), ((DOUBLE_STRIKE, TRAMPLE), 14)],
)
def test_only_trample_gets_past_a_blocker(abilities, life):
    blocked(*abilities, size=(5, 5), by=["Ox"]).until("main2").expect("Nissa", life=life, graveyard=["Ox"])


def test_trample_counts_damage_already_on_the_blocker():
    table = blocked(TRAMPLE, size=(5, 5), by=["Ox"], hand=["Zap"])
    table.cast("Bolas", "Zap", "Ox").until("main2").expect("Nissa", life=17)


def test_nothing_tramples_over_until_the_blocker_has_lethal_damage():
    table = blocked(TRAMPLE, size=(5, 5), by=["Ox"])
    pass_to(table, Why.COMBAT_DAMAGE)
    with pytest.raises(IllegalAnswerError):
        table.script.match.answer((3, 2))


def test_damage_is_split_among_blockers_in_any_way():
    table = blocked(size=(3, 9), by=["Ox", "Cub", "Bear"])
    pass_to(table, Why.COMBAT_DAMAGE)
    table.script.match.answer((0, 1, 2))
    table.expect("Nissa", battlefield=["Ox"])


def test_deathtouch_kills_each_blocker_with_one_damage():
    blocked(DEATHTOUCH, size=(2, 1), by=["Ox", "Giant"]).until("main2").expect("Nissa", battlefield=[])


def test_lifelink_counts_damage_beyond_lethal():
    blocked(LIFELINK, size=(5, 5), by=["Cub"]).until("main2").expect("Bolas", life=45)


def test_a_lifelinking_blocker_saves_its_controller_from_simultaneous_damage():
    table = lay(Bolas=seat("Bear", "Ox"), Nissa=seat("Vampire Nighthawk", life=1))
    table.attack(("Bear", "Nissa"), ("Ox", "Nissa")).block(("Vampire Nighthawk", "Ox"))
    table.until("main2").expect("Nissa", life=1, lost=False)


def test_negative_power_deals_nothing():
    attack_with(-2, 2, LIFELINK).until("main2").expect("Nissa", life=20).expect("Bolas", life=40)


@pytest.mark.parametrize(("abilities", "life"), [((), 20), ((TRAMPLE,), 15)])
def test_an_attacker_stays_blocked_when_its_blocker_leaves(abilities, life):
    table = blocked(*abilities, size=(5, 5), by=["Ox"], hand=["Bounce"])
    table.cast("Bolas", "Bounce", "Ox").until("main2").expect("Nissa", life=life)


def test_a_tapped_blocker_still_deals_damage():
    table = blocked(size=(1, 1), by=["Ox"], hand=["Trip"], cards=[trick("Trip", Tap(CREATURE))])
    table.cast("Bolas", "Trip").until("main2").expect("Bolas", battlefield=[])


def test_a_change_of_control_takes_an_attacker_out_of_combat():
    table = lay(Bolas=seat("Giant"), Nissa={"hand": ["Borrow"]}).attack(("Giant", "Nissa"))
    table.cast("Nissa", "Borrow").until("main2").expect("Nissa", life=20).expect("Bolas", life=40)


def test_regenerating_takes_a_blocker_out_of_combat():
    table = lay(active="Gideon", Bolas=seat("Nightscape Familiar", "2 Swamp"), Gideon=seat("Youthful Knight"))
    table.attack(("Youthful Knight", "Bolas")).block(("Nightscape Familiar", "Youthful Knight"))
    table.activate("Bolas", "Nightscape Familiar").until("main2")
    table.expect("Gideon", graveyard=[]).expect("Bolas", graveyard=[], life=40)


def test_a_land_that_stops_being_a_creature_leaves_combat():
    table = lay(Bolas=seat("Forest", on("Vastwood Zendikon", "Forest")), Nissa={"hand": ["Shatter"]})
    table.attack(("Forest", "Nissa")).cast("Nissa", "Shatter").until("main2").expect("Nissa", life=20)


def test_an_attack_on_a_planeswalker_that_left_can_be_blocked_and_hurts_no_player():
    table = lay(Bolas=seat("Rampaging Baloths", "Cub", hand=["Shatter"]), Gideon=seat("Gideon Jura", "Bear"))
    table.attack(("Rampaging Baloths", "Gideon Jura"), ("Cub", "Gideon Jura")).cast("Bolas", "Shatter")
    table.block(("Bear", "Rampaging Baloths")).until("main2").expect("Gideon", life=20, battlefield=[])


def test_an_attacked_planeswalker_that_stops_being_a_blocking_creature_is_still_attacked():
    suit = aura("Suit", "{0}", PLANESWALKER, static(HOST, *becomes_creature(1, 1, "Golem")))
    table = lay(
        suit, Bolas=seat("Bear", "Cub", hand=["Shatter"]), Gideon=seat("Gideon Jura", on("Suit", "Gideon Jura"))
    )
    table.attack(("Bear", "Gideon Jura"), ("Cub", "Gideon")).block(("Gideon Jura", "Cub"))
    table.cast("Bolas", "Shatter").until("main2").expect("Gideon", counters={"Gideon Jura": {"loyalty": 4}})


def test_the_defending_player_is_only_the_one_attacked():
    table = lay(Bolas=seat("Cub", on("Grasp of the Hieromancer", "Cub")), Gideon=seat("Bear"), Nissa=seat("Ox"))
    table.attack(("Cub", "Nissa")).resolve().expect("Nissa", tapped=["Ox"]).expect("Gideon", tapped=[])
