"""An animation that is drawn over the table, in phases of fixed length."""

from abc import ABC, abstractmethod
from typing import ClassVar

import pygame

from game.ui.animation.easing import clamp


class Overlay(ABC):
    PHASES: ClassVar[dict[str, float]]  # seconds, in order
    covers_window = False  # then the table need not be drawn under it

    def __init__(self) -> None:
        self.time = 0.0

    @abstractmethod
    def draw(self, surface: pygame.Surface) -> None: ...

    @property
    def duration(self) -> float:
        return sum(self.PHASES.values())

    @property
    def done(self) -> bool:
        return self.time >= self.duration

    @property
    def phase(self) -> str:
        return next(name for name in reversed(self.PHASES) if self.time >= self.start_of(name))

    def update(self, dt: float) -> None:
        self.time = min(self.time + dt, self.duration)

    def skip(self) -> None:
        self.time = self.duration

    def start_of(self, phase: str) -> float:
        return sum(list(self.PHASES.values())[: list(self.PHASES).index(phase)])

    def progress(self, phase: str) -> float:
        """0 until the phase begins, and 1 once it is over."""
        return 1 if self.done else clamp((self.time - self.start_of(phase)) / self.PHASES[phase])
