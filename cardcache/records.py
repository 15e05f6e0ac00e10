"""The parts of Scryfall's card objects that the cache reads."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from cardcache.keys import Kind, fold

IMAGE_FORMATS = ("large", "display", "normal", "grid", "png")  # best first
KINDS_BY_LAYOUT: dict[str, Kind] = {
    "scheme": "scheme",
    "vanguard": "vanguard",
    "token": "token",
    "double_faced_token": "token",
    "emblem": "token",
}
# What rules and deck checks read. The rest, mostly prices and links, is five times the size.
KEPT_FIELDS = (
    *("name", "layout", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense"),
    *("colors", "color_identity", "keywords", "card_faces", "legalities", "edhrec_rank"),
    *("hand_modifier", "life_modifier"),
)


class _Face(msgspec.Struct):
    name: str
    oracle_id: str | None = None
    power: str | None = None
    toughness: str | None = None
    colors: list[str] = []
    image_uris: dict[str, str] = {}


class _Part(msgspec.Struct):
    id: str
    name: str
    component: str


class _Card(_Face):
    layout: str = ""
    image_status: str = ""
    card_faces: list[_Face] = []
    all_parts: list[_Part] = []
    legalities: dict[str, str] = {}


class Name(NamedTuple):
    """One name that a card answers to: its own, or a face's."""

    name: str
    folded_name: str
    is_whole_card: bool
    power: str | None
    toughness: str | None
    colors: str
    image_url: str | None


@dataclass(frozen=True, slots=True)
class Record:
    oracle_id: str
    kind: Kind
    is_tournament_card: bool
    names: list[Name]
    tokens: list[tuple[str, str]]  # folded name and Scryfall id of each token that it makes
    json: bytes


def read_records(objects: Iterable[msgspec.Raw | bytes]) -> Iterator[Record]:
    """Skips what it cannot read, since new layouts keep arriving."""
    for raw in objects:
        try:
            card = msgspec.json.decode(raw, type=_Card)
            fields = msgspec.json.decode(raw, type=dict[str, msgspec.Raw])
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            continue
        front = card.card_faces[0] if card.card_faces else card
        oracle_id = card.oracle_id or front.oracle_id
        if oracle_id is None or card.layout == "art_series":  # an art card only borrows a name
            continue
        kind = KINDS_BY_LAYOUT.get(card.layout, "card")
        yield Record(
            oracle_id=oracle_id,
            kind=kind,
            is_tournament_card=any(legality != "not_legal" for legality in card.legalities.values()),
            names=[_name(card, card, front), *(_name(card, face, face) for face in card.card_faces)],
            tokens=[] if kind == "token" else _tokens(card),
            json=msgspec.json.encode({field: fields[field] for field in KEPT_FIELDS if field in fields}),
        )


def sort_colors(colors: Iterable[str]) -> str:
    return "".join(sorted(colors))


def best_image(urls: dict[str, str]) -> str | None:
    return next((urls[image_format] for image_format in IMAGE_FORMATS if image_format in urls), None)


def _name(card: _Card, named: _Face, shown: _Face) -> Name:
    urls = {} if card.image_status == "missing" else card.image_uris or shown.image_uris
    colors = sort_colors(shown.colors)
    return Name(named.name, fold(named.name), named is card, shown.power, shown.toughness, colors, best_image(urls))


def _tokens(card: _Card) -> list[tuple[str, str]]:
    parts = (part for part in card.all_parts if part.component == "token")
    return [(fold(face_name), part.id) for part in parts for face_name in part.name.split(" // ")]
