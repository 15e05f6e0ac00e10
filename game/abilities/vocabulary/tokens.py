"""The tokens that the rules define (111.10), where both built-in and compiled cards create them."""

from game.abilities.vocabulary.frames import activated, card
from game.abilities.vocabulary.verbs import TAP, add, sacrifice

TREASURE = card("Treasure Token", "", "Artifact — Treasure", activated((TAP, sacrifice()), add(*"WUBRG")))
