"""A gladiator earns a scheme."""

from typing import ClassVar

import pygame

from game.ui import drawing, text, theme
from game.ui.animation import light
from game.ui.animation.easing import clamp, ease_in_out
from game.ui.animation.overlay import Overlay
from game.ui.animation.pose import Pose, draw_card
from game.ui.animation.slide_under import draw_sliding_under
from game.ui.art.sprites import Sprites
from game.ui.theme import Point, Scale

CARD_SIZE = (150, 210)
HEADING = theme.STRONG.sized(19)
TRIAL = theme.HEADING.sized(32).colored(theme.GOLD)


class Award(Overlay):
    """Over the live table, a scheme flies face down from one deck to another, and rests at `middle` to name its trial.

    A `plain` one only shows there.
    """

    PHASES: ClassVar = {"lift": 0.35, "hold": 0.9, "slide": 0.45}

    def __init__(
        self,
        sprites: Sprites,
        decks: tuple[pygame.Rect, pygame.Rect],
        middle: Point,
        heading: str,
        trial: str,
        plain: bool,
    ) -> None:
        super().__init__()
        self._sprites, (self._start, self._end), self._middle = sprites, decks, middle
        self._heading, self._trial, self._plain = heading, trial, plain

    def draw(self, surface: pygame.Surface) -> None:
        px = Scale.of(surface.size)
        held = pygame.Rect((0, 0), px.size(*CARD_SIZE)).move_to(center=self._middle)
        back = self._sprites.back("scheme", held.size)
        opacity = clamp(self.progress("lift") - 2 * self.progress("slide"))
        self._draw_caption(surface, held, opacity)
        if self._plain:
            light.blit_faded(surface, back, held, opacity)
        elif self.phase == "slide":
            draw_sliding_under(surface, back, Pose.of(held), self._end, self.progress("slide"))
        else:
            draw_card(surface, back, Pose.of(self._start).towards(Pose.of(held), ease_in_out(self.progress("lift"))))

    def _draw_caption(self, surface: pygame.Surface, card: pygame.Rect, opacity: float) -> None:
        px = Scale.of(surface.size)
        heading, trial = text.render(self._heading, HEADING.scaled(px)), text.render(self._trial, TRIAL.scaled(px))
        box = pygame.Rect(0, 0, max(heading.width, trial.width) + px(56), px(92))
        box.midtop = card.centerx, card.bottom + px(10)
        plate = drawing.panel(box.size, px(14), theme.RAISED, theme.GROUND, theme.BRASS)
        for image, rise in ((plate, 0), (heading, 22), (trial, -14)):
            light.blit_faded(surface, image, image.get_rect(center=box.move(0, -px(rise)).center), opacity)
