"""The real window at 1920×1080, worked through events, with its frames timed."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from benchmarks.report import spread
from game.ui.app import FRAME_RATE, App
from game.ui.theme import Point

WINDOW = (1920, 1080)


@contextmanager
def first_start() -> Iterator[None]:
    """No network and no saved settings, here and in child processes. No display, unless SDL_VIDEODRIVER names one."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(GRAND_SCHEME_HOME=home, GRAND_SCHEME_SCRYFALL="off", SDL_AUDIODRIVER="dummy")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        yield


class Timings:
    """Milliseconds by the clock, and of the drawing thread's CPU time, which other programs disturb less."""

    def __init__(self) -> None:
        self.clock: list[float] = []
        self.cpu: list[float] = []

    @contextmanager
    def timing(self) -> Iterator[None]:
        start, cpu_start = time.perf_counter(), time.thread_time()
        yield
        self.clock.append(1000 * (time.perf_counter() - start))
        self.cpu.append(1000 * (time.thread_time() - cpu_start))

    def time_frame(self, app: App, seconds: float = 1 / FRAME_RATE) -> None:
        """A frame with nothing to draw is not counted."""
        with self.timing():
            drawn = app.frame(seconds)
        if not drawn:
            del self.clock[-1], self.cpu[-1]

    def __str__(self) -> str:
        return f"  {len(self.clock)} timed: {spread(self.clock)}\n  thread CPU time: {spread(self.cpu)}"


def let_pictures_finish(app: App) -> None:
    while app.frame(0) or app.sprites.busy:
        time.sleep(0.05)


def point_at(point: Point) -> None:
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0)))


def press(point: Point) -> None:
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=pygame.BUTTON_LEFT))


def release(point: Point) -> None:
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=point, button=pygame.BUTTON_LEFT))
