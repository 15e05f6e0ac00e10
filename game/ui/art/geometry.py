"""Points and curves. Angles are in degrees, clockwise from straight up."""

import math
from collections.abc import Iterable

Point = tuple[float, float]

SIDES = (-1, 1)


def polar(angle: float, radius: float, centre: Point = (0, 0)) -> Point:
    return centre[0] + radius * math.sin(math.radians(angle)), centre[1] - radius * math.cos(math.radians(angle))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def curve(start: Point, bend: Point, end: Point, steps: int = 12) -> list[Point]:
    shares = (step / steps for step in range(steps + 1))
    return [between(between(start, bend, share), between(bend, end, share), share) for share in shares]


def circle(radius: float, centre: Point = (0, 0), squash: float = 1, steps: int = 60) -> list[Point]:
    """A closed loop; `squash` flattens it into an ellipse."""
    rim = (polar(360 * step / steps, radius) for step in range(steps + 1))
    return [(centre[0] + x, centre[1] + y * squash) for x, y in rim]


def mirrored(points: Iterable[Point]) -> list[Point]:
    return [(-x, y) for x, y in points]


def symmetric(right_half: list[Point]) -> list[Point]:
    return right_half + mirrored(reversed(right_half))


def turned(points: Iterable[Point], angle: float) -> list[Point]:
    sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    return [(x * cosine - y * sine, x * sine + y * cosine) for x, y in points]


def diamond(centre: Point, half_width: float, half_height: float) -> list[Point]:
    x, y = centre
    return [(x, y - half_height), (x + half_width, y), (x, y + half_height), (x - half_width, y)]


def spread(first: float, last: float, count: int) -> list[float]:
    """`count` evenly spaced values, both ends included."""
    return [first + (last - first) * step / (count - 1) for step in range(count)]
