"""A picture that is kept from frame to frame, and painted again only where it has changed."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

import pygame

from game.ui.theme import Point
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Action, Control


class Part(NamedTuple):
    """`paint` must draw through the canvas's methods, never on its surface. `shift` moves what it has drawn.

    It is called again only when `state` changes, when the pointer enters, leaves or presses one of its controls, and
    when a picture that it was waiting for arrives.
    """

    name: Hashable
    paint: Callable[[Canvas], object]
    state: object = None
    shift: Point = (0, 0)

    def shifted(self, shift: Point) -> "Part":
        return Part(self.name, self.paint, self.state, shift)


# An image, the place of the piece of it that shows, and that piece.
_Stroke = tuple[pygame.Surface, pygame.Rect, pygame.Rect]


class _Recording(Canvas):
    """Notes what a part draws and registers, in place of doing it."""

    def __init__(self, canvas: Canvas, paint: Callable[[Canvas], object], state: object) -> None:
        vars(self).update(vars(canvas))
        self.state = state
        self.strokes: list[_Stroke] = []
        self.registrations: list[Action] = []
        self.control_names: set[str] = set()
        with self.sprites.noting_stand_ins() as self.awaited:
            paint(self)
        places = [place for _image, place, _piece in self.strokes]
        self.bounds = places[0].unionall(places) if places else pygame.Rect()

    def blit(self, image: pygame.Surface, **anchor: Point) -> pygame.Rect:
        rect = image.get_rect(**anchor)
        if place := rect.clip(self.surface.get_clip()):
            self.strokes.append((image, place, place.move(-rect.left, -rect.top)))
        return rect

    def _register(self, control: Control) -> None:
        self.control_names.add(control.name)
        self.registrations.append(partial(self.controls.add, control))

    def hint(self, rect: pygame.Rect, tooltip: str) -> pygame.Rect:
        self.registrations.append(partial(self.controls.add_hint, rect, tooltip))
        return rect

    def shortcut(self, scancode: int, action: Action) -> None:
        self.registrations.append(partial(super().shortcut, scancode, action))


# A part's strokes, their shift, and the area that they cover.
_Placed = tuple[list[_Stroke], Point, pygame.Rect]


class Layer:
    """The lowest part must be opaque and fill the window."""

    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._recordings: dict[Hashable, _Recording] = {}
        self._placed: dict[Hashable, _Placed] = {}
        self._hovered: set[str] = set()
        self._pressed: set[str] = set()
        self._sprites_revision = self._scan_arrivals = 0

    def forget(self) -> None:
        """Every part will be asked to paint again."""
        self._recordings = {}

    def draw(self, canvas: Canvas, parts: Iterable[Part]) -> None:
        """The lowest part comes first."""
        self._forget_touched(canvas)
        self._forget_stand_ins(canvas)
        if self._picture.size != canvas.rect.size:
            self._picture, self._placed = canvas.surface.copy(), {}
        before, self._placed = self._placed, {}
        for name, paint, state, shift in parts:
            recording = self._recordings.get(name)
            if recording is None or recording.state != state:
                recording = self._recordings[name] = _Recording(canvas, paint, state)
            for register in recording.registrations:
                register()
            self._placed[name] = recording.strokes, shift, recording.bounds.move(shift)
        self._repaint(_merged(_differences(before, self._placed)))
        canvas.surface.blit(self._picture)

    def _forget_touched(self, canvas: Canvas) -> None:
        hovered, pressed = _name_of(canvas.hovered), _name_of(canvas.controls.pressed)
        if touched := (hovered ^ self._hovered) | pressed | self._pressed:
            self._keep_only(lambda recording: touched.isdisjoint(recording.control_names))
        self._hovered, self._pressed = hovered, pressed

    def _forget_stand_ins(self, canvas: Canvas) -> None:
        sprites = canvas.sprites
        revision = sprites.revision
        if sprites.scan_arrivals != self._scan_arrivals:
            self.forget()
        elif revision != self._sprites_revision:
            self._keep_only(lambda recording: not (recording.awaited and sprites.has_news_of(recording.awaited)))
        self._sprites_revision, self._scan_arrivals = revision, sprites.scan_arrivals

    def _keep_only(self, is_good: Callable[[_Recording], bool]) -> None:
        self._recordings = {name: recording for name, recording in self._recordings.items() if is_good(recording)}

    def _repaint(self, areas: list[pygame.Rect]) -> None:
        placed = list(self._placed.values())
        bounds = [each[-1] for each in placed]
        for area in areas:
            self._picture.set_clip(area)
            for index in area.collidelistall(bounds):
                strokes, shift, _bounds = placed[index]
                if any(shift):
                    strokes = [(image, place.move(shift), piece) for image, place, piece in strokes]
                self._picture.blits(strokes, False)


def _name_of(control: Control | None) -> set[str]:
    return {control.name} if control else set()


def _differences(before: dict[Hashable, _Placed], after: dict[Hashable, _Placed]) -> list[pygame.Rect]:
    """Where the parts that have changed were, and where they are."""
    changed = [name for name, placed in after.items() if before.get(name) != placed]
    changed += before.keys() - after.keys()
    return [placed[name][-1] for name in changed for placed in (before, after) if name in placed]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these, and do not overlap."""
    merged: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
