"""Small positions with one right answer."""

import pytest

from game.abilities.effects import Destroy
from game.abilities.terms import PLUS_ONE, Happening, Keyword, Step, Zone
from game.abilities.vocabulary import ARTIFACT, NOTED, THIS, Deed, Must, beginning_of, creature, static, target, when
from tests.ai.test_combat import body

CHARGES = static(THIS, Must(Deed.ATTACK))
SMASHES = when(beginning_of(Step.END), Destroy(target(ARTIFACT)))
EVERY_LEVEL = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
HARD = pytest.mark.parametrize("level", ["hard"])


@pytest.fixture
def duel(new_table):
    return new_table(seats=2)


# Lethal.


@EVERY_LEVEL
def test_burns_the_last_points(duel):
    duel.set_life(40, 3)
    duel.put(0, "Mountain")
    duel.hold(0, "Lightning Bolt")
    duel.put(1, "Vampire Nighthawk")
    duel.play()
    assert duel.game.state.winners == (0,)


@EVERY_LEVEL
def test_attacks_with_everything_for_the_win(duel):
    duel.set_life(2, 8)
    duel.put(0, *[body(2, 2)] * 5)
    duel.put(1, body(5, 5))
    duel.play()
    assert duel.game.state.winners == (0,)


def test_adds_burn_to_an_attack(duel):
    duel.set_life(40, 7)
    duel.put(0, body(4, 4), "Mountain")
    duel.hold(0, "Lightning Bolt")
    duel.play()
    assert duel.game.state.winners == (0,)


def test_tramples_over_a_blocker_for_the_win(duel):
    duel.set_life(3, 4)
    duel.put(0, body(6, 6, Keyword.TRAMPLE))
    duel.put(1, body(3, 2))
    duel.play()
    assert duel.game.state.winners == (0,)


def test_pays_a_lethal_x(duel):
    duel.set_life(40, 5)
    duel.put(0, *["Mountain"] * 6)
    duel.hold(0, "Fireball")
    duel.put(1, body(4, 4, Keyword.FLYING))
    duel.play()
    assert duel.game.state.winners == (0,)


@HARD
def test_kills_a_trifling_blocker_for_the_win(duel):
    duel.set_life(40, 6)
    duel.put(0, body(6, 6), "Swamp", "Swamp")
    duel.hold(0, "Doom Blade")
    duel.put(1, body(0, 1))
    duel.play()
    assert duel.game.state.winners == (0,)


@HARD
def test_aims_at_the_only_blocker_and_not_at_the_best_creature(duel):
    duel.set_life(40, 6)
    duel.put(0, body(6, 6), "Swamp", "Swamp")
    duel.hold(0, "Doom Blade")
    duel.put(1, body(1, 1))
    duel.put(1, body(6, 6, Keyword.FLYING), tapped=True)
    duel.play()
    assert duel.game.state.winners == (0,)


@HARD
def test_attacks_into_a_blocker_because_it_holds_a_trick(duel):
    duel.set_life(40, 4)
    duel.put(0, body(3, 3), "Mountain", "Forest")
    duel.hold(0, "Colossal Might")
    duel.put(1, body(4, 3))
    duel.play()
    assert duel.game.state.winners == (0,)


# Survival.


@EVERY_LEVEL
def test_blocks_to_survive(duel):
    duel.set_life(40, 5)
    duel.put(0, body(5, 5, CHARGES))
    duel.put(1, body(1, 1))
    duel.play()
    assert duel.life(1) == 5


def test_puts_its_toughest_creature_before_a_trampler(duel):
    duel.set_life(40, 3)
    duel.put(0, body(6, 6, Keyword.TRAMPLE, CHARGES))
    duel.put(1, body(1, 1), body(0, 4))
    duel.play()
    assert duel.life(1) > 0


def test_kills_the_attacker_that_would_kill_it(duel):
    duel.set_life(40, 2)
    duel.put(0, body(2, 1, Keyword.FLYING), body(5, 5, CHARGES))
    duel.put(1, body(0, 6), "Swamp", "Swamp")
    duel.hold(1, "Doom Blade")
    duel.play()
    assert duel.life(1) == 2


def test_does_not_pay_its_last_life_for_removal(duel):
    duel.set_life(5, 20)
    duel.put(0, *["Swamp"] * 3)
    duel.hold(0, "Reckless Spite")
    duel.put(1, body(2, 6, Keyword.DEFENDER), body(2, 6, Keyword.DEFENDER))
    duel.play(turns=2)
    assert duel.life(0) == 5


def test_stays_home_when_the_counterattack_would_kill(duel):
    duel.set_life(4, 20)
    duel.put(0, body(4, 5))
    duel.put(1, body(4, 4), tapped=True)
    duel.play(turns=2)
    assert duel.life(0) == 4


# Teams.


@EVERY_LEVEL
def test_blocks_for_a_teammate_who_would_die(villain):
    villain.set_life(40, 20, 4)
    villain.put(0, body(4, 4, static(THIS, Must(Deed.ATTACK, NOTED))), noted=(2,))
    villain.put(1, body(2, 2))
    villain.play()
    assert villain.life(2) == 4


@EVERY_LEVEL
def test_never_aims_removal_at_a_teammate(heroes):
    heroes.put(1, "Swamp", "Swamp", "Mountain")
    heroes.hold(1, "Doom Blade", "Lightning Bolt")
    heroes.put(2, body(5, 3))
    heroes.play(turns=2)
    assert heroes.names(2)[0] == "Body 5/3" and heroes.life(2) == 20


def test_keeps_a_sweeper_that_would_cost_the_team_more(heroes):
    heroes.put(0, body(1, 1))
    heroes.put(1, *["Swamp"] * 3)
    heroes.hold(1, "Infest")
    heroes.put(2, body(3, 2), body(3, 2))
    heroes.play()
    assert heroes.names(1, Zone.HAND) == ["Infest"]


def test_gives_life_to_the_teammate_who_needs_it(villain):
    villain.set_life(40, 20, 2)
    villain.put(1, "Forest", "Plains")
    villain.hold(1, "Heroes' Reunion")
    villain.play()
    assert (villain.life(1), villain.life(2)) == (20, 9)


def test_the_archenemy_splits_its_attack_to_finish_two_heroes(new_table):
    table = new_table(seats=4)
    table.set_life(40, 20, 3, 5)
    table.put(0, body(3, 3), body(5, 5))
    table.play()
    assert set(table.game.players) == {0, 1}


def test_the_archenemy_burns_out_a_hero(villain):
    villain.set_life(40, 20, 3)
    villain.put(0, "Mountain")
    villain.hold(0, "Lightning Bolt")
    villain.put(1, body(2, 2))
    villain.play()
    assert set(villain.game.players) == {0, 1}


def test_aims_removal_at_the_leader_in_a_free_for_all(new_table):
    table = new_table(variant="rumble")
    table.set_life(40, 10, 40)
    table.put(0, "Swamp", "Mountain")
    table.hold(0, "Dreadbore")
    table.put(1, body(5, 5))
    table.put(2, body(5, 5), body(1, 1))
    table.play()
    assert (table.names(1), table.names(2)) == (["Body 5/5"], ["Body 1/1"])


# Schemes that count.


@pytest.mark.parametrize("level", ["normal"])  # Hard sees that the next attack would end the scheme anyway.
def test_the_archenemy_blocks_to_stay_under_its_schemes_count(heroes):
    heroes.put(0, "Nothing Can Stop Me Now", zone=Zone.COMMAND)
    heroes.put(0, body(1, 1))
    heroes.put(1, body(4, 4, CHARGES), body(4, 4, CHARGES))
    heroes.play()
    assert heroes.names(0, Zone.COMMAND) == ["Nothing Can Stop Me Now"]


def test_the_archenemy_trades_one_creature_but_not_the_two_that_end_its_scheme(heroes):
    heroes.put(0, "Dark Wings Bring Your Downfall", zone=Zone.COMMAND)
    heroes.put(0, body(2, 2), body(2, 2))
    heroes.put(1, body(2, 2, CHARGES), body(2, 2, CHARGES))
    heroes.play()
    assert heroes.names(0, Zone.COMMAND) == ["Dark Wings Bring Your Downfall"]


# Making the most of a card.


def test_splits_x_damage_to_kill_two_creatures(duel):
    duel.put(0, *["Mountain"] * 6)
    duel.hold(0, "Fireball")
    duel.put(1, body(4, 2), body(4, 2))
    duel.play()
    assert duel.names(1) == []


@pytest.mark.parametrize(("vanguards", "counters"), [((), 0), (("Kresh the Bloodbraided Avatar",), 1)])
def test_devours_only_when_that_pays(duel, vanguards, counters):
    for vanguard in vanguards:
        duel.put(0, vanguard, zone=Zone.COMMAND)
    duel.put(0, body(3, 1), *["Mountain"] * 3, *["Forest"] * 2)
    duel.hold(0, "Gorger Wurm")
    duel.play()
    wurm = next(each for each in duel.game.battlefield if duel.game.name(each) == "Gorger Wurm")
    assert duel.game.object(wurm).counters.get(PLUS_ONE, 0) == counters


def test_two_blockers_bring_down_a_bigger_attacker(duel):
    attacker = duel.put(0, body(5, 6, CHARGES))
    blockers = duel.put(1, body(3, 3)), duel.put(1, body(3, 3))
    duel.play()
    assert duel.blocks() == dict.fromkeys(blockers, attacker)


@HARD
def test_aims_an_attack_trigger_at_the_face_when_pumping_does_the_rest(duel):
    duel.set_life(40, 13)
    duel.put(0, "Inferno Titan", *["Mountain"] * 4)
    duel.put(1, body(4, 3, Keyword.FLYING), tapped=True)
    duel.play()
    assert duel.game.state.winners == (0,)


def test_does_not_attack_the_planeswalker_of_a_player_who_is_dying(duel):
    duel.set_life(40, 2)
    duel.put(0, body(2, 2), body(4, 4))
    duel.put(1, "Chandra, Pyromaster")
    duel.play()
    assert set(duel.attacks().values()) == {1}


def test_plays_the_land_for_a_spell_that_costs_less(duel):
    duel.put(0, "Nightscape Familiar", "Mountain")
    duel.hold(0, "Highland Lake", "Mountain", "Guttersnipe")
    duel.play()
    assert "Guttersnipe" in duel.names(0)


def test_sacrifices_a_permanent_that_is_about_to_be_destroyed(duel):
    duel.put(0, creature("Vandal", "{R}", "Goblin", 0, 1, SMASHES))
    duel.put(1, "Aether Spellbomb", "Plains")
    duel.play()
    assert duel.events(Happening.FIZZLE)


def test_does_not_discard_to_dodge_a_trifle(duel):
    duel.hold(0, "Smoldering Spires")
    duel.put(1, "Prognostic Sphinx")
    duel.hold(1, "Island")
    duel.play()
    assert duel.names(1, Zone.HAND) == ["Island"]
