"""Glows and noise on grey pictures."""

import math
from functools import cache
from random import Random

from PIL import Image, ImageChops, ImageFilter, ImageOps

from game.ui.art.face import Size
from game.ui.art.geometry import Point

# Pillow's radial gradient reaches white at its corners; this is its level at the middle of each edge.
_RIM_LEVEL = 180


@cache
def _falloff(strength: int, power: float) -> Image.Image:
    levels = [round(strength * math.pow(max(0, 1 - level / _RIM_LEVEL), power)) for level in range(256)]
    return Image.radial_gradient("L").point(levels)


def glow(size: Size, centre: Point, radii: Point, strength: int = 255, power: float = 2) -> Image.Image:
    """A black picture with one soft oval of light."""
    oval = _falloff(strength, power)
    left, top = centre[0] - radii[0], centre[1] - radii[1]
    picture = Image.new("L", size)
    oval_size = (max(1, round(2 * radii[0])), max(1, round(2 * radii[1])))
    picture.paste(oval.resize(oval_size, Image.Resampling.BILINEAR), (round(left), round(top)))
    return picture


def clouds(chance: Random, size: Size, stretch: float) -> Image.Image:
    """Fractal noise, `stretch` times as wide as it is tall, and the same at any resolution."""
    aspect = math.sqrt(size[0] / size[1] / stretch)
    columns, rows = max(2, round(4 * aspect)), max(2, round(4 / aspect))
    noise = Image.frombytes("L", (columns, rows), chance.randbytes(columns * rows))
    for weight in (0.42, 0.26, 0.16, 0.1, 0.06):
        columns, rows = 2 * columns, 2 * rows
        detail = Image.frombytes("L", (columns, rows), chance.randbytes(columns * rows))
        noise = Image.blend(noise.resize(detail.size, Image.Resampling.BICUBIC), detail, weight)
    return ImageOps.autocontrast(noise).resize(size, Image.Resampling.BILINEAR)


def levels(picture: Image.Image, black: float, white: float) -> Image.Image:
    """Maps black and white to new greys, which may lie out of range."""
    return picture.point([min(255, max(0, round(black + (white - black) * level / 255))) for level in range(256)])


def haze(picture: Image.Image, radius: float) -> Image.Image:
    """A wide blur, done on a small copy for speed."""
    shrink = max(1, round(radius / 2))
    small = picture.reduce(shrink).filter(ImageFilter.GaussianBlur(radius / shrink))
    return small.resize(picture.size, Image.Resampling.BILINEAR)


def lit(picture: Image.Image, *lights: Image.Image) -> Image.Image:
    for light in lights:
        picture = ImageChops.screen(picture, light)
    return picture
