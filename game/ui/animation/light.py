"""Light that is added to a picture: rays, sparks and flames. Black adds nothing."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.ui import drawing, theme
from game.ui.theme import Color, Size

RAYS_SIZE = (440, 270)  # painted small, since they are soft, and enlarged once
RAY_COUNT = 64
BRIGHTNESS_STEPS = 8
RAY_CORE = theme.rgb("#FFB05C")
RAY_EDGE = theme.rgb("#96401C")
WHITE_HOT = theme.rgb("#FFEBC2")


@lru_cache(maxsize=2)
def rays(size: Size, seed: int) -> pygame.Surface:
    chance = random.Random(seed)
    middle = pygame.Vector2(RAYS_SIZE) / 2
    beams = Image.new("L", RAYS_SIZE, 46)
    pen = ImageDraw.Draw(beams)
    for index in range(RAY_COUNT):
        heading = pygame.Vector2(RAYS_SIZE[0], 0).rotate((index + chance.random()) * 360 / RAY_COUNT)
        spread = chance.uniform(0.3, 1.9)
        corners = middle, middle + heading.rotate(-spread), middle + heading.rotate(spread)
        pen.polygon([tuple(corner) for corner in corners], fill=chance.randint(70, 235))
    beams = ImageChops.multiply(beams.filter(ImageFilter.GaussianBlur(1.1)), drawing.soft_disc(RAYS_SIZE))
    colored = ImageOps.colorize(beams, theme.BLACK, RAY_CORE, mid=RAY_EDGE, midpoint=105)
    return pygame.transform.smoothscale(drawing.to_surface(colored).convert(), size)


@lru_cache(maxsize=32)
def _white_mote(diameter: int) -> pygame.Surface:
    disc = drawing.soft_disc((diameter, diameter))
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
    tail_motes = 6
    for spark in sparks:
        age = spark.age(time)
        if 0 < age < 1:
            head = spark.place(age)
            step = spark.travel.normalize() * spark.diameter * 0.45 * (1 - age / 2)
            glow = brightness * min(1, 3 * (1 - age))
            for index in range(tail_motes):
                add_mote(surface, head - step * index, spark.diameter, spark.color, glow * 0.7**index)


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
