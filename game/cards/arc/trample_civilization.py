"""Trample Civilization Underfoot."""

from game.abilities.vocabulary import *
from game.cards.tokens import SAPROLING

A_SAPROLING = HasType("Saproling")

CARDS = (
    creature("Feral Hydra", "{X}{G}", "Hydra Beast", 0, 0, enters_with(X), activated("{3}", grow(), activator=PLAYER)),
    creature("Hunting Moa", "{2}{G}", "Bird Beast", 3, 2, echo("{2}{G}"),
        when((enters(), dies()), grow(target(CREATURE)))),
    creature("Kamahl, Fist of Krosa", "{4}{G}{G}", "Human Druid", 4, 3,
        activated("{G}", this_turn_only(target(LAND), *becomes_creature(1, 1, ""))),
        activated("{2}{G}{G}{G}", this_turn_only(CREATURE & YOURS, gets(3, 3), has(TRAMPLE))),
        also="Legendary"),
    creature("Krosan Tusker", "{5}{G}{G}", "Boar Beast", 6, 5, *when_cycled("{2}{G}", may(tutor(BASIC & LAND)))),
    creature("Leaf Gilder", "{1}{G}", "Elf Druid", 2, 1, taps_for("G")),
    creature("Molimo, Maro-Sorcerer", "{4}{G}{G}{G}", "Elemental", None, None, TRAMPLE,
        size_equal_to(Count(LAND & YOURS)), also="Legendary"),
    creature("Pale Recluse", "{4}{G}{W}", "Spider", 4, 5, REACH,
        typecycling("Forest", "{2}"), typecycling("Plains", "{2}")),
    creature("Sakura-Tribe Elder", "{1}{G}", "Snake Shaman", 1, 1, activated(sacrifice(), fetch_tapped(BASIC & LAND))),
    creature("Selesnya Guildmage", "{G/W}{G/W}", "Elf Wizard", 2, 2,
        activated("{3}{G}", create(SAPROLING)), activated("{3}{W}", this_turn_only(CREATURE & YOURS, gets(1, 1)))),
    creature("Shinen of Life's Roar", "{1}{G}", "Spirit", 1, 2,
        static(CREATURE, Must(Deed.BLOCK, THIS)),
        activated(("{2}{G}{G}", Discard(THIS)), this_turn_only(CREATURE, Must(Deed.BLOCK, target(CREATURE))),
            zone=Zone.HAND, label="Channel")),
    creature("Thelonite Hermit", "{3}{G}", "Elf Shaman", 1, 1,
        static(A_SAPROLING, gets(1, 1)), morph("{3}{G}{G}"), when(is_turned_face_up(), create(SAPROLING, 4))),
    creature("Verdeloth the Ancient", "{4}{G}{G}", "Treefolk", 4, 7, kicker("{X}"),
        static((A_SAPROLING & CREATURE) | (ANOTHER & HasType("Treefolk") & CREATURE), gets(1, 1)),
        when(enters(), create(SAPROLING, X), only_if=Is(THIS, KICKED)),
        also="Legendary"),
    creature("Wall of Roots", "{1}{G}", "Plant Wall", 0, 5, DEFENDER,
        activated(AddCounters("-0/-1", 1, THIS), add("G"), limit="once each turn")),
    creature("Watchwolf", "{G}{W}", "Wolf", 3, 3),
    creature("Wickerbough Elder", "{3}{G}", "Treefolk Shaman", 4, 4, enters_with(1, MINUS_ONE),
        activated(("{G}", RemoveCounters(MINUS_ONE, 1, THIS)), Destroy(target(ARTIFACT | ENCHANTMENT)))),
    creature("Yavimaya Dryad", "{1}{G}{G}", "Dryad", 2, 1, landwalk("Forest"),
        when(enters(),
            may(do(Search(YOU, FOREST), to_battlefield(THOSE_CARDS, target(PLAYER), tapped=True), Shuffle(YOU))))),

    card("Gleeful Sabotage", "{1}{G}", "Sorcery", spell(Destroy(target(ARTIFACT | ENCHANTMENT))), *conspire()),
    sorcery("Harmonize", "{2}{G}{G}", draw(3)),
    sorcery("Primal Command", "{3}{G}{G}",
        Modal((
            gain_life(7, target(PLAYER)),
            to_library_top(target(~CREATURE & PERMANENT)),
            shuffle_graveyard_in(target(PLAYER)),
            tutor(CREATURE)), count=2)),

    instant("Fog", "{G}", this_turn_only(ANYTHING, prevent(combat=True))),
    instant("Heroes' Reunion", "{G}{W}", gain_life(7, target(PLAYER))),
    instant("Path to Exile", "{W}",
        exile(target(CREATURE)), may(fetch_tapped(BASIC & LAND, who=ControllerOf(TARGET)), who=ControllerOf(TARGET))),
    instant("Plummet", "{1}{G}", Destroy(target(CREATURE & FLIER))),
    split(
        instant("Wax", "{G}", this_turn_only(target(CREATURE), gets(2, 2))),
        instant("Wane", "{W}", Destroy(target(ENCHANTMENT)))),

    aura("Armadillo Cloak", "{1}{G}{W}", CREATURE,
        static(HOST, gets(2, 2), has(TRAMPLE)), when(deals_damage(HOST), gain_life(THAT_MUCH), batched=True)),
    card("Oblivion Ring", "{2}{W}", "Enchantment",
        when(enters(), exile(target(ANOTHER & ~LAND & PERMANENT)), Note(RESULT)),
        when(leaves(), to_battlefield(NOTED))),
    aura("Rancor", "{G}", CREATURE, static(HOST, gets(2, 0), has(TRAMPLE)), when(dies(), to_hand(THIS))),
    aura("Spider Umbra", "{G}", CREATURE, static(HOST, gets(1, 1), has(REACH)), umbra_armor()),
)
