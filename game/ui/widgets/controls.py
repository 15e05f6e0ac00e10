"""What was drawn in the last frame and can be used, and the mouse and keys that use it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui.theme import Point

Action = Callable[[], object]
DRAG_DISTANCE = 6  # a hand that moves less than this meant to click


@dataclass(frozen=True)
class Control:
    """A named rectangle. `subject` is whatever the screen wants to know about the thing under the pointer."""

    name: str
    rect: pygame.Rect
    on_click: Action | None = None
    on_right_click: Action | None = None
    on_scroll: Callable[[float], object] | None = None
    on_drag: Callable[[Point], object] | None = None
    on_drop: Callable[[Point], object] | None = None
    tooltip: str = ""
    subject: object = None


class Hint(NamedTuple):
    """A tooltip that leaves clicks to the control under it."""

    rect: pygame.Rect
    tooltip: str


class Register:
    """Controls and hints as they were drawn, the topmost last, and keys."""

    def __init__(self) -> None:
        self.shortcuts: dict[int, Action] = {}
        self._entries: list[Control | Hint] = []
        self._rects: list[pygame.Rect] = []  # of the entries; pygame can search these far faster than a loop

    def clear(self) -> None:
        self._entries.clear()
        self._rects.clear()
        self.shortcuts.clear()

    def add(self, entry: Control | Hint) -> None:
        self._entries.append(entry)
        self._rects.append(entry.rect)

    def extend(self, others: Iterable["Register"]) -> None:
        for other in others:
            self._entries += other._entries
            self._rects += other._rects
            if other.shortcuts:
                self.shortcuts |= other.shortcuts

    @property
    def hints(self) -> dict[str, pygame.Rect]:
        return {entry.tooltip: entry.rect for entry in self._entries if isinstance(entry, Hint)}

    def __getitem__(self, name: str) -> Control:
        return {control.name: control for control in self}[name]

    def __iter__(self) -> Iterator[Control]:
        return (entry for entry in self._entries if isinstance(entry, Control))

    def __contains__(self, name: str) -> bool:
        return name in self.names

    @property
    def names(self) -> list[str]:
        return [control.name for control in self]

    def under(self, point: Point | None) -> list[Control]:
        """The controls at a point, topmost first."""
        return [entry for entry in self._holding(point) if isinstance(entry, Control)]

    def at(self, point: Point | None) -> Control | None:
        return next(iter(self.under(point)), None)

    def _holding(self, point: Point | None) -> list[Control | Hint]:
        places = pygame.Rect(point, (1, 1)).collidelistall(self._rects) if point else []
        return [self._entries[place] for place in reversed(places)]


class Controls(Register):
    """Controls are registered anew in every frame. Their names carry hover and press across."""

    def __init__(self) -> None:
        super().__init__()
        self.pointer: Point | None = None
        self.pressed: Control | None = None
        self.dragging = False
        self.rested = False  # whether the pointer has stayed on one thing for long enough to have it explained
        self.uses = 0  # grows with every click, key and turn of the wheel
        self._pressed_at: Point = (0, 0)

    def explainable(self) -> Control | None:
        """The topmost hint or control under the pointer, if it has a tooltip."""
        top = next(iter(self._holding(self.pointer)), None)
        if isinstance(top, Hint):
            return Control(f"hint:{top.rect.topleft}", top.rect, tooltip=top.tooltip)
        return top if top and top.tooltip else None

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether a control used the event."""
        self.uses += event.type in (pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN)
        match event.type:
            case pygame.MOUSEMOTION:
                return self._move(event.pos)
            case pygame.MOUSEBUTTONDOWN:
                return self._press(event.pos, event.button)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._release(event.pos)
            case pygame.MOUSEWHEEL:
                return self._scroll(event.y)
            case pygame.KEYDOWN if event.scancode in self.shortcuts:
                self.shortcuts[event.scancode]()
                return True
            case pygame.WINDOWLEAVE:
                self.pointer = None
        return False

    def _move(self, point: Point) -> bool:
        self.pointer = point
        if not self.pressed or not (self.pressed.on_drag or self.pressed.on_drop):
            return False
        self.dragging |= pygame.Vector2(point).distance_to(self._pressed_at) >= DRAG_DISTANCE
        if self.dragging and self.pressed.on_drag:
            self.pressed.on_drag(point)
        return self.dragging

    def _press(self, point: Point, button: int) -> bool:
        self.pointer = point
        control = self.at(point)
        if control and button == pygame.BUTTON_LEFT:
            self.pressed, self._pressed_at = control, point
            return True
        if control and button == pygame.BUTTON_RIGHT and control.on_right_click:
            control.on_right_click()
            return True
        return False

    def _release(self, point: Point) -> bool:
        pressed, dragged = self.pressed, self.dragging
        self.pointer, self.pressed, self.dragging = point, None, False
        if not pressed:
            return False
        control = self.at(point)
        if dragged:
            if pressed.on_drop:
                pressed.on_drop(point)
        elif control and control.name == pressed.name and control.on_click:
            control.on_click()
        return True

    def _scroll(self, notches: float) -> bool:
        for control in self.under(self.pointer):
            if control.on_scroll:
                control.on_scroll(notches)
                return True
        return False
