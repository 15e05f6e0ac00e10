"""A scheme is set in motion."""

import random
from collections.abc import Callable
from functools import cached_property, partial
from typing import ClassVar

import pygame

from game.i18n import _
from game.ui import drawing, text, theme
from game.ui.animation import light
from game.ui.animation.easing import clamp, ease_in_out, ease_out
from game.ui.animation.overlay import Overlay
from game.ui.animation.pose import Pose, draw_card, draw_flip
from game.ui.art.face import CardFace
from game.ui.art.sprites import Sprites
from game.ui.theme import Scale, Style

REVEALED_SIZE = (500, 698)
RAYS_SIZE = (1760, 1080)
DIMMED = (40, 36, 46)
SHADE_HEIGHT = 380
SPARK_COUNT = 140
FLARE_SECONDS = 0.2
DIAL_RADIUS = 400
DIAL_TICKS = 96
DIAL_COLOR = theme.rgb("#A8683A")
HEADING = Style(42, theme.GOLD, weight=600, serif=True)
CAPTION = Style(26, weight=500, serif=True)


class SchemeReveal(Overlay):
    """Covers the whole window with a still copy of `table`, which should not show the scheme yet.

    The card leaves the rectangle `deck` and ends on `destination`. If the window changes size, the show is over.
    """

    PHASES: ClassVar = {"lift": 0.25, "flip": 0.45, "hold": 1.8, "settle": 0.4}

    def __init__(
        self,
        sprites: Sprites,
        table: pygame.Surface,
        face: CardFace,
        deck: pygame.Rect,
        destination: pygame.Rect,
        heading: str,
        caption: str = "",
    ) -> None:
        super().__init__()
        self._sprites, self._face = sprites, face
        self._deck, self._destination = deck, destination
        self._heading, self._caption = heading, caption
        self._table = table.copy()
        self._px = Scale.of(table.size)
        self._stage = pygame.Rect((0, 0), self._px.size(*REVEALED_SIZE))
        self._stage.center = table.width // 2, table.height // 2 - self._px(10)
        self._lit_stages: dict[int, pygame.Surface] = {}
        # Each of these is cached and costs most of a frame, so one is done in each of the first frames.
        self._chores: list[Callable[[], object]] = [
            partial(self._shade, "bottom"),
            partial(self._shade, "top"),
            lambda: self._dimmed,
            partial(self._rays, 0),
            partial(self._rays, 1),
            self._halo,
            partial(self._lit, 0),
            partial(self._lit, 1),
            lambda: self._sparks,
        ]
        # Asked for now, so that they are painted by the time that the card turns.
        sprites.card(face, destination.size)
        sprites.back("scheme", self._stage.size)
        sprites.card(face, self._stage.size)

    def skip(self) -> None:
        """The first call sends the card to its place, and a second ends the show."""
        settle = self.start_of("settle")
        self.time = settle if self.time < settle else self.duration

    def draw(self, surface: pygame.Surface) -> None:
        if surface.size != self._table.size:
            self.time = self.duration
            return
        if self._chores:
            self._chores.pop(0)()
        {"lift": self._lift, "flip": self._flip, "hold": self._hold, "settle": self._settle}[self.phase](surface)

    @property
    def _lifted(self) -> Pose:
        towards_stage = Pose.of(self._deck).center.lerp(self._stage.center, 0.12)
        return Pose(towards_stage, pygame.Vector2(self._deck.size) * 1.2)

    def _lift(self, surface: pygame.Surface) -> None:
        progress = self.progress("lift")
        surface.blit(self._table)
        surface.fill(theme.mix(theme.WHITE, DIMMED, ease_in_out(progress)), special_flags=pygame.BLEND_RGB_MULT)
        pose = Pose.of(self._deck).towards(self._lifted, ease_out(progress))
        draw_card(surface, self._sprites.back("scheme", self._deck.size), pose)

    def _flip(self, surface: pygame.Surface) -> None:
        turn = ease_in_out(self.progress("flip"))
        surface.blit(self._dimmed)
        back = self._sprites.back("scheme", self._stage.size)
        draw_flip(surface, back, self._card, self._lifted.towards(Pose.of(self._stage), turn), turn)

    def _hold(self, surface: pygame.Surface) -> None:
        held = self.time - self.start_of("hold")
        flare = clamp(held / FLARE_SECONDS)
        if flare < 1:
            surface.blit(self._dimmed)
            light.blit_faded(surface, self._lit(0), surface.get_rect(), ease_out(flare))
        else:
            # One set of rays melts into another, which looks like moving light and costs only a blend.
            surface.blit(self._lit(0))
            melt = (held - FLARE_SECONDS) / (self.PHASES["hold"] - FLARE_SECONDS)
            light.blit_faded(surface, self._lit(1), surface.get_rect(), melt)
        self._draw_dial(surface, held)
        light.draw_streaks(surface, self._sparks, held, clamp((self.PHASES["hold"] - held) / FLARE_SECONDS))
        surface.blit(self._card, self._stage)

    def _settle(self, surface: pygame.Surface) -> None:
        progress = ease_in_out(self.progress("settle"))
        surface.blit(self._table)
        light.blit_faded(surface, self._lit(1), surface.get_rect(), 1 - ease_out(self.progress("settle")))
        image = self._card if progress < 0.9 else self._sprites.card(self._face, self._destination.size)
        draw_card(surface, image, Pose.of(self._stage).towards(Pose.of(self._destination), progress))

    @property
    def _card(self) -> pygame.Surface:
        return self._sprites.card(self._face, self._stage.size)

    @cached_property
    def _dimmed(self) -> pygame.Surface:
        dimmed = self._table.copy()
        dimmed.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return dimmed

    def _lit(self, seed: int) -> pygame.Surface:
        """The dimmed table with everything on it that does not move."""
        if seed not in self._lit_stages:
            stage = self._lit_stages[seed] = self._dimmed.copy()
            stage.blit(self._shade("bottom"))
            stage.blit(self._shade("top"), (0, stage.height - self._px(SHADE_HEIGHT)))
            rays, halo = self._rays(seed), self._halo()
            stage.blit(rays, rays.get_rect(center=self._stage.center), special_flags=pygame.BLEND_RGB_ADD)
            stage.blit(halo, halo.get_rect(center=self._stage.center))
            self._draw_words(stage)
        return self._lit_stages[seed]

    def _shade(self, towards: str) -> pygame.Surface:
        """Hides the table's own words behind the heading or the caption."""
        return drawing.fade((self._table.width, self._px(SHADE_HEIGHT)), theme.BLACK, towards)

    def _rays(self, seed: int) -> pygame.Surface:
        return light.rays(self._px.size(*RAYS_SIZE), seed)

    def _halo(self) -> pygame.Surface:
        color = theme.mix(theme.MAIN_BUTTON, theme.GOLD, 0.4)
        return drawing.glow(self._stage.size, self._px(24), color, self._px(64), 1.5)

    def _draw_words(self, surface: pygame.Surface) -> None:
        px, stage = self._px, self._stage
        heading = self._draw_line(surface, self._heading, HEADING, stage.top - px(96))
        for side, edge in ((-1, heading.left), (1, heading.right)):
            gem = pygame.Vector2(edge + side * px(30), heading.centery + px(3))
            corners = [gem + pygame.Vector2(px(7), 0).rotate(90 * quarter) for quarter in range(4)]
            pygame.draw.polygon(surface, theme.GOLD, corners)
            rule = drawing.fade((px(220), px(2)), theme.BRASS, "left" if side < 0 else "right")
            surface.blit(rule, rule.get_rect(center=gem + pygame.Vector2(side * px(126), 0)))
        self._draw_line(surface, self._caption, CAPTION, stage.bottom + px(92))
        self._draw_line(surface, _("Click or press Space to continue"), theme.NOTE, stage.bottom + px(140))

    def _draw_line(self, surface: pygame.Surface, words: str, style: Style, y: int) -> pygame.Rect:
        style = style.scaled(self._px)
        line = text.render(text.elide(words, style, surface.width - self._px(120)), style)
        return surface.blit(line, line.get_rect(center=(self._stage.centerx, y)))

    def _draw_dial(self, surface: pygame.Surface, held: float) -> None:
        """A ring of ticks that springs out from behind the card and turns slowly."""
        center = pygame.Vector2(self._stage.center)
        radius = self._px(DIAL_RADIUS) * (0.55 + 0.45 * ease_out(clamp(held / 0.5)))
        ring = []
        for tick in range(DIAL_TICKS):
            spoke = pygame.Vector2(radius, 0).rotate(tick * 360 / DIAL_TICKS + held * 5)
            ring.append(center + spoke)
            pygame.draw.aaline(surface, DIAL_COLOR, center + spoke, center + spoke * (1.02 if tick % 4 else 1.055))
        pygame.draw.aalines(surface, DIAL_COLOR, True, ring)

    @cached_property
    def _sparks(self) -> list[light.Spark]:
        chance, px = random.Random(self._face.name), self._px
        sparks = []
        for index in range(SPARK_COUNT):
            heading = pygame.Vector2(1, 0).rotate(chance.uniform(0, 360)).elementwise() * pygame.Vector2(1, 0.7)
            in_first_burst = index % 2 == 0
            sparks.append(
                light.Spark(
                    origin=self._stage.center + heading * self._stage.width / 2,
                    travel=heading * px(chance.uniform(180, 720)),
                    born=0 if in_first_burst else chance.uniform(0, 1.3),
                    life=chance.uniform(0.9, 1.8),
                    diameter=px(chance.choice((6, 8, 12))),
                    color=chance.choice((light.WHITE_HOT, theme.MAIN_BUTTON)),
                )
            )
        return sparks
