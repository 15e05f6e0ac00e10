"""Mana costs, which definitions write as symbols: "{X}{2}{U/R}{B}"."""

import re
from functools import cache
from typing import NamedTuple

from game.abilities.terms import COLOR_NAMES


class ManaCost(NamedTuple):
    generic: int = 0
    # One entry per coloured, colourless or snow symbol: the letters that can pay it.
    pips: tuple[str, ...] = ()
    x_count: int = 0

    @property
    def value(self) -> int:
        return self.generic + len(self.pips)

    @property
    def colors(self) -> str:
        return "".join(color for color in COLOR_NAMES if any(color in pip for pip in self.pips))

    def with_x(self, x: int) -> "ManaCost":
        return ManaCost(max(0, self.generic + x * self.x_count), self.pips)

    def plus(self, other: "ManaCost") -> "ManaCost":
        return ManaCost(self.generic + other.generic, self.pips + other.pips, self.x_count + other.x_count)


@cache
def parse_cost(symbols: str) -> ManaCost:
    if not re.fullmatch(r"(\{(\d+|X|C|S|[WUBRG](/[WUBRG])?)\})*", symbols):
        raise ValueError(f"not a mana cost: {symbols!r}")
    parts = re.findall(r"\{(.+?)\}", symbols)
    return ManaCost(
        generic=sum(int(part) for part in parts if part.isdigit()),
        pips=tuple(part.replace("/", "") for part in parts if not part.isdigit() and part != "X"),
        x_count=parts.count("X"),
    )
