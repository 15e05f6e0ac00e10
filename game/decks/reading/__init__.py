"""Deck lists as other programs write them. Formats are told by content, and no card is looked up here."""

from pathlib import Path

from game.decks.deck import Section
from game.decks.reading.listing import Entry, Listing, Problem
from game.decks.reading.table import read_table
from game.decks.reading.text import read_text
from game.decks.reading.xml import is_xml, read_xml
from game.errors import InputError
from game.i18n import _

__all__ = ["Entry", "Listing", "Problem", "Section", "read_list", "read_list_file"]

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1000 * 1000
MOST_LINES = 100_000
# Given a free choice, the detector takes a short Western list for Chinese.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_list_file(path: Path) -> Listing:
    try:
        with path.open("rb") as file:
            return read_list(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise InputError(_("{path} cannot be read: {reason}.").format(path=path, reason=error.strerror)) from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def read_list(content: str | bytes) -> Listing:
    """Raises InputError only for a list that is too large, or no text at all."""
    if len(content) > MOST_BYTES:
        raise InputError(_("A deck list may take {size} MB at most.").format(size=MOST_MEGABYTES))
    text = content if isinstance(content, str) else _decode(content)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise InputError(_("A deck list may have {most:,} lines at most.").format(most=MOST_LINES))
    if is_xml(text):
        return read_xml(text)
    lines = text.split("\n")
    return read_table(lines) or read_text(lines)


def _decode(content: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to load

    # No threshold: a list is mostly names and punctuation, which the detector can take for noise.
    best = from_bytes(content, cp_isolation=ENCODINGS, threshold=float("inf")).best()
    if best is None or "\0" in str(best):
        raise InputError(_("This is not a text file. Export the deck as text, CSV or XML."))
    return str(best)
