"""The Russian schemes and vanguards keep in step with what the cards do."""

import re
import tomllib
from importlib.resources import files

import pytest

from game.abilities.wording import card_text
from game.cards import SCHEMES, VANGUARDS

RUSSIAN = tomllib.loads((files("assets") / "locale" / "ru" / "oversized.toml").read_text(encoding="utf-8"))
CARDS = (*SCHEMES, *VANGUARDS)

SYMBOL = r"\{[^}]+\}"
SIZE = r"[+-]?[\dX]+/[+-]?[\dX]+"
REMINDER = r" \([^)]*\)"


def outline(text):
    """For each paragraph: whether it is a mode, and its symbols and sizes. Reminders may differ by language."""
    paragraphs = re.sub(REMINDER, "", text).split("\n")
    return [(each.startswith("• "), re.findall(SYMBOL, each), re.findall(SIZE, each)) for each in paragraphs]


def test_every_scheme_and_vanguard_has_an_entry_and_there_are_no_others():
    assert set(RUSSIAN) == {card.name for card in CARDS}


def test_an_entry_is_a_name_and_a_text():
    assert [key for key, entry in RUSSIAN.items() if set(entry) != {"name", "text"} or not all(entry.values())] == []


def test_names_are_distinct():
    names = [entry["name"].casefold() for entry in RUSSIAN.values()]
    assert [name for name in names if names.count(name) > 1] == []


@pytest.mark.parametrize("field", ["name", "text"])
def test_only_symbols_and_x_are_latin(field):
    words = {key: re.sub(rf"{SYMBOL}|\bX\b", "", entry[field]) for key, entry in RUSSIAN.items()}
    assert [key for key, left in words.items() if re.search("[A-Za-z]", left)] == []


def test_paragraphs_modes_symbols_and_sizes_match_the_english():
    russian = {key: outline(entry["text"]) for key, entry in RUSSIAN.items()}
    assert russian == {card.name: outline(card_text(card)) for card in CARDS}
