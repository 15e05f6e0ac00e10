"""Whose decision it is, why, and the buttons that answer it."""

import pygame

from game.i18n import _
from game.ui import text, theme
from game.ui.screens.table.replies.reply import Button, Prompt
from game.ui.screens.table.replies.words import decider_name
from game.ui.screens.table.table import Table
from game.ui.theme import mix
from game.ui.widgets import Canvas, ScrollArea, button

PADDING = 18
BUTTON_HEIGHT = 52
NARROWEST_BUTTON = 56


class PromptPanel:
    def __init__(self) -> None:
        self._text = ScrollArea("prompt.text")

    def draw(self, canvas: Canvas, table: Table) -> None:
        px, panel, question = canvas.px, table.layout.prompt, table.flow.question
        prompt = table.reply.prompt()
        inner = panel.inflate(-2 * px(PADDING), -2 * px(PADDING - 3))
        if question:
            canvas.glow(panel, theme.DECISION, 18, 0.3)
            top, border = mix(theme.PANEL, theme.DECISION, 0.14), mix(theme.PANEL, theme.DECISION, 0.75)
            canvas.panel(panel, mix(theme.PANEL, theme.DECISION, 0.04), border, top=top)
            whose, color = _("{player} to decide").format(player=decider_name(table.view, question)), theme.DECISION
        else:
            canvas.panel(panel)
            whose, color = _("Game over") if table.view.is_over else _("Playing on…"), theme.MUTED
        y = inner.top + px(9)
        tally = canvas.text(prompt.tally, theme.NOTE, midright=(inner.right, y))
        canvas.text(whose.upper(), theme.LABEL.colored(color), tally.left - inner.left, midleft=(inner.left, y))
        canvas.text(prompt.title, theme.HEADING.sized(29), inner.width, midleft=(inner.left, inner.top + px(42)))

        row = pygame.Rect(inner.left, inner.bottom - px(BUTTON_HEIGHT), inner.width, px(BUTTON_HEIGHT))
        bottom = row.top - px(4) if prompt.main else inner.bottom
        area = pygame.Rect(inner.left, inner.top + px(65), inner.width + px(12), bottom - inner.top - px(65))
        words, style = prompt.text, theme.BODY
        if advice := table.hints.advice.words:
            words, style = _("Hint: {advice}").format(advice=advice), theme.STRONG.colored(theme.HINT)
        paragraph = canvas.wrap(text.with_mana(words, style, table.player_names), inner.width)
        with self._text.view(canvas, area, paragraph.height) as content:
            canvas.paragraph(paragraph, content.topleft)
        _draw_buttons(canvas, table, prompt, row)


def _draw_buttons(canvas: Canvas, table: Table, prompt: Prompt, row: pygame.Rect) -> None:
    px, others, left = canvas.px, prompt.others, row.left
    if table.flow.session.can_cancel and not table.flow.gate:
        others = (Button("cancel", _("Cancel"), table.flow.cancel), *others)
    for name, label, action in others:
        width = max(px(NARROWEST_BUTTON), canvas.text_width(label, theme.STRONG) + px(30))
        place = pygame.Rect(left, row.top, width, row.height)
        button(canvas, f"prompt.{name}", place, label, action and table.doing(action))
        left = place.right + px(10)
    if prompt.main:
        place = pygame.Rect(left, row.top, row.right - left, row.height)
        press = prompt.main.action and table.doing(prompt.main.action)
        button(canvas, "prompt.main", place, prompt.main.label, press, main=True, key=pygame.KSCAN_SPACE)
