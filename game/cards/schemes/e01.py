"""The schemes of Archenemy: Nicol Bolas (2017)."""

from game.abilities.vocabulary import *
from game.cards.tokens import HORROR

THEIR_END_STEP = beginning_of(Step.END, OPPONENT)
THEIR_CREATURES = CREATURE & ControlledBy(CHOOSER)


def one_more_opponent() -> Target:
    return up_to(1, OPPONENT, unlike_earlier=True)


CARDS = (
    scheme("A Reckoning Approaches",
        in_motion(LookAt(top(6)), may(to_battlefield(one(THOSE_CARDS, CREATURE))), to_bottom(THE_REST))),
    scheme("Because I Have Willed It",
        static(SPELL & YOURS, ChangeCost(-1)),
        when(THEIR_END_STEP, ABANDON, only_if=this_turn(casts(ACTIVE_OPPONENTS), times=4)),
        ongoing=True),
    scheme("Behold My Grandeur",
        in_motion(add("UBR")),
        in_motion(may(tutor(HasStat(Stat.MANA_VALUE, ">=", 6))), only_if=SIX_LANDS)),
    scheme("Bow to My Command",
        as_set_in_motion(Note(one(OPPONENT))),
        static(CREATURE & ControlledBy(NOTED), Cannot(Deed.ATTACK, YOU | (PLANESWALKER & YOURS))),
        when(THEIR_END_STEP,
            may(Tap(Choice(~TAPPED & THEIR_CREATURES, None, by=ACTIVE_OPPONENTS, together=True, total_power=8)),
                ABANDON, who=ACTIVE_OPPONENTS)),
        ongoing=True),
    scheme("Choose Your Demise",
        in_motion(LookAt(top(4)), SplitPiles(THOSE_CARDS), to_hand(CHOSEN), to_bottom(THE_REST))),
    scheme("Delight in the Hunt", in_motion(create(HORROR), this_turn_only(CREATURE & YOURS, PREVENT_ALL_DAMAGE))),
    scheme("Every Dream a Nightmare", in_motion(discard(1, OPPONENT), draw(Count(LAND & RESULT)))),
    scheme("For Each of You, a Gift",
        in_motion(ForEach(OPPONENT, do(create(HORROR), for_good(RESULT, Must(Deed.ATTACK, THAT_PLAYER)))))),
    scheme("Know Evil",
        in_motion(
            lasting(Until.YOUR_NEXT_TURN, CREATURE & ControlledBy(up_to(1, OPPONENT)), Cannot(Deed.ATTACK)),
            lasting(Until.YOUR_NEXT_TURN, one_more_opponent(), Cannot(Deed.CAST, CREATURE)),
            lasting(Until.YOUR_NEXT_TURN, one_more_opponent(), Cannot(Deed.CAST, ~CREATURE)))),
    scheme("Make Yourself Useful",
        in_motion(
            Destroy(target(CREATURE & THEIRS)),
            If(at_least(1, RESULT), gain_life(StatOf(Stat.TOUGHNESS, TARGET))))),
    scheme("My Forces Are Innumerable",
        when(beginning_of(Step.END), create(HORROR)),
        when(THEIR_END_STEP,
            may(sacrifice_some(2, CREATURE, ACTIVE_OPPONENTS, together=True), ABANDON, who=ACTIVE_OPPONENTS)),
        ongoing=True),
    scheme("My Laughter Echoes", when(you_set_in_motion(~ONGOING), may(ABANDON, SetInMotion(IT))), ongoing=True),
    scheme("No One Will Hear Your Cries",
        in_motion(Choose(Choice(THEIR_CREATURES, by=OPPONENT)), sacrifice(THE_REST, OPPONENT))),
    scheme("Pay Tribute to Me",
        in_motion(sacrifice_some(1, CREATURE, OPPONENT), If(SIX_LANDS, sacrifice_some(1, CREATURE, OPPONENT)))),
    scheme("Power Without Equal",
        in_motion(
            draw(3), lasting(Until.YOUR_NEXT_TURN, YOU, NoHandLimit()), If(SIX_LANDS, CastFree(IN_YOUR_HAND, 3)))),
    scheme("The Mighty Will Fall",
        in_motion(
            Choose(one(OPPONENT & HasStat(Stat.LIFE, "==", StatOf(Stat.LIFE, OPPONENT, "greatest")))),
            lose_life(7, CHOSEN))),
    scheme("There Is No Refuge", in_motion(damage(3, up_to(1, CREATURE)), create(HORROR))),
    scheme("This World Belongs to Me", in_motion(draw(2), this_turn_only(YOU, ExtraLands(1)))),
    scheme("What's Yours Is Now Mine", in_motion(gain_control(target(CREATURE & THEIRS)), Untap(TARGET))),
    scheme("When Will You Learn?", in_motion(exile(top(1, OPPONENT)), CastFree(RESULT))),
)
