"""Which scans a deck can bring to the table."""

from collections.abc import Iterator

from cardcache.keys import CardKey, Kind
from game.abilities.definitions import Card
from game.cards.token_list import tokens_in

_KINDS_BY_TYPE: dict[str, Kind] = {"Scheme": "scheme", "Vanguard": "vanguard"}


def scan_keys(card: Card) -> Iterator[CardKey]:
    """The card's, its back's, and those of the tokens that it makes."""
    yield CardKey(card.name, next((_KINDS_BY_TYPE[word] for word in card.types if word in _KINDS_BY_TYPE), "card"))
    if card.back:
        yield CardKey(card.back.name)
    for token in tokens_in(card):
        unprinted = "*" if token.defined_size else None
        power, toughness = (unprinted if size is None else str(size) for size in (token.power, token.toughness))
        yield CardKey(token.name, "token", power, toughness, token.colors)
