import pytest

from game.abilities.terms import PLUS_ONE, Happening, Step, Zone
from game.cards import POOL
from game.cards.tokens import BEAST_4_4, DRAGON, SOLDIER
from game.engine.turns import TURN


def set_in_motion(table, scheme):
    table.put(0, scheme, zone=Zone.SCHEME_DECK)
    state = table.game.state
    state.step, state.steps_left = Step.DRAW, TURN[TURN.index(Step.DRAW) + 1 :]
    table.play()


@pytest.mark.parametrize("lives", [(6, 20), (20, 3)])
def test_self_or_others_loses_no_more_heroes_than_it_must(villain, lives):
    villain.set_life(40, *lives)
    set_in_motion(villain, "The Fate of the Flammable")
    assert min(villain.life(1), villain.life(2)) > 0
    assert villain.life(1) + villain.life(2) < sum(lives)


def test_takes_the_best_life_total(villain):
    villain.set_life(4, 9, 20)
    set_in_motion(villain, "You Live Only Because I Will It")
    assert villain.life(0) == 20


def test_a_repeated_mode_finds_a_new_victim(villain):
    villain.put(1, BEAST_4_4, DRAGON)
    set_in_motion(villain, "I Will Savor Your Agony")
    assert villain.names(1) == []


def test_pays_the_x_that_kills(villain):
    villain.put(0, *["Mountain"] * 5)
    villain.put(2, BEAST_4_4)
    set_in_motion(villain, "Which of You Burns Brightest?")
    assert villain.names(2) == []


def test_destroys_one_opposing_creature_of_each_mana_value(villain):
    villain.put(0, "Juggernaut", summoning_sick=True)
    villain.put(1, SOLDIER, DRAGON, "Watchwolf")
    set_in_motion(villain, "Running Is Useless")
    assert villain.names(0) == ["Juggernaut"] and villain.names(1) == ["Soldier Token"]


def test_leaves_an_imprisoned_player_alone(villain):
    villain.put(0, "Imprison This Insolent Wretch", zone=Zone.COMMAND, noted=(1,))
    villain.put(0, BEAST_4_4)
    villain.set_life(40, 15, 20)
    villain.play()
    assert (villain.life(1), villain.life(2)) == (15, 16)


@pytest.fixture
def duel(new_table):
    def with_vanguard(name):
        table = new_table(seats=2, variant="vanguard")
        table.game.pool = POOL
        table.put(0, name, zone=Zone.COMMAND)
        return table

    return with_vanguard


def test_sacrifices_creatures_only_for_the_win(duel):
    for life, wins in ((1, True), (20, False)):
        table = duel("Takara")
        table.put(0, BEAST_4_4, summoning_sick=True)
        table.set_life(20, life)
        table.play()
        assert table.game.is_over == wins and (table.names(0) == []) == wins


def test_does_not_kill_itself_along_with_the_opponent(duel):
    table = duel("Ashling the Pilgrim Avatar")
    table.put(0, *["Mountain"] * 4)
    table.set_life(1, 1)
    table.play(turns=2)
    assert not table.events(Happening.ACTIVATE)


def test_spends_spare_mana_on_its_vanguard(duel):
    table = duel("Sliver Queen, Brood Mother")
    table.put(0, *["Plains"] * 6)
    table.play(turns=2)
    assert table.names(0).count("Sliver Token") == 2


def test_plays_a_spell_as_a_land_when_short(duel):
    table = duel("Dakkon Blackblade Avatar")
    table.hold(0, "Flameblast Dragon")
    table.play()
    assert table.names(0, Zone.HAND) == [] and len(table.names(0)) == 1


def test_pays_life_once_to_cast_from_the_graveyard(duel):
    table = duel("Haakon, Stromgald Scourge Avatar")
    table.put(0, "Forest", "Plains")
    table.put(0, "Watchwolf", "Flameblast Dragon", zone=Zone.GRAVEYARD)
    table.play()
    assert "Watchwolf" in table.names(0) and table.life(0) == 19


def test_blocks_two_attackers_with_one_creature(villain):
    villain.put(0, "Juggernaut", "Juggernaut")
    villain.put(1, "Two-Headed Dragon", counters={PLUS_ONE: 7})
    villain.play()
    assert len(villain.events(Happening.BLOCK)) == 2


@pytest.mark.parametrize("level", ["random"])
def test_the_random_player_gets_past_a_free_ability(duel):
    table = duel("Eladamri")
    table.put(0, "Lightning Greaves", *[SOLDIER] * 3)
    table.put(0, "Oracle", "Phage the Untouchable Avatar", zone=Zone.COMMAND)
    table.set_life(1000, 1000)
    table.play()
    assert 0 < len(table.events(Happening.ACTIVATE)) < 100
