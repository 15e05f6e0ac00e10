"""Sentences whose parts are printed in another order than the engine's, or whose pronouns it could not reach.

Binding turns each of them into ordinary instructions.
"""

from typing import Any

from game.abilities.node import Node
from game.abilities.vocabulary import *


class Later(Node, frozen=True):
    """An instruction for the next time that a step begins."""

    step: Step
    effect: Any
    whose: Selector | None = None


class Upon(Node, frozen=True):
    """An instruction for each time that something happens this turn. `referents` are those that the event gives."""

    events: tuple[Pattern, ...]
    effect: Any
    referents: tuple[Any, ...]
    batched: bool = False
    per_subject: bool = False


class Reflexive(Node, frozen=True):
    """What follows "when you do"."""

    effect: Any


class By(Node, frozen=True):
    """Instructions with one subject, for which DOER stands in them."""

    subject: Selector
    effect: Any
    is_player: bool = True


class Offer(May, frozen=True):
    """A May whose `otherwise` is "if you don't", and so comes last."""


class Branch(Node, frozen=True):
    """Does `first` if the condition holds, and otherwise `second`. With `instead`, it is the other way round."""

    first: Any
    condition: Condition
    second: Any = None
    instead: bool = False
