"""What marks an assisted card in a list."""

import pygame

from game.ui import theme
from game.ui.theme import Point
from game.ui.widgets import Canvas

COLOR = theme.rgb("#FF9A4D")


def draw_mark(canvas: Canvas, center: Point, diameter: int) -> None:
    dot = pygame.Rect((0, 0), canvas.px.size(diameter / 2, diameter / 2)).move_to(center=center)
    canvas.panel(dot, COLOR, None, radius=diameter)
