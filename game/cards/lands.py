"""The basic lands, those of the Archenemy decks, and the kinds that other decks share."""

from game.abilities.vocabulary import *
from game.cards.tokens import PLANT, SAPROLING


def tapland(name: str, colors: str, *abilities: Ability) -> Card:
    return land(name, enters_tapped(), *abilities, taps_for(*colors))


def checkland(name: str, colors: str, needed: Selector) -> Card:
    return land(name, enters_tapped(Compare(Count(needed & YOURS), "==", 0)), taps_for(*colors))


def temple(name: str, colors: str) -> Card:
    return tapland(name, colors, when(enters(), Scry(1)))


def refuge(name: str, colors: str) -> Card:
    return tapland(name, colors, when(enters(), gain_life(1)))


def bounceland(name: str, colors: str) -> Card:
    return land(name, enters_tapped(), when(enters(), to_hand(one(LAND & YOURS))), taps_for(colors))


def cycling_land(name: str, color: str) -> Card:
    return land(name, enters_tapped(), taps_for(color), cycling(f"{{{color}}}"))


CARDS = (
    *(card(name, "", f"Basic Land — {name}") for name in BASIC_LAND_MANA),
    *(card(f"Snow-Covered {name}", "", f"Basic Snow Land — {name}") for name in BASIC_LAND_MANA),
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
    cycling_land("Barren Moor", "B"),
    cycling_land("Secluded Steppe", "W"),
    cycling_land("Tranquil Thicket", "G"),
    refuge("Graypelt Refuge", "GW"),
    refuge("Kazandu Refuge", "RG"),
    tapland("Khalni Garden", "G", when(enters(), create(PLANT))),
    land("Krosan Verge", enters_tapped(), taps_for("C"),
        activated(("{2}", TAP, sacrifice()),
            Search(YOU, FOREST | PLAINS, 2, one_of_each=True), to_battlefield(THOSE_CARDS, tapped=True), Shuffle(YOU))),
    land("Llanowar Reborn", enters_tapped(), taps_for("G"), *graft(1)),
    land("Mosswort Bridge", hideaway(4), enters_tapped(), taps_for("G"),
        activated(("{G}", TAP), If(Compare(power_of(CREATURE & YOURS), ">=", 10), CastFree(NOTED, 1, or_play=True)))),
    land("Nantuko Monastery", taps_for("C"),
        activated("{G}{W}",
            this_turn_only(THIS, *becomes_creature(4, 4, "Insect Monk"), SetColors("WG"), has(FIRST_STRIKE)),
            only_if=at_least(7, IN_YOUR_GRAVEYARD), label="Threshold")),
    bounceland("Rakdos Carnarium", "BR"),
    land("Terramorphic Expanse", activated((TAP, sacrifice()), fetch_tapped(BASIC & LAND))),
    land("Vitu-Ghazi, the City-Tree", taps_for("C"), activated(("{2}{G}{W}", TAP), create(SAPROLING))),
)
