"""Skylines. Each is a list of shapes, in emblem units, standing on y = 0 between -reach and reach."""

import math
from collections.abc import Callable
from random import Random

from game.ui.art.geometry import Point, spread

Shapes = list[list[Point]]
Terrain = Callable[[Random, float], Shapes]

_DEPTH = 3


def peaks(chance: Random, reach: float) -> Shapes:
    return [_ground(chance, reach, height=0.72, roughness=0.5)]


def hills(chance: Random, reach: float) -> Shapes:
    return [_ground(chance, reach, height=0.2, roughness=0.36)]


def sea(chance: Random, reach: float) -> Shapes:
    phase, frequency = chance.uniform(0, math.tau), chance.uniform(4, 7)
    crests = [
        (x, 0.1 * abs(math.sin(x * frequency + phase)) + 0.04 * math.sin(x * 2.3 + phase) - 0.06)
        for x in spread(-reach, reach, math.ceil(reach * 70) + 2)
    ]
    return [[*crests, (reach, _DEPTH), (-reach, _DEPTH)]]


def spires(chance: Random, reach: float) -> Shapes:
    tower = [(1.5, 0.2), (1, -0.45), (0.6, -0.5), (0.55, -0.68), (0.8, -0.7), (0.3, -0.8), (0, -1.15)]
    towers = [
        _standing(tower, x, chance.uniform(0.025, 0.06), chance.uniform(0.12, 0.42) * (0.7 + 0.4 * min(1.4, abs(x))))
        for x in _scattered(chance, reach, 5)
    ]
    return [_ground(chance, reach, height=0.2, roughness=0.65), *towers]


def pines(chance: Random, reach: float) -> Shapes:
    pine = [(1.2, 0.3), (1, -0.1), (0.5, -0.2), (0.85, -0.18), (0.35, -0.46), (0.62, -0.43), (0.18, -0.72)]
    pine += [(0.36, -0.69), (0, -1.05)]
    heights = ((x, chance.uniform(0.14, 0.36) * (0.7 + 0.4 * min(1.4, abs(x)))) for x in _scattered(chance, reach, 9))
    return [*hills(chance, reach), *(_standing(pine, x, height * 0.3, height) for x, height in heights)]


def _scattered(chance: Random, reach: float, density: int) -> list[float]:
    return [chance.uniform(-reach, reach) for _place in range(round(2 * reach * density))]


def _standing(right_half: list[Point], x: float, width: float, height: float) -> list[Point]:
    right = [(x + across * width, up * height) for across, up in right_half]
    return right + [(2 * x - across, up) for across, up in reversed(right)]


def _ground(chance: Random, reach: float, height: float, roughness: float) -> list[Point]:
    """A ridge made by nudging midpoints, less at each pass."""
    heights = [-height * chance.random() * 0.7 for _summit in range(math.ceil(reach * 3) + 1)]
    nudge = height * 0.6
    for _pass in range(5):
        nudge *= roughness
        finer = heights[:1]
        for following in heights[1:]:
            finer += [(finer[-1] + following) / 2 + chance.uniform(-nudge, nudge), following]
        heights = finer
    return [*zip(spread(-reach, reach, len(heights)), heights, strict=True), (reach, _DEPTH), (-reach, _DEPTH)]


_NATIVE: dict[str, tuple[Terrain, ...]] = {
    "W": (hills, spires, spires),
    "U": (sea, sea, peaks, spires),
    "B": (spires, spires, peaks),
    "R": (peaks, peaks, peaks, spires),
    "G": (pines, pines, pines, peaks),
    "E": (pines,),
}


def terrain_for(chance: Random, colors: str, typical: bool) -> Terrain:
    """A colour's `typical` terrain is that of its basic land."""
    choices = _NATIVE.get(colors[:1], (spires, spires, peaks))
    return choices[0] if typical else chance.choice(choices)
