"""Chandra's deck."""

from game.abilities.vocabulary import *

FIREBREATHING = activated("{R}", this_turn_only(THIS, gets(1, 0)))

CARDS = (
    planeswalker("Chandra, Pyromaster", "{2}{R}{R}", "Chandra", 4,
        loyalty(+1,
            damage(1, target(PLAYER | PLANESWALKER)),
            damage(1, up_to(1, CREATURE & ControlledBy(ControllerOf(TARGET))), with_previous=True),
            this_turn_only(SECOND_TARGET, Cannot(Deed.BLOCK))),
        loyalty(0, exile(top()), this_turn_only(YOU, Can(Deed.PLAY, RESULT))),
        loyalty(-7, exile(top(10)), CopyCard(one(RESULT, INSTANT | SORCERY), 3), CastFree(RESULT))),

    creature("Avatar of Fury", "{6}{R}{R}", "Avatar", 6, 6,
        static(THIS, ChangeCost(-6),
            condition=at_least(1, OPPONENT & Where(at_least(7, LAND & ControlledBy(CANDIDATE))))),
        FLYING, FIREBREATHING),
    creature("Battle-Rattle Shaman", "{3}{R}", "Goblin Shaman", 2, 2,
        when(beginning_of(Step.COMBAT), may(this_turn_only(target(CREATURE), gets(2, 0))))),
    creature("Blood Ogre", "{2}{R}", "Ogre Warrior", 2, 2, bloodthirst(1), FIRST_STRIKE),
    creature("Chandra's Phoenix", "{1}{R}{R}", "Phoenix", 2, 2, FLYING, HASTE,
        when(
            (is_dealt_damage(OPPONENT, by=RED & (INSTANT | SORCERY) & SPELL & YOURS),
                is_dealt_damage(OPPONENT, by=RED & PLANESWALKER & YOURS)),
            to_hand(THIS), zone=Zone.GRAVEYARD)),
    creature("Dualcaster Mage", "{1}{R}{R}", "Human Wizard", 2, 2, FLASH,
        when(enters(), CopySpell(target((INSTANT | SORCERY) & SPELL)))),
    creature("Gorehorn Minotaurs", "{2}{R}{R}", "Minotaur Warrior", 3, 3, bloodthirst(2)),
    creature("Grim Lavamancer", "{R}", "Human Wizard", 1, 1,
        activated(("{R}", TAP, exile(Choice(IN_YOUR_GRAVEYARD, 2))), damage(2, any_target()))),
    creature("Guttersnipe", "{2}{R}", "Goblin Shaman", 2, 2, when(casts(YOU, INSTANT | SORCERY), damage(2, OPPONENT))),
    creature("Inferno Titan", "{4}{R}{R}", "Giant", 6, 6, FIREBREATHING,
        when((enters(), attacks()), Damage(THIS, 3, Target(ANYTHING, 1, 3), divided=True))),
    creature("Obsidian Fireheart", "{1}{R}{R}{R}", "Elemental", 4, 4,
        activated("{1}{R}{R}",
            AddCounters("blaze", 1, target(LAND & ~HasCounter("blaze"))),
            lasting(AsLongAs(at_least(1, TARGET & HasCounter("blaze"))), TARGET,
                has(when(beginning_of(Step.UPKEEP), damage(1, YOU)))))),
    creature("Pathmaker Initiate", "{1}{R}", "Human Wizard", 2, 1,
        activated(TAP, this_turn_only(target(CREATURE & power_at_most(2)), Cannot(Deed.BE_BLOCKED)))),
    creature("Skarrgan Firebird", "{4}{R}{R}", "Phoenix", 3, 3, bloodthirst(3), FLYING,
        activated("{R}{R}{R}", to_hand(THIS), only_if=this_turn(is_dealt_damage(OPPONENT)), zone=Zone.GRAVEYARD)),
    creature("Stormblood Berserker", "{1}{R}", "Human Berserker", 1, 1, bloodthirst(2), MENACE),
    creature("Torchling", "{3}{R}{R}", "Shapeshifter", 3, 3,
        activated("{R}", Untap(THIS)),
        activated("{R}", this_turn_only(target(CREATURE), Must(Deed.BLOCK, THIS))),
        activated("{R}", ChangeTarget(target(SPELL & Targeting(THIS, only=True)))),
        activated("{1}", this_turn_only(THIS, gets(1, -1))),
        activated("{1}", this_turn_only(THIS, gets(-1, 1)))),

    card("Limits of Solidarity", "{3}{R}", "Sorcery",
        spell(this_turn_only(target(CREATURE), YouControl()), Untap(TARGET), this_turn_only(TARGET, has(HASTE))),
        cycling("{2}")),
    card("Tormenting Voice", "{1}{R}", "Sorcery", AdditionalCost(discard()), spell(draw(2))),

    instant("Brute Strength", "{1}{R}", this_turn_only(target(CREATURE), gets(3, 1), has(TRAMPLE))),
    instant("Chandra's Outrage", "{2}{R}{R}",
        damage(4, target(CREATURE)), damage(2, ControllerOf(TARGET), with_previous=True)),
    instant("Coordinated Assault", "{R}", this_turn_only(up_to(2, CREATURE), gets(1, 0), has(FIRST_STRIKE))),
    card("Fiery Fall", "{5}{R}", "Instant", spell(damage(5, target(CREATURE))), basic_landcycling("{1}{R}")),
    instant("Searing Spear", "{1}{R}", damage(3, any_target())),
    instant("Volcanic Geyser", "{X}{R}{R}", damage(X, any_target())),

    aura("Hammerhand", "{R}", CREATURE,
        when(enters(), this_turn_only(target(CREATURE), Cannot(Deed.BLOCK))),
        static(HOST, gets(1, 1), has(HASTE))),
)
