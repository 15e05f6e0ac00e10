"""A window on content that is taller than its room."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.ui import theme
from game.ui.theme import Point
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Control

WHEEL_STEP = 60
BAR_ROOM = 14
BAR_WIDTH = 6
SHORTEST_THUMB = 32


class ScrollArea:
    """Keep one for as long as it is on screen. With `follow_end`, as for a log, a view at the end stays there."""

    def __init__(self, name: str, follow_end: bool = False) -> None:
        self.name = name
        self.offset = 0
        self._follow_end = follow_end
        self._overflow = 0

    @contextmanager
    def view(self, canvas: Canvas, rect: pygame.Rect, content_height: int) -> Iterator[pygame.Rect]:
        """Clip to `rect`, and give the rectangle in which to draw the whole content."""
        following = self._follow_end and self.offset == self._overflow
        self._overflow = max(0, content_height - rect.height)
        self._scroll_to(self._overflow if following else self.offset)
        step = canvas.px(WHEEL_STEP)
        canvas.add(Control(self.name, rect, on_scroll=lambda notches: self._scroll_to(self.offset - notches * step)))
        width = rect.width - (canvas.px(BAR_ROOM) if self._overflow else 0)
        with canvas.clipped(rect):
            yield pygame.Rect(rect.left, rect.top - self.offset, width, content_height)
        if self._overflow:
            self._draw_bar(canvas, rect, content_height)

    def _scroll_to(self, offset: float) -> None:
        self.offset = max(0, min(round(offset), self._overflow))

    def _draw_bar(self, canvas: Canvas, rect: pygame.Rect, content_height: int) -> None:
        px = canvas.px
        length = max(px(SHORTEST_THUMB), rect.height * rect.height // content_height)
        travel = max(1, rect.height - length)

        def move_thumb(point: Point | None) -> None:
            if point:
                self._scroll_to((point[1] - rect.top - length / 2) / travel * self._overflow)

        name = f"{self.name}.bar"
        track = pygame.Rect(rect.right - px(BAR_ROOM), rect.top, px(BAR_ROOM), rect.height)
        hovered = canvas.add(Control(name, track, lambda: move_thumb(canvas.controls.pointer), on_drag=move_thumb))
        top = rect.top + travel * self.offset // self._overflow
        thumb = pygame.Rect(rect.right - px(BAR_WIDTH), top, px(BAR_WIDTH), length)
        color = theme.BRASS if hovered or canvas.is_pressed(name) else theme.mix(theme.LINE, theme.MUTED, 0.3)
        canvas.panel(thumb, color, None)
