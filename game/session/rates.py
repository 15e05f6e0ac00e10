"""Rates of winning, with their 95% intervals."""

from math import hypot, sqrt
from statistics import NormalDist

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


def win_rate(wins: int, games: int) -> Estimate:
    """With Wilson's interval, which holds for few games and for rates near 0 or 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return Estimate(wins / games, middle - reach if wins else 0.0, middle + reach if wins < games else 1.0)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """Of the rates in two separate sets of games, with Newcombe's interval."""
    value = first.value - second.value
    below = hypot(first.value - first.low, second.high - second.value)
    above = hypot(first.high - first.value, second.value - second.low)
    return Estimate(value, value - below, value + above)
