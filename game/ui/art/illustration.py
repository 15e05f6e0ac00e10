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

# One painting of this side serves every size up to the preview; larger cards take a multiple of it.
_SIDE = 360
_FOCUS = (0.5, 0.47)
_SCALE = 0.76
# The share of the painting that the emblem needs, which every frame shows if it can.
_EMBLEM_SHARE = 0.74

_SCHEME_COLORS = (VIOLET, VIOLET, ARCHENEMY, CRIMSON, MIDNIGHT, MIDNIGHT + VIOLET, EMERALD + MIDNIGHT)
_VANGUARD_COLORS = ("W", "U", "R", VIOLET, EMERALD, MIDNIGHT)


def colors_of(face: CardFace) -> str:
    """The colours that its picture and frame take: for a land, those of its mana."""
    letters = face.colors or (face.produces if face.is_land else "")
    return "".join(letter for letter in dict.fromkeys(letters) if letter in MANA)


def place_illustration(canvas: Canvas, face: CardFace, box: Box) -> None:
    width, height = canvas.pixels_in(box)
    share_per_pixel = min(_EMBLEM_SHARE / min(width, height), 1 / max(width, height))
    side = _SIDE * math.ceil(1 / (share_per_pixel * OVERSAMPLING * _SIDE))
    across, down = (min(side, length * share_per_pixel * side) for length in (width, height))
    left, top = (side - across) / 2, (side - down) * 0.42
    colors = _picture_colors(face)
    painting = _painting(face.name, colors, emblem_for(face), side)
    grey = painting.resize((width, height), Image.Resampling.LANCZOS, (left, top, left + across, top + down))
    canvas.place(tint(grey, face.name, colors, _FOCUS), box)


def _picture_colors(face: CardFace) -> str:
    choices = {"scheme": _SCHEME_COLORS, "vanguard": _VANGUARD_COLORS}.get(face.kind, ("",))
    return colors_of(face) or Random(face.name + face.kind).choice(choices)


@lru_cache(maxsize=200)
def _painting(seed: str, colors: str, emblem: Emblem, side: int) -> Image.Image:
    return paint_grey(seed, colors, emblem, (side, side), _FOCUS, _SCALE)
