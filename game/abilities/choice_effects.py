"""The instructions that choose or record something for later ones. They are among `effects`."""

from __future__ import annotations

from game.abilities.node import Node
from game.abilities.queries import Amount, Choice, Condition, Selector


class Choose(Node, frozen=True):
    """Sets Memo.CHOSEN."""

    what: Selector | Choice


class ChooseColor(Node, frozen=True):
    """`such_that` is tried with each colour as the chosen one."""

    at_random: bool = False
    such_that: Condition | None = None
    other_than: str = ""


class ChooseCreatureType(Node, frozen=True):
    pass


class ChooseX(Node, frozen=True):
    """X becomes a number from 0 to `highest`."""

    highest: Amount
    at_random: bool = False


class Remember(Node, frozen=True):
    """Records X, the chosen type and the chosen colour on this object, for its other abilities."""


class Mark(Node, frozen=True):
    """Gives this object a mark (see Marked), such as "monstrous"."""

    mark: str


class Note(Node, frozen=True):
    """Records things on this object, for its other abilities."""

    what: Selector | Choice
