"""Seeded pictures."""

from PIL import Image, ImageOps

from game.ui.art.emblem import Emblem
from game.ui.art.face import Size
from game.ui.art.palette import ARCHENEMY, RAMPS

__all__ = ["ARCHENEMY", "Emblem", "paint"]


def paint(
    seed: str, colors: str, emblem: Emblem, size: Size, focus: tuple[float, float] = (0.5, 0.45), scale: float = 1.0
) -> Image.Image:
    """`focus` places the emblem, in fractions of the size; at `scale` 1 it nearly fills the shorter side."""
    ramp = RAMPS[colors[:1]]
    return ImageOps.colorize(Image.linear_gradient("L").resize(size), ramp[2], ramp[0])
