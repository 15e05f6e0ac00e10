"""A face-down scheme on its way from one deck to another."""

from typing import ClassVar

import pygame

from game.ui.animation.overlay import Overlay
from game.ui.animation.pose import Pose
from game.ui.animation.slide_under import draw_sliding_under
from game.ui.art.sprites import Sprites


class Passing(Overlay):
    PHASES: ClassVar = {"slide": 0.5}

    def __init__(self, sprites: Sprites, start: pygame.Rect, deck: pygame.Rect) -> None:
        super().__init__()
        self._sprites, self._start, self._deck = sprites, start, deck

    def draw(self, surface: pygame.Surface) -> None:
        back = self._sprites.back("scheme", self._deck.size)
        draw_sliding_under(surface, back, Pose.of(self._start), self._deck, self.progress("slide"))
