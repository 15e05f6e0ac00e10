"""Names that players type."""

import unicodedata
from collections.abc import Sequence

from rapidfuzz import process, utils

LIKELY_SLIP = 65  # a likeness out of 100


def folded(title: str) -> str:
    """The same for titles that count as one."""
    return unicodedata.normalize("NFKC", title).casefold().strip()


def printable(text: str) -> str:
    """With a space for anything that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def closest(typed: str, titles: Sequence[str], least_likeness: int = LIKELY_SLIP) -> str | None:
    match = process.extractOne(typed, titles, processor=utils.default_process, score_cutoff=least_likeness)
    return match[0] if match else None
