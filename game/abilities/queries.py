"""Questions that a card asks of the game: which things (selectors), how many (amounts), whether (conditions).

A selector either *names* things (this creature, the target, you) or *describes* them (a creature, tapped). Selectors
combine with `&`, `|` and `~`. On its own, a description means everything on the battlefield that fits it, unless it
holds a zone, a player or a name.
"""

from __future__ import annotations

from typing import Literal

from game.abilities.aspects import Memo as Memo
from game.abilities.aspects import Stat as Stat
from game.abilities.aspects import Status as Status
from game.abilities.node import Node
from game.abilities.terms import Cause, Happening, Keyword, Zone

Comparison = Literal["<", "<=", "==", "!=", ">=", ">"]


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
    """What a Note has recorded on this object; with `last`, only the latest that is still there."""

    last: bool = False


class Recall(Combinable, frozen=True):
    memo: Memo


class Target(Combinable, frozen=True):
    """One printed "target". `most` of None is any number. `slot` counts an ability's targets from 0.

    With `for_each`, the choice is made once for each of those players, with Memo.PLAYER standing for them.
    With `x_many`, there are exactly X.
    """

    what: Selector
    fewest: int = 1
    most: int | None = 1
    unlike_earlier: bool = False
    for_each: Selector | None = None
    slot: int = 0
    x_many: bool = False


class Targeted(Combinable, frozen=True):
    """A later mention of a target."""

    slot: int = 0


class Top(Combinable, frozen=True):
    """The top cards of each of some players' libraries, or the `bottom` ones."""

    count: Amount
    whose: Selector
    bottom: bool = False


class ControllerOf(Combinable, frozen=True):
    """An object's controller. A player stands for themselves."""

    what: Selector


class OwnerOf(Combinable, frozen=True):
    what: Selector


class DefendingPlayer(Combinable, frozen=True):
    """The defending player of the triggering attacker, or else of this creature (805.10e)."""


class AnySource(Combinable, frozen=True):
    """Whatever can be chosen as a source of damage, even if it is gone but a pending effect refers to it (609.7a)."""


class SourcesOf(Combinable, frozen=True):
    """The sources of this turn's events that fit a pattern."""

    pattern: Pattern


# Selectors that describe.


class IsPlayer(Combinable, frozen=True):
    opponent: bool = False


class HasType(Combinable, frozen=True):
    """A card type, supertype or subtype. None is the type that was chosen, or that a ForEachType has reached."""

    word: str | None


class HasColor(Combinable, frozen=True):
    """A colour's letter; None is the colour that a ChooseColor chose."""

    color: str | None


class HasKeyword(Combinable, frozen=True):
    keyword: Keyword


class HasStatus(Combinable, frozen=True):
    status: Status


class HasProtection(Combinable, frozen=True):
    against: Selector


class HasCounter(Combinable, frozen=True):
    """None is any kind."""

    kind: str | None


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
    """You cast it: from your own hand or graveyard, from exile, or with None from anywhere."""

    zone: Zone | None


class Marked(Combinable, frozen=True):
    """How it got here: the label of a cost that was paid, a colour of mana spent ("{W}"), or a Move's mark."""

    mark: str


class SameAs(Combinable, frozen=True):
    trait: Literal["name", "cost", "card_types"]
    other: Selector


class SharesWith(Combinable, frozen=True):
    trait: Literal["creature type", "color", "card type"]
    other: Selector


class Attacking(Combinable, frozen=True):
    whom: Selector


class Blocking(Combinable, frozen=True):
    what: Selector


class Targeting(Combinable, frozen=True):
    """A spell that targets `what`, and with `only` nothing else."""

    what: Selector
    only: bool = False


class Where(Combinable, frozen=True):
    """Anything for which the condition holds, with Memo.CANDIDATE standing for it."""

    condition: Condition


Naming = (
    This | You | Host | Noted | Recall | Target | Targeted | Top | ControllerOf | OwnerOf | DefendingPlayer | SourcesOf
    | AnySource
)  # fmt: skip
Selector = (
    Naming | AllOf | AnyOf | Not | IsPlayer | HasType | HasColor | HasKeyword | HasStatus | HasCounter | HasStat
    | InZone | ControlledBy | OwnedBy | CastFrom | Targeting | Where | HasProtection | Marked | SameAs | Attacking
    | Blocking | SharesWith
)  # fmt: skip


class Choice(Node, frozen=True):
    """Things picked on resolution, from those in `among` that fit `where`. It sets Memo.CHOSEN and Memo.REST.

    Each player of `by` picks `count` (None is any number), or they make one pick `together`. `one_per` allows only
    one thing of each mana value, or of each owner. With `adding`, Memo.CHOSEN keeps what was chosen before.
    If it is `optional`, each player may decline, which sets Memo.DECLINERS. With `card_types`, there must be that many
    among the things picked. With `in_turn`, players pick openly, starting with your next opponent.
    """

    among: Selector
    count: Amount | None = 1
    up_to: bool = False
    where: Selector | None = None
    by: Selector = You()
    together: bool = False
    total_power: int | None = None
    one_per: Literal["mana value", "owner"] | None = None
    at_random: bool = False
    adding: bool = False
    optional: bool = False
    card_types: int | None = None
    in_turn: bool = False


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
    excluding: Pattern | None = None
    # Only the nth such event of the turn: each player's, where the pattern speaks of players. Earlier events are
    # judged by their subjects as those are now, so it should ask only what cannot change.
    nth: int | None = None

    @property
    def looks_back(self) -> bool:
        """Whether it is about leaving a zone, and so sees the game as it was just before (603.10a)."""
        return self.origin is Zone.BATTLEFIELD or (self.origin is Zone.GRAVEYARD and self.destination is None)


# Amounts.


class ValueOfX(Node, frozen=True):
    pass


class EventAmount(Node, frozen=True):
    """The triggering event's amount: "that much"."""


class ResultAmount(Node, frozen=True):
    """All the life lost or damage dealt by the last instruction that did either."""


class ExcessDamage(Node, frozen=True):
    """What the last instruction that dealt damage dealt to creatures beyond lethal (120.4a)."""


class Variety(Node, frozen=True):
    """How many different ones there are among some things."""

    trait: Literal["card types", "powers", "colors", "basic land types"]
    what: Selector


class Devotion(Node, frozen=True):
    """Your devotion to some colours together (700.5)."""

    colors: str


class Negative(Node, frozen=True):
    amount: Amount


class Resolutions(Node, frozen=True):
    """How often this ability has resolved this turn, this time included."""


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
    """The events that fit any of the patterns: how many, their total amount, or how many sources they had.

    The "amount for one" is the greatest total of any one subject.
    Of earlier turns, the game remembers only who cast spells and drew cards.
    """

    patterns: tuple[Pattern, ...]
    measure: Literal["events", "amount", "amount for one", "sources"] = "events"
    span: Literal["this turn", "last turn", "since your last turn"] = "this turn"


class TimesMarked(Node, frozen=True):
    """How often this object has a mark (see Marked): the times that it was kicked."""

    mark: str


class Activations(Node, frozen=True):
    """How often this ability has been activated this turn."""


class NotedNumber(Node, frozen=True):
    pass


class EarlierSpells(Node, frozen=True):
    """How many spells were cast this turn before this one."""


class TurnNumber(Node, frozen=True):
    pass


class Arithmetic(Node, frozen=True):
    """The result is never below zero (107.1b)."""

    left: Amount
    operation: Literal["plus", "minus", "times", "divided rounding down", "divided rounding up"]
    right: Amount


Amount = (
    int | ValueOfX | EventAmount | ResultAmount | Count | StatOf | CountersOn | Occurrences | TimesMarked
    | Activations | NotedNumber | TurnNumber | Arithmetic | ExcessDamage | Variety | Devotion | Negative | Resolutions
    | EarlierSpells
)  # fmt: skip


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


class Either(Node, frozen=True):
    first: Condition
    second: Condition


class Untrue(Node, frozen=True):
    condition: Condition


Condition = Compare | Is | Both | Either | Untrue
