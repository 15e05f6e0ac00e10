"""A card in flight."""

import math
from dataclasses import dataclass

import pygame

NARROWEST_STRIP, WIDEST_STRIP = 4, 32
EYE_DISTANCE = 2.4  # in card widths; nearer gives a stronger perspective
THINNEST = 0.02  # the share of its width below which a turning card is edge on


@dataclass(frozen=True)
class Pose:
    """`tilt` is in degrees, anticlockwise."""

    center: pygame.Vector2
    size: pygame.Vector2
    tilt: float = 0

    @classmethod
    def of(cls, rect: pygame.Rect) -> "Pose":
        return cls(pygame.Vector2(rect.center), pygame.Vector2(rect.size))

    @property
    def rect(self) -> pygame.Rect:
        rect = pygame.Rect(0, 0, round(self.size.x), round(self.size.y))
        rect.center = round(self.center.x), round(self.center.y)
        return rect

    def moved(self, x: float, y: float) -> "Pose":
        return Pose(self.center + pygame.Vector2(x, y), self.size, self.tilt)

    def towards(self, end: "Pose", amount: float) -> "Pose":
        tilt = pygame.math.lerp(self.tilt, end.tilt, amount)
        return Pose(self.center.lerp(end.center, amount), self.size.lerp(end.size, amount), tilt)


def draw_card(surface: pygame.Surface, image: pygame.Surface, pose: Pose) -> None:
    rect = pose.rect
    if pose.tilt:
        image = pygame.transform.rotozoom(image, pose.tilt, rect.width / image.width)
    elif image.size != rect.size:
        image = pygame.transform.smoothscale(image, rect.size)
    surface.blit(image, image.get_rect(center=rect.center))


def draw_flip(surface: pygame.Surface, before: pygame.Surface, after: pygame.Surface, pose: Pose, turn: float) -> None:
    """A card turning about its upright axis, showing `before` at turn 0 and `after` at turn 1.

    It is drawn as upright strips, each as tall as its distance from the eye makes it.
    """
    image, angle = (before, turn * math.pi) if turn < 0.5 else (after, (turn - 1) * math.pi)
    cosine, sine = math.cos(angle), math.sin(angle)
    if cosine < THINNEST:
        return
    if not sine:
        draw_card(surface, image, pose)
        return
    width, height = pose.size
    eye = EYE_DISTANCE * width

    def projected(across: float) -> int:
        return round(across * cosine * eye / (eye + across * sine))

    def column_at(x: float) -> int:
        across = x * eye / (eye * cosine - x * sine)
        return round((across / width + 0.5) * image.width)

    left, right = projected(-width / 2), projected(width / 2)
    slope = height / 2 * abs(sine) / (eye * cosine)
    # For steps of one pixel along the edges.
    strip_width = round(pygame.math.clamp(1 / slope, NARROWEST_STRIP, WIDEST_STRIP))
    for x in range(left, right, strip_width):
        end = min(x + strip_width, right)
        first = max(0, min(column_at(x), image.width - 1))
        last = max(first + 1, min(column_at(end), image.width))
        half_height = round(height / 2 * (1 - x * sine / (eye * cosine)))
        strip = image.subsurface(first, 0, last - first, image.height)
        strip = pygame.transform.smoothscale(strip, (end - x, 2 * half_height))
        surface.blit(strip, (pose.center.x + x, pose.center.y - half_height))
