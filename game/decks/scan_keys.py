"""Which scans a deck can bring to the table."""

from collections.abc import Iterator

import msgspec

from cardcache.keys import CardKey, Kind
from game.abilities.definitions import Card
from game.abilities.effects import Create
from game.abilities.node import Node

_KINDS_BY_TYPE: dict[str, Kind] = {"Scheme": "scheme", "Vanguard": "vanguard"}


def scan_keys(card: Card) -> Iterator[CardKey]:
    """The card's, and those of the tokens that it makes."""
    yield CardKey(card.name, next((_KINDS_BY_TYPE[word] for word in card.types if word in _KINDS_BY_TYPE), "card"))
    for token in _tokens(card):
        unprinted = "*" if token.defined_size else None
        power, toughness = (unprinted if size is None else str(size) for size in (token.power, token.toughness))
        yield CardKey(token.name, "token", power, toughness, token.colors)


def _tokens(value: object) -> Iterator[Card]:
    if isinstance(value, Create) and isinstance(value.token, Card):
        yield value.token
    if isinstance(value, Node | tuple):
        for part in msgspec.structs.astuple(value) if isinstance(value, Node) else value:
            yield from _tokens(part)
