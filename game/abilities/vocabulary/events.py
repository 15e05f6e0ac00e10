"""Events, for triggers, replacements and looks back over the turn."""

from game.abilities.queries import Compare, Condition, Count, InZone, OwnedBy, Pattern, Selector, Targeting
from game.abilities.terms import Cause, Happening, Step, Zone
from game.abilities.vocabulary.nouns import (
    ATTACKING,
    CREATURE,
    IN_A_GRAVEYARD,
    OPPONENT,
    PERMANENT,
    PLAYER,
    THEIRS,
    THIS,
    YOU,
)

ATTACKS_ALONE = Compare(Count(ATTACKING & CREATURE), "==", 1)
_WRONGED = OPPONENT | ((PERMANENT | InZone(Zone.STACK)) & THEIRS) | (IN_A_GRAVEYARD & OwnedBy(OPPONENT))
# 700.13
CRIMES = tuple(
    Pattern(kind, Targeting(_WRONGED), player=YOU) for kind in (Happening.CAST, Happening.ACTIVATE, Happening.TRIGGER)
)


def enters(what: Selector = THIS) -> Pattern:
    return Pattern(Happening.MOVE, what, destination=Zone.BATTLEFIELD)


def leaves(what: Selector = THIS) -> Pattern:
    return Pattern(Happening.MOVE, what, origin=Zone.BATTLEFIELD)


def dies(what: Selector = THIS) -> Pattern:
    return Pattern(Happening.MOVE, what, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD)


def attacks(what: Selector = THIS, given: Condition | None = None) -> Pattern:
    return Pattern(Happening.ATTACK, source=what, given=given)


def blocks(what: Selector = THIS) -> Pattern:
    return Pattern(Happening.BLOCK, source=what)


def casts(who: Selector, spell: Selector | None = None, nth: int | None = None) -> Pattern:
    return Pattern(Happening.CAST, spell, player=who, nth=nth)


def cycles(who: Selector, card: Selector | None = None) -> Pattern:
    return Pattern(Happening.ACTIVATE, source=card, player=who, cause=Cause.CYCLE)


def draws(who: Selector) -> Pattern:
    return Pattern(Happening.DRAW, player=who)


def loses_life(who: Selector, nth: int | None = None) -> Pattern:
    return Pattern(Happening.LOSE_LIFE, who, nth=nth)


def goes_to_graveyard(what: Selector, origin: Zone | None = None, nth: int | None = None) -> Pattern:
    return Pattern(Happening.MOVE, what, origin=origin, destination=Zone.GRAVEYARD, nth=nth)


def deals_noncombat_damage(what: Selector, to: Selector | None = None) -> Pattern:
    return Pattern(Happening.DAMAGE, to, what, excluding=Pattern(Happening.DAMAGE, cause=Cause.COMBAT))


def is_dealt_damage(what: Selector, by: Selector | None = None) -> Pattern:
    return Pattern(Happening.DAMAGE, what, by)


def hits_a_player(what: Selector = THIS) -> Pattern:
    return Pattern(Happening.DAMAGE, PLAYER, what, cause=Cause.COMBAT)


def loses_the_game(who: Selector) -> Pattern:
    return Pattern(Happening.LOSE_GAME, who)


def you_set_in_motion(what: Selector = THIS) -> Pattern:
    return Pattern(Happening.SET_IN_MOTION, what, player=YOU)


def beginning_of(step: Step, whose: Selector | None = YOU) -> Pattern:
    return Pattern(Happening.BEGIN_STEP, player=whose, detail=step)


def deals_damage(what: Selector, to: Selector | None = None, *, combat: bool = False) -> Pattern:
    return Pattern(Happening.DAMAGE, to, what, cause=Cause.COMBAT if combat else None)


def becomes_target(what: Selector = THIS, of: Selector | None = None) -> Pattern:
    """`of` is whoever controls the spell or ability."""
    return Pattern(Happening.TARGET, what, player=of)


def is_attacked(what: Selector, given: Condition | None = None) -> Pattern:
    return Pattern(Happening.ATTACK, what, given=given)


def is_turned_face_up(what: Selector = THIS) -> Pattern:
    return Pattern(Happening.TURN_FACE_UP, what)


def state(condition: Condition) -> Pattern:
    return Pattern(Happening.STATE, given=condition)
