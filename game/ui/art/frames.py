"""The frames of ordinary cards and tokens: full for reading, compact for the battlefield."""

from game.i18n import _, term
from game.ui.art.canvas import CARD, Box, Canvas, text_width
from game.ui.art.face import CardFace
from game.ui.art.fonts import Typeface
from game.ui.art.illustration import place_illustration
from game.ui.art.lettering import Passage, fit, halved, smallest_text, wrap, write_label, write_passage
from game.ui.art.palette import BLACK, INK, IVORY
from game.ui.art.plates import TYPE_HEIGHT, draw_type_bar, frame_of, largest_text, plate_of, write_title
from game.ui.art.sections import write_sections
from game.ui.art.symbols import SYMBOL, place_mana

_TITLE = Box(5, 5, 95, 17)
_TEXT_AREA = Box(9.5, 0, 90.5, 130.5)
# Where the type line may sit: the picture gives way to long text.
_TYPE_TOPS = (80, 74, 68, 62)
_TYPE_TOP_OVER_SECTIONS = 50
_COMFORTABLE_TEXT = 5.2
_CORNER_BOX = Box(71, 124.5, 96, 136.5)
_LOYALTY_BOX = Box(78, 125, 94, 136)
_LOYALTY_SHIELD = ((77, 124.5), (95, 124.5), (95, 133.5), (86, 138.5), (77, 133.5))


def draw_full(canvas: Canvas, face: CardFace) -> None:
    frame = frame_of(face)
    plate = plate_of(frame)
    type_top, text_box, passage = lay_out_text(canvas, face)
    canvas.panel(CARD, BLACK, 5.5)
    canvas.panel(CARD.inset(2.8), (frame.light, frame.dark), 3.4)

    window = Box(6.3, _TITLE.bottom - 1, 93.7, type_top + 1)
    canvas.panel(window, BLACK)
    place_illustration(canvas, face, window.inset(0.6))
    paper = Box(6.3, type_top + TYPE_HEIGHT - 1, 93.7, 133)
    canvas.panel(paper, (frame.plate, *[frame.paper] * 9, frame.plate), 1, INK)

    canvas.panel(_TITLE, plate, 2.8, INK)
    write_title(canvas, _TITLE, face.name, face.mana_cost)
    draw_type_bar(canvas, face, type_top)

    if face.is_land and face.produces and not passage.lines:
        _mana_row(canvas, face.produces, text_box.centre[1], 24)
    if face.sections:
        write_sections(canvas, face, text_box)
    else:
        write_passage(canvas, passage, text_box, INK)
    if face.power is not None:
        canvas.panel(_CORNER_BOX, plate, 3.2, INK, 0.7)
        write_label(canvas, _corner_text(face), _CORNER_BOX.inset(2, 0), Typeface.TITLE, (8.8, 4), INK, centred=True)
    elif face.loyalty is not None:
        canvas.shape(_LOYALTY_SHIELD, ("#4A4256", BLACK), frame.plate, 0.8)
        write_label(canvas, face.loyalty, _LOYALTY_BOX, Typeface.TITLE, (8.8, 4), IVORY, centred=True)


def lay_out_text(canvas: Canvas, face: CardFace) -> tuple[float, Box, Passage]:
    """The top of the type line, the box of the rules text, and that text."""
    smallest = smallest_text(canvas)
    bottom = _CORNER_BOX.top - 0.3 if _corner_text(face) else _TEXT_AREA.bottom
    for type_top in (_TYPE_TOP_OVER_SECTIONS,) if face.sections else _TYPE_TOPS:
        box = _TEXT_AREA._replace(top=type_top + TYPE_HEIGHT + 1.6, bottom=bottom)
        if wrap(face.text, box.width, max(smallest, _COMFORTABLE_TEXT)).height <= box.height:
            break
    return type_top, box, fit(face.text, box, largest_text(canvas), smallest)


def draw_compact(canvas: Canvas, face: CardFace) -> None:
    frame = frame_of(face)
    canvas.panel(CARD, BLACK, 7)
    canvas.panel(CARD.inset(2), (frame.light, frame.dark), 5.5)
    inside = CARD.inset(5)
    name_size = min(18, max(13.5, 12.5 * canvas.pixel))
    smallest = min(name_size, 7 * canvas.pixel)
    on_one_line = text_width(face.name, Typeface.LABEL, name_size * 0.9) <= inside.width - 4
    lines = 1 if on_one_line else len(halved(face.name))
    title = inside._replace(bottom=inside.top + (name_size + 7 if lines == 1 else 2 * name_size + 2))
    footer = inside._replace(top=inside.bottom - (30 if _corner_text(face) else 0 if face.is_land else 24))
    window = inside._replace(top=title.bottom + 1, bottom=footer.top)

    place_illustration(canvas, face, window)
    canvas.panel(title, (frame.dark, "#15121B", BLACK, BLACK), 1.5)
    name_box = title.inset(2, 1)
    write_label(canvas, face.name, name_box, Typeface.LABEL, (name_size, smallest), "#FFFFFF", True, lines > 1)
    if face.is_land:
        _mana_row(canvas, face.produces, window.bottom - 15, 24)
    if not footer.height:
        return
    cost = SYMBOL.findall(face.mana_cost)
    disc = min(13.5, 66 / max(1, len(cost)))
    place_mana(canvas, cost, window.right - 1 - disc * len(cost), window.top + 1 + disc / 2, disc)
    canvas.panel(footer, (frame.paper, frame.plate), 1.5)
    label_box = footer.inset(3, 1)
    if _corner_text(face):
        # The table's badge covers the footer's lower half, or on a tapped card its right end.
        label_box = label_box._replace(right=footer.right - 13, bottom=footer.top + 16)
    write_label(canvas, _summary(face, label_box.width), label_box, Typeface.LABEL, (12.5, smallest), INK)


def _summary(face: CardFace, room: float) -> str:
    """As many keywords as there is room for, or else the card's main type."""
    if face.keywords:
        lists = [_first_keywords(face.keywords, count) for count in range(len(face.keywords), 0, -1)]
        return next((listed for listed in lists if text_width(listed, Typeface.LABEL, 11.5) <= room), lists[-1])
    if face.kind == "token":
        return _("Token")
    return term("types", "".join(face.english.type_line.partition("—")[0].split()[-1:]))


def _first_keywords(keywords: tuple[str, ...], count: int) -> str:
    listed = ", ".join(term("keywords", each) for each in keywords[:count]).capitalize()
    return _("{keywords} etc.").format(keywords=listed) if count < len(keywords) else listed


def _mana_row(canvas: Canvas, letters: str, middle: float, largest: float) -> None:
    disc = min(largest, 84 / max(1, len(letters)))
    place_mana(canvas, list(letters), CARD.centre[0] - disc * len(letters) / 2, middle, disc)


def _corner_text(face: CardFace) -> str:
    return (face.loyalty or "") if face.power is None else f"{face.power}/{face.toughness}"
