"""Fits names and rules text into their boxes."""

import re
from dataclasses import dataclass, field

from game.ui.art.canvas import Box, Canvas, text_width
from game.ui.art.fonts import Typeface
from game.ui.art.palette import INK, IVORY
from game.ui.art.symbols import SYMBOL, place_mana

ELLIPSIS = "…"
BULLET = "•"

# Lengths are in multiples of the font size.
_LINE_HEIGHT = 1.2
_PARAGRAPH_GAP = 0.32
_SYMBOL_WIDTH = 1.04
_SPACE = 0.25
_BULLET_INDENT = 0.8
_LOYALTY_INDENT = 2.35

_LOYALTY_COST = re.compile(r"([+−-](?:\d+|X)|0): ")
_SHRINK = 0.96

# From this width in pixels a card is there to be read, and its text shrinks as far as it must.
READING_WIDTH = 200
_LEGIBLE_PIXELS = 11


@dataclass
class Line:
    middle: float
    indent: float
    marker: str = ""  # a bullet or a loyalty cost, in the indent
    words: list[str] = field(default_factory=list)

    @property
    def width(self) -> float:
        return sum(map(_word_width, self.words)) + _SPACE * (len(self.words) - 1)


@dataclass(frozen=True)
class Passage:
    size: float
    lines: list[Line]

    @property
    def height(self) -> float:
        return (self.lines[-1].middle + _LINE_HEIGHT / 2) * self.size if self.lines else 0

    @property
    def width(self) -> float:
        return max((line.indent + line.width for line in self.lines), default=0) * self.size


def smallest_text(canvas: Canvas) -> float:
    return 1 if canvas.size[0] >= READING_WIDTH else _LEGIBLE_PIXELS * canvas.pixel


def wrap(text: str, width: float, size: float) -> Passage:
    lines: list[Line] = []
    middle = _LINE_HEIGHT / 2
    for paragraph in filter(str.strip, text.splitlines()):
        if cost := _LOYALTY_COST.match(paragraph):
            line, paragraph = Line(middle, _LOYALTY_INDENT, cost[1]), paragraph[cost.end() :]
        elif paragraph.startswith(BULLET):
            line, paragraph = Line(middle, _BULLET_INDENT, BULLET), paragraph[1:]
        else:
            line = Line(middle, 0)
        lines.append(line)
        for word in paragraph.split():
            if line.words and line.indent + line.width + _SPACE + _word_width(word) > width / size:
                line = Line(line.middle + _LINE_HEIGHT, line.indent)
                lines.append(line)
            line.words.append(word)
        middle = line.middle + _LINE_HEIGHT + _PARAGRAPH_GAP
    return Passage(size, lines)


def fit(text: str, box: Box, largest: float, smallest: float) -> Passage:
    """The text at the largest size that fits. What does not fit at the smallest is cut, with an ellipsis."""
    passage = wrap(text, box.width, max(largest, smallest))
    while (passage.height > box.height or passage.width > box.width) and passage.size > smallest:
        passage = wrap(text, box.width, max(smallest, passage.size * _SHRINK))
    lines = [line for line in passage.lines if (line.middle + _LINE_HEIGHT / 2) * passage.size <= box.height]
    if len(lines) == len(passage.lines):
        return passage
    if lines:
        last = lines[-1]
        while len(last.words) > 1 and last.indent + last.width + _word_width(ELLIPSIS) > box.width / passage.size:
            last.words.pop()
        last.words[-1:] = ["".join(last.words[-1:]).rstrip(".,") + ELLIPSIS]
    return Passage(passage.size, lines)


def fit_evenly(text: str, box: Box, largest: float, smallest: float) -> Passage:
    """Like `fit`, with the lines evened out, as centred text needs."""
    passage = fit(text, box, largest, smallest)
    width = box.width * _SHRINK
    while width > box.width / 2 and len((narrower := wrap(text, width, passage.size)).lines) == len(passage.lines):
        passage, width = narrower, width * _SHRINK
    return passage


def write_passage(canvas: Canvas, passage: Passage, box: Box, color: str, centred: bool = False) -> None:
    size, top = passage.size, box.top + (box.height - passage.height) / 2
    centred = centred and not any(line.marker for line in passage.lines)
    for line in passage.lines:
        y = top + line.middle * size
        if line.marker == BULLET:
            canvas.text(BULLET, (box.left, y), Typeface.TEXT, size, color)
        elif line.marker:
            _loyalty_cost(canvas, line.marker, box.left, y, size)
        # Splitting leaves the symbols at the odd places.
        pieces = SYMBOL.split(" ".join(line.words))
        widths = [
            size * _SYMBOL_WIDTH if index % 2 else canvas.drawn_width(piece, Typeface.TEXT, size)
            for index, piece in enumerate(pieces)
        ]
        x = box.centre[0] - sum(widths) / 2 if centred else box.left + line.indent * size
        for index, (piece, width) in enumerate(zip(pieces, widths, strict=True)):
            if index % 2:
                place_mana(canvas, [piece], x, y, width)
            else:
                canvas.text(piece, (x, y), Typeface.TEXT, size, color)
            x += width


def write_label(
    canvas: Canvas,
    text: str,
    box: Box,
    typeface: Typeface,
    sizes: tuple[float, float],
    color: str,
    centred: bool = False,
    two_lines: bool = False,
) -> None:
    """A name or type line, at a size between the (largest, smallest) of `sizes`."""
    largest, smallest = max(sizes), sizes[1]

    def size_for(lines: list[str]) -> float:
        widest = max(text_width(line, typeface, 1) for line in lines)
        return min(largest, box.width / max(widest, 1), box.height / len(lines))

    lines = [text]
    if two_lines:
        lines = max(lines, halved(text), key=size_for)
    size = max(smallest, size_for(lines))
    for index, line in enumerate(lines):
        y = box.centre[1] + (index - (len(lines) - 1) / 2) * size
        shown = _shortened(line, typeface, box.width / size)
        canvas.text(shown, (box.centre[0] if centred else box.left, y), typeface, size, color, centred)


def halved(text: str) -> list[str]:
    """The text on two lines as even as can be, or on one if it is one word."""
    words = text.split()
    splits = ([" ".join(words[:count]), " ".join(words[count:])] for count in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(len, lines)), default=[text])


def _shortened(text: str, typeface: Typeface, room: float) -> str:
    rounding = 0.01
    if text_width(text, typeface, 1) <= room + rounding:
        return text
    while text and text_width(text + ELLIPSIS, typeface, 1) > room:
        text = text[:-1]
    return text.rstrip() + ELLIPSIS


def _word_width(word: str) -> float:
    letters, symbols = SYMBOL.subn("", word)
    return text_width(letters, Typeface.TEXT, 1) + symbols * _SYMBOL_WIDTH


def _loyalty_cost(canvas: Canvas, cost: str, left: float, middle: float, size: float) -> None:
    badge = Box(left, middle - size * 0.6, left + size * (_LOYALTY_INDENT - 0.3), middle + size * 0.6)
    canvas.panel(badge, {"+": "#1D5238", "0": INK}.get(cost[0], "#6B1B22"), size * 0.35)
    canvas.text(cost, badge.centre, Typeface.SYMBOL, size * 0.92, IVORY, centred=True)
