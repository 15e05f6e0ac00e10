import pytest

from game.abilities import vocabulary as v
from game.abilities.terms import Keyword
from game.cards import find_card
from game.decks.commander_rules import commander_deck_problems

FOREST, ISLAND = find_card("Forest"), find_card("Island")
ELF = v.creature("Elf", "{G}", "Elf", 1, 1)
CHIEF = v.creature("Chief", "{G}", "Elf", 2, 2, also="Legendary")
LEFT = v.creature("Left", "{G}", "Elf", 2, 2, Keyword.PARTNER, also="Legendary")
RIGHT = v.creature("Right", "{U}", "Elf", 2, 2, Keyword.PARTNER, also="Legendary")
THIRD = v.creature("Third", "{G}", "Elf", 2, 2, Keyword.PARTNER, also="Legendary")


def problems(commanders, *cards, size=100):
    return commander_deck_problems(commanders, [*cards, *[FOREST] * (size - len(commanders) - len(cards))])


def test_legal_decks():
    assert problems([CHIEF], ELF) == []
    assert problems([LEFT], v.card("Relic", "{2}", "Artifact", v.taps_for(*"WUBRG"))) == []
    assert problems([LEFT, RIGHT], ISLAND, ISLAND) == []
    assert problems([v.card("Cart", "{G}", "Legendary Artifact — Vehicle")]) == []


@pytest.mark.parametrize("size", [99, 101])
def test_the_size_is_exact_and_counts_the_commanders(size):
    assert problems([LEFT, RIGHT], size=size) == [f"{size} cards, commanders included; exactly 100 are needed"]


@pytest.mark.parametrize(
    ("commanders", "cards", "problem"),
    [
        ([], [], "no commander"),
        ([ELF], [], "“Elf” cannot be a commander"),
        ([v.card("Crown", "{G}", "Legendary Artifact")], [], "“Crown” cannot be a commander"),
        ([LEFT, CHIEF], [], "“Chief” lacks partner"),
        ([LEFT, RIGHT, THIRD], [], "3 commanders"),
        ([LEFT, LEFT], [], "2 copies of “Left”"),
        ([CHIEF], [CHIEF], "2 copies of “Chief”"),
        ([CHIEF], [v.card("Grove", "", "Land — Forest")] * 3, "3 copies of “Grove”"),
        ([CHIEF], [ISLAND, ISLAND], "“Island” has {U}"),
        ([CHIEF], [v.instant("Either", "{G/W}")], "“Either” has {W}"),
        ([CHIEF], [v.land("Pit", v.taps_for("B", "R"))], "“Pit” has {B}{R}"),
    ],
)
def test_each_broken_rule_is_named_once(commanders, cards, problem):
    (found,) = problems(commanders, *cards)
    assert problem in found
