"""Scryfall's bulk file, for the benchmarks that play its cards."""

import gzip
from functools import cache
from pathlib import Path

import msgspec

from game.decks.deck import Catalogued


@cache
def commander_legal(path: Path) -> list[Catalogued]:
    """From a gzipped file with a card on each line."""
    with gzip.open(path) as lines:
        cards = [msgspec.json.decode(line, type=Catalogued) for line in lines]
    return [card for card in cards if card.legalities["commander"] == "legal"]
