"""A choice out of a list that opens."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.ui import drawing, theme
from game.ui.art.lettering import halved
from game.ui.widgets.buttons import RADIUS
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Control
from game.ui.widgets.page import shrunk_to_fit
from game.ui.widgets.scroll import ScrollArea

ROW_HEIGHT = 40
ROWS_IN_VIEW = 8
PADDING = 6
NARROWEST_LIST = 280
ROW_MARGINS = 70  # for the padding, the check mark and the scroll bar


class Dropdown:
    """Keep one for as long as it is on screen. Its rows are the controls "NAME:KEY"."""

    def __init__(self, name: str, on_choose: Callable[[str], object]) -> None:
        self.name = name
        self.is_open = False
        self._on_choose = on_choose
        self._rows = ScrollArea(f"{name}.list")

    def draw(self, canvas: Canvas, rect: pygame.Rect, options: Mapping[str, str], chosen: str) -> None:
        """`options` maps keys to labels."""
        px = canvas.px
        label, room = options[chosen], rect.width - px(44)
        tooltip = label if canvas.text_width(label, theme.STRONG) > room else ""
        lit = canvas.add(Control(self.name, rect, self._toggle, tooltip=tooltip)) or self.is_open
        canvas.panel(rect, theme.RAISED, theme.BRASS if lit else theme.LINE, radius=RADIUS)
        color = theme.GOLD if lit else theme.MUTED
        canvas.icon(drawing.CHEVRON_DOWN, 15, color, midright=(rect.right - px(12), rect.centery))
        _draw_label(canvas, label, pygame.Rect(rect.left + px(12), rect.top + 1, room, rect.height))
        if self.is_open:
            canvas.popup(partial(self._draw_list, canvas, rect, options, chosen))

    def _draw_list(self, canvas: Canvas, field: pygame.Rect, options: Mapping[str, str], chosen: str) -> None:
        px = canvas.px
        row_height, padding = px(ROW_HEIGHT), px(PADDING)
        widest = max(canvas.text_width(label, theme.STRONG) for label in options.values()) + px(ROW_MARGINS)
        size = max(field.width, px(NARROWEST_LIST), widest), row_height * min(len(options), ROWS_IN_VIEW) + 2 * padding
        box = pygame.Rect((field.left, field.bottom + padding), size)
        if box.bottom > canvas.rect.bottom:
            box.bottom = field.top - padding
        box.clamp_ip(canvas.rect)
        canvas.modal(f"{self.name}.outside", self._toggle)
        canvas.shadow(box, 28)
        canvas.panel(box, theme.RAISED, theme.BRASS, radius=RADIUS)
        with self._rows.view(canvas, box.inflate(-2 * padding, -2 * padding), row_height * len(options)) as content:
            for index, (key, label) in enumerate(options.items()):
                row = pygame.Rect(content.left, content.top + index * row_height, content.width, row_height)
                if canvas.add(Control(f"{self.name}:{key}", row, partial(self._choose, key))):
                    canvas.panel(row, theme.LINE, None, radius=RADIUS - 2)
                style = theme.STRONG.colored(theme.GOLD) if key == chosen else theme.BODY
                canvas.text(label, style, row.width - px(40), midleft=(row.left + px(8), row.centery))
                if key == chosen:
                    canvas.icon(drawing.CHECK, 15, theme.GOLD, midright=(row.right - px(8), row.centery))

    def _toggle(self) -> None:
        self.is_open = not self.is_open

    def _choose(self, key: str) -> None:
        self.is_open = False
        self._on_choose(key)


def _draw_label(canvas: Canvas, label: str, room: pygame.Rect) -> None:
    """A long one is smaller, and then on two lines."""
    lines, style = [label], shrunk_to_fit(canvas, label, theme.STRONG, room.width)
    if canvas.text_width(label, style) > room.width:
        lines = halved(label)
    spacing = style.scaled(canvas.px).size
    for index, line in enumerate(lines):
        y = room.centery + round((index - (len(lines) - 1) / 2) * spacing)
        canvas.text(line, style, room.width, midleft=(room.left, y))
