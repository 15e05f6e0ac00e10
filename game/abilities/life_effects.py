"""The instructions about life and damage. They are among `effects`."""

from __future__ import annotations

from game.abilities.node import Node
from game.abilities.queries import Amount, Selector


class Damage(Node, frozen=True):
    """`divided` shares the amount among the targets, as announced (601.2d). In `to`, Memo.CANDIDATE is each source."""

    source: Selector
    amount: Amount
    to: Selector
    divided: bool = False
    # In a Sequence: it is dealt together with the Damage before.
    with_previous: bool = False


class Fight(Node, frozen=True):
    """Each of the first fights a different one of the second."""

    first: Selector
    second: Selector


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
