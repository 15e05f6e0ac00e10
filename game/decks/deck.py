"""A deck list."""

import msgspec


class Deck(msgspec.Struct, frozen=True):
    """`cards` and `schemes` map a name to its count. `colors` holds letters out of WUBRG, the main colour first."""

    key: str
    title: str
    player_name: str
    colors: str
    cards: dict[str, int]
    schemes: dict[str, int] = {}
    # These are not among `cards`.
    commanders: tuple[str, ...] = ()

    @property
    def card_count(self) -> int:
        return sum(self.cards.values())

    @property
    def scheme_count(self) -> int:
        return sum(self.schemes.values())
