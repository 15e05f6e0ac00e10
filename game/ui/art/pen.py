"""The pen that emblems are drawn with: faceted dark shapes, and light."""

import math
from collections.abc import Iterator
from random import Random

from PIL import Image, ImageChops, ImageDraw

from game.ui.art.geometry import SIDES, Point, circle, curve, diamond, mirrored
from game.ui.art.light import clouds, glow, haze, levels, lit

SHADOW, FACET, STEEL, RIM, BRIGHT = 10, 52, 105, 185, 255

_OVERSAMPLING = 2
_REACH = 1.4  # how far from its centre an emblem may stray
_HAIRLINE = 0.013


class Pen:
    """An emblem spans about -1 to 1 each way, with y downwards."""

    def __init__(self, chance: Random, unit: float) -> None:
        self.chance = chance
        self._unit = unit * _OVERSAMPLING
        self._side = 1
        self._half = math.ceil(unit * _REACH)
        size = (2 * self._half * _OVERSAMPLING,) * 2
        self._layers = [Image.new("L", size) for _layer in range(3)]
        self._tone, self._cover, self._light = (ImageDraw.Draw(layer) for layer in self._layers)

    def both_sides(self) -> Iterator[int]:
        """Loops twice: what is drawn on the right is drawn on the left too."""
        for self._side in SIDES:
            yield self._side

    def shape(self, points: list[Point], tone: int = SHADOW, rim: int | None = RIM) -> None:
        pixels = self._pixels(points)
        self._tone.polygon(pixels, tone)
        self._cover.polygon(pixels, 255)
        self._light.polygon(pixels, 0)
        if rim is not None:
            self.line([*points, points[0]], tone=rim)

    def line(self, points: list[Point], width: float = _HAIRLINE, tone: int = RIM) -> None:
        pixels, thickness = self._pixels(points), max(1, round(width * self._unit))
        self._tone.line(pixels, tone, thickness)
        self._cover.line(pixels, 255, thickness)

    def halves(self, right_half: list[Point], dark: int = SHADOW, light: int = FACET) -> None:
        """A symmetric shape with a crease down its middle."""
        self.shape(right_half, dark, None)
        self.shape(mirrored(right_half), light, None)
        self.line(right_half)
        self.line(mirrored(right_half))

    def blade(self, root: Point, bend: Point, tip: Point, width: float, tone: int = FACET) -> None:
        """A curved, pointed leaf with one lit facet: a feather, horn, thorn or flame."""
        spine = curve(root, bend, tip)
        upper, lower = _edges(spine, width)
        self.shape(spine + lower[::-1], SHADOW, None)
        self.shape(spine + upper[::-1], tone, None)
        self.line(lower, tone=STEEL)
        self.line(upper)

    def gem(self, centre: Point, size: float) -> None:
        self.shape(diamond(centre, size * 0.9, size * 1.55))
        self.shine(diamond(centre, size * 0.55, size))

    def orb(self, centre: Point, radius: float) -> None:
        self.shine(circle(radius, centre, steps=12 if radius < 0.05 else 40))

    def shine(self, points: list[Point], brightness: int = BRIGHT) -> None:
        self._light.polygon(self._pixels(points), brightness)

    def streak(self, points: list[Point], width: float = _HAIRLINE, brightness: int = BRIGHT) -> None:
        self._light.line(self._pixels(points), brightness, max(1, round(width * self._unit)))

    def wisp(self, spine: list[Point], width: float, brightness: int = BRIGHT) -> None:
        """A streak of light that tapers at both ends."""
        upper, lower = _edges(spine, width)
        self.shine(upper + lower[::-1], brightness)

    def stamp(self, picture: Image.Image, centre: Point) -> None:
        """Puts the emblem on the picture, weathered, and lit by its own light."""
        tone, cover, light = (layer.reduce(_OVERSAMPLING) for layer in self._layers)
        corner = (round(centre[0]) - self._half, round(centre[1]) - self._half)
        patch = picture.crop((*corner, corner[0] + tone.width, corner[1] + tone.height))
        sheen = glow(tone.size, (self._half, self._half * 0.8), (self._half, self._half), 150, 1.4)
        wear = levels(clouds(self.chance, tone.size, 1), 110, 285)
        tone = ImageChops.multiply(ImageChops.add(tone, ImageChops.multiply(tone, sheen)), wear)
        # The light behind the emblem creeps round its edges.
        backlight = ImageChops.multiply(levels(haze(cover, self._half * 0.022), 190, -10), patch)
        patch.paste(lit(tone, levels(backlight, 0, 150)), mask=cover)
        picture.paste(lit(patch, light, levels(haze(light, self._half * 0.05), 0, 215)), corner)

    def _pixels(self, points: list[Point]) -> list[Point]:
        middle, across = self._half * _OVERSAMPLING, self._unit * self._side
        return [(middle + x * across, middle + y * self._unit) for x, y in points]


def _edges(spine: list[Point], width: float) -> tuple[list[Point], list[Point]]:
    """The two sides of a leaf around the spine, widest a third of the way along."""
    upper, lower = [], []
    last = len(spine) - 1
    for index, (x, y) in enumerate(spine):
        before, after = spine[max(0, index - 1)], spine[min(last, index + 1)]
        heading = math.atan2(after[1] - before[1], after[0] - before[0])
        swell = width * math.sin(math.pi * math.pow(index / last, 0.62))
        upper.append((x + swell * math.sin(heading), y - swell * math.cos(heading)))
        lower.append((x - swell * math.sin(heading), y + swell * math.cos(heading)))
    return upper, lower
