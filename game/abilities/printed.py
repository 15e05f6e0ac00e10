"""A card as it is printed. Decks carry these, so it stands apart from the compiler, which is slow to load."""

from msgspec import Struct


class Printed(Struct, frozen=True):
    """A card or one of its faces, under Scryfall's names."""

    name: str
    layout: str = "normal"
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    colors: tuple[str, ...] | None = None
    card_faces: tuple["Printed", ...] = ()
    edhrec_rank: int | None = None
