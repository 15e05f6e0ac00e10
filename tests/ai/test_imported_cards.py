import pytest

from game.abilities.printed import Printed
from game.abilities.terms import Happening
from game.oracle import read_card

NONSENSE = "Frobnicate the weakest teapot."


def card(type_line, text="", cost="{1}", name="Invention", **fields):
    return read_card(Printed(name=name, mana_cost=cost, type_line=type_line, oracle_text=text, **fields)).card


def two_sided(front, back):
    return read_card(Printed(name=f"{front.name} // {back.name}", layout="modal_dfc", card_faces=(front, back))).card


def count(table, kind):
    return sum(event.kind is kind for event, _cards in table.game.log)


@pytest.mark.parametrize(
    ("invention", "is_cast"),
    [
        (card("Sorcery", NONSENSE), False),
        (card("Enchantment", NONSENSE), False),
        (card("Artifact — Equipment", NONSENSE + "\nEquip {0}"), False),
        (card("Artifact", "{T}: " + NONSENSE), False),
        (card("Creature — Ooze", NONSENSE, power="*", toughness="*"), False),
        (card("Creature — Ooze", NONSENSE, power="0", toughness="0"), False),
        (card("Creature — Ooze", "{1}: " + NONSENSE, power="2", toughness="2"), True),
    ],
)
def test_spends_nothing_on_lines_that_are_left_to_the_player(villain, invention, is_cast):
    villain.put(0, *["Forest"] * 4)
    villain.hold(0, invention)
    villain.play()
    assert (count(villain, Happening.CAST), count(villain, Happening.ACTIVATE)) == (is_cast, 0)


def test_plays_the_back_of_a_spell_when_short_of_lands(villain):
    giant = Printed(name="Giant", mana_cost="{2}{G}", type_line="Creature — Giant", power="9", toughness="9")
    villain.put(0, "Forest")
    villain.hold(0, two_sided(giant, Printed(name="Cave", type_line="Land", oracle_text="{T}: Add {G}.")))
    villain.play()
    assert "Cave" in villain.names(0)


def test_plays_the_side_of_a_land_that_its_hand_needs(villain):
    dune = Printed(name="Dune", type_line="Land", oracle_text="{T}: Add {W}.")
    villain.hold(0, two_sided(dune, Printed(name="Cave", type_line="Land", oracle_text="{T}: Add {G}.")), "Scute Mob")
    villain.play()
    assert sorted(villain.names(0)) == ["Cave", "Scute Mob"]


@pytest.mark.parametrize(("life", "is_cast"), [(20, True), (2, False)])
def test_pays_life_for_phyrexian_mana_only_if_it_can_be_spared(villain, life, is_cast):
    villain.set_life(life)
    villain.hold(0, card("Creature — Horror", cost="{B/P}", power="3", toughness="3"))
    villain.play()
    assert count(villain, Happening.CAST) == is_cast


def test_stops_repeating_a_free_spell_that_comes_back(villain):
    villain.level = "normal"
    villain.hold(
        0, card("Sorcery", "Buyback {0}\nCreate a 1/1 red Goblin creature token.\nYou gain 9 life.", cost="{0}")
    )
    villain.play()
    assert 1 <= count(villain, Happening.CAST) <= 60
