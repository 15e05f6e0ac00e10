"""Splitting a card's text into lines, and a line into words."""

import re

SELF = "~"
_WORD = re.compile(r"(?:\{[^}]+\})+|[+-]?[\dX]+/[+-]?[\dX]+|[+−][\dX]+|'s\b|[\w-]+(?:'[trv]e?\b)?|\S")
_THIS = re.compile(
    r"\b[Tt]his (creature|artifact|enchantment|land|permanent|spell|card|token"
    r"|Aura|Equipment|Vehicle|Saga|Room|Class|Spacecraft)\b"
)
# These stand where an ability word would, but have a meaning in the rules.
_KEYWORDS = r"Boast|Exhaust|Forecast|Max speed|To solve|Solved|Visit|Prize|Companion|Power-up|Choose\b|[IVX]+\b"
_HEADING = rf"(?!{_KEYWORDS})((?:[A-Z][\w'!?-]*)(?:,? [\w'!?-]+){{0,4}}) — (?!•)"


def without_heading(line: str) -> tuple[str, str]:
    """Its ability word or flavor word (207.2c, 207.2d), and the rest. Those of modes and chapters are dropped."""
    if not line.startswith("As "):  # there, they are anchor words
        line = re.sub(rf"(• |^[IVX, ]+ — ){_HEADING}", r"\1", line)
    heading = re.match(_HEADING, line)
    return (heading[1], line[heading.end() :]) if heading else ("", line)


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
