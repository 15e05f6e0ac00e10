"""Gideon's deck."""

from game.abilities.vocabulary import *
from game.cards.tokens import SOLDIER, SPIRIT


def flicker_until_end_step(what: Selector) -> Effect:
    return do(exile(what), at_next_end_step(to_battlefield(RESULT)))


CARDS = (
    planeswalker("Gideon Jura", "{3}{W}{W}", "Gideon", 6,
        loyalty(+2,
            lasting(DuringNextTurn(TARGET), CREATURE & ControlledBy(target(OPPONENT)), Must(Deed.ATTACK, THIS))),
        loyalty(-2, Destroy(target(TAPPED & CREATURE))),
        loyalty(0,
            this_turn_only(THIS, *becomes_creature(6, 6, "Human Soldier")),
            this_turn_only(THIS, PREVENT_ALL_DAMAGE))),

    creature("Aegis Angel", "{4}{W}{W}", "Angel", 5, 5, FLYING,
        when(enters(), lasting(AsLongAs(you_control(THIS)), target(ANOTHER & PERMANENT), has(INDESTRUCTIBLE)))),
    creature("Aerial Responder", "{1}{W}{W}", "Dwarf Soldier", 2, 3, FLYING, VIGILANCE, LIFELINK),
    creature("Anointer of Champions", "{W}", "Human Cleric", 1, 1,
        activated(TAP, this_turn_only(target(ATTACKING & CREATURE), gets(1, 1)))),
    creature("Doomed Traveler", "{W}", "Human Soldier", 1, 1, when(dies(), create(SPIRIT))),
    creature("Expedition Raptor", "{3}{W}{W}", "Bird", 2, 2, FLYING, when(enters(), support(2))),
    creature("Fencing Ace", "{1}{W}", "Human Soldier", 1, 1, DOUBLE_STRIKE),
    creature("Fiendslayer Paladin", "{1}{W}{W}", "Human Knight", 2, 2, FIRST_STRIKE, LIFELINK,
        static(THIS, Cannot(Deed.BE_TARGETED, (BLACK | RED) & SPELL & THEIRS))),
    creature("Flickerwisp", "{1}{W}{W}", "Elemental", 3, 1, FLYING,
        when(enters(), flicker_until_end_step(target(ANOTHER & PERMANENT)))),
    creature("Gideon's Lawkeeper", "{W}", "Human Soldier", 1, 1, activated(("{W}", TAP), Tap(target(CREATURE)))),
    creature("Grand Abolisher", "{W}{W}", "Human Cleric", 2, 2,
        static(OPPONENT,
            Cannot(Deed.CAST), Cannot(Deed.ACTIVATE, (ARTIFACT | CREATURE | ENCHANTMENT) & PERMANENT),
            condition=YOUR_TURN)),
    creature("Lightwielder Paladin", "{3}{W}{W}", "Human Knight", 4, 4, FIRST_STRIKE,
        when(hits_a_player(), may(exile(target((BLACK | RED) & PERMANENT & ControlledBy(THAT_PLAYER)))))),
    creature("Mentor of the Meek", "{2}{W}", "Human Soldier", 2, 2,
        when(enters(ANOTHER & CREATURE & YOURS & power_at_most(2)), may(PayMana("{1}"), draw()))),
    creature("Odric, Master Tactician", "{2}{W}{W}", "Human Soldier", 3, 4, FIRST_STRIKE,
        when(attacks(given=at_least(3, ANOTHER & ATTACKING & CREATURE)),
            lasting(Until.END_OF_COMBAT, YOU, Can(Deed.CHOOSE_BLOCKS))),
        also="Legendary"),
    creature("Precinct Captain", "{W}{W}", "Human Soldier", 2, 2, FIRST_STRIKE, when(hits_a_player(), create(SOLDIER))),
    creature("Relief Captain", "{2}{W}{W}", "Kor Knight Ally", 3, 2, when(enters(), support(3))),
    creature("Sparring Mummy", "{3}{W}", "Zombie", 3, 3, when(enters(), Untap(target(CREATURE)))),
    creature("Sun Titan", "{4}{W}{W}", "Giant", 6, 6, VIGILANCE,
        when((enters(), attacks()),
            may(to_battlefield(target(PERMANENT_CARD & HasStat(Stat.MANA_VALUE, "<=", 3) & IN_YOUR_GRAVEYARD))))),
    creature("Those Who Serve", "{2}{W}", "Zombie", 2, 4),
    creature("Vizier of Deferment", "{2}{W}", "Human Cleric", 2, 2, FLASH,
        when(enters(),
            If(this_turn(attacks(TARGET), blocks(TARGET)), may(flicker_until_end_step(target(CREATURE)))))),
    creature("Youthful Knight", "{1}{W}", "Human Knight", 2, 1, FIRST_STRIKE),

    sorcery("Excoriate", "{3}{W}", exile(target(TAPPED & CREATURE))),
    sorcery("Shoulder to Shoulder", "{2}{W}", grow(up_to(2, CREATURE)), draw()),

    instant("Moment of Heroism", "{1}{W}", this_turn_only(target(CREATURE), gets(2, 2), has(LIFELINK))),

    aura("Grasp of the Hieromancer", "{1}{W}", CREATURE,
        static(HOST, gets(1, 1), has(when(attacks(), Tap(target(CREATURE & ControlledBy(DEFENDING_PLAYER))))))),
)
