"""Curves from progress, 0 to 1, to distance."""

import math


def clamp(progress: float) -> float:
    return max(0.0, min(1.0, progress))


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return (1 - math.cos(math.pi * progress)) / 2
