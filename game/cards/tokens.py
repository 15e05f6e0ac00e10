"""Tokens that built-in cards create."""

from game.abilities.terms import Keyword
from game.abilities.vocabulary.frames import token

BEAST_3_3 = token("Beast", "G", 3, 3)
BEAST_4_4 = token("Beast", "G", 4, 4)
HORROR = token("Horror", "B", 3, 3)
SOLDIER = token("Soldier", "W", 1, 1)
SPIRIT = token("Spirit", "W", 1, 1, Keyword.FLYING)
ZOMBIE = token("Zombie", "B", 2, 2)
