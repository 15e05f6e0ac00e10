from game.abilities.terms import Happening, Keyword
from game.abilities.vocabulary import NOTED, THIS, Deed, Must, creature, static


def body(power, toughness, *abilities):
    return creature(f"Body {power}/{toughness}", "{2}", "Golem", power, toughness, *abilities)


def test_heroes_combine_for_a_lethal_attack_through_a_blocker(heroes):
    heroes.set_life(6)
    heroes.put(0, body(6, 6))
    heroes.put(1, body(2, 2), body(2, 2))
    heroes.put(2, body(2, 2), body(2, 2))
    heroes.play()
    assert heroes.game.state.winners == (1, 2)


def test_does_not_attack_into_a_bigger_blocker(heroes):
    heroes.put(0, body(4, 4))
    heroes.put(1, body(2, 2))
    heroes.play()
    assert not heroes.attacks()


def test_a_flyer_attacks_over_a_bigger_blocker(heroes):
    heroes.put(0, body(4, 4))
    flyer = heroes.put(1, body(2, 2, Keyword.FLYING))
    heroes.play()
    assert heroes.attacks() == {flyer: 0}


def test_keeps_a_blocker_home_for_a_teammate_in_danger(heroes):
    heroes.set_life(40, 20, 4)
    heroes.put(0, body(5, 5), tapped=True)
    heroes.put(1, body(3, 3))
    heroes.play(turns=2)
    assert heroes.life(2) == 4


def test_the_archenemy_finishes_off_a_hero(villain):
    villain.set_life(40, 20, 6)
    villain.put(0, body(3, 3), body(3, 3))
    villain.play()
    assert set(villain.game.players) == {0, 1}


def test_attacks_a_planeswalker_that_it_can_kill(villain):
    villain.put(0, body(4, 4))
    villain.put(1, "Chandra, Pyromaster")
    villain.play()
    assert villain.names(1) == []


def test_goes_for_the_leader_in_a_free_for_all(new_table):
    table = new_table(variant="rumble")
    table.set_life(40, 25, 40)
    table.put(2, body(5, 5), tapped=True)
    attacker = table.put(0, body(4, 4, Keyword.VIGILANCE))
    table.play()
    assert table.attacks() == {attacker: 2}


def test_does_not_throw_a_blocker_away_at_a_high_life_total(villain):
    villain.put(0, body(4, 4))
    villain.put(1, body(2, 2))
    villain.play()
    assert villain.attacks() and not villain.blocks()


def test_throws_away_its_least_creatures_to_survive(new_table):
    table = new_table(seats=2)
    table.set_life(40, 3)
    table.put(0, body(9, 9), body(9, 9))
    table.put(1, body(1, 1), body(1, 1), body(3, 3))
    table.play()
    assert (table.life(1), table.names(1)) == (3, ["Body 3/3"])


def test_two_teammates_block_a_creature_with_menace(villain):
    villain.set_life(40, 4, 4)
    attacker = villain.put(0, body(5, 5, Keyword.MENACE))
    blockers = villain.put(1, body(1, 1)), villain.put(2, body(1, 1))
    villain.play()
    assert villain.blocks() == dict.fromkeys(blockers, attacker)


def test_holds_a_trick_until_it_wins_a_fight(heroes):
    heroes.put(0, body(3, 3))
    heroes.put(1, body(2, 2), "Plains", "Plains")
    heroes.hold(1, "Moment of Heroism")
    heroes.set_life(40, 3, 3)
    heroes.play()
    assert not heroes.events(Happening.CAST)
    heroes.play()
    assert "Body 2/2" in heroes.names(1) and heroes.names(0) == ["Plains"]


def test_pumps_an_unblocked_attacker_for_the_kill(heroes):
    heroes.set_life(9)
    heroes.put(1, "Avatar of Fury", "Mountain", "Mountain", "Mountain")
    heroes.play()
    assert heroes.game.state.winners == (1, 2)


def test_a_borrowed_creature_attacks_even_when_blockers_are_needed(heroes):
    heroes.set_life(40, 4, 4)
    borrowed = heroes.put(0, body(4, 4), body(12, 12, Keyword.FLYING), tapped=True)
    heroes.put(1, *["Mountain"] * 4)
    heroes.hold(1, "Limits of Solidarity")
    heroes.play()
    assert heroes.attacks() == {borrowed: 0}


def test_saves_every_teammate_before_it_blocks_for_profit(new_table):
    table = new_table(seats=4)
    table.set_life(40, 20, 3, 3)
    for hero in (1, 2, 3):
        table.put(0, body(3, 3, static(THIS, Must(Deed.ATTACK, NOTED))), noted=(hero,))
    table.put(1, body(4, 4), body(4, 4))
    table.play()
    assert [table.life(hero) for hero in (1, 2, 3)] == [17, 3, 3]
