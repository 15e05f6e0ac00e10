"""Rooms and split cards: one half above the other, each with its own name, cost and text."""

from PIL import Image, ImageOps

from game.ui.art.canvas import CARD, Box, Canvas
from game.ui.art.face import CardFace, Section
from game.ui.art.fonts import Typeface
from game.ui.art.geometry import Point, polar, spread
from game.ui.art.illustration import place_illustration
from game.ui.art.lettering import fit, smallest_text, write_label, write_passage
from game.ui.art.palette import BLACK, GOLD, INK, IVORY
from game.ui.art.plates import TYPE_HEIGHT, draw_type_bar, frame_of, plate_of, write_title
from game.ui.art.sections import MARGIN, share_out, stacked
from game.ui.art.symbols import SYMBOL, place_mana

_INSIDE = Box(5, 5, 95, 135)
_SCAN = Box(0, 0, 100, 72)
_TITLE_HEIGHT = 12
_LOWEST_PICTURE = 10
_PICTURE_HEIGHTS = (22, 16, 11, 0)
_COMFORTABLE_TEXT = 4.8
_DARK_PLATE, _DARK_PAPER, _PALE_INK = "#211C2B", "#37313F", "#D5CFDC"


def draw_halves(canvas: Canvas, face: CardFace, scan: Image.Image | None = None) -> None:
    """A scan lies on its side, so it is turned to be read, and the halves are set out below it."""
    frame = frame_of(face)
    canvas.panel(CARD, BLACK, 5.5)
    canvas.panel(CARD.inset(2.8), (frame.light, frame.dark), 3.4)
    if scan:
        area, title_height = _INSIDE._replace(top=_SCAN.bottom + 0.5), 9.5
        canvas.place(ImageOps.pad(scan.transpose(Image.Transpose.ROTATE_270), canvas.pixels_in(_SCAN)), _SCAN)
    else:
        area, title_height = _INSIDE._replace(bottom=_INSIDE.bottom - TYPE_HEIGHT - 0.5), _TITLE_HEIGHT
        draw_type_bar(canvas, face, area.bottom + 0.5)
    # The pictures give way to long text, and to a card too small to hold its text anyway.
    for picture in _PICTURE_HEIGHTS if not scan and smallest_text(canvas) < _COMFORTABLE_TEXT else (0,):
        size, heights = share_out(
            canvas, area.inset(4.5, 0), [(half.text, title_height + picture) for half in face.halves]
        )
        if size >= _COMFORTABLE_TEXT:
            break
    for half, row, needed in zip(face.halves, stacked(area, heights), heights, strict=True):
        title = row._replace(bottom=row.top + title_height)
        paper = row.inset(1.3, 0)._replace(top=title.bottom - 1)
        is_dark = half.standing in ("locked", "idle")
        canvas.panel(paper, _DARK_PAPER if is_dark else frame.paper, 1, INK)
        words = paper.inset(3.2, 0)._replace(top=title.bottom)
        if not scan and (spare := row.height - needed + picture) >= _LOWEST_PICTURE:
            words = words._replace(top=title.bottom + spare - MARGIN)
            _draw_picture(canvas, face, half, paper.inset(0.6)._replace(bottom=words.top))
        canvas.panel(title, _DARK_PLATE if is_dark else plate_of(frame), 2.8, INK)
        if half.standing in ("locked", "unlocked"):
            _draw_padlock(canvas, (title.left + 6, title.centre[1]), title_height * 0.7, half.standing == "locked")
            title = title._replace(left=title.left + 10)
        write_title(canvas, title, half.heading, half.mana_cost, IVORY if is_dark else INK)
        write_passage(canvas, fit(half.text, words, size, size), words, _PALE_INK if is_dark else INK)


def draw_compact_halves(canvas: Canvas, face: CardFace, scan: Image.Image | None = None) -> None:
    frame = frame_of(face)
    if scan:
        canvas.place(ImageOps.pad(scan, canvas.pixels_in(CARD)), CARD)
    else:
        canvas.panel(CARD, BLACK, 7)
        canvas.panel(CARD.inset(2), (frame.light, frame.dark), 5.5)
    rows = [row.inset(0, 0.8) for row in stacked(_INSIDE, [0] * len(face.halves))]
    # A scan's first half is its lower one.
    for half, row in zip(face.halves, reversed(rows) if scan else rows, strict=True):
        is_locked, below = half.standing == "locked", row
        if not scan:
            title = row._replace(bottom=row.top + 34)
            below = row._replace(top=title.bottom)
            _draw_picture(canvas, face, half, below)
            canvas.panel(title, _DARK_PLATE if is_locked else plate_of(frame), 1.5)
            sizes, color = (17, min(17, 7 * canvas.pixel)), _PALE_INK if is_locked else INK
            write_label(canvas, half.heading, title.inset(2, 1), Typeface.LABEL, sizes, color, True, True)
        elif is_locked:
            canvas.darken(row)
        if is_locked:
            cost = SYMBOL.findall(half.mana_cost)
            disc = min(23, 60 / max(1, len(cost)))
            _draw_padlock(canvas, (below.left + 14, below.centre[1]), 24, True)
            place_mana(canvas, cost, below.right - 2 - disc * len(cost), below.centre[1], disc)


def _draw_picture(canvas: Canvas, face: CardFace, half: Section, box: Box) -> None:
    place_illustration(canvas, CardFace(half.heading, type_line=face.english.type_line, colors=_colors(half)), box)
    if half.standing in ("locked", "idle"):
        canvas.darken(box)


def _colors(half: Section) -> str:
    return "".join(filter(str.isalpha, half.mana_cost))


def _draw_padlock(canvas: Canvas, centre: Point, height: float, shut: bool) -> None:
    """An open one has its shackle swung aside."""
    (x, y), color = centre, GOLD if shut else INK
    body = Box(x - height * 0.4, y - height * 0.08, x + height * 0.4, y + height * 0.5)
    hub, radius = (x if shut else x + height * 0.42, y - height * 0.22), height * 0.23
    arch = [polar(angle, radius, hub) for angle in spread(-90, 90, 9)]
    canvas.line([(hub[0] - radius, body.top), *arch, (hub[0] + radius, body.top)], color, height * 0.13)
    canvas.panel(body, color, height * 0.1)
    if shut:
        canvas.panel(body.inset(height * 0.33, height * 0.16), BLACK, height * 0.06)
