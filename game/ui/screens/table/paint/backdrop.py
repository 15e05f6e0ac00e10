"""The large, still shapes under everything, painted once for each arrangement."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui import drawing, theme
from game.ui.portraits import seat_picture
from game.ui.screens.table.layout import SeatLayout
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


def draw_ground(canvas: Canvas, table: Table) -> None:
    layout = table.layout
    edges = (
        Plate(_numbers(layout.side.panel.inflate(2, 2).move(1, 0)), SIDE_FILL, theme.GROUND, theme.LINE, 0),
        Plate(_numbers(layout.bar.inflate(4, 2).move(0, -1)), theme.PANEL, SIDE_FILL, theme.LINE, 0),
    )
    canvas.blit(_ground(canvas.rect.size, edges, canvas.px))
    canvas.shadow(layout.side.preview)


def draw_plates(canvas: Canvas, table: Table, seat: SeatLayout) -> None:
    plates = []
    if not seat.enlarged:
        tint = mix(SEAT_FILL, table.colors[seat.seat], 0.07)
        name, cards = table.view.name(seat.seat), table.flow.session.deck_lists[seat.seat]
        picture = seat_picture(canvas.sprites, name, cards, seat.panel.size)
        foot = mix(SEAT_FILL, theme.GROUND, 0.3)
        plates.append(Plate(_numbers(seat.panel), tint, foot, theme.LINE, alpha=225, picture=picture))
    if seat.command:
        border = mix(COMMAND_FILL, theme.BRASS, 0.7 if seat.enlarged else 0.4)
        plates.append(Plate(_numbers(seat.command.panel), COMMAND_FILL, COMMAND_FILL, border, alpha=215))
    if plates:
        canvas.blit(_tile(canvas.rect.size, tuple(plates), canvas.px), topleft=plates[0].place[:2])


def _numbers(rect: pygame.Rect) -> tuple[int, int, int, int]:
    return rect.left, rect.top, rect.width, rect.height


@lru_cache(maxsize=1)
def _ground(window: Size, plates: tuple[Plate, ...], px: Scale) -> pygame.Surface:
    return _painted(window, pygame.Rect((0, 0), window), plates, px)


@lru_cache(maxsize=8)
def _tile(window: Size, plates: tuple[Plate, ...], px: Scale) -> pygame.Surface:
    """One seat's plates, which lie within the first."""
    return _painted(window, pygame.Rect(plates[0].place), plates, px)


def _painted(window: Size, area: pygame.Rect, plates: tuple[Plate, ...], px: Scale) -> pygame.Surface:
    """With the background, since an opaque picture is the quickest to draw."""
    surface = pygame.Surface(area.size)
    surface.blit(drawing.ambient(window), area=area)
    for place, top, bottom, border, radius, alpha, picture in plates:
        corner = place[0] - area.left, place[1] - area.top
        surface.blit(drawing.panel(place[2:], px(radius), top, bottom, border, px(1), alpha), corner)
        if picture:
            playmat = drawing.rounded(picture, px(radius))
            playmat.set_alpha(PLAYMAT_ALPHA)
            surface.blit(playmat, corner)
    return surface
