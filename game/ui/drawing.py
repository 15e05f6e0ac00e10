"""Cached, anti-aliased shapes, in real pixels. The surfaces are shared: copy one before changing it."""

import math
from functools import lru_cache

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui import theme
from game.ui.theme import Color, Point, Size

OVERSAMPLING = 4
Stroke = tuple[tuple[float, float], ...]

# Icons are strokes through points of the unit square.
WARNING: tuple[Stroke, ...] = (
    ((0.5, 0.08), (0.94, 0.88), (0.06, 0.88), (0.5, 0.08)),
    ((0.5, 0.42), (0.5, 0.56)),
    ((0.5, 0.72), (0.5, 0.73)),
)
CROWN: tuple[Stroke, ...] = (
    ((0.18, 0.82), (0.08, 0.28), (0.33, 0.52), (0.5, 0.16), (0.67, 0.52), (0.92, 0.28), (0.82, 0.82), (0.18, 0.82)),
)
CHECK: tuple[Stroke, ...] = (((0.12, 0.55), (0.38, 0.8), (0.88, 0.22)),)
CROSS: tuple[Stroke, ...] = (((0.2, 0.2), (0.8, 0.8)), ((0.8, 0.2), (0.2, 0.8)))
PLUS: tuple[Stroke, ...] = (((0.5, 0.12), (0.5, 0.88)), ((0.12, 0.5), (0.88, 0.5)))
CHEVRON_DOWN: tuple[Stroke, ...] = (((0.14, 0.33), (0.5, 0.69), (0.86, 0.33)),)


def to_surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombuffer(image.convert("RGBA").tobytes(), image.size, "RGBA").convert_alpha()


def _tinted(mask: Image.Image, color: Color) -> pygame.Surface:
    image = Image.new("RGBA", mask.size, color)
    image.putalpha(mask)
    return to_surface(image)


def rounded_mask(size: Size, radius: int, inset: int = 0) -> Image.Image:
    """Only the corners are oversampled, which keeps a large panel cheap."""
    left, top, right, bottom = inset, inset, size[0] - inset, size[1] - inset
    radius = min(radius - inset, (right - left) // 2, (bottom - top) // 2)
    mask = Image.new("L", size)
    mask.paste(255, (left, top, right, bottom))
    if radius > 0:
        disc = Image.new("L", (2 * radius * OVERSAMPLING,) * 2)
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), fill=255)
        disc = disc.reduce(OVERSAMPLING)
        for x, disc_x in ((left, 0), (right - radius, radius)):
            for y, disc_y in ((top, 0), (bottom - radius, radius)):
                mask.paste(disc.crop((disc_x, disc_y, disc_x + radius, disc_y + radius)), (x, y))
    return mask


def _vertical_gradient(size: Size, top: Color, bottom: Color) -> Image.Image:
    ramp = Image.linear_gradient("L").resize((1, size[1]))
    column = Image.composite(Image.new("RGB", ramp.size, bottom), Image.new("RGB", ramp.size, top), ramp)
    return column.resize(size, Image.Resampling.NEAREST)


@lru_cache(maxsize=96)
def panel(
    size: Size, radius: int, top: Color, bottom: Color, border: Color | None = None, width: int = 1, alpha: int = 255
) -> pygame.Surface:
    """A rounded rectangle shaded from `top` to `bottom`."""
    image = _vertical_gradient(size, top, bottom)
    if border:
        image.paste(border, mask=ImageChops.invert(rounded_mask(size, radius, width)))
    image.putalpha(rounded_mask(size, radius).point(lambda value: value * alpha // 255))
    return to_surface(image)


@lru_cache(maxsize=64)
def block(size: Size, color: Color) -> pygame.Surface:
    surface = pygame.Surface(size)
    surface.fill(color)
    return surface


@lru_cache(maxsize=64)
def outline(size: Size, radius: int, color: Color, width: int = 1) -> pygame.Surface:
    return _tinted(ImageChops.subtract(rounded_mask(size, radius), rounded_mask(size, radius, width)), color)


@lru_cache(maxsize=64)
def glow(size: Size, radius: int, color: Color, spread: int, strength: float = 1) -> pygame.Surface:
    """Light, or in black a shadow, to go behind a shape. It is `spread` larger than the shape on every side."""
    shrink = max(1, spread // 6)  # a blur hides the low resolution at which it is cheap
    full = (size[0] + 2 * spread, size[1] + 2 * spread)
    mask = rounded_mask(full, radius + spread, spread).reduce(shrink)
    mask = mask.filter(ImageFilter.GaussianBlur(spread / shrink / 2.6))
    mask = mask.point(lambda value: min(255, round(value * strength)))
    return _tinted(mask.resize(full, Image.Resampling.BILINEAR), color)


@lru_cache(maxsize=64)
def fade(size: Size, color: Color, towards: str) -> pygame.Surface:
    """A veil that is solid at one side and clears `towards` the other: "left", "right", "top" or "bottom"."""
    turns = {"top": 0, "left": 90, "bottom": 180, "right": 270}
    ramp = Image.linear_gradient("L").point(lambda value: round(255 * (1 - math.cos(math.pi * value / 255)) / 2))
    return pygame.transform.scale(_tinted(ramp.rotate(turns[towards]), color), size)


def rounded(picture: pygame.Surface, radius: int) -> pygame.Surface:
    """A copy with its corners cut off."""
    result = picture.convert_alpha()
    result.blit(panel(picture.size, radius, theme.WHITE, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def shaded(shape: pygame.Surface, top: Color, bottom: Color) -> pygame.Surface:
    """A copy of a white shape, such as a title, coloured by a gradient."""
    result = shape.copy()
    result.blit(panel(shape.size, 0, top, bottom), special_flags=pygame.BLEND_RGB_MULT)
    return result


@lru_cache(maxsize=64)
def icon(strokes: tuple[Stroke, ...], size: int, color: Color) -> pygame.Surface:
    side = size * OVERSAMPLING
    mask = Image.new("L", (side, side))
    pen = ImageDraw.Draw(mask)
    thickness = round(side * 0.15)
    for stroke in strokes:
        points = [(x * side, y * side) for x, y in stroke]
        pen.line(points, fill=255, width=thickness)
        for point in points:
            pen.circle(point, thickness / 2 - 0.5, fill=255)
    return _tinted(mask.reduce(OVERSAMPLING), color)


@lru_cache(maxsize=32)
def orb(diameter: int, color: Color) -> pygame.Surface:
    """A dark sphere in a metal ring, to carry a life total."""
    surface = pygame.Surface((diameter, diameter), pygame.SRCALPHA)
    ring = max(2, diameter // 22)
    layers = (
        (0, theme.mix(color, theme.WHITE, 0.35), theme.mix(color, theme.BLACK, 0.5)),
        (ring, theme.GROUND, theme.GROUND),
        (2 * ring, theme.mix(theme.PANEL, color, 0.3), theme.mix(theme.GROUND, color, 0.2)),
        (2 * ring + 1, theme.mix(theme.PANEL, color, 0.16), theme.GROUND),
    )
    for inset, top, bottom in layers:
        surface.blit(panel((diameter - 2 * inset,) * 2, diameter, top, bottom), (inset, inset))
    return surface


def soft_disc(size: Size) -> Image.Image:
    """A mask that is white in the middle and falls smoothly to black at the edges."""
    edge = 181  # the grey of Pillow's radial gradient at the middle of a side
    disc = Image.radial_gradient("L").point(lambda value: round(255 * max(0, 1 - (value / edge) ** 2) ** 2))
    return disc.resize(size, Image.Resampling.BILINEAR)


Light = tuple[Color, float, float, float, float]  # colour, centre and size as shares of the window
TABLE_LIGHTS: tuple[Light, ...] = (
    (theme.ARCHENEMY_LIGHT, 0.4, 0.08, 1.1, 0.7),
    (theme.HERO_LIGHT, 0.4, 0.85, 1.3, 0.9),
)


@lru_cache(maxsize=2)
def ambient(size: Size, lights: tuple[Light, ...] = TABLE_LIGHTS) -> pygame.Surface:
    """The background: the ground colour under pools of light."""
    width, height = 480, 270
    image = Image.new("RGB", (width, height), theme.GROUND)
    for color, x, y, across, down in lights:
        pool = soft_disc((round(across * width), round(down * height))).point(lambda value: value * 2 // 3)
        image.paste(color, (round(x * width - pool.width / 2), round(y * height - pool.height / 2)), pool)
    return pygame.transform.smoothscale(to_surface(image).convert(), size)


@lru_cache(maxsize=64)
def arrow(end: Point, color: Color, width: int) -> list[tuple[pygame.Surface, Point]]:
    """A glowing arrow from the origin, as pieces and their top left corners."""
    shape, _core = _arrow_lines(end, width)
    shrink, margin = 4, 4 * width
    corner = pygame.Vector2(min(p.x for p in shape) - margin, min(p.y for p in shape) - margin) // 1
    extent = pygame.Vector2(max(p.x for p in shape) + margin, max(p.y for p in shape) + margin) - corner
    mask = Image.new("L", (round(extent.x / shrink), round(extent.y / shrink)))
    ImageDraw.Draw(mask).polygon([tuple((point - corner) / shrink) for point in shape], fill=255)
    light = _tinted(mask.filter(ImageFilter.GaussianBlur(width / shrink)), color)
    image, strips = _enlarged(light, shrink)
    draw_plain_arrow(image, -corner, end, color, width)
    return [(image.subsurface(strip).copy(), strip.move(corner).topleft) for strip in strips]


def draw_plain_arrow(
    surface: pygame.Surface, start: pygame.Vector2, reach: Point, color: Color, width: int
) -> pygame.Rect:
    """Without the glow, which is too slow to make anew in every frame. Returns the area that it lies in."""
    shape, core = ([point + start for point in line] for line in _arrow_lines(reach, width))
    bright = theme.mix(color, theme.WHITE, 0.6)
    area = pygame.draw.polygon(surface, color, shape)
    pygame.draw.aalines(surface, color, True, shape)
    pygame.draw.aalines(surface, bright, False, core)
    pygame.draw.aacircle(surface, bright, core[0], width * 0.6)
    return area.inflate(2 * width, 2 * width)


def _enlarged(light: pygame.Surface, factor: int) -> tuple[pygame.Surface, list[pygame.Rect]]:
    """An arrow leaves most of its rectangle clear, so it is enlarged in upright strips, each cut to what shows."""
    whole, strip_width, places = light.get_rect(), 16, []
    image = pygame.Surface((light.width * factor, light.height * factor), pygame.SRCALPHA)
    for left in range(0, light.width, strip_width):
        # Each shares its last column with the next, or there would be seams.
        strip = whole.clip(left, 0, strip_width + 1, light.height)
        lit = light.subsurface(strip).get_bounding_rect()
        strip = strip.clip(left, lit.top - 1, strip.width, lit.height + 2)
        place = pygame.Rect([factor * each for each in (left, strip.top, strip.width - 1, strip.height - 1)])
        if place:
            pygame.transform.smoothscale(light.subsurface(strip), place.size, image.subsurface(place))
            places.append(place)
    return image, places


def _arrow_lines(end: Point, width: int) -> tuple[list[pygame.Vector2], list[pygame.Vector2]]:
    """Its outline and its centre line."""
    steps = 40
    tip = pygame.Vector2(end)
    down = -1 if tip.y < -4 * width else 1
    # It comes in steeply. To do so, one that is long for its height has to arch.
    drop = max(0.6 * abs(tip.y), min(abs(tip.x) / 4, 4 * width + abs(tip.x) / 16))
    first = pygame.Vector2(0.15 * tip.x, 1.2 * tip.y - down * drop)
    second = tip - (pygame.math.clamp(0.4 * tip.x, -drop, drop), down * drop)
    heading = (tip - second).normalize()
    neck = tip - heading * min(2.8 * width, tip.distance_to(second) * 0.6)
    core, left, right = [], [], []
    for step in range(steps + 1):
        along = step / steps
        # A cubic Bézier curve, by De Casteljau's construction.
        middle = first.lerp(second, along)
        before, after = (first * along).lerp(middle, along), middle.lerp(second.lerp(neck, along), along)
        side = ((after - before) or heading).normalize().rotate(90) * width * (0.2 + 0.3 * along)
        core.append(before.lerp(after, along))
        left.append(core[-1] + side)
        right.append(core[-1] - side)
    barb, sweep = heading.rotate(90) * 1.5 * width, heading * 0.7 * width
    return [*left, neck + barb - sweep, tip, neck - barb - sweep, *reversed(right)], core
