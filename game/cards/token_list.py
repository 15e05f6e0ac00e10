"""Every token that a built-in card can create."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import astuple

from game.abilities.definitions import Card
from game.abilities.effects import Create
from game.abilities.node import Node
from game.cards import CARDS


@cache
def all_tokens() -> tuple[Card, ...]:
    """By name, the smallest first."""
    found = dict.fromkeys(tokens_in(tuple(CARDS.values())))
    return tuple(sorted(found, key=lambda token: (token.name, token.power or 0, token.colors)))


def tokens_in(value: object) -> Iterator[Card]:
    if isinstance(value, Create) and isinstance(value.token, Card):
        yield value.token
    for part in astuple(value) if isinstance(value, Node) else value if isinstance(value, tuple) else ():
        yield from tokens_in(part)
