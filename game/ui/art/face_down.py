"""A face-down card: its back, with what it counts as and what the viewer may know of it."""

from game.i18n import _
from game.ui.art.canvas import CARD, Canvas
from game.ui.art.face import CardFace
from game.ui.art.fonts import Typeface
from game.ui.art.lettering import fit, smallest_text, write_label, write_passage
from game.ui.art.ornate import draw_reverse
from game.ui.art.palette import BLACK, BRASS, GOLD, INK, IVORY
from game.ui.art.plates import TYPE_HEIGHT, draw_type_bar, frame_of, largest_text
from game.ui.art.symbols import SYMBOL, place_mana

_INSIDE = CARD.inset(5)
_TYPE_TOP = 92


def draw_face_down(canvas: Canvas, face: CardFace, compact: bool) -> None:
    draw_reverse(canvas, "card")
    title = _INSIDE._replace(bottom=_INSIDE.top + (36 if compact else 14))
    canvas.panel(title, BLACK, 3, BRASS)
    sizes = (17, min(17, 7 * canvas.pixel)) if compact else (7.6, 3)
    color = GOLD if face.true_name else IVORY
    write_label(canvas, face.true_name or face.name, title.inset(3, 1.5), Typeface.LABEL, sizes, color, True, True)
    if face.turning_cost is not None:
        _draw_turning_cost(canvas, face.turning_cost, title.bottom + 2)
    if compact and face.is_land:
        place_mana(canvas, list(face.produces), CARD.centre[0] - 12 * len(face.produces), _INSIDE.bottom - 15, 24)
    elif not compact and face.type_line:
        paper = _INSIDE.inset(1.3, 0)._replace(top=_TYPE_TOP + TYPE_HEIGHT - 1)
        canvas.panel(paper, frame_of(face).paper, 1, INK)
        draw_type_bar(canvas, face, _TYPE_TOP)
        text = "\n".join([_("Its controller may look at it."), face.text])
        words = paper.inset(3.2, 2)
        write_passage(canvas, fit(text, words, largest_text(canvas), smallest_text(canvas)), words, INK)


def _draw_turning_cost(canvas: Canvas, mana_cost: str, top: float) -> None:
    """After an arrow that points up. A cost that is not mana is left to the preview."""
    cost = SYMBOL.findall(mana_cost)
    row = _INSIDE._replace(top=top, bottom=top + 24)
    canvas.panel(row, BLACK, 3, BRASS)
    x, y = row.left + 11, row.centre[1]
    right = [(x + 7.5, y), (x + 3, y), (x + 3, y + 8)]
    canvas.shape([(x, y - 9), *right, *((2 * x - across, down) for across, down in reversed(right))], GOLD)
    disc = min(20, 66 / max(1, len(cost)))
    place_mana(canvas, cost, row.right - 2.5 - disc * len(cost), y, disc)
    if not cost:
        write_label(canvas, _("Morph"), row._replace(left=x + 10), Typeface.LABEL, (17, 8), IVORY, True)
