"""The fields of a tool's form. Each is drawn as it is asked for, and gives its present value."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import pygame

from game.ui import drawing, theme
from game.ui.widgets import Action, Canvas, Control, icon_button
from game.ui.widgets.page import cut
from game.ui.widgets.stepper import MINUS
from game.ui.widgets.text_field import TextField

T = TypeVar("T")
ROW_HEIGHT = 40
CHIP_HEIGHT = 34
GAP = 10
CHIP_GAP = 6
NUMBER_WIDTH = 84
LONGEST_NUMBER = 8
LONGEST_TEXT = 40
CHIP = theme.STRONG.sized(16)


class Sheet:
    """It keeps what has been entered, by each field's name. The controls are "sandbox.NAME"."""

    canvas: Canvas
    # What is left below the fields so far.
    room: pygame.Rect

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._fields: dict[str, TextField] = {}
        # The field that takes what is typed while none has the focus.
        self._default_field: TextField | None = None

    @property
    def is_typing(self) -> bool:
        return any(field.has_focus for field in self._fields.values())

    def blur(self) -> None:
        for field in self._fields.values():
            field.blur()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT and self._default_field and not self.is_typing:
            self._default_field.focus()
        return any(field.handle(event) for field in self._fields.values())

    def row(self, height: int = ROW_HEIGHT, gap: int = GAP) -> pygame.Rect:
        return cut(self.room, "top", self.canvas.px(height), self.canvas.px(gap))

    def label(self, words: str) -> None:
        row = self.row(20, 4)
        self.canvas.text(words, theme.NOTE, row.width, midleft=row.midleft)

    def note(self, words: str) -> None:
        height = self.canvas.wrapped(words, theme.NOTE, self.room.topleft, self.room.width).height
        cut(self.room, "top", height, self.canvas.px(GAP))

    def choice(self, name: str, options: Mapping[str, str], default: str = "") -> str:
        """One of `options`, which maps keys to labels."""
        chosen = self._values.get(name, default)
        chosen = chosen if chosen in options else next(iter(options))
        self._chips(name, options, (chosen,), lambda key: self._values.update({name: key}))
        return str(chosen)

    def several(self, name: str, options: Mapping[str, str], default: Sequence[str] = ()) -> list[str]:
        chosen = set(self._values.get(name, default))
        self._chips(name, options, chosen, lambda key: self._values.update({name: chosen ^ {key}}))
        return [key for key in options if key in chosen]

    def text(self, name: str, hint: str, default: str = "", longest: int = LONGEST_TEXT) -> str:
        return self._typed(name, self.row(), hint, default, longest).strip()

    def number(self, name: str, label: str, default: int, least: int, most: int) -> int:
        """The buttons keep it within the limits. What is typed may be past them, or no number, which counts as 0."""
        canvas, row = self.canvas, self.row()
        more, place, less = (cut(row, "right", canvas.px(each), canvas.px(6)) for each in (40, NUMBER_WIDTH, 40))
        canvas.text(label, theme.BODY, row.width, midleft=row.midleft)
        try:
            number = int(self._typed(name, place, "", str(default), LONGEST_NUMBER))
        except ValueError:
            number = 0
        self._steppers(name, less, more, lambda step: str(max(least, min(number + step, most))))
        return number

    def mana(self, symbols: Sequence[str], most: int) -> dict[str, int]:
        """How many of each symbol."""
        canvas, px, counts = self.canvas, self.canvas.px, {}
        for place, symbol in enumerate(symbols):
            if place % 2 == 0:
                row = self.row()
            cell = cut(row, "left", (self.room.width - px(GAP)) // 2, px(GAP))
            counts[symbol] = count = self._values.get(symbol, 0)
            canvas.blit(canvas.sprites.mana(symbol, px(30)), midleft=cut(cell, "left", px(40)).midleft)
            less, more = cut(cell, "left", px(40)), cut(cell, "right", px(40))
            canvas.text(str(count), theme.HEADING.colored(theme.GOLD if count else theme.MUTED), center=cell.center)
            self._steppers(symbol, less, more, partial(_stepped, count, most))
        return counts

    def kept(self, name: str, make: Callable[[], T]) -> T:
        """Something that lasts for as long as the form does."""
        if name not in self._values:
            self._values[name] = make()
        kept: T = self._values[name]
        return kept

    def _steppers(self, name: str, less: pygame.Rect, more: pygame.Rect, stepped: Callable[[int], object]) -> None:
        for suffix, rect, strokes, step in (("less", less, MINUS, -1), ("more", more, drawing.PLUS, 1)):
            press = partial(self._values.update, {name: stepped(step)})
            icon_button(self.canvas, f"sandbox.{name}.{suffix}", rect, strokes, press, "")

    def _typed(self, name: str, rect: pygame.Rect, hint: str, default: str, longest: int) -> str:
        if name not in self._fields:
            self._fields[name] = TextField(f"sandbox.{name}", partial(self._values.__setitem__, name), longest)
            self._default_field = self._default_field or self._fields[name]
        typed = str(self._values.get(name, default))
        self._fields[name].draw(self.canvas, rect, typed, hint)
        return typed

    def _chips(
        self, name: str, options: Mapping[str, str], chosen: Collection[str], choose: Callable[[str], object]
    ) -> None:
        px, row = self.canvas.px, pygame.Rect()
        for key, label in options.items():
            width = min(self.canvas.text_width(label, CHIP) + px(20), self.room.width)
            if width > row.width:
                row = self.row(CHIP_HEIGHT, CHIP_GAP)
            rect = cut(row, "left", width, px(CHIP_GAP))
            _draw_chip(self.canvas, f"sandbox.{name}:{key}", rect, label, key in chosen, partial(choose, key))
        self.row(0, GAP - CHIP_GAP)


def _stepped(count: int, most: int, step: int) -> int:
    return max(0, min(count + step, most))


def _draw_chip(canvas: Canvas, name: str, rect: pygame.Rect, label: str, chosen: bool, press: Action) -> None:
    """One that is chosen is filled, so that colour alone does not tell."""
    hovered = canvas.add(Control(name, rect, press))
    fill = theme.GOLD if chosen else theme.RAISED if hovered else theme.GROUND
    canvas.panel(rect, fill, theme.BRASS if chosen or hovered else theme.LINE, radius=9)
    style = CHIP.colored(theme.INK if chosen else theme.TEXT)
    canvas.text(label, style, rect.width - canvas.px(6), center=(rect.centerx, rect.centery + 1))
