"""Instructions: what a spell or ability does, and what a cost asks for. Fields are in the order that targets print."""

from __future__ import annotations

from game.abilities import changes as continuous
from game.abilities import definitions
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


class ForEach(Node, frozen=True):
    """Repeats with Memo.PLAYER standing for each player, or Memo.SUBJECT for each object."""

    what: Selector
    effect: Effect


class ForEachType(Node, frozen=True):
    """Repeats with HasType(None) standing for each of these types."""

    words: tuple[str, ...]
    effect: Effect


class Modal(Node, frozen=True):
    """Modes, chosen as it goes on the stack: `count`, or as many as `up_to`; all of them if `all_if` holds."""

    modes: tuple[Effect, ...]
    count: int = 1
    up_to: int | None = None
    repeats: bool = False
    all_if: Condition | None = None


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
    on_win: Effect


class Delay(Node, frozen=True):
    """Creates a delayed triggered ability, which triggers once, or every time `until` then (603.7b)."""

    trigger: definitions.Triggered
    until: continuous.Until | None = None


class Reflex(Node, frozen=True):
    """ "When you do": a reflexive triggered ability, whose own event is ignored (603.12)."""

    trigger: definitions.Triggered


class Choose(Node, frozen=True):
    """Sets Memo.CHOSEN."""

    what: Selector | Choice


class ChooseColor(Node, frozen=True):
    """`such_that` is tried with each colour as the chosen one."""

    at_random: bool = False
    such_that: Condition | None = None


class ChooseCreatureType(Node, frozen=True):
    pass


class ChooseX(Node, frozen=True):
    """X becomes a number from 0 to `highest`."""

    highest: Amount
    at_random: bool = False


class Remember(Node, frozen=True):
    """Records X and the chosen type on this object, for its other abilities."""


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


class SetLife(Node, frozen=True):
    who: Selector
    amount: Amount


class RedistributeLife(Node, frozen=True):
    pass


class Heal(Node, frozen=True):
    """Removes all damage."""

    what: Selector


# Cards and zones.


class Draw(Node, frozen=True):
    who: Selector
    amount: Amount


class Discard(Node, frozen=True):
    what: Selector | Choice


class Move(Node, frozen=True):
    """Puts things in a zone. On the battlefield they are `controller`'s, or with None their owner's.

    Owners arrange what goes into a library, unless it is `in_random_order`. For `mark`, see Marked.
    """

    what: Selector | Choice
    to: Zone
    controller: Selector | None = None
    tapped: bool = False
    bottom: bool = False
    in_random_order: bool = False
    face_down: bool = False
    attached_to: Selector | None = None
    with_counter: str = ""
    mark: str = ""


class ShuffleIn(Node, frozen=True):
    """Puts cards into their owners' libraries, and `who` shuffles."""

    who: Selector
    what: Selector


class Search(Node, frozen=True):
    """Finds up to `count` cards (None is any number) and sets Memo.CARDS.

    With no `what`, that many must be found. With `one_of_each`, `what` is an AnyOf and each part finds one card.
    """

    who: Selector
    what: Selector | None
    count: Amount | None = 1
    one_of_each: bool = False


class Shuffle(Node, frozen=True):
    who: Selector


class LookAt(Node, frozen=True):
    """Shows cards to you and sets Memo.CARDS."""

    what: Selector


class Reveal(Node, frozen=True):
    what: Selector | Choice


class RevealUntil(Node, frozen=True):
    """Goes through libraries until a card fits. All are Memo.CARDS, the hits Memo.CHOSEN, the others Memo.REST."""

    who: Selector
    what: Selector
    exiling: bool = False


class Rearrange(Node, frozen=True):
    """You look at the top cards of a library and put them back in any order."""

    whose: Selector
    count: Amount


class Scry(Node, frozen=True):
    """On another player's library, this is fateseal."""

    amount: Amount
    whose: Selector | Choice = You()


class SplitPiles(Node, frozen=True):
    """You make a face-down and a face-up pile. An opponent picks one: Memo.CHOSEN. The other is Memo.REST."""

    what: Selector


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
    """Creates tokens from a definition, or as copies of what a selector names."""

    token: definitions.Card | Selector
    count: Amount = 1
    tapped: bool = False
    attacking: bool = False
    blocking: Selector | None = None
    attached_to: Selector | None = None
    not_legendary: bool = False
    # The X of an X/X token.
    size: Amount | None = None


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
    """Adds one of the options, each a string of letters: ("U", "B") is {U} or {B}, and ("UB",) is both."""

    options: tuple[str, ...]
    times: Amount = 1
    who: Selector = You()


class PayMana(Node, frozen=True):
    """On resolution, an {X} in it is chosen by the payer."""

    cost: str


class TapSymbol(Node, frozen=True):
    """{T}, which unlike Tap minds summoning sickness."""


class Loyalty(Node, frozen=True):
    change: int


# Spells.


class CastFree(Node, frozen=True):
    """You cast up to `count` (None is any number) of these cards now, without paying their mana costs (608.2g).

    With `or_play`, a land may be played. With `below`, only a spell of lesser mana value may be cast.
    """

    among: Selector
    count: Amount | None = None
    or_play: bool = False
    below: Amount | None = None


class CopyRandomCard(Node, frozen=True):
    """Copies different cards chosen at random from all that the game knows, adding the copies to Memo.CARDS."""

    what: Selector
    count: int = 1


class CounterSpell(Node, frozen=True):
    """Counters spells and abilities."""

    what: Selector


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
)  # fmt: skip
