"""One card's line in a text list, with the printings, tags and labels that sites hang on it."""

import re
from typing import NamedTuple

from game.decks.deck import Section
from game.decks.reading.listing import SECTIONS_BY_TITLE

_BOARD_PREFIX = re.compile(r"(sb|sideboard|commander|companion):\s*", re.IGNORECASE)
_COUNT = re.compile(r"(?:[x×](?=\d))?(\d+)(?:x(?=[\s,;])|\sx\s|\s?×|(?=[\s,;]))[\s,;]*", re.IGNORECASE)
_COUNT_AFTER = re.compile(r"\s[x×]\s?(\d+)$")
_LABEL = re.compile(r"\^[^^]*\^")
_TAGS = re.compile(r"\s#.*")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_MARKS = re.compile(r"\*[\w-]+\*|<[^<>]*>")
# A set's code is in one case, unlike a word that ends a name: Hazmat Suit (Used).
_PRINTING = re.compile(r"\s\((?:[A-Z0-9_]{0,8}|[a-z0-9_]{1,6})(?::\S+)?\)(?:\s+\S+)?(?:\s+\(\w\))?$")
_COMMANDER_MARK = re.compile(r"\*CMDR\*|#\s*!Commander\s*(?:#|$)", re.IGNORECASE)
_BOARD_CATEGORIES = ("commander", "sideboard", "maybeboard")


class CardLine(NamedTuple):
    """`section` is None unless the line itself names one. See `Entry` for `uncounted`."""

    section: Section | None
    copies: str
    name: str
    uncounted: str


def read_card_line(text: str) -> CardLine:
    section = None
    if prefix := _BOARD_PREFIX.match(text):
        section, text = SECTIONS_BY_TITLE[prefix[1].lower()], text[prefix.end() :]
    text = _LABEL.sub("", text).strip()
    section = _marked_section(text) or section
    text = _MARKS.sub("", _BRACKETS.sub("", _TAGS.sub("", text)))
    text = _PRINTING.sub("", text.partition("|")[0].strip()).strip().removesuffix("+")
    if count := _COUNT.match(text):
        return CardLine(section, count[1], unquoted(text[count.end() :]), text)
    if count := _COUNT_AFTER.search(text):
        return CardLine(section, count[1], text[: count.start()], text)
    return CardLine(section, "1", text, text)


def unquoted(text: str) -> str:
    """A spreadsheet puts quotes around a cell that holds a comma, and doubles those within."""
    inside = text[1:-1]
    is_quoted = len(text) > 2 and text[0] == text[-1] == '"' and '"' not in inside.replace('""', "")
    return inside.replace('""', '"') if is_quoted else text


def _marked_section(text: str) -> Section | None:
    if _COMMANDER_MARK.search(text):
        return Section.COMMANDER
    for categories in _BRACKETS.findall(text.lower()):
        titles = [category.partition("{")[0].strip() for category in categories.split(",")]
        for title in _BOARD_CATEGORIES:
            if title in titles:
                return SECTIONS_BY_TITLE[title]
        # Only a card's first category decides whether it is in the deck.
        if "{nodeck}" in categories.partition(",")[0]:
            return Section.LEFT_OUT
    return None
