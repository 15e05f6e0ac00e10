"""The picture and the colour that stand for a deck's player."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.abilities.definitions import Card
from game.decks import Deck, built_in_decks
from game.session.solo import AUTOMATON_DECK
from game.ui import theme
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.art.sprites import Sprites
from game.ui.theme import Color, Size

EMBLEMS = {"W": Emblem.SHIELD, "U": Emblem.VORTEX, "B": Emblem.SKULL, "R": Emblem.FLAME, "G": Emblem.TREE}


class Look(NamedTuple):
    colors: str
    emblem: Emblem
    name_color: Color


_OWN_LOOKS = {
    AUTOMATON_DECK.key: Look(palette.EMERALD, Emblem.GEAR, theme.GOLD),
    "bolas": Look(palette.ARCHENEMY, Emblem.DRAGON, theme.GOLD),
    "doomsday-machine": Look("U", Emblem.GEAR, theme.MANA["U"]),
    "undead-apocalypse": Look("B", Emblem.SKULL, theme.MANA["B"]),
    "dragonfire": Look("R", Emblem.DRAGON, theme.MANA["R"]),
    "trample-civilization": Look(palette.EMERALD, Emblem.HORNS, theme.MANA["G"]),
    "death-toll": Look("G", Emblem.SKULL, theme.MANA["G"]),
    "endless-punishment": Look(palette.CRIMSON, Emblem.FANGS, theme.MANA["R"]),
    "jump-scare": Look("U", Emblem.EYE, theme.MANA["U"]),
    "miracle-worker": Look(palette.VIOLET, Emblem.WINGS, theme.MANA["W"]),
}


def look_of(deck: Deck) -> Look:
    """A deck with no look of its own takes that of its main colour."""
    color = deck.colors[:1] or "W"
    return _OWN_LOOKS.get(deck.key, Look(color, EMBLEMS[color], theme.MANA[color]))


def portrait(sprites: Sprites, deck: Deck, size: Size, focus: tuple[float, float], scale: float) -> pygame.Surface:
    look = look_of(deck)
    return sprites.picture(deck.player_name, look.colors, look.emblem, size, focus, scale)


# A seat at the table may come from a position, with cards but no deck.


def has_schemes(cards: Sequence[Card]) -> bool:
    return any("Scheme" in card.types for card in cards)


def seat_color(name: str, cards: Sequence[Card]) -> Color:
    """Commander decks share their main colours, so each has its own."""
    for deck in built_in_decks():
        if deck.commanders and name.startswith(deck.player_name):
            return look_of(deck).name_color
    return theme.MANA[_main_color(cards)]


def seat_picture(sprites: Sprites, name: str, cards: Sequence[Card], size: Size) -> pygame.Surface:
    color = _main_color(cards)
    colors, emblem = (palette.ARCHENEMY, Emblem.DRAGON) if has_schemes(cards) else (color, EMBLEMS[color])
    for deck in (*built_in_decks(), AUTOMATON_DECK):
        if name.startswith(deck.player_name):
            colors, emblem, _name_color = look_of(deck)
    return sprites.picture(name, colors, emblem, size, (0.5, 0.42), 0.8)


def _main_color(cards: Sequence[Card]) -> str:
    return next((color for color, _count in Counter("".join(card.colors for card in cards)).most_common()), "W")
