"""The explanation that appears when the pointer rests on a control."""

import pygame

from game.ui import theme
from game.ui.text import Run
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Control

DELAY = 0.45
WIDEST = 360
PADDING = 10


def draw_tooltip(canvas: Canvas, control: Control) -> None:
    padding = canvas.px(PADDING)
    paragraph = canvas.wrap([Run(control.tooltip, theme.BODY.sized(16))], canvas.px(WIDEST))
    width = max(place.right for _run, place in paragraph.pieces)
    box = pygame.Rect(0, 0, width + 2 * padding, paragraph.height + 2 * padding)
    box.midbottom = control.rect.centerx, control.rect.top - padding
    if box.top < 0:
        box.top = control.rect.bottom + padding
    box.clamp_ip(canvas.rect.inflate(-padding, -padding))
    canvas.shadow(box)
    canvas.panel(box, theme.RAISED, theme.BRASS, radius=8)
    canvas.paragraph(paragraph, (box.left + padding, box.top + padding))
