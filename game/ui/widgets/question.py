"""A question asked before something is lost for good."""

import pygame

from game.i18n import _
from game.ui import theme
from game.ui.text import Run
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Action, Control

WIDTH = 760
PADDING = 40
BUTTON_SIZE = (220, 52)


def ask(canvas: Canvas, question: str, yes_label: str, on_yes: Action, on_no: Action) -> None:
    """Draw it last. The controls are "question.yes" and "question.no"."""
    px = canvas.px
    words = canvas.wrap([Run(question, theme.HEADING.sized(24))], px(WIDTH - 2 * PADDING), centered=True)
    box = pygame.Rect(0, 0, px(WIDTH), words.height + px(3 * PADDING + BUTTON_SIZE[1]))
    box.center = canvas.rect.center
    canvas.dim()
    canvas.modal("question.outside", on_no)
    canvas.add(Control("question.box", box))
    canvas.shadow(box, 48)
    canvas.panel(box, theme.PANEL, theme.BRASS, top=theme.mix(theme.PANEL, theme.ARCHENEMY_LIGHT, 0.25), radius=16)
    canvas.paragraph(words, (box.left + px(PADDING), box.top + px(PADDING)))
    place = pygame.Rect((0, 0), px.size(*BUTTON_SIZE)).move_to(bottom=box.bottom - px(PADDING))
    button(canvas, "question.no", place.move_to(right=box.centerx - px(8)), _("Cancel"), on_no)
    button(canvas, "question.yes", place.move_to(left=box.centerx + px(8)), yes_label, on_yes)
