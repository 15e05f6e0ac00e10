import pytest
from msgspec.structs import replace

from game.abilities.terms import Happening, Zone
from game.ai.normal_player import NormalPlayer
from game.cards import find_card
from game.engine.commanders import designate
from game.engine.decisions import Blockers, Why
from game.engine.state import Combat
from game.variants.trials import Trial

SPARE_SCHEME = "I Call for Slaughter"


@pytest.fixture
def level():
    """`hard` starts from these answers, and would make the tests slow."""
    return "normal"


@pytest.fixture
def table(new_table):
    return new_table(variant="commander")


@pytest.fixture
def arena(new_table):
    """A gladiator's third turn."""
    table = new_table(variant="gladiator")
    table.game.update(0, turns=3)
    return table


def commander(table, seat, name, zone=Zone.BATTLEFIELD, **record):
    card = table.put(seat, name, zone=zone)
    designate(table.game, card)
    *others, last = table.game.state.commanders
    table.game.state.commanders = (*others, replace(last, **record))
    return card


def on_top(table, seat, *names):
    for name in reversed(names):
        table.game.create(find_card(name), seat, Zone.LIBRARY, on_top=True)


def trials(table):
    return {Trial(event.amount) for event in table.events(Happening.COMPLETE_TRIAL)}


def test_a_killed_commander_goes_home_and_is_cast_again_with_tax(table):
    commander(table, 1, "Valgavoth, Harrower of Souls", times_cast=1)
    table.put(1, *["Swamp", "Mountain"] * 3)
    table.put(0, *["Swamp"] * 4)
    table.put(0, "Deluge of Doom", "Forest", "Brainstorm", "Sol Ring", zone=Zone.GRAVEYARD)
    table.hold(0, "Deluge of Doom")
    table.play(2)
    assert table.game.state.commanders[0].times_cast == 2


def test_a_commander_that_is_returned_to_hand_stays_there(table):
    commander(table, 1, "Zimone, Mystery Unraveler", times_cast=1)
    table.put(0, "Island")
    table.hold(0, "Bottomless Pool // Locker Room")
    table.play()
    assert table.names(1, Zone.HAND) == ["Zimone, Mystery Unraveler"]


def test_a_commander_attacks_whom_its_damage_kills(table):
    commander(table, 0, "Valgavoth, Harrower of Souls", damage={2: 17})
    table.set_life(40, 10, 40)
    table.play()
    assert sorted(table.game.players) == [0, 1]


@pytest.mark.parametrize(("dealt", "blocks"), [(18, True), (0, False)])
def test_a_creature_is_given_up_only_to_survive_commander_damage(new_table, dealt, blocks):
    table = new_table(variant="commander", seats=2)
    commander(table, 0, "Zimone, Mystery Unraveler", damage={1: dealt})
    table.put(1, "Skola Grovedancer")
    table.play()
    assert table.attacks()
    assert bool(table.blocks()) == blocks


def test_blows_to_different_heroes_are_seen_to_add_up(new_table):
    table = new_table(variant="archenemy-commander")
    first, second = (table.put(0, "Verge Rangers") for _each in range(2))
    table.put(2, "Skola Grovedancer")
    table.set_life(60, 6, 6)
    table.game.state.combat = Combat({first: 1, second: 2}, {first: 1, second: 2})
    (guard,) = table.game.creatures(2)
    options = {guard: (first, second)}
    decision = Blockers(why=Why.BLOCK, player=2, options=options, menacing=(), requirements=(), default=())
    assert len(NormalPlayer().decide(table.game, decision)) == 1


def test_an_attack_is_cut_down_to_what_can_be_paid_for(new_table):
    table = new_table(variant="commander", seats=2)
    table.put(1, "Sphere of Safety")
    best = table.put(0, "Forest", "Verge Rangers", "Skola Grovedancer", "Thunderfoot Baloth")
    table.play()
    assert table.attacks() == {best: 1}


def test_a_gladiator_sets_an_earned_scheme_in_motion(arena):
    arena.put(1, *[SPARE_SCHEME] * 3, zone=Zone.SCHEME_DECK)
    arena.play(2)
    assert len(arena.events(Happening.SET_IN_MOTION)) == 1


def test_a_gladiator_takes_from_the_strongest_rival_when_the_common_deck_is_empty(arena):
    for seat in (1, 2):
        arena.put(seat, SPARE_SCHEME, zone=Zone.SCHEME_DECK)
    arena.put(2, "Hydra Omnivore")
    arena.put(0, "Forest", zone=Zone.HAND)
    arena.play()
    assert [len(arena.game.zone(Zone.SCHEME_DECK, seat)) for seat in range(3)] == [1, 1, 0]


def test_only_a_gladiator_spreads_an_attack(arena, table):
    for each in (arena, table):
        each.put(0, "Verge Rangers", "Thunderfoot Baloth")
        each.put(1, "Sigil of the Empty Throne")
        each.play()
    assert {Trial.TWO_OPPONENTS, Trial.DAMAGE} <= trials(arena)
    assert set(table.attacks().values()) == {1}


@pytest.mark.parametrize(("lands", "holds"), [(2, False), (8, True)])
def test_a_gladiator_holds_back_only_a_useless_land(arena, lands, holds):
    arena.put(0, *["Forest"] * lands)
    arena.hold(0, "Forest")
    arena.play()
    assert (Trial.NO_LAND in trials(arena)) == holds


@pytest.mark.parametrize(("spell", "holds"), [("Thunderfoot Baloth", False), ("Stitcher's Supplier", True)])
def test_a_gladiator_holds_back_only_a_weak_spell(arena, spell, holds):
    arena.put(0, *["Forest", "Swamp"] * 3)
    arena.hold(0, spell)
    arena.play()
    assert (Trial.NO_SPELL in trials(arena)) == holds


def test_a_gladiator_kills_a_commander_rather_than_a_slightly_better_creature(arena):
    commander(arena, 1, "Zimone, Mystery Unraveler")
    arena.put(1, "Temur War Shaman")
    arena.put(0, "Swamp", "Swamp")
    arena.hold(0, "Feed the Swarm")
    arena.play()
    assert Trial.KILL_COMMANDER in trials(arena)


def test_a_door_is_unlocked(table):
    table.put(0, *["Mountain"] * 4, "Spiked Corridor // Torture Pit")
    table.play()
    assert table.names(0).count("Devil Token") == 3


def test_a_door_of_a_copied_room_is_unlocked(table):
    table.put(0, *["Mountain"] * 4, "Spiked Corridor // Torture Pit")
    table.game.update(table.game.battlefield[-1], printed=find_card("Mirrormade"))
    table.play()
    assert table.names(0).count("Devil Token") == 3


def test_a_spell_that_is_far_too_dear_is_suspended(table):
    table.put(0, "Swamp", "Swamp")
    table.hold(0, "Suspended Sentence")
    table.play()
    assert table.names(0, Zone.EXILE) == ["Suspended Sentence"]


def test_the_creature_card_is_manifested_and_turned_up(table):
    on_top(table, 0, "Forest", "Thunderfoot Baloth")
    table.put(0, *["Forest"] * 6, "Zimone, Mystery Unraveler")
    table.hold(0, "Forest")
    table.play()
    assert "Thunderfoot Baloth" in table.names(0)


@pytest.mark.parametrize(("victim", "is_cast"), [(0, True), (1, False)])
def test_a_miracle_is_cast_if_it_helps(table, victim, is_cast):
    on_top(table, 1, "Terminus")
    table.put(1, "Plains")
    table.put(victim, "Hydra Omnivore")
    table.play(2)
    assert table.names(1, Zone.GRAVEYARD) == ["Terminus"] * is_cast


@pytest.mark.parametrize(("life", "gives_it_up"), [(40, False), (2, True)])
def test_an_optional_sacrifice_is_made_only_if_declining_is_worse(new_table, life, gives_it_up):
    table = new_table(variant="commander", seats=2)
    table.put(0, "Braids, Arisen Nightmare", summoning_sick=True)
    table.put(0, *["Swamp"] * 12)
    table.put(1, "Forest")
    table.set_life(40, life)
    table.play()
    assert table.names(0, Zone.GRAVEYARD) == ["Swamp"]
    assert table.names(1, Zone.GRAVEYARD) == ["Forest"] * gives_it_up


def test_a_copy_is_made_of_the_best_thing(table):
    table.put(0, *["Island"] * 3)
    table.put(1, "Brainstone", "Sandwurm Convergence")
    table.hold(0, "Mirrormade")
    table.play()
    assert "Sandwurm Convergence" in table.names(0)


def test_a_land_is_given_the_colour_that_the_hand_needs(table):
    table.hold(0, "Thriving Heath", "Night's Whisper")
    table.play()
    assert [table.game.object(each).noted_color for each in table.game.permanents(0)] == ["B"]


@pytest.mark.parametrize(("life", "casts"), [(40, True), (2, False)])
def test_nobody_taps_lands_that_would_kill_them(table, life, casts):
    table.put(1, "Barbflare Gremlin", tapped=True)
    table.put(0, *["Forest"] * 6)
    table.hold(0, "Thunderfoot Baloth")
    table.set_life(life)
    table.play()
    assert bool(table.events(Happening.CAST)) == casts


def test_a_blow_to_each_hero_is_seen_to_be_lethal(new_table):
    table = new_table(variant="archenemy-commander")
    table.put(0, *["Mountain", "Forest"] * 3)
    table.hold(0, "Hydra Omnivore", "Fear of Burning Alive")
    table.set_life(60, 8, 8)
    table.play()
    assert table.game.state.winners == (0,)


def test_a_creature_is_judged_by_the_size_that_it_will_have(table):
    table.put(0, *["Forest"] * 6)
    table.hold(0, "Moldgraf Millipede", "Multani, Yavimaya's Avatar")
    table.play()
    assert "Multani, Yavimaya's Avatar" in table.names(0)
