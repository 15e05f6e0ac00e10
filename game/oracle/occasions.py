"""What an ability triggers on, with what that gives its pronouns to mean."""

from typing import Any, NamedTuple

from game.abilities.vocabulary import *
from game.oracle.binding import Referents, bound_part

# These befall one object no more than once at a time.
_SINGULAR = (Happening.MOVE, Happening.ATTACK, Happening.BECOME_BLOCKED, Happening.TURN_FACE_UP, Happening.TAP)


class Occasion(NamedTuple):
    """`also` is another, which cannot share one triggered ability with this."""

    patterns: tuple[Pattern, ...]
    referents: Referents = Referents()
    batched: bool = False
    zone: Zone = Zone.BATTLEFIELD
    per_subject: bool = False
    also: "Occasion | None" = None

    def spread(self) -> list["Occasion"]:
        return [self, *self.also.spread()] if self.also else [self]


def about(subject: Selector, memo: Selector, *patterns: Pattern, **more: Any) -> Occasion:
    """`memo` is how the engine remembers a subject that is only described."""
    it = THIS if subject == THIS else memo
    is_theirs = isinstance(subject, AllOf) and THEIRS in subject.parts
    # "That player" stays the same if it changes hands, and only a move records whose it was.
    is_recorded = all(each.kind is Happening.MOVE for each in patterns)
    known = Referents(it, None if it == THIS else it, THAT_PLAYER if is_theirs and is_recorded else None)
    return Occasion(patterns, known._replace(**more))


def of_player(pattern: Pattern, **more: Any) -> Occasion:
    return Occasion((pattern,), Referents(player=THAT_PLAYER)._replace(**more))


def own(fits: Any) -> Any:
    """With "another" meaning other than this."""
    return bound_part(fits, Referents(THIS))


def either(first: Occasion | None, second: Occasion | None) -> Occasion | None:
    if first is None or second is None:
        return None
    if first.also or second.also or not _can_share(first, second):
        return first._replace(also=either(first.also, second) if first.also else second)
    return first._replace(patterns=first.patterns + second.patterns, batched=first.batched or second.batched)


def _can_share(first: Occasion, second: Occasion) -> bool:
    if (first.referents, first.zone, first.per_subject) != (second.referents, second.zone, second.per_subject):
        return False
    if any(each.kind is Happening.BEGIN_STEP for each in first.patterns + second.patterns):
        return False
    return first.batched == second.batched or all(map(_is_singular, (second if first.batched else first).patterns))


def _is_singular(pattern: Pattern) -> bool:
    return pattern.kind in _SINGULAR and (pattern.source or pattern.subject) in (THIS, HOST)
