"""The Hint button, and a hint's arrows."""

import pygame

from game.i18n import _
from game.ui import theme
from game.ui.screens.table.paint.arrows import ends_of
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas, button

BUTTON_SIZE = (92, 30)


def draw_hint(canvas: Canvas, table: Table) -> None:
    if not table.hints.can_ask or table.toolbox.is_open:
        return
    px, layout = canvas.px, table.layout
    shown = [pair for pair in table.hints.advice.pairs if set(pair) <= layout.places.keys()]
    for start, end in dict.fromkeys(ends_of(layout, *pair) for pair in shown):
        canvas.arrow(start, end, theme.HINT, 5)
    place = pygame.Rect((0, 0), px.size(*BUTTON_SIZE))
    place.midright = layout.prompt.right - px(18), layout.prompt.top - px(3)
    tip = _("What the hard computer player would do (H)")
    button(canvas, "hint", place, _("Hint"), table.doing(table.hints.toggle), key=pygame.KSCAN_H, tooltip=tip)
