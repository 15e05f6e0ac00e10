"""Drawn cards, their backs, the logo and mana."""

from PIL import Image

from game.ui.art.emblem import emblem_for
from game.ui.art.face import CardFace, Kind, Size
from game.ui.art.palette import BRASS, GENERIC_MANA, MANA
from game.ui.art.picture import paint


def draw_card(face: CardFace, size: Size) -> Image.Image:
    return paint(face.name, face.colors, emblem_for(face), size).convert("RGBA")


def draw_back(kind: Kind, size: Size) -> Image.Image:
    return Image.new("RGBA", size, BRASS)


def draw_star(size: int) -> Image.Image:
    return Image.new("RGBA", (size, size), BRASS)


def draw_mana(symbol: str, diameter: int) -> Image.Image:
    return Image.new("RGBA", (diameter, diameter), MANA.get(symbol, GENERIC_MANA))
