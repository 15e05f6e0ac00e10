"""Figures printed beside their targets."""

import statistics
from collections.abc import Sequence


def percentile(values: Sequence[float], share: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


def spread(milliseconds: Sequence[float]) -> str:
    cuts = ", ".join(f"{share}% {percentile(milliseconds, share):.1f}" for share in (50, 95, 99))
    return f"{cuts}, worst {max(milliseconds):.1f} ms"


def judge(title: str, figure: float, target: float, unit: str) -> bool:
    met = figure <= target
    print(f"{title}: {figure:.2f} {unit} (target {target:g} {unit}) {'met' if met else 'MISSED'}")
    return met
