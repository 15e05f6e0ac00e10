"""The base of every part of a card definition, and ways to go through a tree of them."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, ClassVar

import msgspec


class Node(msgspec.Struct, frozen=True, tag=True, tag_field="node", omit_defaults=True, cache_hash=True):
    # A token, a granted ability or a delayed trigger has targets of its own, so walks stop at it.
    self_contained: ClassVar[bool] = False


def children(node: Node) -> Iterator[Node]:
    for field in msgspec.structs.astuple(node):
        for part in field if isinstance(field, tuple) else (field,):
            if isinstance(part, Node) and not part.self_contained:
                yield part


def walk(node: Node) -> Iterator[Node]:
    """The node and everything under it, in the order of the fields."""
    return iter(_flattened(node))


@lru_cache(maxsize=20_000)
def _flattened(node: Node) -> tuple[Node, ...]:
    return node, *(each for child in children(node) for each in _flattened(child))


def rewrite(value: Any, change: Callable[[Node], Node]) -> Any:
    """A copy of a tree with `change` applied to each node, in the order of `walk`."""
    if isinstance(value, tuple):
        return tuple(rewrite(part, change) for part in value)
    if not isinstance(value, Node) or value.self_contained:
        return value
    node = change(value)
    return type(node)(*rewrite(msgspec.structs.astuple(node), change))
