"""Tokens that built-in cards create."""

from game.abilities.vocabulary import *

BEAST_3_3 = token("Beast", "G", 3, 3)
BEAST_4_4 = token("Beast", "G", 4, 4)
DEMON = token("Demon", "B", 5, 5, FLYING)
DEVIL = token("Devil", "R", 1, 1, when(dies(), damage(1, any_target())))
DRAGON = token("Dragon", "R", 5, 5, FLYING)
ELEMENTAL = token("Elemental", "G", 3, 3)
GOBLIN = token("Goblin", "R", 1, 1)
GOLEM = token("Golem", "", 4, 6, also="Artifact")
HORROR = token("Horror", "B", 3, 3)
PLANT = token("Plant", "G", 0, 1)
SAPROLING = token("Saproling", "G", 1, 1)
SCARECROW = token("Scarecrow", "", 4, 4, VIGILANCE, also="Artifact")
SOLDIER = token("Soldier", "W", 1, 1)
SPIRIT = token("Spirit", "W", 1, 1, FLYING)
ZOMBIE = token("Zombie", "B", 2, 2)
ANGEL = token("Angel", "W", 4, 4, FLYING)
INSECT = token("Insect", "G", 1, 1)
SPIDER = token("Spider", "G", 1, 2, REACH)
