"""Light that is added to a picture: rays, sparks and flames. Black adds nothing."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui import drawing, theme
from game.ui.theme import Color, Size

RAYS_SIZE = (440, 270)  # painted small, since they are soft, and enlarged once
RAY_COUNT = 64
HALO_BLUR = 3
EDGE_GREY = 105  # the brightness at which a ray has the colour of its edge
BRIGHTNESS_STEPS = 8
TAIL_MOTES = 6
RAY_CORE = theme.rgb("#FFB05C")
RAY_EDGE = theme.rgb("#96401C")
WHITE_HOT = theme.rgb("#FFEBC2")


@lru_cache(maxsize=2)
def beams(seed: int) -> Image.Image:
    """A small mask of rays from the middle."""
    chance = random.Random(seed)
    middle = pygame.Vector2(RAYS_SIZE) / 2
    mask = Image.new("L", RAYS_SIZE, 46)
    pen = ImageDraw.Draw(mask)
    for index in range(RAY_COUNT):
        heading = pygame.Vector2(RAYS_SIZE[0], 0).rotate((index + chance.random()) * 360 / RAY_COUNT)
        spread = chance.uniform(0.3, 1.9)
        corners = middle, middle + heading.rotate(-spread), middle + heading.rotate(spread)
        pen.polygon([tuple(corner) for corner in corners], fill=chance.randint(70, 235))
    return mask.filter(ImageFilter.BoxBlur(1))


def halos(window: Size, cards: Sequence[pygame.Rect]) -> Image.Image:
    """A small mask of the light that spills from behind cards."""
    size = RAYS_SIZE[0] // 2, RAYS_SIZE[1] // 2
    mask, across, down = Image.new("L", size), size[0] / window[0], size[1] / window[1]
    for card in cards:
        corners = card.left * across, card.top * down, card.right * across, card.bottom * down
        ImageDraw.Draw(mask).rectangle(corners, fill=255)
    return mask.filter(ImageFilter.GaussianBlur(HALO_BLUR)).resize(RAYS_SIZE, Image.Resampling.BILINEAR)


def rays(beam_mask: Image.Image, halo_mask: Image.Image) -> pygame.Surface:
    """The two masks as one small picture, to be stretched over the window."""
    mask = ImageChops.screen(ImageChops.multiply(beam_mask, _falloff()), halo_mask)
    picture = pygame.image.frombuffer(mask.tobytes(), RAYS_SIZE, "P")
    picture.set_palette(_ray_colors())
    return picture.convert()


@cache
def _falloff() -> Image.Image:
    return drawing.soft_disc(RAYS_SIZE)


@cache
def _ray_colors() -> list[Color]:
    dark = [theme.mix(theme.BLACK, RAY_EDGE, grey / EDGE_GREY) for grey in range(EDGE_GREY)]
    return dark + [theme.mix(RAY_EDGE, RAY_CORE, grey / (255 - EDGE_GREY)) for grey in range(256 - EDGE_GREY)]


@lru_cache(maxsize=32)
def _white_mote(diameter: int) -> pygame.Surface:
    disc = _falloff().resize((diameter, diameter), Image.Resampling.BOX)
    return drawing.to_surface(ImageChops.multiply(disc, disc)).convert()


@lru_cache(maxsize=512)
def _mote(diameter: int, color: Color, step: int) -> pygame.Surface:
    mote = _white_mote(diameter).copy()
    mote.fill(theme.mix(theme.BLACK, color, step / BRIGHTNESS_STEPS), special_flags=pygame.BLEND_RGB_MULT)
    return mote


def add_mote(surface: pygame.Surface, center: pygame.Vector2, diameter: int, color: Color, brightness: float) -> None:
    mote = _mote(diameter, color, round(brightness * BRIGHTNESS_STEPS))
    surface.blit(mote, mote.get_rect(center=center), special_flags=pygame.BLEND_RGB_ADD)


@dataclass(frozen=True)
class Spark:
    """Its place is a function of time alone, so skipping and slow frames need no care."""

    origin: pygame.Vector2
    travel: pygame.Vector2
    born: float
    life: float
    diameter: int
    color: Color

    def age(self, time: float) -> float:
        return (time - self.born) / self.life

    def place(self, age: float) -> pygame.Vector2:
        return self.origin + self.travel * (1 - (1 - age) ** 2)


def draw_streaks(surface: pygame.Surface, sparks: list[Spark], time: float, brightness: float) -> None:
    """Sparks with tails, which shorten as they slow down."""
    motes = []
    for spark in sparks:
        age = spark.age(time)
        if 0 < age < 1:
            corner = spark.place(age) - pygame.Vector2(spark.diameter / 2)
            step = spark.travel.normalize() * spark.diameter * 0.45 * (1 - age / 2)
            glow = round(brightness * min(1, 3 * (1 - age)) * BRIGHTNESS_STEPS)
            tail = _tail(spark.diameter, spark.color, glow)
            motes += [(mote, corner - step * index) for index, mote in enumerate(tail)]
    surface.fblits(motes, pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=128)
def _tail(diameter: int, color: Color, step: int) -> list[pygame.Surface]:
    return [_mote(diameter, color, round(step * 0.7**index)) for index in range(TAIL_MOTES)]


def draw_flames(surface: pygame.Surface, sparks: list[Spark], time: float, brightness: float) -> None:
    """Soft blobs that swell and die; where many overlap they burn yellow and then white."""
    for spark in sparks:
        age = spark.age(time)
        if 0 < age < 1:
            glow = brightness * math.sin(math.pi * math.sqrt(age))
            add_mote(surface, spark.origin + spark.travel * age, spark.diameter, spark.color, glow)


def blit_faded(surface: pygame.Surface, image: pygame.Surface, rect: pygame.Rect, opacity: float) -> None:
    """Draw a shared surface partly transparent, and leave it as it was."""
    alpha = round(255 * opacity)
    if alpha >= 255:  # SDL takes a far slower path to blend at full alpha
        surface.blit(image, rect)
    elif alpha > 0:
        before = image.get_alpha() if image.get_masks()[3] else None
        image.set_alpha(alpha)
        surface.blit(image, rect)
        image.set_alpha(before)
