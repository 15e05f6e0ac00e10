"""Scorch the World with Dragonfire."""

from game.abilities.vocabulary import *
from game.cards.tokens import GOBLIN

A_DRAGON = HasType("Dragon")
GROUNDED = CREATURE & ~FLIER

CARDS = (
    creature("Battering Craghorn", "{2}{R}{R}", "Goat Beast", 3, 1, FIRST_STRIKE, morph("{1}{R}{R}")),
    creature("Chameleon Colossus", "{2}{G}{G}", "Shapeshifter", 4, 4, CHANGELING, Protection(BLACK),
        activated("{2}{G}{G}", this_turn_only(THIS, gets(power_of(THIS), power_of(THIS))))),
    creature("Dragonspeaker Shaman", "{1}{R}{R}", "Human Barbarian Shaman", 2, 2,
        static(A_DRAGON & SPELL & YOURS, ChangeCost(-2))),
    creature("Dragon Whelp", "{2}{R}{R}", "Dragon", 2, 3, FLYING,
        activated("{R}",
            this_turn_only(THIS, gets(1, 0)), If(Compare(Activations(), ">=", 4), at_next_end_step(sacrifice())))),
    creature("Fierce Empath", "{2}{G}", "Elf", 1, 1, when(enters(), may(tutor(CREATURE & mana_value(">=", 6))))),
    creature("Flameblast Dragon", "{4}{R}{R}", "Dragon", 5, 5, FLYING,
        when(attacks(), may(PayMana("{X}{R}"), damage(X, any_target())))),
    creature("Furnace Whelp", "{2}{R}{R}", "Dragon", 2, 2, FLYING, activated("{R}", this_turn_only(THIS, gets(1, 0)))),
    creature("Gathan Raiders", "{3}{R}{R}", "Human Warrior", 3, 3, hellbent(static(THIS, gets(2, 2))),
        morph(discard())),
    creature("Hellkite Charger", "{4}{R}{R}", "Dragon", 5, 5, FLYING, HASTE,
        when(attacks(), may(PayMana("{5}{R}{R}"), Untap(ATTACKING & CREATURE), ExtraPhases((Step.COMBAT,))))),
    creature("Imperial Hellkite", "{5}{R}{R}", "Dragon", 6, 6, FLYING, morph("{6}{R}{R}"),
        when(is_turned_face_up(), may(tutor(A_DRAGON)))),
    creature("Kilnmouth Dragon", "{5}{R}{R}", "Dragon", 5, 5, amplify(3), FLYING,
        activated(TAP, damage(CountersOn(PLUS_ONE, THIS), any_target()))),
    creature("Ryusei, the Falling Star", "{5}{R}", "Dragon Spirit", 5, 5, FLYING,
        when(dies(), damage(5, GROUNDED)), also="Legendary"),
    creature("Skirk Commando", "{1}{R}{R}", "Goblin", 2, 1,
        when(hits_a_player(), may(damage(2, target(CREATURE & ControlledBy(THAT_PLAYER))))), morph("{2}{R}")),
    creature("Skirk Marauder", "{1}{R}", "Goblin", 2, 1, morph("{2}{R}"),
        when(is_turned_face_up(), damage(2, any_target()))),
    creature("Taurean Mauler", "{2}{R}", "Shapeshifter", 2, 2, CHANGELING, when(casts(OPPONENT), may(grow()))),
    creature("Two-Headed Dragon", "{4}{R}{R}", "Dragon", 4, 4, FLYING, MENACE,
        static(THIS, Can(Deed.BLOCK_ANOTHER)), activated("{1}{R}", this_turn_only(THIS, gets(2, 0)))),

    card("Breath of Darigaaz", "{1}{R}", "Sorcery", kicker("{2}"),
        spell(If(Is(THIS, KICKED), damage(4, GROUNDED | PLAYER), damage(1, GROUNDED | PLAYER)))),
    sorcery("Dragon Fodder", "{1}{R}", create(GOBLIN, 2)),
    card("Fireball", "{X}{R}", "Sorcery",
        static(THIS, ChangeCost(minus(Count(TARGET), 1))),
        spell(damage(Arithmetic(X, "divided rounding down", Count(TARGET)), Target(ANYTHING, 0, None)))),
    sorcery("Savage Twister", "{X}{R}{G}", damage(X, CREATURE)),

    instant("Branching Bolt", "{1}{R}{G}",
        Modal((damage(3, target(CREATURE & FLIER)), damage(3, target(GROUNDED))), up_to=2)),
    instant("Colossal Might", "{R}{G}", this_turn_only(target(CREATURE), gets(4, 2), has(TRAMPLE))),
    instant("Seething Song", "{2}{R}", add("RRRRR")),
    card("Volcanic Fallout", "{1}{R}{R}", "Instant",
        static(THIS, Cannot(Deed.BE_COUNTERED)), spell(damage(2, CREATURE | PLAYER))),

    aura("Dragon Breath", "{1}{R}", CREATURE,
        static(HOST, has(HASTE)),
        activated("{R}", this_turn_only(HOST, gets(1, 0))),
        when(enters(CREATURE & mana_value(">=", 6)), may(Move(THIS, Zone.BATTLEFIELD, attached_to=IT)),
            zone=Zone.GRAVEYARD)),
    card("Fires of Yavimaya", "{1}{R}{G}", "Enchantment",
        static(CREATURE & YOURS, has(HASTE)), activated(sacrifice(), this_turn_only(target(CREATURE), gets(2, 2)))),
)
