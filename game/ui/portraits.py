"""The picture and the colour that stand for a deck's player."""

from collections import Counter
from collections.abc import Sequence

import pygame

from game.abilities.definitions import Card
from game.decks import Deck
from game.ui import theme
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.art.sprites import Sprites
from game.ui.theme import Color, Size

EMBLEMS = {"W": Emblem.SHIELD, "U": Emblem.VORTEX, "B": Emblem.SKULL, "R": Emblem.FLAME, "G": Emblem.TREE}


def deck_color(deck: Deck) -> Color:
    return theme.GOLD if deck.schemes else theme.MANA[deck.colors[0]]


def portrait(sprites: Sprites, deck: Deck, size: Size) -> pygame.Surface:
    main_color = deck.colors[0]
    colors, emblem = (palette.ARCHENEMY, Emblem.DRAGON) if deck.schemes else (main_color, EMBLEMS[main_color])
    return sprites.picture(deck.player_name, colors, emblem, size, (0.5, 0.39), 0.78)


# A seat at the table may come from a position, with cards but no deck.


def has_schemes(cards: Sequence[Card]) -> bool:
    return any("Scheme" in card.types for card in cards)


def seat_color(cards: Sequence[Card]) -> Color:
    return theme.MANA[_main_color(cards)]


def seat_picture(sprites: Sprites, name: str, cards: Sequence[Card], size: Size) -> pygame.Surface:
    color = _main_color(cards)
    colors, emblem = (palette.ARCHENEMY, Emblem.DRAGON) if has_schemes(cards) else (color, EMBLEMS[color])
    return sprites.picture(name, colors, emblem, size, (0.5, 0.42), 0.8)


def _main_color(cards: Sequence[Card]) -> str:
    return next((color for color, _count in Counter("".join(card.colors for card in cards)).most_common()), "W")
