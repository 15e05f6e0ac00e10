"""What was drawn in the last frame and can be used, and the mouse and keys that use it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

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


class Controls:
    """Controls are registered anew in every frame, the topmost last. Their names carry hover and press across."""

    def __init__(self) -> None:
        self.shortcuts: dict[int, Action] = {}
        self.pointer: Point | None = None
        self.pressed: Control | None = None
        self.dragging = False
        self.rested = False  # whether the pointer has stayed on one thing for long enough to have it explained
        self.uses = 0  # grows with every click, key and turn of the wheel
        self._pressed_at: Point = (0, 0)
        self._drawn: list[Control] = []
        self._hints: list[tuple[pygame.Rect, str, int]] = []
        # The rectangles of the two lists above, which pygame can search far faster than a loop.
        self._rects: list[pygame.Rect] = []
        self._hint_rects: list[pygame.Rect] = []

    def clear(self) -> None:
        for listed in (self._drawn, self._hints, self._rects, self._hint_rects):
            listed.clear()
        self.shortcuts.clear()

    def add(self, control: Control) -> None:
        self._drawn.append(control)
        self._rects.append(control.rect)

    def add_hint(self, rect: pygame.Rect, tooltip: str) -> None:
        """A tooltip that leaves clicks to the control under it."""
        self._hints.append((rect, tooltip, len(self._drawn)))
        self._hint_rects.append(rect)

    @property
    def hints(self) -> dict[str, pygame.Rect]:
        return {tooltip: rect for rect, tooltip, _depth in self._hints}

    def explainable(self) -> Control | None:
        """What has a tooltip under the pointer: a hint that no later control covers, or else the control."""
        point = self.pointer
        if hits := _holding(point, self._hint_rects):
            rect, tooltip, depth = self._hints[hits[-1]]
            if not _holding(point, self._rects[depth:]):
                return Control(f"hint:{rect.topleft}", rect, tooltip=tooltip)
        control = self.at(point)
        return control if control and control.tooltip else None

    def __getitem__(self, name: str) -> Control:
        return {control.name: control for control in self._drawn}[name]

    def __iter__(self) -> Iterator[Control]:
        return iter(self._drawn)

    def __contains__(self, name: str) -> bool:
        return name in self.names

    @property
    def names(self) -> list[str]:
        return [control.name for control in self._drawn]

    def under(self, point: Point | None) -> list[Control]:
        """The controls at a point, topmost first."""
        return [self._drawn[place] for place in reversed(_holding(point, self._rects))]

    def at(self, point: Point | None) -> Control | None:
        return next(iter(self.under(point)), None)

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


def _holding(point: Point | None, rects: list[pygame.Rect]) -> list[int]:
    return pygame.Rect(point, (1, 1)).collidelistall(rects) if point else []
