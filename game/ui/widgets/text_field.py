"""One line of text that the player types."""

import unicodedata
from collections.abc import Callable

import pygame

from game.ui import theme
from game.ui.widgets.buttons import RADIUS
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Control

PADDING = 12
KEY_REPEAT = (400, 35)  # milliseconds before the first repeat, and between the rest
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
STYLE = theme.STRONG.sized(18)


class TextField:
    """Keep one for as long as it is on screen, and pass it the screen's events. A first click selects all."""

    def __init__(self, name: str, on_change: Callable[[str], object], longest: int) -> None:
        self.name = name
        self.has_focus = False
        self._on_change, self._longest = on_change, longest
        self._text, self._caret, self._all_selected = "", 0, False

    def focus(self) -> None:
        self.has_focus, self._all_selected, self._caret = True, True, len(self._text)
        pygame.key.set_repeat(*KEY_REPEAT)

    def blur(self) -> None:
        self.has_focus = False
        pygame.key.set_repeat()

    def draw(self, canvas: Canvas, rect: pygame.Rect, text: str, hint: str) -> None:
        """`hint` shows while there is no text."""
        px = canvas.px
        self._text, self._caret = text, min(self._caret, len(text))
        if self.has_focus and canvas.controls.pressed and not canvas.is_pressed(self.name):
            self.blur()
        inner = rect.inflate(-2 * px(PADDING), -px(PADDING))
        caret = canvas.text_width(text[: self._caret], STYLE) if self.has_focus else 0
        left = inner.left - max(0, caret + px(2) - inner.width)
        hovered = canvas.add(Control(self.name, rect, lambda: self._click(canvas, left)))
        border = theme.GOLD if self.has_focus else theme.BRASS if hovered else theme.mix(theme.LINE, theme.MUTED, 0.2)
        canvas.panel(rect, theme.GROUND, border, radius=RADIUS)
        with canvas.clipped(inner):
            if self.has_focus and self._all_selected:
                canvas.surface.fill(theme.HERO_LIGHT, (left, inner.top, caret, inner.height))
            style = STYLE if text else theme.NOTE.sized(STYLE.size)
            canvas.text(text or hint, style, None if self.has_focus else inner.width, midleft=(left, rect.centery + 1))
            if self.has_focus:
                canvas.surface.fill(theme.GOLD, (left + caret, inner.top, px(2), inner.height))
        if self.has_focus:
            for key in (pygame.KSCAN_ESCAPE, pygame.KSCAN_RETURN):
                canvas.shortcut(key, self.blur)

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the field used the event."""
        if not self.has_focus:
            return False
        if event.type == pygame.TEXTINPUT:
            self._replace(self._caret, self._caret, event.text)
        elif event.type == pygame.KEYDOWN:
            self._press(event.scancode, bool(event.mod & COMMAND_KEYS))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.blur()
        else:
            return False
        return True

    def _click(self, canvas: Canvas, left: int) -> None:
        if self.has_focus and (pointer := canvas.controls.pointer):
            edges = [left + canvas.text_width(self._text[:end], STYLE) for end in range(len(self._text) + 1)]
            self._move_to(edges.index(min(edges, key=lambda edge: abs(edge - pointer[0]))))
        else:
            self.focus()

    def _press(self, scancode: int, command: bool) -> None:
        match scancode:
            case pygame.KSCAN_BACKSPACE:
                self._replace(max(0, self._caret - 1), self._caret, "")
            case pygame.KSCAN_DELETE:
                self._replace(self._caret, self._caret + 1, "")
            case pygame.KSCAN_LEFT:
                self._move_to(0 if self._all_selected else self._caret - 1)
            case pygame.KSCAN_RIGHT:
                self._move_to(self._caret + 1)
            case pygame.KSCAN_HOME:
                self._move_to(0)
            case pygame.KSCAN_END:
                self._move_to(len(self._text))
            case pygame.KSCAN_A if command:
                self.focus()
            case pygame.KSCAN_V if command:
                self._replace(self._caret, self._caret, " ".join(pygame.scrap.get_text().split()))

    def _move_to(self, caret: int) -> None:
        self._caret, self._all_selected = max(0, min(caret, len(self._text))), False

    def _replace(self, start: int, end: int, typed: str) -> None:
        before, after = ("", "") if self._all_selected else (self._text[:start], self._text[end:])
        typed = "".join(letter for letter in typed if unicodedata.category(letter) != "Cc")
        before += typed[: max(0, self._longest - len(before) - len(after))]
        self._text = before + after
        self._move_to(len(before))
        self._on_change(self._text)
