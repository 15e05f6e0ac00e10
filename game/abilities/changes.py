"""What a continuous effect does to the things that it affects, and how long it lasts."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

from game.abilities import definitions, effects
from game.abilities.node import Node
from game.abilities.queries import Amount, Condition, Pattern, Selector
from game.abilities.terms import Deed, Keyword, Step, Zone

# Changes to characteristics, in the order of their layers (613).


class CopyOf(Node, frozen=True):
    """A selector is replaced by the copiable values of what it names when the effect begins."""

    original: definitions.Card | Selector
    keeps_name: bool = False


class YouControl(Node, frozen=True):
    pass


class AddTypes(Node, frozen=True):
    """Adds card types and subtypes, and keeps the old ones (205.1b)."""

    types: tuple[str, ...]
    subtypes: tuple[str, ...] = ()


class SetTypes(Node, frozen=True):
    """Its card types become these."""

    types: tuple[str, ...]


class StopBeingCreature(Node, frozen=True):
    pass


class AddChosenType(Node, frozen=True):
    pass


class AddEveryCreatureType(Node, frozen=True):
    pass


class SetCreatureTypes(Node, frozen=True):
    """Its creature types become these, and those of what `like` names."""

    subtypes: tuple[str, ...]
    like: Selector | None = None


class SetColors(Node, frozen=True):
    colors: str


class Grant(Node, frozen=True):
    ability: definitions.Ability


class LoseAbilities(Node, frozen=True):
    pass


class LoseManaCost(Node, frozen=True):
    """Only as an exception to a copy."""


class LoseKeyword(Node, frozen=True):
    keyword: Keyword


class CannotHave(Node, frozen=True):
    """It loses a keyword, and cannot have or gain it."""

    keyword: Keyword


class SetSize(Node, frozen=True):
    power: Amount
    toughness: Amount


class ModifySize(Node, frozen=True):
    power: Amount
    toughness: Amount


# Changes to the rules.


class Cannot(Node, frozen=True):
    deed: Deed
    what: Selector | None = None


class Must(Node, frozen=True):
    """A requirement to attack, to block or to be blocked. In `what`, Memo.CANDIDATE is the creature itself."""

    deed: Deed
    what: Selector | None = None


class Can(Node, frozen=True):
    deed: Deed
    what: Selector | None = None


class ChangeCost(Node, frozen=True):
    """The affected spells cost this much more generic mana, or less if it is negative. With `color`, that mana."""

    amount: Amount
    color: str = ""


class OfferCost(Node, frozen=True):
    """The affected players may pay this mana, or this other cost, rather than the mana cost of such a `spell`."""

    cost: str | effects.Effect
    spell: Selector | None = None
    once_each_turn: bool = False


class MayCast(Node, frozen=True):
    """The affected players may cast these cards from where they are, if they would be such a `spell`.

    `instead` is paid in place of the mana cost, and `extra` on top of it. In both, "this" is the spell.
    """

    what: Selector
    spell: Selector | None = None
    instead: tuple[effects.Effect, ...] | None = None
    extra: tuple[effects.Effect, ...] = ()
    limit: Literal["once each turn", "once for each card type"] | None = None
    with_any_color: bool = False
    as_adventure: bool = True
    label: str = ""


class Goaded(Node, frozen=True):
    """By you (701.15)."""


class AttackCost(Node, frozen=True):
    """The affected players and planeswalkers can be attacked only for this much generic mana for each attacker."""

    amount: Amount


class ExtraMana(Node, frozen=True):
    """An affected land that is tapped for mana adds one more of a type that it produced.

    In `then`, "it" is the land.
    """

    then: effects.Effect | None = None
    # What it adds, if not a type that it produced.
    mana: effects.AddMana | None = None


class AnyColorMana(Node, frozen=True):
    """An affected land that is tapped for mana produces a colour of its controller's choice instead."""


class SkipStep(Node, frozen=True):
    step: Step


class ExtraLands(Node, frozen=True):
    amount: int


class ExtraTrigger(Node, frozen=True):
    """The affected permanents' abilities trigger once more: on any event, or only on one of the `causes` (603.2d)."""

    causes: tuple[Pattern, ...] = ()


class NoHandLimit(Node, frozen=True):
    pass


# Replacement and prevention (614, 615). The affected things are the subjects of the events.


class Prevent(Node, frozen=True):
    """Prevents this much damage each time; None is all of it. In `then`, "that much" is what was prevented."""

    amount: Amount | None = None
    then: effects.Effect | None = None


class Shield(Node, frozen=True):
    """Prevents the next so much damage (615.7)."""

    amount: Amount


class Redirect(Node, frozen=True):
    amount: int
    to: Selector


class Scale(Node, frozen=True):
    """Changes the event's amount."""

    times: int = 1
    plus: int = 0


class GoTo(Node, frozen=True):
    """Changes a move's destination."""

    zone: Zone


class EnterTapped(Node, frozen=True):
    """Its controller may do `unless` to avoid it."""

    unless: effects.Effect | None = None


class EnterAsCopy(Node, frozen=True):
    """Its controller may have it enter as a copy of one of these, `but` changed."""

    among: Selector
    but: tuple[Change, ...] = ()
    not_legendary: bool = False


class EnterWithCounters(Node, frozen=True):
    """`after` is done first, and may decide the amount."""

    kind: str
    amount: Amount
    after: effects.Effect | None = None


class Instead(Node, frozen=True):
    effect: effects.Effect


class AsItHappens(Node, frozen=True):
    """ "As ...": the effect is done first, and the event then happens as it would have."""

    effect: effects.Effect


class Regenerated(Node, frozen=True):
    """What a regeneration shield does (701.19a)."""


Outcome = (
    Prevent | Redirect | Scale | GoTo | EnterTapped | EnterWithCounters | EnterAsCopy | Instead | AsItHappens
    | Regenerated | Shield
)  # fmt: skip


class Replace(Node, frozen=True):
    event: Pattern
    outcome: Outcome
    once: bool = False


Characteristic = (
    CopyOf | YouControl | AddTypes | AddChosenType | AddEveryCreatureType | SetCreatureTypes | SetColors | Grant
    | LoseAbilities | SetSize | ModifySize | SetTypes | StopBeingCreature | CannotHave | LoseKeyword | LoseManaCost
)  # fmt: skip
RuleChange = (
    Cannot | Must | Can | ChangeCost | OfferCost | ExtraMana | AnyColorMana | SkipStep | ExtraLands | NoHandLimit
    | Replace | MayCast | Goaded | AttackCost | ExtraTrigger
)  # fmt: skip
Change = Characteristic | RuleChange


class Until(StrEnum):
    END_OF_COMBAT = "end of combat"
    END_OF_TURN = "end of turn"
    YOUR_NEXT_TURN = "your next turn"
    END_OF_YOUR_NEXT_TURN = "the end of your next turn"
    # Over for each affected permanent once its controller has had an untap step.
    NEXT_UNTAP_STEP = "the next untap step"
    FOREVER = "forever"


class AsLongAs(Node, frozen=True):
    """Ends for good the first time that the condition is false (611.2b)."""

    condition: Condition


class DuringNextTurn(Node, frozen=True):
    whose: Selector


Duration = Until | AsLongAs | DuringNextTurn
