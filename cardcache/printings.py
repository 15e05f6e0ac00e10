"""Cards as they were printed in other languages, and the search that finds many at once."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from cardcache.keys import CardKey
from cardcache.records import best_image

LONGEST_QUERY = 1000  # letters; Scryfall refuses more
# A "placeholder" is the English scan, stamped to say that the right one is lacking.
NO_SCAN = ("missing", "placeholder")


class Printing(NamedTuple):
    """One face's words as printed, which may be out of date. Any of them may be empty."""

    name: str
    type_line: str
    text: str


class Translated(NamedTuple):
    english_name: str
    printing: Printing
    image_url: str | None


class _Face(msgspec.Struct):
    name: str
    printed_name: str | None = None
    printed_type_line: str | None = None
    printed_text: str | None = None
    image_uris: dict[str, str] = {}


class _Card(_Face):
    lang: str = ""
    image_status: str = ""
    card_faces: list[_Face] = []


def first_search(keys: Iterable[CardKey]) -> tuple[str, list[CardKey]]:
    """A query for as many of these cards as one can name, and which those are. They share their language."""
    query, names, named = "", [], []
    for key in keys:
        front_face = key.front_face.replace('"', "").replace("\\", "")
        names.append(f'!"{front_face[: LONGEST_QUERY // 2]}"')
        longer = f"lang:{key.language} ({' or '.join(names)})"
        if len(longer) > LONGEST_QUERY:
            break
        query = longer
        named.append(key)
    return query, named


def read_translations(objects: Iterable[msgspec.Raw], language: str) -> Iterator[Translated]:
    """One for each card, and one for each of its faces. Skips what it cannot read."""
    for raw in objects:
        try:
            card = msgspec.json.decode(raw, type=_Card)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            continue
        if card.lang == language:
            for face in (card, *card.card_faces):
                printing = Printing(face.printed_name or "", face.printed_type_line or "", face.printed_text or "")
                urls = card.image_uris or face.image_uris
                yield Translated(face.name, printing, None if card.image_status in NO_SCAN else best_image(urls))
