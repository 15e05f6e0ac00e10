"""A question asked before something is lost for good."""

import pygame

from game.i18n import _
from game.ui import theme
from game.ui.text import Run
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Action
from game.ui.widgets.dialog import draw_box
from game.ui.widgets.page import GAP, split

WIDTH = 760
PADDING = 40
BUTTON_SIZE = (220, 52)


def ask(
    canvas: Canvas,
    question: str,
    yes_label: str,
    on_yes: Action,
    on_no: Action,
    other: tuple[str, Action] | None = None,
) -> None:
    """Draw it last. The controls are "question.yes", "question.no" and any "question.other"."""
    px = canvas.px
    words = canvas.wrap([Run(question, theme.HEADING.sized(24))], px(WIDTH - 2 * PADDING), centered=True)
    box = pygame.Rect(0, 0, px(WIDTH), words.height + px(3 * PADDING + BUTTON_SIZE[1]))
    box.center = canvas.rect.center
    draw_box(canvas, "question", box, on_no, shadow=True)
    canvas.paragraph(words, (box.left + px(PADDING), box.top + px(PADDING)))
    answers = [("no", _("Cancel"), on_no), *([("other", *other)] if other else []), ("yes", yes_label, on_yes)]
    row = pygame.Rect((0, 0), px.size(len(answers) * (BUTTON_SIZE[0] + GAP) - GAP, BUTTON_SIZE[1]))
    row.midbottom = box.centerx, box.bottom - px(PADDING)
    for place, (name, label, action) in zip(split(row, len(answers), px(GAP)), answers, strict=True):
        button(canvas, f"question.{name}", place, label, action)
