"""An ongoing scheme is abandoned."""

import random
from typing import ClassVar

import pygame

from game.i18n import _
from game.ui import drawing, text, theme
from game.ui.animation import light
from game.ui.animation.easing import clamp, ease_in_out, ease_out
from game.ui.animation.overlay import Overlay
from game.ui.animation.pose import Pose, draw_card, draw_flip
from game.ui.animation.slide_under import draw_sliding_under
from game.ui.art.face import CardFace
from game.ui.art.sprites import Sprites
from game.ui.theme import Scale, Size, Style

RAISED_SIZE = (304, 425)
MARGIN = 110  # room in the window for the flames and the caption
DARKEST = (64, 58, 70)
FLAME_COUNT = 620
EMBER_COUNT = 60
FLAME_COLORS = (theme.rgb("#C83C0C"), theme.rgb("#E06A16"), theme.rgb("#8E1A0A"))
CAPTION = Style(30, theme.GOLD, weight=600, serif=True)


class Abandon(Overlay):
    """Drawn over the live table, which should no longer show the scheme at `start`.

    The fire stays behind the card, since a scan may not be tinted or covered.
    """

    PHASES: ClassVar = {"rise": 0.3, "burn": 1.1, "flip": 0.35, "slide": 0.4}

    def __init__(self, sprites: Sprites, window: Size, face: CardFace, start: pygame.Rect, deck: pygame.Rect) -> None:
        super().__init__()
        self._sprites, self._face, self._start, self._deck = sprites, face, start, deck
        px = self._px = Scale.of(window)
        self._raised = pygame.Rect((0, 0), px.size(*RAISED_SIZE))
        self._raised.center = start.center
        self._raised.clamp_ip(pygame.Rect((0, 0), window).inflate(-2 * px(MARGIN), -2 * px(MARGIN)))
        chance = random.Random(face.name)
        self._flames = [self._flame(chance) for _index in range(FLAME_COUNT)]
        self._embers = [self._ember(chance) for _index in range(EMBER_COUNT)]

    def draw(self, surface: pygame.Surface) -> None:
        rise, flip = ease_out(self.progress("rise")), ease_in_out(self.progress("flip"))
        card = self._sprites.card(self._face, self._raised.size if rise else self._start.size)
        back = self._sprites.back("scheme", self._deck.size)
        resting, raised = Pose.of(self._start), Pose.of(self._raised)
        if self.phase == "slide":
            draw_sliding_under(surface, back, resting, self._deck, self.progress("slide"))
            return
        surface.fill(theme.mix(theme.WHITE, DARKEST, rise - flip), special_flags=pygame.BLEND_RGB_MULT)
        self._draw_fire(surface, 1 - clamp(5 * flip))
        if self.phase == "flip":
            draw_flip(surface, card, back, raised.towards(resting, flip), flip)
        else:
            draw_card(surface, card, resting.towards(raised, rise))

    def _draw_fire(self, surface: pygame.Surface, brightness: float) -> None:
        px, raised = self._px, self._raised
        burning = self.time - self.start_of("burn")
        heat = brightness * clamp(3 * self.progress("burn"))
        glow = drawing.glow(raised.size, px(16), FLAME_COLORS[0], px(70), 1.3)
        light.blit_faded(surface, glow, glow.get_rect(center=raised.center), heat)
        light.draw_flames(surface, self._flames, burning, brightness)
        light.draw_streaks(surface, self._embers, burning, brightness)
        caption = text.render(_("Scheme abandoned"), CAPTION.scaled(px))
        center = raised.centerx, raised.bottom + px(70)
        for image in (drawing.glow(caption.size, px(16), theme.BLACK, px(40), 2), caption):
            light.blit_faded(surface, image, image.get_rect(center=center), heat)

    def _on_edge(self, chance: random.Random) -> pygame.Vector2:
        rect = self._raised
        corners = rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft
        side = chance.randrange(4)
        return pygame.Vector2(corners[side]).lerp(corners[side + 1], chance.random())

    def _catches_at(self, point: pygame.Vector2, chance: random.Random) -> float:
        """The fire climbs from the foot of the card."""
        height = (self._raised.bottom - point.y) / self._raised.height
        return chance.uniform(0.35 * height, 1) * self.PHASES["burn"]

    def _flame(self, chance: random.Random) -> light.Spark:
        px, origin = self._px, self._on_edge(chance)
        outwards = (origin.x - self._raised.centerx) * chance.uniform(0, 0.16)
        return light.Spark(
            origin=origin,
            travel=pygame.Vector2(outwards, -px(chance.uniform(30, 100))),
            born=self._catches_at(origin, chance),
            life=chance.uniform(0.3, 0.6),
            diameter=px(chance.choice((30, 46, 64))),
            color=chance.choice(FLAME_COLORS),
        )

    def _ember(self, chance: random.Random) -> light.Spark:
        px, origin = self._px, self._on_edge(chance)
        travel = pygame.Vector2((origin.x - self._raised.centerx) * chance.random(), -px(chance.uniform(90, 260)))
        return light.Spark(origin, travel, self._catches_at(origin, chance), 0.9, px(8), theme.MAIN_BUTTON)
