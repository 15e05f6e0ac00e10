"""A scheme returns to the bottom of its deck."""

from typing import ClassVar

import pygame

from game.ui.animation.easing import ease_in_out
from game.ui.animation.overlay import Overlay
from game.ui.animation.pose import Pose, draw_card, draw_flip
from game.ui.art.face import CardFace
from game.ui.art.sprites import Sprites

SWING = 12  # degrees
DIP = 0.16  # card heights


class SlideUnder(Overlay):
    """Drawn over the live table, which should no longer show the scheme at `start`."""

    PHASES: ClassVar = {"flip": 0.25, "slide": 0.35}

    def __init__(self, sprites: Sprites, face: CardFace, start: pygame.Rect, deck: pygame.Rect) -> None:
        super().__init__()
        self._sprites, self._face, self._start, self._deck = sprites, face, start, deck

    def draw(self, surface: pygame.Surface) -> None:
        back = self._sprites.back("scheme", self._deck.size)
        if self.phase == "flip":
            card = self._sprites.card(self._face, self._start.size)
            draw_flip(surface, card, back, Pose.of(self._start), ease_in_out(self.progress("flip")))
        else:
            draw_sliding_under(surface, back, Pose.of(self._start), self._deck, self.progress("slide"))


def draw_sliding_under(
    surface: pygame.Surface, back: pygame.Surface, start: Pose, deck: pygame.Rect, progress: float
) -> None:
    """The deck, as the table has drawn it, stays on top of the card."""
    visible = deck.clip(surface.get_rect())
    cover = surface.subsurface(visible).copy() if visible else None
    pose = start.towards(Pose.of(deck), ease_in_out(progress))
    arc = 4 * progress * (1 - progress)
    draw_card(surface, back, Pose(pose.center, pose.size, -SWING * arc).moved(0, DIP * deck.height * arc))
    if cover:
        surface.blit(cover, visible)
