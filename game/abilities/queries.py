"""Questions that a card asks of the game: which things (selectors), how many (amounts), whether (conditions).

A selector either *names* things (this creature, the target, you) or *describes* them (a creature, tapped). Selectors
combine with `&`, `|` and `~`. On its own, a description means everything on the battlefield that fits it, unless it
holds a zone, a player or a name.
"""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

from game.abilities.node import Node
from game.abilities.terms import Cause, Happening, Keyword, Zone

Comparison = Literal["<", "<=", "==", ">=", ">"]


class Memo(StrEnum):
    """What an ability remembers while it resolves."""

    SUBJECT = "subject"  # what the triggering event happened to, or a ForEach's object
    SOURCE = "source"  # the event's source: what dealt the damage, attacked or blocked
    PLAYER = "player"  # the event's player, or a ForEach's
    CHOOSER = "chooser"  # whoever is making the present choice
    CANDIDATE = "candidate"  # what a Where is testing
    CARDS = "cards"  # the cards last looked at or found
    CHOSEN = "chosen"  # what was last chosen
    REST = "rest"  # what was looked at, found or offered, and not chosen
    RESULT = "result"  # what the last instruction moved or created


class Stat(StrEnum):
    POWER = "power"
    TOUGHNESS = "toughness"
    MANA_VALUE = "mana value"
    LIFE = "life total"


class Status(StrEnum):
    TAPPED = "tapped"
    ATTACKING = "attacking"
    BLOCKING = "blocking"
    TOKEN = "token"
    SPELL = "spell"
    ACTIVE = "active"  # a player whose turn it is


class Combinable(Node, frozen=True):
    def __and__(self, other: Selector) -> AllOf:
        return AllOf((*_parts(self, AllOf), *_parts(other, AllOf)))

    def __or__(self, other: Selector) -> AnyOf:
        return AnyOf((*_parts(self, AnyOf), *_parts(other, AnyOf)))

    def __invert__(self) -> Not:
        assert isinstance(self, Selector)
        return Not(self)


def _parts(selector: Combinable, group: type[AllOf | AnyOf]) -> tuple[Selector, ...]:
    assert isinstance(selector, Selector)
    return selector.parts if isinstance(selector, group) else (selector,)


class AllOf(Combinable, frozen=True):
    parts: tuple[Selector, ...]


class AnyOf(Combinable, frozen=True):
    parts: tuple[Selector, ...]


class Not(Combinable, frozen=True):
    part: Selector


# Selectors that name.


class This(Combinable, frozen=True):
    """The object that has the ability."""


class You(Combinable, frozen=True):
    """The ability's controller."""


class Host(Combinable, frozen=True):
    """What this Aura or Equipment is attached to."""


class Noted(Combinable, frozen=True):
    """What a Note has recorded on this object."""


class Recall(Combinable, frozen=True):
    memo: Memo


class Target(Combinable, frozen=True):
    """One printed "target". `most` of None is any number. `slot` counts an ability's targets from 0."""

    what: Selector
    fewest: int = 1
    most: int | None = 1
    unlike_earlier: bool = False
    slot: int = 0


class Targeted(Combinable, frozen=True):
    """A later mention of a target."""

    slot: int = 0


class Top(Combinable, frozen=True):
    """The top cards of each of some players' libraries."""

    count: Amount
    whose: Selector


class ControllerOf(Combinable, frozen=True):
    """An object's controller. A player stands for themselves."""

    what: Selector


class OwnerOf(Combinable, frozen=True):
    what: Selector


class DefendingPlayer(Combinable, frozen=True):
    """The defending player of the triggering attacker, or else of this creature (805.10e)."""


# Selectors that describe.


class IsPlayer(Combinable, frozen=True):
    opponent: bool = False


class HasType(Combinable, frozen=True):
    """A card type, supertype or subtype."""

    word: str


class HasColor(Combinable, frozen=True):
    """A colour's letter; None is the colour that a ChooseColor chose."""

    color: str | None


class HasKeyword(Combinable, frozen=True):
    keyword: Keyword


class HasStatus(Combinable, frozen=True):
    status: Status


class HasCounter(Combinable, frozen=True):
    kind: str


class HasStat(Combinable, frozen=True):
    stat: Stat
    comparison: Comparison
    amount: Amount


class InZone(Combinable, frozen=True):
    zone: Zone


class ControlledBy(Combinable, frozen=True):
    who: Selector


class OwnedBy(Combinable, frozen=True):
    who: Selector


class CastFrom(Combinable, frozen=True):
    zone: Zone


class Targeting(Combinable, frozen=True):
    """A spell that targets `what`, and with `only` nothing else."""

    what: Selector
    only: bool = False


class Where(Combinable, frozen=True):
    """Anything for which the condition holds, with Memo.CANDIDATE standing for it."""

    condition: Condition


Naming = This | You | Host | Noted | Recall | Target | Targeted | Top | ControllerOf | OwnerOf | DefendingPlayer
Selector = (
    Naming | AllOf | AnyOf | Not | IsPlayer | HasType | HasColor | HasKeyword | HasStatus | HasCounter | HasStat
    | InZone | ControlledBy | OwnedBy | CastFrom | Targeting | Where
)  # fmt: skip


class Choice(Node, frozen=True):
    """Things picked on resolution, from those in `among` that fit `where`. It sets Memo.CHOSEN and Memo.REST.

    Each player of `by` picks `count` (None is any number), or they make one pick `together`.
    """

    among: Selector
    count: Amount | None = 1
    up_to: bool = False
    where: Selector | None = None
    by: Selector = You()
    together: bool = False
    total_power: int | None = None


class Pattern(Node, frozen=True):
    """The events that a trigger, a replacement or a look back over the turn is about. None fits anything."""

    kind: Happening
    subject: Selector | None = None
    source: Selector | None = None
    player: Selector | None = None
    origin: Zone | None = None
    destination: Zone | None = None
    cause: Cause | None = None
    detail: str | None = None
    # Unlike an intervening "if", this is checked only as the event happens.
    given: Condition | None = None


# Amounts.


class ValueOfX(Node, frozen=True):
    pass


class EventAmount(Node, frozen=True):
    """The triggering event's amount: "that much"."""


class ResultAmount(Node, frozen=True):
    """All the life lost or damage dealt by the last instruction that did either."""


class Count(Node, frozen=True):
    what: Selector


class StatOf(Node, frozen=True):
    stat: Stat
    what: Selector
    combine: Literal["total", "greatest", "least"] = "total"


class CountersOn(Node, frozen=True):
    kind: str
    what: Selector


class Occurrences(Node, frozen=True):
    """How many of this turn's events fit any of the patterns."""

    patterns: tuple[Pattern, ...]


Amount = int | ValueOfX | EventAmount | ResultAmount | Count | StatOf | CountersOn | Occurrences


# Conditions.


class Compare(Node, frozen=True):
    left: Amount
    comparison: Comparison
    right: Amount


class Is(Node, frozen=True):
    """Something named fits a description, by last known information if it is gone."""

    what: Selector
    description: Selector


class Both(Node, frozen=True):
    first: Condition
    second: Condition


Condition = Compare | Is | Both
