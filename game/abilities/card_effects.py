"""The instructions that move, find and show cards. They are among `effects`."""

from game.abilities.node import Node
from game.abilities.queries import Amount, Choice, Selector, You
from game.abilities.terms import Zone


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
    counter_count: int = 1
    transformed: bool = False
    # It enters attacking whatever this creature was attacking.
    attacking_for: Selector | None = None


class PutFaceDown(Node, frozen=True):
    """Puts cards onto the battlefield face down under their owners' control: as 2/2 creatures, or as a `land` type."""

    what: Selector | Choice
    manifested: bool = False
    land: str = ""


class ExileUntilGone(Node, frozen=True):
    """Exiles permanents until this one leaves the battlefield (610.3)."""

    what: Selector


class ShuffleIn(Node, frozen=True):
    """Puts cards into their owners' libraries, and `who` shuffles."""

    who: Selector
    what: Selector


class Search(Node, frozen=True):
    """Finds up to `count` cards (None is any number) and sets Memo.CARDS.

    With no `what`, that many must be found. With `one_of_each`, `what` is an AnyOf and each part finds one card.
    If they are to be `alike`, they must share a subtype.
    """

    who: Selector
    what: Selector | None
    count: Amount | None = 1
    one_of_each: bool = False
    alike: bool = False


class Shuffle(Node, frozen=True):
    who: Selector


class LookAt(Node, frozen=True):
    """Shows cards to you and sets Memo.CARDS."""

    what: Selector


class Reveal(Node, frozen=True):
    what: Selector | Choice


class RevealUntil(Node, frozen=True):
    """Goes through libraries until `count` fit. All are Memo.CARDS, the hits Memo.CHOSEN, the others Memo.REST."""

    who: Selector
    what: Selector
    exiling: bool = False
    count: Amount = 1


class Rearrange(Node, frozen=True):
    """You look at the top cards of a library and put them back in any order."""

    whose: Selector
    count: Amount


class Scry(Node, frozen=True):
    """On another player's library, this is fateseal."""

    amount: Amount
    whose: Selector | Choice = You()


class Surveil(Node, frozen=True):
    amount: Amount


class SplitPiles(Node, frozen=True):
    """You make a face-down and a face-up pile. An opponent picks one: Memo.CHOSEN. The other is Memo.REST."""

    what: Selector
