"""Lists with a card on each line: Arena, Magic Online, Forge, XMage, and the text that deck sites export."""

import re

from game.decks.deck import Section
from game.decks.reading.card_line import read_card_line, unquoted
from game.decks.reading.listing import SECTIONS_BY_TITLE, Listing, not_understood, quoted

LONGEST_LINE = 1000

_TITLE = re.compile(r"(?://|#)?\s*name\s*[:=](.*)", re.IGNORECASE)
_HEADER = re.compile(r"(?:\d+ )?([a-z]+(?: [a-z&]+)*) ?:? ?(?:-? ?\d+|\(\d+(?: cards?)?\))?:?")
_BRACKETED_HEADER = re.compile(r"\[([^\[\]]+)\]")
_TYPE = "creatures?|lands?|instants?|sorcery|sorceries|artifacts?|enchantments?|planeswalkers?|battles?|spells?|others?"
_TYPE_HEADER = re.compile(rf"(?:{_TYPE})(?:(?: and| &)? (?:{_TYPE}))?")
_XMAGE_PRINTING = re.compile(r"\d+ \[\w+:")
_DETAILS_HEADERS = ("about", "[metadata]")
# These last only until a blank line or a category, and the main deck follows with no header.
_SHORT_SECTIONS = (Section.COMMANDER, Section.COMPANION, Section.VANGUARD)
# As comments, these are an owner's categories for cards that are in the deck.
_CATEGORIES = ("maybe", "tokens", "side")
# These name a section only in brackets.
_CARD_NAMES = ("acquire", "conspiracy")


def read_text(lines: list[str]) -> Listing:
    reader = _Reader()
    for number, line in enumerate(lines, 1):
        # A spreadsheet pads short rows with separators.
        reader.read(number, unquoted(line.strip().rstrip(",;")).strip())
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self._listing = Listing()
        self._section = Section.MAIN
        self._section_has_cards = False
        self._in_details = False
        self._has_headers = False
        self._after_blank = True
        self._block_starts: list[int] = []  # each an index into the entries

    def read(self, number: int, line: str) -> None:
        if not line:
            self._after_blank = True
            self._end_short_section()
        elif line.startswith(("LAYOUT ", "AUTHOR:")):
            self._listing.commander_hides_in = Section.SIDEBOARD
        elif len(line) > LONGEST_LINE:
            self._listing.report(number, not_understood(line))
        elif title := _TITLE.fullmatch(line):
            self._listing.title = quoted(title[1].strip())
        elif line.startswith(("//", "#")):
            self._read_comment(line.lstrip("/# "))
        elif not (self._read_header(number, line) or self._read_detail(line)):
            self._read_card(number, line)

    def finish(self) -> Listing:
        entries = self._listing.entries
        if not self._has_headers and len(self._block_starts) == 2:
            start = self._block_starts[1]
            entries[start:] = [
                entry._replace(section=Section.SIDEBOARD) if entry.section is Section.MAIN else entry
                for entry in entries[start:]
            ]
            self._listing.commander_hides_in = Section.SIDEBOARD
        return self._listing

    def _read_comment(self, comment: str) -> None:
        words = _header_words(comment)
        if words in SECTIONS_BY_TITLE and words not in (*_CATEGORIES, *_CARD_NAMES):
            self._begin(SECTIONS_BY_TITLE[words])
        elif self._listing.entries:
            self._has_headers = True
            self._end_short_section()

    def _read_header(self, number: int, line: str) -> bool:
        words = _header_words(line)
        if line.lower() in _DETAILS_HEADERS:
            self._in_details = True
        elif bracketed := _BRACKETED_HEADER.fullmatch(line):
            self._begin(self._listing.section_titled(number, bracketed[1]))
        elif words in SECTIONS_BY_TITLE and words not in _CARD_NAMES:
            self._begin(SECTIONS_BY_TITLE[words])
        elif _TYPE_HEADER.fullmatch(words):
            self._has_headers = True
            self._end_short_section()
        else:
            return False
        return True

    def _read_detail(self, line: str) -> bool:
        if self._in_details and line.startswith("Name "):
            self._listing.title = quoted(line.removeprefix("Name "))
            return True
        return self._in_details and "=" in line

    def _read_card(self, number: int, line: str) -> None:
        card, entries = read_card_line(line), self._listing.entries
        if _XMAGE_PRINTING.match(line):
            self._listing.commander_hides_in = Section.SIDEBOARD
        self._has_headers |= card.section is Section.SIDEBOARD
        before = len(entries)
        self._listing.add(number, card.section or self._section, card.copies, card.name or line, card.uncounted)
        # A title or a commander that stands apart is no block of the deck.
        is_stray = len(entries) == before or card.section or (entries[-1].is_bare and not self._block_starts)
        if self._after_blank and not is_stray:
            self._block_starts.append(before)
            self._after_blank = False
        self._section_has_cards = True

    def _begin(self, section: Section) -> None:
        self._section, self._section_has_cards = section, False
        self._has_headers, self._in_details = True, False

    def _end_short_section(self) -> None:
        if self._section in _SHORT_SECTIONS and self._section_has_cards:
            self._begin(Section.MAIN)


def _header_words(line: str) -> str:
    """What the line says without its count, if it has the shape of a header."""
    header = _HEADER.fullmatch(" ".join(line.lower().split()))
    return header[1] if header else ""
