"""Instructions: what a spell or ability does, and what a cost asks for. Fields are in the order that targets print."""

from __future__ import annotations

from game.abilities import changes as continuous
from game.abilities import definitions
from game.abilities.node import Node
from game.abilities.queries import Amount, Choice, Condition, Selector, This, You
from game.abilities.terms import Zone

# Control.


class Sequence(Node, frozen=True):
    effects: tuple[Effect, ...]


class If(Node, frozen=True):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None


class May(Node, frozen=True):
    """`who` (a team decides as one) may do `action` if it is possible. With only `otherwise`, this is "unless"."""

    action: Effect
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Selector = You()


class ForEach(Node, frozen=True):
    """Repeats with Memo.PLAYER standing for each player, or Memo.SUBJECT for each object."""

    what: Selector
    effect: Effect


class Modal(Node, frozen=True):
    """Modes, chosen as the spell or ability goes on the stack."""

    modes: tuple[Effect, ...]
    count: int = 1


class Delay(Node, frozen=True):
    """Creates a delayed triggered ability, which triggers once (603.7)."""

    trigger: definitions.Triggered


class Reflex(Node, frozen=True):
    """ "When you do": a reflexive triggered ability, whose own event is ignored (603.12)."""

    trigger: definitions.Triggered


class Choose(Node, frozen=True):
    what: Choice


class ChooseColor(Node, frozen=True):
    pass


class Note(Node, frozen=True):
    """Records things on this object, for its other abilities."""

    what: Selector | Choice


# Life and damage.


class Damage(Node, frozen=True):
    """`divided` shares the amount among the targets, as announced (601.2d)."""

    source: Selector
    amount: Amount
    to: Selector
    divided: bool = False


class GainLife(Node, frozen=True):
    who: Selector
    amount: Amount


class LoseLife(Node, frozen=True):
    who: Selector
    amount: Amount


# Cards and zones.


class Draw(Node, frozen=True):
    who: Selector
    amount: Amount


class Discard(Node, frozen=True):
    what: Selector | Choice


class Move(Node, frozen=True):
    """Puts things in a zone. On the battlefield they are `controller`'s, or with None their owner's."""

    what: Selector | Choice
    to: Zone
    controller: Selector | None = None
    tapped: bool = False
    bottom: bool = False


class Search(Node, frozen=True):
    """Finds up to `count` cards (None is any number) and sets Memo.CARDS."""

    who: Selector
    what: Selector
    count: Amount | None = 1


class Shuffle(Node, frozen=True):
    who: Selector


class LookAt(Node, frozen=True):
    """Shows cards to you and sets Memo.CARDS."""

    what: Selector


class Reveal(Node, frozen=True):
    what: Selector


class Scry(Node, frozen=True):
    amount: Amount


class SplitPiles(Node, frozen=True):
    """You make a face-down and a face-up pile. An opponent picks one: Memo.CHOSEN. The other is Memo.REST."""

    what: Selector


# Permanents.


class Destroy(Node, frozen=True):
    what: Selector | Choice


class Sacrifice(Node, frozen=True):
    """`who` sacrifices those of `what` that they control."""

    who: Selector
    what: Selector | Choice


class Create(Node, frozen=True):
    """Creates tokens from a definition, or as copies of what a selector names."""

    token: definitions.Card | Selector
    count: Amount = 1
    tapped: bool = False


class Tap(Node, frozen=True):
    what: Selector | Choice


class Untap(Node, frozen=True):
    what: Selector


class AddCounters(Node, frozen=True):
    kind: str
    amount: Amount
    what: Selector


class RemoveCounters(Node, frozen=True):
    kind: str
    amount: Amount
    what: Selector


class MoveCounters(Node, frozen=True):
    """You move any number of counters from this object onto any of `onto`."""

    kind: str
    onto: Selector


class Attach(Node, frozen=True):
    to: Selector
    what: Selector = This()


class Regenerate(Node, frozen=True):
    what: Selector


class Apply(Node, frozen=True):
    """Starts a continuous effect (611.2)."""

    what: Selector
    changes: tuple[continuous.Change, ...]
    duration: continuous.Duration


# Mana, and what only costs ask for.


class AddMana(Node, frozen=True):
    """Adds one of the options, each a string of letters: ("U", "B") is {U} or {B}, and ("UB",) is both."""

    options: tuple[str, ...]


class PayMana(Node, frozen=True):
    cost: str


class TapSymbol(Node, frozen=True):
    """{T}, which unlike Tap minds summoning sickness."""


class Loyalty(Node, frozen=True):
    change: int


# Spells.


class CastFree(Node, frozen=True):
    """You cast up to `count` (None is any number) of these cards now, without paying their mana costs (608.2g)."""

    among: Selector
    count: Amount | None = None


class CopySpell(Node, frozen=True):
    """Copies a spell; you may choose new targets."""

    what: Selector


class CopyCard(Node, frozen=True):
    """Copies cards where they lie, so that the copies (Memo.RESULT) can be cast (707.12)."""

    what: Selector | Choice
    times: int = 1


class ChangeTarget(Node, frozen=True):
    what: Selector


# Schemes.


class Abandon(Node, frozen=True):
    what: Selector = This()


class SetInMotion(Node, frozen=True):
    what: Selector


Effect = (
    Sequence | If | May | ForEach | Modal | Delay | Reflex | Choose | ChooseColor | Note
    | Damage | GainLife | LoseLife
    | Draw | Discard | Move | Search | Shuffle | LookAt | Reveal | Scry | SplitPiles
    | Destroy | Sacrifice | Create | Tap | Untap | AddCounters | RemoveCounters | MoveCounters | Attach | Regenerate
    | Apply | AddMana | PayMana | TapSymbol | Loyalty
    | CastFree | CopySpell | CopyCard | ChangeTarget | Abandon | SetInMotion
)  # fmt: skip
