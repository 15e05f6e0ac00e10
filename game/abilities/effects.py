"""Instructions: what a spell or ability does, and what a cost asks for. Fields are in the order that targets print."""

from __future__ import annotations

from typing import Literal

from game.abilities import changes as continuous
from game.abilities import definitions
from game.abilities.by_hand import ByHand as ByHand
from game.abilities.card_effects import *
from game.abilities.choice_effects import *
from game.abilities.game_effects import *
from game.abilities.life_effects import *
from game.abilities.node import Node
from game.abilities.queries import Amount, Choice, Condition, Selector, This, You
from game.abilities.terms import Step, Zone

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
    once_each_turn: bool = False


class Repeat(Node, frozen=True):
    """Does it this many `times`, and again for as long as `again_if` holds afterwards."""

    effect: Effect
    times: int = 1
    again_if: Condition | None = None


class Called(Node, frozen=True):
    """A keyword action that is built from other instructions, such as "manifest dread". A permanent may do it."""

    words: str
    effect: Effect
    by: Selector | None = None


class ForEach(Node, frozen=True):
    """Repeats with Memo.PLAYER standing for each player, or Memo.SUBJECT for each object."""

    what: Selector
    effect: Effect


class ForEachType(Node, frozen=True):
    """Repeats with HasType(None) standing for each of these types."""

    words: tuple[str, ...]
    effect: Effect


class Modal(Node, frozen=True):
    """Modes, chosen as it goes on the stack: `count`, or as many as `up_to`; all of them if `all_if` holds.

    If `any_number_if` holds, which is asked once optional costs are chosen, any number.
    With `up_to_if`, more than `count` may be chosen only if that holds.
    """

    modes: tuple[Effect, ...]
    count: int = 1
    up_to: int | None = None
    repeats: bool = False
    all_if: Condition | None = None
    any_number_if: Condition | None = None
    up_to_if: Condition | None = None


class OneOf(Node, frozen=True):
    """On resolution `who` picks an effect by its word. As a cost, only those that are possible are offered."""

    who: Selector
    words: tuple[str, ...]
    effects: tuple[Effect, ...]
    as_cost: bool = False


class AtRandom(Node, frozen=True):
    effects: tuple[Effect, ...]
    count: int = 1


class FlipCoin(Node, frozen=True):
    on_win: Effect | None
    on_loss: Effect | None = None


class Delay(Node, frozen=True):
    """Creates a delayed triggered ability, which triggers once, or every time `until` then (603.7b)."""

    trigger: definitions.Triggered
    until: continuous.Until | None = None


class Reflex(Node, frozen=True):
    """ "When you do": a reflexive triggered ability, whose own event is ignored (603.12)."""

    trigger: definitions.Triggered


# Permanents.


class Destroy(Node, frozen=True):
    what: Selector | Choice
    beyond_regeneration: bool = False


class Sacrifice(Node, frozen=True):
    """`who` sacrifices those of `what` that they control. `detail` names a keyword that asks for it."""

    who: Selector
    what: Selector | Choice
    detail: str = ""


class Create(Node, frozen=True):
    """Each player of `who` creates tokens from a definition, or as copies of what a selector names, `but` changed.

    `attacking` may say whom they attack.
    """

    token: definitions.Card | Selector
    count: Amount = 1
    tapped: bool = False
    attacking: bool | Selector = False
    blocking: Selector | None = None
    attached_to: Selector | None = None
    not_legendary: bool = False
    # The X of an X/X token.
    size: Amount | None = None
    who: Selector = You()
    but: tuple[continuous.Change, ...] = ()
    # They are made for each of these players, whom (or whose planeswalkers) they are `attacking`, or else must attack.
    against: Selector | None = None
    # In a Sequence: they enter together with those of the Create before.
    with_previous: bool = False


class GetEmblem(Node, frozen=True):
    who: Selector
    emblem: definitions.Card


class TurnFaceUp(Node, frozen=True):
    what: Selector | Choice


class Transform(Node, frozen=True):
    what: Selector


class PhaseOut(Node, frozen=True):
    what: Selector


class Tap(Node, frozen=True):
    what: Selector | Choice


class Untap(Node, frozen=True):
    what: Selector | Choice


class AddCounters(Node, frozen=True):
    """In `amount`, Memo.CANDIDATE is each thing in turn."""

    kind: str
    amount: Amount
    what: Selector


class RemoveCounters(Node, frozen=True):
    kind: str
    amount: Amount
    what: Selector


class MoveCounters(Node, frozen=True):
    """You move `count` counters (None is any number) from this object onto any of `onto`."""

    kind: str
    onto: Selector
    count: int | None = None


class RemoveFromCombat(Node, frozen=True):
    what: Selector


class ExchangeControl(Node, frozen=True):
    first: Selector | Choice
    second: Selector | Choice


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
    """Adds one of the options, each a string of letters: ("U", "B") is {U} or {B}, and ("UB",) is both.

    `colors` gives further options. If they are `mixed`, the option is chosen anew for each of the `times`.
    With `only_for`, the mana pays only for such spells, or for turning permanents face up.
    """

    options: tuple[str, ...]
    times: Amount = 1
    who: Selector = You()
    colors: Literal["commander's identity", "opponents' lands", "chosen"] | None = None
    mixed: bool = False
    only_for: Selector | Literal["turning face up"] | None = None

    @property
    def size(self) -> int:
        """How much mana it adds each time."""
        return max(map(len, self.options), default=1)


class PayMana(Node, frozen=True):
    """On resolution, an {X} in it is chosen by the payer."""

    cost: str


class PayManaTimes(Node, frozen=True):
    """On resolution, a cost so many times over: "pay {1} for each ..."."""

    cost: str
    times: Amount


class PayManaCost(Node, frozen=True):
    """In an alternative cost: the spell's own mana cost, with this much `less` generic mana."""

    less: int = 0


class TapSymbol(Node, frozen=True):
    """{T}, which unlike Tap minds summoning sickness."""


class Loyalty(Node, frozen=True):
    change: int


# Spells.


class CastFree(Node, frozen=True):
    """You cast up to `count` (None is any number) of these cards now, without paying their mana costs (608.2g).

    With `or_play`, a land may be played. With `below`, only a spell of lesser mana value may be cast.
    With `paying`, that is paid in place of the mana cost.
    """

    among: Selector
    count: Amount | None = None
    or_play: bool = False
    below: Amount | None = None
    paying: tuple[Effect, ...] = ()


class CopyRandomCard(Node, frozen=True):
    """Copies different cards chosen at random from all that the game knows, adding the copies to Memo.CARDS."""

    what: Selector
    count: int = 1


class CounterSpell(Node, frozen=True):
    """Counters spells and abilities. The spells go `to` a zone, and are Memo.RESULT there."""

    what: Selector
    to: Zone = Zone.GRAVEYARD


class CopySpell(Node, frozen=True):
    """Copies a spell; you may choose new targets."""

    what: Selector
    times: Amount = 1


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
    """These schemes again, or this many from the top of your scheme deck."""

    what: Selector | int


# Turns.


class ExtraTurn(Node, frozen=True):
    """You take an extra turn after this one; `then` is done as it begins."""

    then: Effect | None = None


class SkipTurn(Node, frozen=True):
    pass


class ExtraPhases(Node, frozen=True):
    """After this phase: each Step.COMBAT is a combat phase, and each Step.MAIN2 a main phase."""

    phases: tuple[Step, ...]
    # Then there are none unless this is a main phase.
    after_main: bool = False


Effect = (
    Sequence | If | May | ForEach | Modal | Delay | Reflex | Choose | ChooseColor | Note
    | Damage | GainLife | LoseLife
    | Draw | Discard | Move | Search | Shuffle | LookAt | Reveal | Scry | SplitPiles
    | Destroy | Sacrifice | Create | Tap | Untap | AddCounters | RemoveCounters | MoveCounters | Attach | Regenerate
    | Apply | AddMana | PayMana | TapSymbol | Loyalty
    | CastFree | CopySpell | CopyCard | ChangeTarget | Abandon | SetInMotion
    | ForEachType | OneOf | AtRandom | FlipCoin | ChooseCreatureType | ChooseX | Remember
    | SetLife | RedistributeLife | Heal | ShuffleIn | RevealUntil | Rearrange | RemoveFromCombat | ExchangeControl
    | CopyRandomCard | CounterSpell | ExtraTurn | SkipTurn | ExtraPhases
    | Repeat | Called | Mark | Fight | PutFaceDown | ExileUntilGone | Surveil | GetEmblem | TurnFaceUp | PayManaCost
    | PayManaTimes | ByHand | Transform | PhaseOut | Proliferate | BecomeMonarch | WinGame | LoseGame
)  # fmt: skip
