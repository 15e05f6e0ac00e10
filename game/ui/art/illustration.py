"""A card's own picture, painted once and then cut to each frame."""

import math
from functools import lru_cache
from random import Random

from PIL import Image

from game.ui.art.canvas import OVERSAMPLING, Box, Canvas
from game.ui.art.emblem import Emblem, emblem_for
from game.ui.art.face import CardFace
from game.ui.art.palette import ARCHENEMY, CRIMSON, EMERALD, MANA, MIDNIGHT, VIOLET
from game.ui.art.picture import paint_grey, tint

# One painting of this size serves every card up to the preview; larger cards take a multiple of it.
_WIDTH, _HEIGHT = 450, 290
_FOCUS = (0.5, 0.47)
_SCALE = 0.8
# The square around the emblem, which every frame shows whole unless it is very low.
_EMBLEM_SIDE = 228

_SCHEME_COLORS = (VIOLET, VIOLET, ARCHENEMY, CRIMSON, MIDNIGHT, MIDNIGHT + VIOLET, EMERALD + MIDNIGHT)
_VANGUARD_COLORS = ("W", "U", "R", VIOLET, EMERALD, MIDNIGHT)


def colors_of(face: CardFace) -> str:
    """The colours that its picture and frame take: for a land, those of its mana."""
    letters = face.colors or (face.produces if face.is_land else "")
    return "".join(letter for letter in dict.fromkeys(letters) if letter in MANA)


def place_illustration(canvas: Canvas, face: CardFace, box: Box) -> None:
    width, height = canvas.pixels_in(box)
    zoom = max(min(width, height) / _EMBLEM_SIDE, width / _WIDTH, height / _HEIGHT)
    across, down = min(_WIDTH, round(width / zoom)), min(_HEIGHT, round(height / zoom))
    left, top = (_WIDTH - across) / 2, (_HEIGHT - down) * 0.4
    detail = math.ceil(zoom / OVERSAMPLING)
    shown = (left * detail, top * detail, (left + across) * detail, (top + down) * detail)
    colors = _picture_colors(face)
    painting = _painting(face.english.name, colors, emblem_for(face), detail)
    grey = painting.resize((width, height), Image.Resampling.LANCZOS, shown)
    canvas.place(tint(grey, face.english.name, colors, _FOCUS), box)


def _picture_colors(face: CardFace) -> str:
    choices = {"scheme": _SCHEME_COLORS, "vanguard": _VANGUARD_COLORS}.get(face.kind, ("",))
    return colors_of(face) or Random(face.english.name + face.kind).choice(choices)


@lru_cache(maxsize=100)
def _painting(seed: str, colors: str, emblem: Emblem, detail: int) -> Image.Image:
    return paint_grey(seed, colors, emblem, (_WIDTH * detail, _HEIGHT * detail), _FOCUS, _SCALE)
