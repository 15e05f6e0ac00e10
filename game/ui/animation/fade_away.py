"""With reduced motion, a scheme leaves without moving."""

from typing import ClassVar

import pygame

from game.ui import drawing, text, theme
from game.ui.animation import light
from game.ui.animation.overlay import Overlay
from game.ui.art.face import CardFace
from game.ui.art.sprites import Sprites
from game.ui.theme import Scale

CAPTION = theme.HEADING.sized(22).colored(theme.GOLD)


class FadeAway(Overlay):
    """Drawn over the live table, which should no longer show the scheme at `place`."""

    PHASES: ClassVar = {"hold": 0.7, "fade": 0.4}

    def __init__(self, sprites: Sprites, face: CardFace, place: pygame.Rect, caption: str = "") -> None:
        super().__init__()
        self._sprites, self._face, self._place, self._caption = sprites, face, place, caption
        if not caption:
            self.time = self.start_of("fade")  # there is nothing to read

    def draw(self, surface: pygame.Surface) -> None:
        px, opacity = Scale.of(surface.size), 1 - self.progress("fade")
        light.blit_faded(surface, self._sprites.card(self._face, self._place.size), self._place, opacity)
        if self._caption:
            line = text.render(self._caption, CAPTION.scaled(px))
            box = line.get_rect().inflate(px(28), px(12)).move_to(midtop=self._place.move(0, px(6)).midbottom)
            box.clamp_ip(surface.get_rect())
            plate = drawing.panel(box.size, box.height, theme.PANEL, theme.GROUND, theme.BRASS)
            for image in (plate, line):
                light.blit_faded(surface, image, image.get_rect(center=box.center), opacity)
