"""Cached fonts, single lines and wrapped paragraphs. Styles here are in real pixels: see `Style.scaled`."""

import math
import re
from bisect import bisect_right
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from string import Formatter

import fontpkg  # type: ignore[import-untyped]
import pygame

from game.ui.theme import Style

LEADING = 1.32
MOST_SHRINKING = 0.75
SMALLEST_FITTED = 10  # pixels
MANA_SYMBOL = re.compile(r"\{([^{}]+)\}")
WORD_OR_SPACE = re.compile(r"\n|[^\S\n]+|\S+")


@dataclass(frozen=True)
class Run:
    """Text in one style. With `mana`, the text is a symbol drawn as a disc. A `link` gets a hit rectangle."""

    text: str
    style: Style
    link: Hashable = None
    mana: bool = False


@dataclass(frozen=True)
class Paragraph:
    """Runs cut into lines, each with its rectangle measured from the top left corner."""

    pieces: tuple[tuple[Run, pygame.Rect], ...]
    height: int


def font(style: Style) -> pygame.Font:
    return _font(style.serif, style.weight, style.italic, style.size)


@lru_cache(maxsize=128)
def _font(serif: bool, weight: int, italic: bool, size: int) -> pygame.Font:
    pygame.font.init()  # a layout measures text, with or without a window
    family = "IBM Plex Serif" if serif else "Fira Sans"
    return pygame.Font(fontpkg.path(family, weight, "italic" if italic else "normal"), size)


@lru_cache(maxsize=2048)
def width_of(text: str, style: Style) -> int:
    if not style.tracking:
        return font(style).size(text)[0]
    return sum(font(style).size(letter)[0] for letter in text) + _letter_gap(style) * max(0, len(text) - 1)


def _letter_gap(style: Style) -> int:
    return round(style.size * style.tracking)


@lru_cache(maxsize=512)
def render(text: str, style: Style) -> pygame.Surface:
    """One line. The surface is shared: copy it before changing it."""
    face = font(style)
    if not style.tracking:
        return face.render(text, True, style.color).convert_alpha()
    line = pygame.Surface((width_of(text, style), face.get_height()), pygame.SRCALPHA)
    x = 0
    for letter in text:
        x += line.blit(face.render(letter, True, style.color), (x, 0)).width + _letter_gap(style)
    return line


@lru_cache(maxsize=1024)
def elide(text: str, style: Style, width: int) -> str:
    if width_of(text, style) <= width:
        return text
    kept = bisect_right(range(1, len(text)), width, key=lambda end: width_of(text[:end].rstrip() + "…", style))
    return text[:kept].rstrip() + "…"


@lru_cache(maxsize=1024)
def fitted(text: str, style: Style, width: int) -> tuple[str, Style]:
    """A little smaller if that makes it fit, since some languages run longer. Otherwise elided."""
    smallest = max(SMALLEST_FITTED, math.ceil(style.size * MOST_SHRINKING))
    for size in range(style.size, smallest - 1, -1):
        if width_of(text, style.sized(size)) <= width:
            return text, style.sized(size)
    return elide(text, style, width), style


def with_mana(text: str, style: Style, names: Collection[str] = ()) -> tuple[Run, ...]:
    """Card text as runs, with a disc for each symbol such as {R}. Players' `names` stay text, whatever they hold."""
    if name := max((name for name in names if "{" in name and name in text), key=len, default=""):
        before, _name, after = text.partition(name)
        return *with_mana(before, style, names), Run(name, style), *with_mana(after, style, names)
    parts = MANA_SYMBOL.split(text)
    return tuple(Run(part, style, mana=index % 2 == 1) for index, part in enumerate(parts) if part)


def sentence(template: str, style: Style, **values: Run | str | int) -> tuple[Run, ...]:
    """Fill a translated sentence's placeholders. A value given as a run keeps its own style and link."""
    runs = []
    for literal, name, _format, _conversion in Formatter().parse(template):
        runs.append(Run(literal, style))
        if name:
            value = values[name]
            runs.append(value if isinstance(value, Run) else Run(str(value), style))
    return tuple(run for run in runs if run.text)


@lru_cache(maxsize=1024)
def wrap(runs: tuple[Run, ...], width: int, centered: bool = False) -> Paragraph:
    if not runs:
        return Paragraph((), 0)
    line_height = round(max(run.style.size for run in runs) * LEADING)
    lines = _break_lines(runs, width)
    pieces = []
    for number, line in enumerate(lines):
        x = (width - _width(line)) // 2 if centered else 0
        for run in line:
            pieces.append((run, pygame.Rect(x, number * line_height, _width([run]), line_height)))
            x += _width([run])
    return Paragraph(tuple(pieces), len(lines) * line_height)


def _break_lines(runs: tuple[Run, ...], width: int) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    space: list[Run] = []
    for word in _words(runs):
        if word[0].text == "\n":
            lines.append([])
        elif word[0].text.isspace():
            space = word
        else:
            longer = _joined([*lines[-1], *space, *word])
            if not lines[-1]:
                lines[-1] = word
            elif _width(longer) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
            space = []
    return lines


def _words(runs: tuple[Run, ...]) -> Iterator[list[Run]]:
    """Words and the spaces between them. A word may span runs, so that a full stop stays with the name before it."""
    word: list[Run] = []
    for run in runs:
        for part in WORD_OR_SPACE.findall(run.text):
            if part.isspace():
                if word:
                    yield word
                yield [replace(run, text=part)]
                word = []
            else:
                word.append(replace(run, text=part))
    if word:
        yield word


def _joined(runs: list[Run]) -> list[Run]:
    joined = runs[:1]
    for run in runs[1:]:
        last = joined[-1]
        if (last.style, last.link) == (run.style, run.link) and not (last.mana or run.mana):
            joined[-1] = replace(last, text=last.text + run.text)
        else:
            joined.append(run)
    return joined


def _width(runs: list[Run]) -> int:
    return sum(round(run.style.size * 1.2) if run.mana else width_of(run.text, run.style) for run in runs)
