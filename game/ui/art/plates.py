"""The pieces that every frame is made of."""

from game.ui.art.canvas import Box, Canvas
from game.ui.art.face import CardFace
from game.ui.art.fonts import Typeface
from game.ui.art.illustration import colors_of
from game.ui.art.lettering import write_label
from game.ui.art.palette import COLORLESS_FRAME, FRAMES, INK, LAND_FRAME, MULTICOLOR_FRAME, Frame
from game.ui.art.symbols import SYMBOL, place_mana

TYPE_HEIGHT = 9.5
LARGEST_TEXT = 6.6


def frame_of(face: CardFace) -> Frame:
    colors = colors_of(face)
    if len(colors) > 1:
        return MULTICOLOR_FRAME
    return FRAMES.get(colors, LAND_FRAME if face.is_land else COLORLESS_FRAME)


def plate_of(frame: Frame) -> tuple[str, ...]:
    return "#FFFFFF", frame.paper, frame.plate


def largest_text(canvas: Canvas) -> float:
    return max(LARGEST_TEXT, min(7.6, 12.5 * canvas.pixel))


def write_title(canvas: Canvas, bar: Box, name: str, mana_cost: str, color: str = INK) -> None:
    cost = SYMBOL.findall(mana_cost)
    disc = min(8, bar.height - 2, 36 / max(1, len(cost)))
    cost_left = bar.right - 1.8 - disc * len(cost)
    place_mana(canvas, cost, cost_left, bar.centre[1], disc)
    name_box = Box(bar.left + 2.8, bar.top + 0.7, cost_left - 1, bar.bottom - 0.7)
    write_label(canvas, name, name_box, Typeface.TITLE, (min(7.6, bar.height * 0.66), 3), color, two_lines=True)


def draw_type_bar(canvas: Canvas, face: CardFace, top: float) -> None:
    bar = Box(5, top, 95, top + TYPE_HEIGHT)
    canvas.panel(bar, plate_of(frame_of(face)), 2.4, INK)
    sizes = min(6.6, max(5.6, 11 * canvas.pixel)), 2.8
    write_label(canvas, face.type_line, bar.inset(2.8, 0), Typeface.TITLE, sizes, INK)
