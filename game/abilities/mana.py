"""Mana costs, which definitions write as symbols: "{X}{2}{U/R}{B}"."""

import re
from functools import cache
from typing import NamedTuple

from game.abilities.terms import COLOR_NAMES


class ManaCost(NamedTuple):
    generic: int = 0
    # One entry per coloured, colourless or snow symbol: the letters that can pay it, with "2" or "P" for
    # two generic mana or 2 life.
    pips: tuple[str, ...] = ()
    x_count: int = 0

    @property
    def value(self) -> int:
        return self.generic + len(self.pips) + "".join(self.pips).count("2")

    @property
    def colors(self) -> str:
        return "".join(color for color in COLOR_NAMES if any(color in pip for pip in self.pips))

    def with_x(self, x: int) -> "ManaCost":
        if not self.x_count and self.generic >= 0:
            return self
        return ManaCost(max(0, self.generic + x * self.x_count), self.pips)

    def plus(self, other: "ManaCost") -> "ManaCost":
        return ManaCost(self.generic + other.generic, self.pips + other.pips, self.x_count + other.x_count)


@cache
def parse_cost(symbols: str) -> ManaCost:
    if not re.fullmatch(r"(\{(\d+|X|S|([WUBRGC2]/)?[WUBRGC](/P)?)\})*", symbols):
        raise ValueError(f"not a mana cost: {symbols!r}")
    parts = re.findall(r"\{(.+?)\}", symbols)
    return ManaCost(
        generic=sum(int(part) for part in parts if part.isdigit()),
        pips=tuple(part.replace("/", "") for part in parts if not part.isdigit() and part != "X"),
        x_count=parts.count("X"),
    )


LIFE_PER_SYMBOL = 2


@cache
def spellings(cost: ManaCost) -> tuple[tuple[int, ManaCost], ...]:
    """Each way to read its {W/P} and {2/W} (107.4e, 107.4f): the life and the plain mana, the least of each first."""
    found = {(0, cost._replace(pips=tuple(pip for pip in cost.pips if pip == pip.strip("2P"))))}
    for pip in (pip for pip in cost.pips if pip != pip.strip("2P")):
        other = (LIFE_PER_SYMBOL, ManaCost()) if "P" in pip else (0, ManaCost(2))
        halves = ((0, ManaCost(pips=(pip.strip("2P"),))), other)
        found = {(life + more, mana.plus(half)) for life, mana in found for more, half in halves}
    return tuple(sorted(found))
