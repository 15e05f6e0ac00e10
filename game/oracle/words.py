"""Splitting a card's text into lines, and a line into words."""

import re

SELF = "~"
_WORD = re.compile(r"(?:\{[^}]+\})+|[+-]?[\dX]+/[+-]?[\dX]+|[+−][\dX]+|'s\b|[\w-]+(?:'[trv]e?\b)?|\S")
_THIS = re.compile(
    r"\b[Tt]his (creature|artifact|enchantment|land|permanent|spell|card|token|Aura|Equipment|Vehicle|Saga|Room)\b"
)


def lines_of(text: str) -> list[str]:
    """Without reminder text. A list of modes stays with the line that opens it."""
    lines = re.sub(r" ?\([^)]*\)", "", text).replace("\n•", " •").splitlines()
    return [line.strip() for line in lines if line.strip()]


def words_of(line: str, names: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Outside a granted ability, the card's names are SELF. Such an ability is one word, in curly quotes."""
    words: list[str] = []
    for place, part in enumerate(line.split('"')):
        if place % 2:
            words.append(f"“{part}”")
            words += ["."] * part.endswith(".")  # which ends the outer sentence too
        else:
            for name in names:
                part = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", SELF, part)
            words += _WORD.findall(_THIS.sub(SELF, part))
    return tuple(words)
