"""Nissa's deck."""

from game.abilities.vocabulary import *
from game.cards.tokens import BEAST_3_3, BEAST_4_4

WORLDWAKEN = (*becomes_creature(4, 4, "Elemental"), has(TRAMPLE))


def expedition(name: str, cost: str, reward: Effect) -> Card:
    return card(name, cost, "Enchantment",
        landfall(may(AddCounters("quest", 1, THIS))),
        activated((RemoveCounters("quest", 3, THIS), sacrifice()), reward))


CARDS = (
    planeswalker("Nissa, Worldwaker", "{3}{G}{G}", "Nissa", 3,
        loyalty(+1, for_good(target(LAND & YOURS), *WORLDWAKEN)),
        loyalty(+1, Untap(up_to(4, FOREST))),
        loyalty(-7,
            Search(YOU, BASIC & LAND, None), to_battlefield(THOSE_CARDS), Shuffle(YOU),
            for_good(RESULT, *WORLDWAKEN))),

    creature("Fertilid", "{2}{G}", "Elemental", 0, 0, enters_with(2),
        activated(("{1}{G}", RemoveCounters(PLUS_ONE, 1, THIS)), fetch_tapped(BASIC & LAND, who=target(PLAYER)))),
    creature("Forgotten Ancient", "{3}{G}", "Elemental", 0, 3,
        when(casts(PLAYER), may(grow())),
        when(beginning_of(Step.UPKEEP), may(MoveCounters(PLUS_ONE, ANOTHER & CREATURE)))),
    creature("Greater Sandwurm", "{5}{G}{G}", "Wurm", 7, 7,
        static(THIS, Cannot(Deed.BE_BLOCKED, CREATURE & power_at_most(2))),
        cycling("{2}")),
    creature("Initiate's Companion", "{1}{G}", "Cat", 3, 1, when(hits_a_player(), Untap(target(CREATURE | LAND)))),
    creature("Oran-Rief Hydra", "{4}{G}{G}", "Hydra", 5, 5, TRAMPLE,
        landfall(If(Is(IT, FOREST), grow(THIS, 2), grow()))),
    creature("Rampaging Baloths", "{4}{G}{G}", "Beast", 6, 6, TRAMPLE, landfall(create(BEAST_4_4))),
    creature("Reckless Scholar", "{2}{U}", "Human Wizard", 2, 1,
        activated(TAP, draw(1, target(PLAYER)), discard(1, TARGET))),
    creature("Scaled Behemoth", "{4}{G}{G}", "Crocodile", 6, 7, HEXPROOF),
    creature("Scute Mob", "{G}", "Insect", 1, 1,
        when(beginning_of(Step.UPKEEP), grow(THIS, 4), only_if=you_control(LAND, 5))),
    creature("Thragtusk", "{4}{G}", "Beast", 5, 3, when(enters(), gain_life(5)), when(leaves(), create(BEAST_3_3))),
    creature("Turntimber Basilisk", "{1}{G}{G}", "Basilisk", 2, 1, DEATHTOUCH,
        landfall(may(this_turn_only(target(CREATURE), Must(Deed.BLOCK, THIS))))),
    creature("Windrider Eel", "{3}{U}", "Fish", 2, 2, FLYING, landfall(this_turn_only(THIS, gets(2, 2)))),
    creature("Woodborn Behemoth", "{3}{G}{G}", "Elemental", 4, 4,
        static(THIS, gets(4, 4), has(TRAMPLE), condition=you_control(LAND, 8))),

    sorcery("Compulsive Research", "{2}{U}",
        draw(3, target(PLAYER)), unless(discard(1, TARGET, LAND), discard(2, TARGET), who=TARGET)),
    sorcery("Cultivate", "{2}{G}",
        Search(YOU, BASIC & LAND, 2), Reveal(THOSE_CARDS),
        to_battlefield(one(THOSE_CARDS), tapped=True), to_hand(THE_REST), Shuffle(YOU)),
    sorcery("Explore", "{1}{G}", this_turn_only(YOU, ExtraLands(1)), draw()),
    sorcery("Hunter's Prowess", "{4}{G}",
        this_turn_only(target(CREATURE), gets(3, 3), has(TRAMPLE), has(when(hits_a_player(), draw(THAT_MUCH))))),

    instant("Press the Advantage", "{2}{G}{G}", this_turn_only(up_to(2, CREATURE), gets(2, 2), has(TRAMPLE))),
    card("Sylvan Bounty", "{5}{G}", "Instant", spell(gain_life(8, target(PLAYER))), basic_landcycling("{1}{G}")),
    instant("Vines of the Recluse", "{G}", this_turn_only(target(CREATURE), gets(1, 2), has(REACH)), Untap(TARGET)),
    instant("Vision Skeins", "{1}{U}", draw(2, PLAYER)),

    card("Sword of the Animist", "{2}", "Legendary Artifact — Equipment",
        static(HOST, gets(1, 1)),
        when(attacks(HOST), may(fetch_tapped(BASIC & LAND))),
        equip("{2}")),

    expedition("Ior Ruin Expedition", "{1}{U}", draw(2)),
    expedition("Khalni Heart Expedition", "{1}{G}", fetch_tapped(BASIC & LAND, 2)),
    card("Retreat to Kazandu", "{2}{G}", "Enchantment", landfall(choose_one(grow(target(CREATURE)), gain_life(2)))),
    aura("Sixth Sense", "{G}", CREATURE, static(HOST, has(when(hits_a_player(), may(draw()))))),
    aura("Vastwood Zendikon", "{4}{G}", LAND,
        static(HOST, *becomes_creature(6, 4, "Elemental"), SetColors("G")),
        when(dies(HOST), to_hand(IT))),
)
