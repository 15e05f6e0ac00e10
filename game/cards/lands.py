"""Lands."""

from game.abilities.vocabulary import *


def tapland(name: str, colors: str, *abilities: Ability) -> Card:
    return land(name, enters_tapped(), *abilities, taps_for(*colors))


def checkland(name: str, colors: str, needed: Selector) -> Card:
    return land(name, enters_tapped(Compare(Count(needed & YOURS), "==", 0)), taps_for(*colors))


CARDS = (
    *(card(name, "", f"Basic Land — {name}") for name in BASIC_LAND_MANA),
    tapland("Cinder Barrens", "BR"),
    tapland("Crumbling Necropolis", "UBR"),
    tapland("Highland Lake", "UR"),
    tapland("Smoldering Spires", "R", when(enters(), this_turn_only(target(CREATURE), Cannot(Deed.BLOCK)))),
    tapland("Submerged Boneyard", "UB"),
    tapland("Woodland Stream", "GU"),
    checkland("Dragonskull Summit", "BR", SWAMP | MOUNTAIN),
    checkland("Drowned Catacomb", "UB", ISLAND | SWAMP),
    land("Grixis Panorama",
        taps_for("C"),
        activated(("{1}", TAP, sacrifice()), fetch_tapped(BASIC & (ISLAND | SWAMP | MOUNTAIN)))),
)
