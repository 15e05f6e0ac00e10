"""The lands of the Duskmourn decks."""

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.cards.lands import bounceland, checkland, refuge, tapland, temple


def painland(name: str, colors: str) -> Card:
    return land(name, taps_for("C"), activated(TAP, add(*colors), damage(1, YOU)))


def tainted(name: str, colors: str) -> Card:
    return land(name, taps_for("C"), activated(TAP, add(*colors), only_if=you_control(SWAMP)))


def filter_land(name: str, first: str, second: str) -> Card:
    pairs = add(first * 2, first + second, second * 2)
    return land(name, taps_for("C"), activated((f"{{{first}/{second}}}", TAP), pairs))


def snarl(name: str, colors: str, shown: Selector) -> Card:
    showing = Reveal(one(shown & IN_YOUR_HAND))
    return land(name, static(THIS, Replace(ENTERING, EnterTapped(showing))), taps_for(*colors))


def thriving(name: str, color: str) -> Card:
    return land(name, enters_tapped(), as_it_enters(ChooseColor(other_than=color), Remember()),
        activated(TAP, AddMana((color,), colors="chosen")))


CARDS = (
    painland("Adarkar Wastes", "WU"),
    painland("Caves of Koilos", "WB"),
    painland("Llanowar Wastes", "BG"),
    painland("Sulfurous Springs", "BR"),
    painland("Underground River", "UB"),
    painland("Yavimaya Coast", "GU"),
    tainted("Tainted Field", "WB"),
    tainted("Tainted Isle", "UB"),
    tainted("Tainted Peak", "BR"),
    tainted("Tainted Wood", "BG"),
    filter_land("Flooded Grove", "G", "U"),
    filter_land("Graven Cairns", "B", "R"),
    filter_land("Twilight Mire", "B", "G"),
    land("Overflowing Basin", activated(("{1}", TAP), add("GU"))),
    land("Shadowblood Ridge", activated(("{1}", TAP), add("BR"))),
    land("Viridescent Bog", activated(("{1}", TAP), add("BG"))),
    snarl("Foreboding Ruins", "BR", SWAMP | MOUNTAIN),
    snarl("Necroblossom Snarl", "BG", SWAMP | FOREST),
    snarl("Vineglimmer Snarl", "GU", FOREST | ISLAND),
    thriving("Thriving Heath", "W"),
    thriving("Thriving Isle", "U"),
    thriving("Thriving Moor", "B"),
    temple("Temple of Deceit", "UB"),
    temple("Temple of Enlightenment", "WU"),
    temple("Temple of Malady", "BG"),
    temple("Temple of Malice", "BR"),
    temple("Temple of Mystery", "GU"),
    temple("Temple of Silence", "WB"),
    refuge("Bloodfell Caves", "BR"),
    refuge("Jungle Hollow", "BG"),
    refuge("Thornwood Falls", "GU"),
    bounceland("Azorius Chancery", "WU"),
    bounceland("Dimir Aqueduct", "UB"),
    bounceland("Golgari Rot Farm", "BG"),
    bounceland("Orzhov Basilica", "WB"),
    bounceland("Simic Growth Chamber", "GU"),
    checkland("Hinterland Harbor", "GU", FOREST | ISLAND),
    checkland("Woodland Cemetery", "BG", SWAMP | FOREST),
    tapland("Arcane Sanctum", "WUB"),
    land("Ash Barrens", taps_for("C"), basic_landcycling("{1}")),
    land("Blackcleave Cliffs", enters_tapped(you_control(ANOTHER & LAND, 3)), taps_for("B", "R")),
    tapland("Bojuka Bog", "B", when(enters(), exile(graveyard_of(target(PLAYER))))),
    card("Canyon Slough", "", "Land — Swamp Mountain", enters_tapped(), cycling("{2}")),
    land("Castle Vantress", enters_tapped(no(ISLAND & YOURS)), taps_for("U"), activated(("{2}{U}{U}", TAP), Scry(2))),
    land("Command Tower", activated(TAP, AddMana((), colors="commander's identity"))),
    card("Darkmoss Bridge", "", "Artifact Land", enters_tapped(), INDESTRUCTIBLE, taps_for("B", "G")),
    land("Drownyard Temple", taps_for("C"), activated("{3}", to_battlefield(THIS, tapped=True), zone=Zone.GRAVEYARD)),
    replace(creature("Dryad Arbor", "", "Forest Dryad", 1, 1, also="Land"), colors="G"),
    land("Evolving Wilds", activated((TAP, sacrifice()), fetch_tapped(BASIC & LAND))),
    land("Exotic Orchard", activated(TAP, AddMana((), colors="opponents' lands"))),
    card("Geothermal Bog", "", "Land — Swamp Mountain", enters_tapped()),
    land("Grim Backwoods", taps_for("C"), activated(("{2}{B}{G}", TAP, sacrifice_some(1, CREATURE)), draw())),
    tapland("Halimar Depths", "U", when(enters(), Rearrange(YOU, 3))),
    card("Hall of Heliod's Generosity", "", "Legendary Land", taps_for("C"),
        activated(("{1}{W}", TAP), to_library_top(target(ENCHANTMENT & IN_YOUR_GRAVEYARD)))),
    card("Leechridden Swamp", "", "Land — Swamp", enters_tapped(),
        activated(("{B}", TAP), lose_life(1, OPPONENT), only_if=you_control(BLACK & PERMANENT, 2))),
    land("Myriad Landscape", enters_tapped(), taps_for("C"),
        activated(("{2}", TAP, sacrifice()),
            Search(YOU, BASIC & LAND, 2, alike=True), to_battlefield(THOSE_CARDS, tapped=True), Shuffle(YOU))),
    land("Obscura Storefront",
        when(enters(), sacrifice(),
            If(at_least(1, RESULT), when_you_do(fetch_tapped(BASIC & (PLAINS | ISLAND | SWAMP)), gain_life(1))))),
    land("Quandrix Campus", enters_tapped(), taps_for("G", "U"), activated(("{4}", TAP), Scry(1))),
    land("Reliquary Tower", static(YOU, NoHandLimit()), taps_for("C")),
    card("Shivan Gorge", "", "Legendary Land", taps_for("C"), activated(("{2}{R}", TAP), damage(1, OPPONENT))),
    card("Smoldering Marsh", "", "Land — Swamp Mountain", enters_tapped(Compare(Count(BASIC & LAND & YOURS), "<", 2))),
    land("Spinerock Knoll", hideaway(4), enters_tapped(), taps_for("R"),
        activated(("{R}", TAP),
            If(Compare(Occurrences((is_dealt_damage(OPPONENT),), "amount for one"), ">=", 7),
                CastFree(NOTED, 1, or_play=True)))),
    card("Tangled Islet", "", "Land — Forest Island", enters_tapped()),
    land("Temple of the False God", activated(TAP, add("CC"), only_if=you_control(LAND, 5))),
    card("Tree of Tales", "", "Artifact Land", taps_for("G")),
    card("Vault of Whispers", "", "Artifact Land", taps_for("B")),
    land("Witch's Clinic", taps_for("C"),
        activated(("{2}", TAP), this_turn_only(target(COMMANDER & PERMANENT), has(LIFELINK)))),
)
