"""Mana discs and the compass star."""

import re
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from game.ui.art.canvas import Box, Canvas, gradient
from game.ui.art.fonts import Typeface, font
from game.ui.art.geometry import Point, polar, spread
from game.ui.art.palette import BLACK, GENERIC_MANA, GOLD_METAL, INK, MANA

SYMBOL = re.compile(r"\{([^{}\s]+)\}")

_OVERSAMPLING = 3


def draw_mana(symbol: str, diameter: int) -> Image.Image:
    """`symbol` is like "R", "2", "U/R" or "T", with or without its braces."""
    return _disc(symbol.strip("{}").upper(), diameter).copy()


def place_mana(canvas: Canvas, symbols: list[str], left: float, middle: float, diameter: float) -> None:
    """A row of discs, `diameter` apart."""
    for index, symbol in enumerate(symbols):
        box = Box(left + index * diameter, middle - diameter / 2, left + (index + 1) * diameter, middle + diameter / 2)
        canvas.place(_disc(symbol.upper(), min(canvas.pixels_in(box))), box)


@lru_cache(maxsize=512)
def _disc(symbol: str, diameter: int) -> Image.Image:
    side = diameter * _OVERSAMPLING
    parts = symbol.split("/")
    colors = [MANA.get(part, GENERIC_MANA) for part in parts if part != "P"] or [GENERIC_MANA]
    disc = Image.new("RGBA", (side, side), colors[0])
    ImageDraw.Draw(disc).polygon([(side, 0), (side, side), (0, side)], colors[-1])
    disc = ImageChops.multiply(disc, gradient(("#FFFFFF", "#FFFFFF", "#CFCBD0"), disc.size))
    draw, bounds = ImageDraw.Draw(disc), (0, 0, side - 1, side - 1)
    if symbol in ("T", "Q"):
        _turning_arrow(draw, side, clockwise=symbol == "T")
    elif len(parts) > 1:
        _letters(draw, parts[0], (side * 0.35, side * 0.35), side * 0.46)
        _letters(draw, "".join(parts[1:]), (side * 0.66, side * 0.65), side * 0.46)
    else:
        _letters(draw, symbol, (side / 2, side / 2), side * 0.68)
    draw.ellipse(bounds, outline=BLACK, width=max(2, round(side * 0.05)))
    outline = Image.new("L", disc.size)
    ImageDraw.Draw(outline).ellipse(bounds, 255)
    disc.putalpha(outline)
    return disc.reduce(_OVERSAMPLING)


def _letters(draw: ImageDraw.ImageDraw, letters: str, centre: Point, size: float) -> None:
    if len(letters) > 1:
        size *= 1.7 / len(letters)
    draw.text((centre[0], centre[1] + size * 0.345), letters, INK, font(Typeface.SYMBOL, round(size)), "ms")


def _turning_arrow(draw: ImageDraw.ImageDraw, side: int, clockwise: bool) -> None:
    """Most of a circle, ending in an arrowhead."""
    centre, way = (side / 2, side / 2), 1 if clockwise else -1
    angles = spread(-195, 35, 24)
    outer = [polar(way * angle, side * 0.3, centre) for angle in angles]
    inner = [polar(way * angle, side * 0.19, centre) for angle in reversed(angles)]
    head = [polar(way * angle, side * radius, centre) for angle, radius in ((35, 0.42), (98, 0.29), (35, 0.06))]
    draw.polygon(outer + head + inner, INK)


def draw_star(size: int) -> Image.Image:
    side = size * _OVERSAMPLING
    star = Image.new("RGBA", (side, side))
    draw, radius = ImageDraw.Draw(star), side / 2
    centre = (radius, radius)
    for first, length, waist in ((45, 0.62, 0.17), (0, 1, 0.2)):
        for angle in range(first, 360, 90):
            for turn, color in ((-45, GOLD_METAL.shine), (45, "#B07F33")):
                facet = [centre, polar(angle, radius * length, centre), polar(angle + turn, radius * waist, centre)]
                draw.polygon(facet, color, GOLD_METAL.shadow)
    draw.circle(centre, radius * 0.12, GOLD_METAL.jewel, GOLD_METAL.shine, max(1, round(radius * 0.025)))
    draw.circle(polar(-40, radius * 0.045, centre), radius * 0.025, "#FFD9CC")
    return star.reduce(_OVERSAMPLING)
