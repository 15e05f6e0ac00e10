"""Text in parts: a Saga's chapters, and an Adventure under its creature's text."""

from collections.abc import Iterator, Sequence

from game.ui.art.canvas import Box, Canvas
from game.ui.art.face import CardFace, Section
from game.ui.art.fonts import Typeface
from game.ui.art.lettering import fit, smallest_text, wrap, write_label, write_passage
from game.ui.art.palette import GOLD, INK, IVORY
from game.ui.art.plates import frame_of, largest_text, write_title

MARGIN = 1.2
FADED_INK = "#7A7380"
_NUMERAL_WIDTH = 13
_BAR_HEIGHT = 9.5
_SHRINK = 0.96


def share_out(canvas: Canvas, box: Box, texts: Sequence[tuple[str, float]]) -> tuple[float, list[float]]:
    """The largest size at which texts, each with some fixed height more, fit one under another; and their heights.

    If they do not fit at the smallest size, each is cut short alike.
    """
    size, smallest = largest_text(canvas), smallest_text(canvas)
    room = box.height - sum(fixed + 2 * MARGIN for _text, fixed in texts)
    while True:
        heights = [wrap(text, box.width, max(size, smallest)).height for text, _fixed in texts]
        if sum(heights) <= room or size <= smallest:
            break
        size *= _SHRINK
    if sum(heights) > room:
        heights = [room / len(texts)] * len(texts)
    return max(size, smallest), [each + fixed + 2 * MARGIN for each, (_text, fixed) in zip(heights, texts, strict=True)]


def stacked(box: Box, heights: Sequence[float]) -> Iterator[Box]:
    """Rows that fill the box, with what is left over shared evenly."""
    top, spare = box.top, (box.height - sum(heights)) / len(heights)
    for height in heights:
        yield box._replace(top=top, bottom=top + height + spare)
        top += height + spare


def write_sections(canvas: Canvas, face: CardFace, box: Box) -> None:
    is_saga = "Saga" in face.english.type_line
    column = box._replace(left=box.left + _NUMERAL_WIDTH - 2) if is_saga else box
    bars = [_BAR_HEIGHT * bool(each.heading and not is_saga) for each in face.sections]
    size, heights = share_out(canvas, column, [(each.text, bar) for each, bar in zip(face.sections, bars, strict=True)])
    for section, row, bar in zip(face.sections, stacked(column, heights), bars, strict=True):
        band = row._replace(left=box.left - 2.4, right=box.right + 2.4)
        if is_saga:
            _draw_chapter(canvas, section, band)
        elif bar:
            title = band._replace(bottom=row.top + bar)
            canvas.panel(title, frame_of(face).dark, 2, INK)
            write_title(canvas, title, section.heading, section.mana_cost, IVORY)
        words = row._replace(top=row.top + bar)
        color = FADED_INK if section.standing == "idle" else INK
        write_passage(canvas, fit(section.text, words, size, size), words, color)


def _draw_chapter(canvas: Canvas, chapter: Section, band: Box) -> None:
    is_present = chapter.standing == "present"
    if is_present:
        canvas.panel(band, GOLD, 1.5, INK)
    middle = band.centre[1]
    badge = Box(band.left + 1.2, middle - 4.8, band.left + _NUMERAL_WIDTH - 1.6, middle + 4.8)
    canvas.panel(badge, FADED_INK if chapter.standing == "idle" else INK, 3)
    color = GOLD if is_present else IVORY
    write_label(canvas, chapter.heading, badge.inset(1), Typeface.TITLE, (6.6, 3), color, centred=True)
