"""The vanguards are shown together as a game begins."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import pygame

from game.i18n import ngettext
from game.ui.animation.reveal import Reveal, Revealed
from game.ui.animation.scheme_reveal import REVEALED_SIZE
from game.ui.art.face import CardFace
from game.ui.art.sprites import Sprites
from game.ui.theme import Scale

MARGIN = 50
GAP = 28
LONGEST_WAIT = 1.5  # seconds


class Arrival(NamedTuple):
    player: str
    face: CardFace
    place: pygame.Rect


class VanguardEntrance(Reveal):
    PHASES: ClassVar = {"lift": 0.35, "flip": 0.6, "hold": 3.6, "settle": 0.5}

    def __init__(self, sprites: Sprites, table: pygame.Surface, arrivals: Sequence[Arrival], plain: bool) -> None:
        px, count = Scale.fitting(table.size), len(arrivals)
        step = min(px(REVEALED_SIZE[0] + GAP), (table.width - 2 * px(MARGIN)) // count)
        width = step - px(GAP)
        held = pygame.Rect(0, 0, width, width * REVEALED_SIZE[1] // REVEALED_SIZE[0])
        held.center = (table.width - (count - 1) * step) // 2, table.height // 2 - px(10)
        cards = [
            Revealed(face, place, held.move(index * step, 0), place, player)
            for index, (player, face, place) in enumerate(arrivals)
        ]
        heading = ngettext("A vanguard takes the field", "The vanguards take the field", count)
        super().__init__(sprites, table, cards, heading, plain)
        self._waited = 0.0

    def update(self, dt: float) -> None:
        """A new game has many pictures to paint, so the cards lie face down for a moment while theirs are made."""
        self._waited += dt
        if self.time or self._waited >= LONGEST_WAIT or not self._sprites.busy:
            super().update(dt)
