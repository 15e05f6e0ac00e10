"""A number between a minus and a plus."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ui import drawing, theme
from game.ui.widgets.buttons import RADIUS
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Control

MINUS: tuple[drawing.Stroke, ...] = (((0.12, 0.5), (0.88, 0.5)),)


def stepper(
    canvas: Canvas, name: str, rect: pygame.Rect, count: int, label: str, change: Callable[[int], object]
) -> None:
    """The controls are "NAME.less" and "NAME.more". The bare count stands in for a label that does not fit."""
    canvas.panel(rect, theme.GROUND, theme.BRASS if count else theme.LINE, radius=RADIUS)
    less = pygame.Rect(rect.topleft, (rect.height, rect.height))
    more = less.move_to(right=rect.right)
    for suffix, place, strokes, step in (("less", less, MINUS, -1), ("more", more, drawing.PLUS, 1)):
        color = theme.LINE
        if count + step >= 0:
            color = theme.TEXT
            if canvas.add(Control(f"{name}.{suffix}", place, partial(change, step))):
                canvas.panel(place, theme.RAISED, theme.GOLD, radius=RADIUS)
                color = theme.GOLD
        canvas.icon(strokes, 15, color, center=place.center)
    style = theme.STRONG.sized(16).colored(theme.GOLD if count else theme.MUTED)
    fits = canvas.text_width(label, style) <= more.left - less.right
    canvas.text(label if fits else str(count), style, center=(rect.centerx, rect.centery + 1))
