"""Colours, type styles and the scale. Every length in the interface is written for 1920×1080, then scaled."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

Color = tuple[int, int, int]
Point = tuple[int, int]
Size = tuple[int, int]

DESIGN_SIZE = (1920, 1080)
SMALLEST_WINDOW = (1280, 720)
SMALLEST_FACTOR = SMALLEST_WINDOW[1] / DESIGN_SIZE[1]  # text can shrink no further, so nor can its boxes
SMALLEST_TEXT = 13


def rgb(code: str) -> Color:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


BLACK = rgb("#000000")
WHITE = rgb("#FFFFFF")
GROUND = rgb("#090A10")
PANEL = rgb("#12151F")
RAISED = rgb("#1C2130")
LINE = rgb("#2E3548")
TEXT = rgb("#F2EEE4")
MUTED = rgb("#A3ABBE")
INK = rgb("#1E1406")  # text on a bright ground
BRASS = rgb("#C79A4B")
GOLD = rgb("#F3D48B")
ARCHENEMY_LIGHT = rgb("#7A1626")
HERO_LIGHT = rgb("#14335E")
ATTACK = rgb("#FF5347")
BLOCK = rgb("#4FD2FF")
DECISION = BLOCK
PLAYABLE = rgb("#6FE3A0")
HINT = rgb("#F08CFF")
MAIN_BUTTON = rgb("#FFB23E")
EMBER = rgb("#FF7A33")
MANA = {"W": rgb("#F7EFCF"), "U": rgb("#6DB8F5"), "B": rgb("#B39BCB"), "R": rgb("#F58A68"), "G": rgb("#72CC8C")}


@dataclass(frozen=True)
class Scale:
    """Turns a length at 1080p into pixels: `px = Scale.of(window_size)`, then `px(24)`."""

    zoom: ClassVar[float] = 1  # the player's interface scale, as far as the screen on show has room for it

    factor: float

    @classmethod
    def of(cls, window: Size) -> "Scale":
        return cls(max(cls.fitting(window).factor * cls.zoom, SMALLEST_FACTOR))

    @classmethod
    def fitting(cls, window: Size) -> "Scale":
        """Without the zoom, for what fills the window."""
        return cls(max(min(window[0] / DESIGN_SIZE[0], window[1] / DESIGN_SIZE[1]), SMALLEST_FACTOR))

    def __call__(self, length: float) -> int:
        return round(length * self.factor)

    def size(self, width: float, height: float) -> Size:
        return self(width), self(height)


@dataclass(frozen=True)
class Style:
    """How text looks. `tracking` is the extra room between letters, as a share of the size."""

    size: int
    color: Color = TEXT
    weight: int = 400
    serif: bool = False
    italic: bool = False
    tracking: float = 0

    def colored(self, color: Color) -> "Style":
        return _restyled(self, self.size, color)

    def sized(self, size: int) -> "Style":
        return _restyled(self, size, self.color)

    def scaled(self, px: Scale) -> "Style":
        return self.sized(max(SMALLEST_TEXT, px(self.size)))


@lru_cache(maxsize=1024)
def _restyled(style: Style, size: int, color: Color) -> Style:
    return replace(style, size=size, color=color)


TITLE = Style(38, weight=600, serif=True)
HEADING = Style(26, weight=600, serif=True)
BODY = Style(17)
STRONG = Style(17, weight=500)
NOTE = Style(16, MUTED)
LABEL = Style(14, GOLD, weight=600, tracking=0.1)
BADGE = Style(15, weight=600)
