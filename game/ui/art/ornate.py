"""The metal frames: gold for schemes, silver for vanguards, and the backs of cards."""

import math

from PIL import Image, ImageOps

from game.i18n import _
from game.ui.art.canvas import CARD, HEIGHT, WIDTH, Box, Canvas
from game.ui.art.face import CardFace, Kind
from game.ui.art.fonts import Typeface
from game.ui.art.geometry import SIDES, Point, circle, curve, diamond, polar, spread
from game.ui.art.illustration import place_illustration
from game.ui.art.lettering import READING_WIDTH, Passage, fit_evenly, smallest_text, wrap, write_label, write_passage
from game.ui.art.light import glow
from game.ui.art.palette import BLACK, BRASS, GOLD_METAL, IVORY, SILVER_METAL, Metal
from game.ui.art.symbols import draw_star

_INSIDE = CARD.inset(6.6)
_PLAQUE = ("#2A2029", "#0E0A10", "#0E0A10")
# Where the picture may end: it gives way to long text.
_PICTURE_BOTTOMS = (92, 84, 76, 68, 60, 52)
_LARGEST_TEXT, _COMFORTABLE_TEXT = 5, 4.7
_MODIFIERS_TOP = 118.5
_NOTE_HEIGHT = 4

_CARD_BACK_METAL = GOLD_METAL._replace(jewel=SILVER_METAL.jewel)
# The metal, the light behind the star, and the engraving.
_BACKS = {"scheme": (GOLD_METAL, "#8A1A2C", "#8A5A34"), "vanguard": (SILVER_METAL, "#33496F", "#5D7396")}
_CARD_BACK = (_CARD_BACK_METAL, "#1D4A8C", "#6C6A62")


def draw_ornate(canvas: Canvas, face: CardFace, compact: bool) -> None:
    metal = GOLD_METAL if face.kind == "scheme" else SILVER_METAL
    _rails(canvas, metal)
    canvas.panel(_INSIDE, (metal.ground, metal.ground, metal.ground, "#0D0A10"), 0, metal.shadow, 0.3)
    title = Box(5.5, 7, 94.5, 7 + min(27, max(12.5, (24 if compact else 21) * canvas.pixel)))
    if compact:
        picture_bottom = _MODIFIERS_TOP - 2 if face.kind == "vanguard" else 121
    else:
        picture_bottom, text_box, passage = lay_out_text(canvas, face)
        write_passage(canvas, passage, text_box, IVORY, centred=True)
        if _has_note(canvas, face):
            note = text_box._replace(top=text_box.bottom, bottom=text_box.bottom + _NOTE_HEIGHT)
            write_label(canvas, _("Unofficial model translation"), note, Typeface.LABEL, (3.2, 2), metal.body, True)
    window = _INSIDE._replace(top=title.bottom - 1, bottom=picture_bottom)
    canvas.panel(window, metal.body)
    place_illustration(canvas, face, window.inset(0.5))
    _fittings(canvas, metal)

    _plaque(canvas, title, metal)
    name_box = title.inset(4.5, 1)
    typeface, largest = (Typeface.LABEL, 14) if compact else (Typeface.TITLE, max(7.4, 13 * canvas.pixel))
    write_label(canvas, face.name, name_box, typeface, (largest, 3), metal.shine, centred=True, two_lines=True)
    if not (compact and face.kind == "vanguard"):
        _ribbon(canvas, face, picture_bottom, metal)
    if face.kind == "vanguard":
        _modifiers(canvas, face, metal)


def lay_out_text(canvas: Canvas, face: CardFace) -> tuple[float, Box, Passage]:
    """The bottom of the picture, the box of the rules text, and that text."""
    smallest = smallest_text(canvas)
    largest = max(_LARGEST_TEXT, min(8.5, 14 * canvas.pixel))
    comfortable = max(smallest, _COMFORTABLE_TEXT, largest * 0.8)
    bottom = _MODIFIERS_TOP - 1 if face.kind == "vanguard" else 130
    bottom -= _NOTE_HEIGHT * _has_note(canvas, face)
    for picture_bottom in _PICTURE_BOTTOMS:
        box = Box(9.4, picture_bottom + _ribbon_height(canvas) / 2 + 1.2, 90.6, bottom)
        if wrap(face.text, box.width, comfortable).height <= box.height - 2:
            break
    return picture_bottom, box, fit_evenly(face.text, box, largest, smallest)


def _has_note(canvas: Canvas, face: CardFace) -> bool:
    return face.is_unofficial and canvas.size[0] >= READING_WIDTH


def draw_reverse(canvas: Canvas, kind: Kind) -> None:
    metal, light, engraving = _BACKS.get(kind, _CARD_BACK)
    centre = CARD.centre
    _rails(canvas, metal)
    size = canvas.pixels_in(_INSIDE)
    pool = glow(size, (size[0] / 2, size[1] / 2), (size[0] * 0.95, size[1] * 0.8), power=1.4)
    canvas.place(ImageOps.colorize(pool, "#0C0710", light), _INSIDE)
    for phase in spread(0, math.tau, 5)[:-1]:
        wave = (polar(angle, 34 + 5 * math.sin(math.radians(angle * 11) + phase)) for angle in range(361))
        canvas.line([(centre[0] + x, centre[1] + y * 1.47) for x, y in wave], engraving, 0.22)
    canvas.shape(circle(25, centre), (metal.shine, metal.body, metal.shadow), BLACK)
    canvas.shape(circle(23.4, centre), (BLACK, metal.ground))
    canvas.line(circle(18.5, centre), BRASS, 0.3)
    for angle in range(0, 360, 10):
        canvas.line([polar(angle, 20, centre), polar(angle, 22, centre)], engraving, 0.35)
    star = Box(*centre, *centre).inset(-35)
    star_size = canvas.pixels_in(star)
    canvas.place(draw_star(star_size[0]).resize(star_size, Image.Resampling.BILINEAR), star)
    _fittings(canvas, metal)


def _rails(canvas: Canvas, metal: Metal) -> None:
    polish = (metal.shine, metal.body, metal.shadow, metal.body, metal.shine, metal.body, metal.shadow, metal.body)
    canvas.panel(CARD, BLACK, 5.5)
    canvas.panel(CARD.inset(1.8), polish, 3.8, (metal.shine, metal.body), 0.35)
    canvas.panel(CARD.inset(4.6), "#120C10", 1.5, polish[::-1], 0.4)


def _fittings(canvas: Canvas, metal: Metal) -> None:
    """Jewelled corners, and studs on the rails."""
    wing = [(2.4, 3.4), (3.4, 2.4), (20, 3.6), *curve((20, 4.8), (11, 5), (9, 9), 6)]
    bracket = wing + [(y, x) for x, y in reversed(wing[2:])]
    for across in SIDES:
        for down in SIDES:
            canvas.shape(
                [_in_corner(point, across, down) for point in bracket],
                (metal.shine, metal.body, metal.body),
                metal.shadow,
                0.3,
            )
            x, y = _in_corner((5.4, 5.4), across, down)
            canvas.shape(circle(2.1, (x, y), steps=20), (metal.jewel, metal.jewel, metal.ground), metal.shadow)
            canvas.shape(circle(0.5, (x - 0.6, y - 0.7), steps=8), "#FFFFFF")
        stud = (CARD.centre[0] + across * 46.6, 60)
        canvas.shape(diamond(stud, 2.6, 7), (metal.shine, metal.shine, metal.body), metal.shadow)
        canvas.shape(diamond(stud, 1.2, 3.2), metal.jewel)
    canvas.shape(diamond((CARD.centre[0], 136.4), 6.5, 2.4), (metal.shine, metal.body), metal.shadow)


def _in_corner(point: Point, across: int, down: int) -> Point:
    """Reflects a point of the top left corner into another."""
    x, y = point
    return x if across < 0 else WIDTH - x, y if down < 0 else HEIGHT - y


def _plaque(canvas: Canvas, box: Box, metal: Metal) -> None:
    left, top, right, bottom = box
    point, middle = min(4, box.height / 3), box.centre[1]
    upper = [(left, middle), (left + point, top), (right - point, top)]
    lower = [(right, middle), (right - point, bottom), (left + point, bottom)]
    canvas.shape(upper + lower, _PLAQUE, metal.body, max(0.6, canvas.pixel))


def _ribbon_height(canvas: Canvas) -> float:
    return min(17, max(8.5, 14 * canvas.pixel))


def _ribbon(canvas: Canvas, face: CardFace, middle: float, metal: Metal) -> None:
    label = face.type_line or (_("Scheme") if face.kind == "scheme" else _("Vanguard"))
    height = _ribbon_height(canvas)
    half_width = min(43, height * (0.9 + 0.17 * len(label)))
    centre = CARD.centre[0]
    ribbon = Box(centre - half_width, middle - height / 2, centre + half_width, middle + height / 2)
    for distance, size in ((4, 2), (8.6, 1.5), (12.4, 1)):
        if half_width + distance < 40:
            for side in SIDES:
                canvas.shape(diamond((centre + side * (half_width + distance), middle), size, size), metal.shine)
    _plaque(canvas, ribbon, metal)
    write_label(canvas, label, ribbon.inset(4, 0), Typeface.TITLE, (height * 0.62, 3), metal.shine, centred=True)


def _modifiers(canvas: Canvas, face: CardFace, metal: Metal) -> None:
    labels = (
        (9, _("Hand {modifier}").format(modifier=_signed(face.hand_modifier))),
        (51, _("Life {modifier}").format(modifier=_signed(face.life_modifier))),
    )
    size = min(10.5, max(6.4, 12 * canvas.pixel))
    for left, label in labels:
        pill = Box(left, _MODIFIERS_TOP, left + 40, _MODIFIERS_TOP + 12.5)
        canvas.panel(pill, ("#33476B", "#1B2740"), 6.2, metal.body)
        write_label(canvas, label, pill.inset(2.5, 0), Typeface.LABEL, (size, 3), "#FFFFFF", centred=True)


def _signed(modifier: int | None) -> str:
    return f"{modifier or 0:+}".replace("-", "−")
