"""A picture that is kept from frame to frame, and painted again only where it has changed."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import chain, zip_longest
from typing import Any, NamedTuple

import pygame

from game.ui import card_words
from game.ui.theme import Point
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Control, Register

IN_PLACE = (0, 0)
Shifts = Mapping[Any, Point]


class Part(NamedTuple):
    """`paint` must draw through the canvas's methods, never on its surface.

    It is called again when `state` changes, when the pointer enters, leaves or presses one of its controls, when a
    picture that it was waiting for arrives, and after `Layer.forget`. A `lasting` part is spared the last of these,
    so its `state` must hold all that it depends on.
    """

    name: Hashable
    paint: Callable[[Canvas], object]
    state: object = None
    lasting: bool = False
    follows: Hashable = None  # its key among the shifts


# An image, the place of the piece of it that shows, and that piece.
_Stroke = tuple[pygame.Surface, pygame.Rect, pygame.Rect]


class _Recorder(Canvas):
    """Notes what a part draws and registers, in place of doing it."""

    def __init__(self, canvas: Canvas) -> None:
        vars(self).update(vars(canvas))
        self.register = Register()
        self.strokes: list[_Stroke] = []

    def blit(self, image: pygame.Surface, **anchor: Point) -> pygame.Rect:
        rect = image.get_rect(**anchor)
        if place := rect.clip(self._surface.get_clip()):
            self.strokes.append((image, place, place.move(-rect.left, -rect.top)))
        return rect


class _Recording:
    __slots__ = ("awaited", "bounds", "names", "part", "places", "register", "shift", "strokes")

    def __init__(self, canvas: Canvas, part: Part) -> None:
        recorder = _Recorder(canvas)
        with canvas.sprites.noting_stand_ins() as self.awaited:
            part.paint(recorder)
        self.part, self.register, self.strokes = part, recorder.register, recorder.strokes
        self.names = set(self.register.names)
        self.places = [place for _image, place, _piece in self.strokes]
        self.bounds = _around(self.places)
        self.shift = IN_PLACE

    def move(self, shift: Point) -> pygame.Rect:
        """Returns the area that this changes."""
        x, y = shift[0] - self.shift[0], shift[1] - self.shift[1]
        before, self.bounds, self.shift = self.bounds, self.bounds.move(x, y), shift
        for place in self.places:
            place.move_ip(x, y)
        return before.union(self.bounds) if before else before

    def strokes_in(self, area: pygame.Rect) -> list[_Stroke]:
        if area.contains(self.bounds):
            return self.strokes
        return [self.strokes[index] for index in area.collidelistall(self.places)]

    def difference(self, other: "_Recording") -> pygame.Rect:
        unlike = (pair for pair in zip_longest(self.strokes, other.strokes) if pair[0] != pair[1])
        return _around([stroke[1] for pair in unlike for stroke in pair if stroke])


class Layer:
    """The lowest part must be opaque and fill the window."""

    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._recordings: dict[Hashable, _Recording] = {}
        self._outdated: set[Hashable] = set()
        self._hovered: set[str] = set()
        self._pressed: set[str] = set()
        self._sprites_revision = 0
        self._edition: object = None

    def forget(self) -> None:
        """Every part that is not lasting will be asked to paint again."""
        self._outdate(name for name, recording in self._recordings.items() if not recording.part.lasting)

    def draw(self, canvas: Canvas, parts: Iterable[Part], shifts: Shifts) -> None:
        """The lowest part comes first. `shifts` move what parts have drawn, but not their controls."""
        if self._picture.size != canvas.rect.size:
            self._picture, self._recordings = canvas.surface.copy(), {}
        self._outdate_touched(canvas)
        self._outdate_pictures(canvas)
        areas = _merged(self._record(canvas, parts, shifts))
        canvas.register.extend([recording.register for recording in self._recordings.values()])
        self._repaint(areas)
        canvas.cover(self._picture, areas)

    def _record(self, canvas: Canvas, parts: Iterable[Part], shifts: Shifts) -> list[pygame.Rect]:
        """Returns the areas that have changed."""
        before, after, outdated, changed = self._recordings, {}, self._outdated, []
        for part in parts:
            name = part.name
            old, shift = before.pop(name, None), shifts.get(part.follows, IN_PLACE)
            if old is None or name in outdated or (old.part is not part and old.part.state != part.state):
                after[name] = new = _Recording(canvas, part)
                new.move(shift)
                changed.append(new.difference(old) if old else new.bounds)
            else:
                after[name], old.part = old, part
                if old.shift != shift:
                    changed.append(old.move(shift))
        self._recordings, self._outdated = after, set()
        return changed + [gone.bounds for gone in before.values()]

    def _outdate(self, names: Iterable[Hashable]) -> None:
        self._outdated.update(names)

    def _outdate_touched(self, canvas: Canvas) -> None:
        hovered, pressed = _name_of(canvas.hovered), _name_of(canvas.controls.pressed)
        if touched := (hovered ^ self._hovered) | pressed | self._pressed:
            self._outdate(name for name, each in self._recordings.items() if not touched.isdisjoint(each.names))
        self._hovered, self._pressed = hovered, pressed

    def _outdate_pictures(self, canvas: Canvas) -> None:
        sprites, recordings = canvas.sprites, self._recordings
        revision, edition = sprites.revision, (sprites.scan_arrivals, canvas.px, card_words.edition())
        if edition != self._edition:
            self._outdate(recordings)
        elif revision != self._sprites_revision:
            waiting = ((name, each.awaited) for name, each in recordings.items() if each.awaited)
            self._outdate(name for name, awaited in waiting if sprites.has_news_of(awaited))
        self._sprites_revision, self._edition = revision, edition

    def _repaint(self, areas: list[pygame.Rect]) -> None:
        recordings = list(self._recordings.values())
        bounds = [recording.bounds for recording in recordings]
        for area in areas:
            self._picture.set_clip(area)
            strokes = [recordings[index].strokes_in(area) for index in area.collidelistall(bounds)]
            self._picture.blits(chain.from_iterable(strokes), False)


def _name_of(control: Control | None) -> set[str]:
    return {control.name} if control else set()


def _around(rects: list[pygame.Rect]) -> pygame.Rect:
    return rects[0].unionall(rects) if rects else pygame.Rect()


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these, and do not overlap."""
    merged: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
