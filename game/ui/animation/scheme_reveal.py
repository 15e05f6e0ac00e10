"""A scheme is set in motion."""

import pygame

from game.ui.animation.reveal import Reveal, Revealed
from game.ui.art.face import CardFace
from game.ui.art.sprites import Sprites
from game.ui.theme import Scale

REVEALED_SIZE = (500, 698)


class SchemeReveal(Reveal):
    """The card leaves the rectangle `deck` and ends on `destination`."""

    def __init__(
        self,
        sprites: Sprites,
        table: pygame.Surface,
        face: CardFace,
        deck: pygame.Rect,
        destination: pygame.Rect,
        heading: str,
        caption: str = "",
        plain: bool = False,
    ) -> None:
        px = Scale.fitting(table.size)
        held = pygame.Rect((0, 0), px.size(*REVEALED_SIZE))
        held.center = table.width // 2, table.height // 2 - px(10)
        super().__init__(sprites, table, [Revealed(face, deck, held, destination, caption)], heading, plain)
