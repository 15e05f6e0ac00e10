"""What is printed on a card."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["card", "token", "scheme", "vanguard"]
Size = tuple[int, int]


@dataclass(frozen=True, slots=True)
class CardFace:
    name: str
    kind: Kind = "card"
    mana_cost: str = ""  # like "{2}{U/R}"
    type_line: str = ""
    text: str = ""  # one paragraph a line, with symbols such as {T} inline
    colors: str = ""  # letters of WUBRG
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    keywords: tuple[str, ...] = ()
    produces: str = ""  # the letters of the mana that it makes
    hand_modifier: int | None = None
    life_modifier: int | None = None

    @property
    def is_land(self) -> bool:
        return "Land" in self.type_line.split()
