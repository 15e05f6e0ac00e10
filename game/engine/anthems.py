"""Copies of one "creatures get +1/+1" ability, which are applied together so that a crowd of them stays cheap."""

from functools import lru_cache
from typing import NamedTuple

from game.abilities import changes as c
from game.abilities import queries as q
from game.abilities.definitions import Static
from game.abilities.node import Node, walk

OTHER = q.Not(q.This())
# These mean the same whichever of a player's permanents asks.
_IMPERSONAL = (q.AllOf, q.AnyOf, q.Not, q.ControlledBy, q.You, q.IsPlayer, q.InZone, q.HasStatus, q.HasKeyword)
_READING_SIZE = (q.StatOf, q.HasStat, q.Variety, q.SameAs)


class Anthem(NamedTuple):
    what: q.Selector
    power: int
    toughness: int
    spares_itself: bool


@lru_cache(maxsize=10_000)
def reads_size(parts: tuple[Node, ...]) -> bool:
    """If no effect does, the order in which sizes are modified makes no difference."""
    nodes = (node for part in parts for node in walk(part))
    return any(isinstance(node, _READING_SIZE) or node == q.HasStatus(q.Status.ODD_POWER) for node in nodes)


@lru_cache(maxsize=10_000)
def as_anthem(ability: Static) -> Anthem | None:
    """None if there is more to it."""
    match ability:
        case Static(q.AllOf(parts), (c.ModifySize(int(power), int(toughness)),), None):
            rest = tuple(part for part in parts if part != OTHER)
            if rest and all(_is_impersonal(node) for part in rest for node in walk(part)):
                return Anthem(q.AllOf(rest) if len(rest) > 1 else rest[0], power, toughness, OTHER in parts)
    return None


def _is_impersonal(node: Node) -> bool:
    match node:
        case q.HasType(chosen) | q.HasColor(chosen):
            return chosen is not None
    return isinstance(node, _IMPERSONAL)
