"""Seeded pictures: painted in grey, then mapped through a ramp of colours so that they never go muddy."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageDraw

from game.ui.art import creatures, relics, spells
from game.ui.art.emblem import Emblem
from game.ui.art.face import Size
from game.ui.art.geometry import Point, polar, spread
from game.ui.art.light import clouds, glow, haze, levels, lit
from game.ui.art.palette import ARCHENEMY, KINDRED_RAMPS, RAMPS
from game.ui.art.pen import Pen
from game.ui.art.terrain import Terrain, terrain_for

__all__ = ["ARCHENEMY", "Emblem", "paint", "paint_grey", "tint"]

_SOLID: dict[Emblem, Callable[[Pen], None]] = {
    Emblem.WINGS: creatures.wings,
    Emblem.DRAGON: creatures.dragon,
    Emblem.HORNS: creatures.horns,
    Emblem.FANGS: creatures.fangs,
    Emblem.EYE: creatures.eye,
    Emblem.SKULL: creatures.skull,
    Emblem.TREE: creatures.tree,
    Emblem.FLAME: creatures.flame,
    Emblem.STAFF: creatures.staff,
    Emblem.BLADES: relics.blades,
    Emblem.SHIELD: relics.shield,
    Emblem.CROWN: relics.crown,
    Emblem.CRYSTALS: relics.crystals,
    Emblem.GEAR: relics.gear,
    Emblem.STAR: relics.star,
}
_LUMINOUS: dict[Emblem, Callable[[Pen], None]] = {
    Emblem.VORTEX: spells.vortex,
    Emblem.BOLT: spells.bolt,
    Emblem.BEAM: spells.beam,
    Emblem.SIGIL: spells.sigil,
}
_DRAWINGS = {**_SOLID, **_LUMINOUS, Emblem.ECLIPSE: spells.eclipse}

_EMBLEM_RADIUS = 0.44  # of the shorter side
_RIDGE_TONES = (92, 62, 34, 9)  # from far to near


def paint(
    seed: str, colors: str, emblem: Emblem, size: Size, focus: Point = (0.5, 0.45), scale: float = 1.0
) -> Image.Image:
    """`focus` places the emblem, in fractions of the size; at `scale` 1 it nearly fills the shorter side."""
    return tint(paint_grey(seed, colors, emblem, size, focus, scale), seed, colors, focus)


def paint_grey(seed: str, colors: str, emblem: Emblem, size: Size, focus: Point, scale: float) -> Image.Image:
    scene = _Scene(seed, size, focus, scale)
    landscape = emblem is Emblem.LANDSCAPE
    terrain = terrain_for(scene.chance, colors, typical=landscape)
    scene.sky(brightness=105 if emblem in _LUMINOUS else 215)
    if landscape:
        scene.sun(0.26, (scene.chance.uniform(-0.35, 0.35), scene.chance.uniform(-0.3, -0.1)))
    elif emblem is Emblem.ECLIPSE:
        scene.corona()
    elif emblem in _SOLID:
        scene.sun(scene.chance.uniform(0.58, 0.74), (0, -0.12))
    if emblem is Emblem.ECLIPSE or (emblem in _SOLID and scene.chance.random() < 0.4):
        scene.dial(0 if emblem is Emblem.ECLIPSE else -0.12)

    horizon = 0.3 if landscape else 0.68
    foreground = max(horizon + 0.3, min(2.2, (size[1] - scene.centre[1]) / scene.unit - 0.1))
    ridges = list(zip(spread(horizon, foreground, len(_RIDGE_TONES)), _RIDGE_TONES, strict=True))
    behind = 0 if emblem is Emblem.ECLIPSE else 3
    for depth, (height, tone) in enumerate(ridges):
        if depth == behind and not landscape:
            pen = Pen(scene.chance, scene.unit)
            _DRAWINGS[emblem](pen)
            pen.stamp(scene.picture, scene.centre)
        scene.ridge(terrain, height, tone)
    scene.motes()
    return scene.finished()


def tint(grey: Image.Image, seed: str, colors: str, focus: Point) -> Image.Image:
    """The first colour lies around the focus, the second to its right and the third, if any, to its left."""
    letters = [letter for letter in colors if letter in RAMPS] or [""]
    drift = Random(seed).choice((0, 0.2, 0.45))
    inner, *outer = (_through_ramp(grey, letter, drift) for letter in letters[:3])
    if not outer:
        return inner
    across = Image.linear_gradient("L").transpose(Image.Transpose.ROTATE_90).resize(grey.size)
    radius = min(grey.size) * 0.85
    middle = glow(grey.size, (focus[0] * grey.width, focus[1] * grey.height), (radius, radius), power=1)
    return Image.composite(inner, Image.composite(outer[0], outer[-1], across), levels(middle, -110, 480))


def _through_ramp(grey: Image.Image, letter: str, drift: float) -> Image.Image:
    indexed = grey.copy()
    indexed.putpalette(_palette(letter, drift))
    return indexed.convert("RGB")


@lru_cache
def _palette(letter: str, drift: float) -> bytes:
    """A ramp as 256 colours, drifted towards a kindred one so that the cards of one colour differ."""
    own, kindred = (
        Image.frombytes("RGB", (len(ramp), 1), bytes(part for stop in ramp for part in ImageColor.getrgb(stop)))
        for ramp in (RAMPS[letter], RAMPS[KINDRED_RAMPS.get(letter, letter)])
    )
    stop_centres = (0.5, 0, own.width - 0.5, 1)
    return Image.blend(own, kindred, drift).resize((256, 1), Image.Resampling.BILINEAR, stop_centres).tobytes()


class _Scene:
    """A grey picture in the making. Lengths are in units of the emblem's radius."""

    def __init__(self, seed: str, size: Size, focus: Point, scale: float) -> None:
        self.chance = Random(seed)
        self.size = size
        self.centre = (focus[0] * size[0], focus[1] * size[1])
        self.unit = max(1.0, min(size) * _EMBLEM_RADIUS * scale)
        self.picture = Image.new("L", size)
        self._clouds = clouds(self.chance, size, self.chance.uniform(1.6, 3.6))
        self._mist = levels(self._clouds.transpose(Image.Transpose.ROTATE_180), 140, 290)

    def sky(self, brightness: int) -> None:
        # Light has no edges, so half the resolution will do.
        size = (self.size[0] // 2 + 1, self.size[1] // 2 + 1)
        centre, unit = (self.centre[0] / 2, self.centre[1] / 2), self.unit / 2
        rays = Image.new("L", size)
        draw = ImageDraw.Draw(rays)
        for _ray in range(34):
            angle, width = self.chance.uniform(0, 360), self.chance.uniform(1, 6)
            fan = [centre, polar(angle, 4 * unit, centre), polar(angle + width, 4 * unit, centre)]
            draw.polygon(fan, self.chance.randint(40, 150))
        rays = ImageChops.multiply(haze(rays, unit * 0.02), glow(size, centre, (2.1 * unit, 2.1 * unit), 230, 1.4))
        dusk = glow(size, (centre[0], centre[1] + 0.6 * unit), (4.4 * unit, 1.9 * unit), brightness // 2, 1.3)
        halo = glow(size, centre, (1.9 * unit, 1.9 * unit), brightness, 1.7)
        light = lit(levels(dusk, 32, 240), halo, rays).resize(self.size, Image.Resampling.BILINEAR)
        self.picture = ImageChops.overlay(light, levels(self._clouds, 48, 205))

    def sun(self, radius: float, offset: Point) -> None:
        centre = (self.centre[0] + offset[0] * self.unit, self.centre[1] + offset[1] * self.unit)
        pixels = radius * self.unit
        disc = levels(glow(self.size, centre, (pixels, pixels), power=1), 0, 255 * 28)
        self.picture = lit(self.picture, glow(self.size, centre, (pixels * 1.5 + self.unit / 3,) * 2, 200, 1.5))
        self.picture.paste(levels(self._clouds, 218, 262), mask=disc)

    def corona(self) -> None:
        self.picture = lit(self.picture, levels(glow(self.size, self.centre, (1.25 * self.unit,) * 2), 0, 900))

    def dial(self, offset: float) -> None:
        """Fine rings and tick marks, as on an astrolabe."""
        marks = Image.new("L", (2 * self.size[0], 2 * self.size[1]))
        draw, unit = ImageDraw.Draw(marks), 2 * self.unit
        centre, width = (2 * self.centre[0], 2 * self.centre[1] + offset * unit), max(1, round(unit * 0.009))
        for radius in (0.86, 1.08):
            draw.circle(centre, radius * unit, outline=105, width=width)
        for angle in range(0, 360, 5):
            end = 0.91 if angle % 30 else 1.02
            draw.line([polar(angle, 0.86 * unit, centre), polar(angle, end * unit, centre)], 120, width)
        self.picture = lit(self.picture, marks.reduce(2))

    def ridge(self, terrain: Terrain, height: float, tone: int) -> None:
        width, base = self.size[0], self.centre[1] + height * self.unit
        top = max(0, round(base - 0.9 * self.unit))
        shapes = terrain(self.chance, round(width / self.unit / 2 + 0.05, 1))
        if top >= self.size[1]:
            return
        box, size = (0, top, width, self.size[1]), (width, self.size[1] - top)
        outline = Image.new("L", (2 * size[0], 2 * size[1]))
        draw = ImageDraw.Draw(outline)
        for shape in shapes:
            draw.polygon([(width + 2 * x * self.unit, 2 * (base - top + y * self.unit)) for x, y in shape], 255)
        outline = outline.reduce(2)
        fog = glow(size, (self.centre[0], base - top + 0.3 * self.unit), (2.6 * self.unit, 0.5 * self.unit), tone, 1)
        rock = ImageChops.multiply(levels(fog, tone * 0.72, 255 + tone / 2), self._mist.crop(box))
        lowered = outline.crop((0, -max(1, round(self.unit * 0.012)), size[0], size[1])).crop((0, 0, *size))
        rock.paste(tone + 48, mask=levels(ImageChops.subtract(outline, lowered), 0, 170))
        self.picture.paste(rock, box, outline)

    def motes(self) -> None:
        for _mote in range(46):
            x, y = self.chance.random(), self.chance.random()
            diameter = max(2, round(self.unit * (0.025 + 0.06 * self.chance.random() ** 4)))
            spark = glow((diameter, diameter), (diameter / 2, diameter / 2), (diameter / 2, diameter / 2), power=1)
            self.picture.paste(self.chance.randint(170, 255), (round(x * self.size[0]), round(y * self.size[1])), spark)

    def finished(self) -> Image.Image:
        bloom = haze(levels(self.picture, -330, 125), self.unit * 0.13)
        vignette = glow((64, 64), (32, 30), (58, 58), power=1).resize(self.size, Image.Resampling.BILINEAR)
        return ImageChops.multiply(lit(self.picture, bloom), levels(vignette, 110, 380))
