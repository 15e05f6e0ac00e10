"""Colour identity (903.4)."""

import re
from collections.abc import Iterator
from functools import cache

import msgspec

from game.abilities.changes import ChangeCost, OfferCost
from game.abilities.definitions import Card, Suspend, Triggered
from game.abilities.effects import AddMana, PayMana
from game.abilities.node import Node
from game.abilities.terms import BASIC_LAND_MANA, COLOR_NAMES


@cache
def color_identity(card: Card) -> str:
    """Basic land types count, since 903.5d makes them as good as a mana symbol."""
    letters = card.colors + "".join(BASIC_LAND_MANA.get(word, "") for word in card.subtypes) + "".join(_symbols(card))
    letters += color_identity(card.back) if card.back else ""
    letters += "".join(re.findall(r"\{.*?}", " ".join(card.assisted_lines)))
    return "".join(color for color in COLOR_NAMES if color in letters)


def _symbols(value: object) -> Iterator[str]:
    """The mana symbols that a node prints, those of its tokens and granted abilities too."""
    match value:
        case Card() | PayMana() | Suspend() | OfferCost() if isinstance(value.cost, str):
            yield value.cost
        case ChangeCost():
            yield value.color
        case Triggered(label="Extort"):  # its symbol is only in the reminder text
            return
        case AddMana(options) if len(options) < len(COLOR_NAMES):  # "any color" prints no symbol
            yield from options
    if isinstance(value, Node | tuple):
        for part in msgspec.structs.astuple(value) if isinstance(value, Node) else value:
            yield from _symbols(part)
