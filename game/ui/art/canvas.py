"""A card being drawn. Whatever its size in pixels, it measures 100 by 140 units."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from game.ui.art.face import Size
from game.ui.art.fonts import Typeface, font
from game.ui.art.geometry import Point

WIDTH, HEIGHT = 100, 140
OVERSAMPLING = 2
VEIL = "#0A0812B4"

# One colour, or the stops of a gradient from top to bottom.
Fill = str | tuple[str, ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)


CARD = Box(0, 0, WIDTH, HEIGHT)


def gradient(fill: Fill, size: Size) -> Image.Image:
    if isinstance(fill, str):
        return Image.new("RGBA", size, fill)
    stops = Image.new("RGBA", (1, len(fill)))
    stops.putdata([ImageColor.getcolor(stop, "RGBA") for stop in fill])
    column = stops.resize((1, size[1]), Image.Resampling.BILINEAR, (0, 0.5, 1, len(fill) - 0.5))
    return column.resize(size, Image.Resampling.NEAREST)


@lru_cache(maxsize=8192)
def _advance(typeface: Typeface, text: str) -> float:
    """The width of the text at size 1."""
    reference = 200
    return font(typeface, reference).getlength(text) / reference


def text_width(text: str, typeface: Typeface, size: float) -> float:
    return _advance(typeface, text) * size


class Canvas:
    def __init__(self, size: Size) -> None:
        self.size = size
        self.pixel = WIDTH / size[0]  # one pixel of the finished card, in units
        self._image = Image.new("RGBA", (size[0] * OVERSAMPLING, size[1] * OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)
        self._across, self._down = self._image.width / WIDTH, self._image.height / HEIGHT

    def finished(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLING)

    def pixels_in(self, box: Box) -> Size:
        left, top = self._at((box.left, box.top))
        right, bottom = self._at((box.right, box.bottom))
        return max(1, right - left), max(1, bottom - top)

    def panel(self, box: Box, fill: Fill, radius: float = 0, edge: Fill | None = None, edge_width: float = 0.5) -> None:
        if edge is not None:
            self.panel(box, edge, radius)
            thickness = max(edge_width, self.pixel * 0.75)
            box, radius = box.inset(thickness), max(0, radius - thickness)
        size = self.pixels_in(box)
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), self._length(radius), 255)
        self._image.paste(gradient(fill, size), self._at((box.left, box.top)), mask)

    def shape(self, points: Sequence[Point], fill: Fill, edge: str | None = None, edge_width: float = 0.4) -> None:
        pixels = [self._at(point) for point in points]
        left, top = min(x for x, _y in pixels), min(y for _x, y in pixels)
        size = (max(x for x, _y in pixels) - left + 1, max(y for _x, y in pixels) - top + 1)
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in pixels], 255)
        self._image.paste(gradient(fill, size), (left, top), mask)
        if edge is not None:
            self.line([*points, *points[:2]], edge, edge_width)

    def line(self, points: Sequence[Point], color: str, width: float = 0.4) -> None:
        self._draw.line([self._at(point) for point in points], color, max(1, self._length(width)))

    def place(self, image: Image.Image, box: Box) -> None:
        """Lays an image of `pixels_in(box)` over the card."""
        self._image.alpha_composite(image.convert("RGBA"), self._at((box.left, box.top)))

    def darken(self, box: Box) -> None:
        self.place(Image.new("RGBA", self.pixels_in(box), VEIL), box)

    def text(self, text: str, at: Point, typeface: Typeface, size: float, color: str, centred: bool = False) -> None:
        """`at` is level with the middle of the capitals."""
        chosen = self._font(typeface, size)
        x, y = self._at(at)
        self._draw.text((x, y + round(chosen.size * 0.35)), text, color, chosen, "ms" if centred else "ls")

    def drawn_width(self, text: str, typeface: Typeface, size: float) -> float:
        """Differs a little from `text_width`, since glyphs snap to pixels."""
        return self._font(typeface, size).getlength(text) / self._across

    def _font(self, typeface: Typeface, size: float) -> ImageFont.FreeTypeFont:
        # Rounding down keeps the text within the width that was measured for it.
        return font(typeface, int(size * min(self._across, self._down)))

    def _at(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self._across), round(point[1] * self._down)

    def _length(self, units: float) -> int:
        return round(units * self._across)
