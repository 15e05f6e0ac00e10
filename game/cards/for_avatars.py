"""Cards that no built-in deck has, but that avatars make or speak of."""

from game.abilities.vocabulary import *

SLIVERS = HasType("Sliver") & CREATURE

ARREST = aura("Arrest", "{2}{W}", CREATURE,
    static(HOST, Cannot(Deed.ATTACK), Cannot(Deed.BLOCK)), static(PLAYER, Cannot(Deed.ACTIVATE, HOST)))

CARDS = (
    ARREST,
    creature("Gorger Wurm", "{3}{R}{G}", "Wurm", 5, 5, devour(1)),
    creature("Metallic Sliver", "{1}", "Sliver", 1, 1, also="Artifact"),
    creature("Muscle Sliver", "{1}{G}", "Sliver", 1, 1, static(SLIVERS, gets(1, 1))),
    creature("Blade Sliver", "{2}{R}", "Sliver", 2, 2, static(SLIVERS, gets(1, 0))),
    creature("Bonesplitter Sliver", "{3}{R}", "Sliver", 2, 2, static(SLIVERS, gets(2, 0))),
    creature("Might Sliver", "{4}{G}", "Sliver", 2, 2, static(SLIVERS, gets(2, 2))),
    creature("Fury Sliver", "{5}{R}", "Sliver", 3, 3, static(SLIVERS, has(DOUBLE_STRIKE))),
    creature("Groundshaker Sliver", "{6}{G}", "Sliver", 5, 5, static(SLIVERS & YOURS, has(TRAMPLE))),
)
