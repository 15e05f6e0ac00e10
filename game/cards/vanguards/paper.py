"""The vanguards that were printed on paper."""

from game.abilities.vocabulary import *

ARMY = CREATURE & YOURS
ITS_OWN_VALUE = mana_value_of(CANDIDATE)
YOUR_BURN = (INSTANT | SORCERY) & SPELL & CastFrom(None)

CARDS = (
    vanguard("Ashnod", +1, -8, when(deals_damage(CREATURE, YOU), Destroy(THE_SOURCE))),
    vanguard("Barrin", 0, +6, activated(sacrifice_some(1, PERMANENT), to_hand(target(CREATURE)))),
    vanguard("Crovax", +2, 0, when(deals_damage(ARMY, CREATURE | PLAYER), gain_life(1))),
    vanguard("Eladamri", -1, +15,
        activated("{0}",
            for_good(target(ARMY), Replace(Pattern(Happening.DAMAGE), Redirect(1, YOU), once=True)))),
    vanguard("Ertai", -1, +4, static(ARMY, has(HEXPROOF))),
    vanguard("Gerrard", -4, 0, when(beginning_of(Step.DRAW), draw())),
    vanguard("Gix", -2, +18, activated("{3}", to_hand(target(CREATURE & IN_YOUR_GRAVEYARD)))),
    vanguard("Greven il-Vec", -1, +2, when(deals_damage(ARMY, CREATURE), destroy_for_good(IT))),
    vanguard("Hanna", +1, -5, static(SPELL & YOURS, ChangeCost(-1))),
    vanguard("Karn", +1, +6,
        static(~CREATURE & ARTIFACT & YOURS, AddTypes(("Artifact", "Creature")),
            SetSize(ITS_OWN_VALUE, ITS_OWN_VALUE))),
    vanguard("Lyna", +2, -4, static(ARMY, has(SHADOW))),
    vanguard("Maraxus", +1, +2, static(ARMY, gets(1, 0))),
    vanguard("Mirri", 0, +5, static(BASIC & LAND & YOURS, AnyColorMana())),
    vanguard("Mishra", 0, -3, static(ANYTHING, scale_damage(ARMY & PERMANENT, times=2))),
    vanguard("Multani", -3, -2, static(ARMY, gets(Count(IN_YOUR_HAND), 0))),
    vanguard("Oracle", +1, +9, activated("{0}", Untap(target(ATTACKING & ARMY)), RemoveFromCombat(TARGET))),
    vanguard("Orim", 0, +12, static(ARMY, has(REACH))),
    vanguard("Ral's Vanguard", +1, -5,
        DeckRequirement(("Instant", "Sorcery", "Land")),
        static(YOU, Replace(Pattern(Happening.DRAW_SEVERAL, source=YOUR_BURN), Scale(plus=1))),
        static(ANYTHING, scale_damage(YOUR_BURN, plus=1))),
    vanguard("Rofellos", -2, +4, when(dies(ARMY), draw())),
    vanguard("Selenia", +1, +7, static(ARMY, has(VIGILANCE))),
    vanguard("Serra", +1, +1, static(ARMY, gets(0, 2))),
    vanguard("Sidar Kondo", -1, +12, activated("{3}", this_turn_only(target(CREATURE), gets(3, 3)))),
    vanguard("Sisay", -2, -3, static(LAND & YOURS, ExtraMana())),
    vanguard("Sliver Queen, Brood Mother", 0, +8, activated("{3}", create(token("Sliver", "", 1, 1)))),
    vanguard("Squee", +3, -4, static(PLAYER, Can(Deed.LOOK, hand_of(OPPONENT)))),
    vanguard("Starke", 0, -2, when(beginning_of(Step.DRAW), may(draw(), to_bottom(one(IN_YOUR_HAND))))),
    vanguard("Tahngarth", -1, +7, static(ARMY, has(HASTE))),
    vanguard("Takara", +3, -8, activated(sacrifice_some(1, CREATURE), damage(1, any_target()))),
    vanguard("Tawnos", +3, -4, static(YOU, Can(Deed.CAST_WITH_FLASH, ARTIFACT | CREATURE | ENCHANTMENT))),
    vanguard("Titania", +2, -5, static(YOU, ExtraLands(1))),
    vanguard("Urza", -1, +10, activated("{3}", damage(1, any_target()))),
    vanguard("Volrath", +2, -3, when(dies(ARMY & OwnedBy(YOU)), may(to_library_top(IT)))),
    vanguard("Xantcha", +1, +3, activated(sacrifice_some(1, PERMANENT), Regenerate(target(CREATURE)))),
)
