"""The large, still shapes under everything, painted once for each arrangement."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui import drawing, theme
from game.ui.portraits import seat_picture
from game.ui.screens.table.table import Table
from game.ui.theme import Color, Scale, Size, mix
from game.ui.widgets import Canvas
from game.ui.widgets.canvas import RADIUS

SEAT_FILL = theme.rgb("#161B29")
COMMAND_FILL = theme.rgb("#1A0D12")
SIDE_FILL = theme.rgb("#0E1018")
PLAYMAT_ALPHA = 26


class Plate(NamedTuple):
    place: tuple[int, int, int, int]
    top: Color
    bottom: Color
    border: Color | None
    radius: int = RADIUS
    alpha: int = 255
    picture: pygame.Surface | None = None


def draw_backdrop(canvas: Canvas, table: Table) -> None:
    layout = table.layout
    plates = [
        Plate(_numbers(layout.side.panel.inflate(2, 2).move(1, 0)), SIDE_FILL, theme.GROUND, theme.LINE, 0),
        Plate(_numbers(layout.bar.inflate(4, 2).move(0, -1)), theme.PANEL, SIDE_FILL, theme.LINE, 0),
    ]
    for seat in layout.seats:
        if not seat.enlarged:
            tint = mix(SEAT_FILL, table.colors[seat.seat], 0.07)
            name, cards = table.view.name(seat.seat), table.flow.session.deck_lists[seat.seat]
            picture = seat_picture(canvas.sprites, name, cards, seat.panel.size)
            foot = mix(SEAT_FILL, theme.GROUND, 0.3)
            plates.append(Plate(_numbers(seat.panel), tint, foot, theme.LINE, alpha=225, picture=picture))
        if seat.command:
            border = mix(COMMAND_FILL, theme.BRASS, 0.7 if seat.enlarged else 0.4)
            plates.append(Plate(_numbers(seat.command.panel), COMMAND_FILL, COMMAND_FILL, border, alpha=215))
    canvas.blit(_backdrop(canvas.rect.size, tuple(plates)))
    canvas.shadow(layout.side.preview)


def _numbers(rect: pygame.Rect) -> tuple[int, int, int, int]:
    return rect.left, rect.top, rect.width, rect.height


@lru_cache(maxsize=1)
def _backdrop(window: Size, plates: tuple[Plate, ...]) -> pygame.Surface:
    px, surface = Scale.of(window), drawing.ambient(window).copy()
    for place, top, bottom, border, radius, alpha, picture in plates:
        surface.blit(drawing.panel(place[2:], px(radius), top, bottom, border, px(1), alpha), place[:2])
        if picture:
            playmat = drawing.rounded(picture, px(radius))
            playmat.set_alpha(PLAYMAT_ALPHA)
            surface.blit(playmat, place[:2])
    return surface
