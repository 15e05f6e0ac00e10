"""The picture and the colour that stand for a deck's player."""

import pygame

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
