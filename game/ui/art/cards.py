"""Drawn cards, their backs, the logo and mana."""

from PIL import Image

from game.ui.art.canvas import Canvas
from game.ui.art.face import CardFace, Kind, Size
from game.ui.art.face_down import draw_face_down
from game.ui.art.frames import draw_compact, draw_full
from game.ui.art.halves import draw_compact_halves, draw_halves
from game.ui.art.ornate import draw_ornate, draw_reverse
from game.ui.art.symbols import draw_mana, draw_star

__all__ = ["draw_back", "draw_card", "draw_mana", "draw_star"]

WIDEST_COMPACT = 112


def draw_card(face: CardFace, size: Size, compact: bool | None = None, scan: Image.Image | None = None) -> Image.Image:
    """A compact card has no rules text, power or toughness. Unless `compact` says, small cards are compact.

    Only a card of two halves is drawn around its `scan`.
    """
    canvas = Canvas(size)
    if compact is None:
        compact = size[0] <= WIDEST_COMPACT
    if face.face_down:
        draw_face_down(canvas, face, compact)
    elif face.kind in ("scheme", "vanguard"):
        draw_ornate(canvas, face, compact)
    elif face.halves:
        (draw_compact_halves if compact else draw_halves)(canvas, face, scan)
    elif compact:
        draw_compact(canvas, face)
    else:
        draw_full(canvas, face)
    return canvas.finished()


def draw_back(kind: Kind, size: Size) -> Image.Image:
    canvas = Canvas(size)
    draw_reverse(canvas, kind)
    return canvas.finished()
