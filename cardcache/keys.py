"""How a caller names a card."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

Kind = Literal["card", "scheme", "vanguard", "token"]


@dataclass(frozen=True, slots=True)
class CardKey:
    """`power`, `toughness` and `colors` (letters of WUBRG, in any order) only tell tokens apart.

    With a `language`, such as "ru", a card's printing in that language is wanted, or else the English one.
    """

    name: str
    kind: Kind = "card"
    power: str | None = None
    toughness: str | None = None
    colors: str = ""
    language: str = ""

    @property
    def front_face(self) -> str:
        """Scryfall knows a card by this."""
        return self.name.partition(" // ")[0]

    @property
    def folded_name(self) -> str:
        # The rules call a token "Zombie Token" (111.4) where Scryfall says "Zombie".
        return fold(self.name.removesuffix(" Token") if self.kind == "token" else self.name)


def fold(name: str) -> str:
    """Drop case, accents, spaces and punctuation, as Scryfall does when it compares names."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold().replace("æ", "ae")))
