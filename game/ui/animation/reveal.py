"""Cards lift from the table, turn over, are held up in the light, and settle."""

import random
import time
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import pygame

from game.i18n import _
from game.ui import drawing, text, theme
from game.ui.animation import light
from game.ui.animation.easing import clamp, ease_in_out, ease_out
from game.ui.animation.overlay import Overlay
from game.ui.animation.pose import Pose, draw_card, draw_flip
from game.ui.animation.stage import Stage
from game.ui.animation.translation import translation_panel
from game.ui.art.face import CardFace
from game.ui.art.sprites import Sprites
from game.ui.theme import Point, Scale, Style

SPARK_COUNT = 140
FLARE_SECONDS = 0.2
LIGHTS_OUT = 0.2  # the share of settling in which the rays fade, before the table brightens
FRAME_SECONDS = 0.0035  # what drawing leaves of this goes into preparing the stage
TRANSLATION_WIDTH = 520
DIAL_RADIUS = 400
DIAL_TICKS = 96
DIAL_COLOR = theme.rgb("#A8683A")
DIAMOND: tuple[drawing.Stroke, ...] = (((0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5), (0.5, 0.1)),)
HEADING = Style(42, theme.GOLD, weight=600, serif=True)
CAPTION = Style(26, weight=500, serif=True)


class Revealed(NamedTuple):
    """A card leaves `start` face down, is shown at `held` over its caption, and ends on `destination`."""

    face: CardFace
    start: pygame.Rect
    held: pygame.Rect
    destination: pygame.Rect
    caption: str


class Reveal(Overlay):
    """Covers the window with a still copy of `table`, which should not show the cards yet.

    When `plain`, the cards only fade in and out. If the window changes size, the show is over.
    """

    PHASES: ClassVar = {"lift": 0.25, "flip": 0.45, "hold": 1.8, "settle": 0.4}
    covers_window = True

    def __init__(
        self, sprites: Sprites, table: pygame.Surface, cards: Sequence[Revealed], heading: str, plain: bool
    ) -> None:
        super().__init__()
        self._sprites, self._cards, self._heading, self._plain = sprites, cards, heading, plain
        self._px = Scale.fitting(table.size)
        self._stage = Stage(table, [card.held for card in cards])
        self._area = cards[0].held.unionall([card.held for card in cards])
        self._chance = random.Random(cards[0].face.name)
        self._sparks = [self._spark(index) for index in range(SPARK_COUNT)]
        for card in cards:  # asked for now, to be painted by the time that they turn
            sprites.card(card.face, card.destination.size)
            self._front(card)

    def skip(self) -> None:
        """The first call sends the cards to their places, and a second ends the show."""
        settle = self.start_of("settle")
        self.time = settle if self.time < settle else self.duration

    def draw(self, surface: pygame.Surface) -> None:
        if surface.size != self._stage.table.size:
            self.time = self.duration
        elif self._plain:
            self._fade(surface)
        else:
            deadline = time.perf_counter() + FRAME_SECONDS
            {"lift": self._lift, "flip": self._flip, "hold": self._hold, "settle": self._settle}[self.phase](surface)
            if self.phase != "settle":
                self._stage.prepare(deadline)

    def _fade(self, surface: pygame.Surface) -> None:
        shown = clamp(self.time / self.start_of("hold")) - self.progress("settle")
        self._stage.draw_dimming(surface, shown)
        for card in self._cards:
            light.blit_faded(surface, self._front(card), card.held, shown)
        self._draw_words(surface, shown)

    def _lift(self, surface: pygame.Surface) -> None:
        progress = self.progress("lift")
        self._stage.draw_dimming(surface, ease_in_out(progress))
        for card in self._cards:
            pose = Pose.of(card.start).towards(_lifted(card), ease_out(progress))
            draw_card(surface, self._sprites.back(card.face.kind, card.start.size), pose)

    def _flip(self, surface: pygame.Surface) -> None:
        turn = ease_in_out(self.progress("flip"))
        self._stage.draw_dimming(surface, 1)
        for card in self._cards:
            back = self._sprites.back(card.face.kind, card.start.size)
            draw_flip(surface, back, self._front(card), _lifted(card).towards(Pose.of(card.held), turn), turn)

    def _hold(self, surface: pygame.Surface) -> None:
        held, length = self.time - self.start_of("hold"), self.PHASES["hold"]
        flare = ease_out(clamp(held / FLARE_SECONDS))
        self._stage.melt(clamp((held - FLARE_SECONDS) / (length - FLARE_SECONDS)))
        self._stage.draw_lit(surface, flare)
        self._draw_dial(surface, held)
        light.draw_streaks(surface, self._sparks, held, clamp((length - held) / FLARE_SECONDS))
        self._draw_words(surface, flare)
        for card in self._cards:
            surface.blit(self._front(card), card.held)

    def _settle(self, surface: pygame.Surface) -> None:
        share = self.progress("settle")
        if share < LIGHTS_OUT and self._stage.can_be_lit:
            self._stage.draw_lit(surface, 1 - share / LIGHTS_OUT)
        else:
            self._stage.draw_dimming(surface, 1 - ease_out(clamp((share - LIGHTS_OUT) / (1 - LIGHTS_OUT))))
        self._draw_words(surface, 1 - ease_out(share))
        progress = ease_in_out(share)
        for card in self._cards:
            image = self._front(card) if progress < 0.9 else self._sprites.card(card.face, card.destination.size)
            draw_card(surface, image, Pose.of(card.held).towards(Pose.of(card.destination), progress))

    def _front(self, card: Revealed) -> pygame.Surface:
        return self._sprites.card(card.face, card.held.size)

    def _draw_words(self, surface: pygame.Surface, opacity: float) -> None:
        px, area = self._px, self._area
        widest = surface.width - px(120)

        def write(words: str, style: Style, center: Point, width: int) -> pygame.Rect:
            line = text.render(*text.fitted(words, style.scaled(px), width))
            light.blit_faded(surface, line, line.get_rect(center=center), opacity)
            return line.get_rect(center=center)

        heading = write(self._heading, HEADING, (area.centerx, area.top - px(96)), widest)
        for side, edge in ((-1, heading.left), (1, heading.right)):
            x, y = edge + side * px(30), heading.centery + px(3)
            gem = drawing.icon(DIAMOND, px(16), theme.GOLD)
            rule = drawing.fade((px(220), px(2)), theme.BRASS, "left" if side < 0 else "right")
            light.blit_faded(surface, rule, rule.get_rect(center=(x + side * px(126), y)), opacity)
            light.blit_faded(surface, gem, gem.get_rect(center=(x, y)), opacity)
        alone = len(self._cards) == 1
        for card in self._cards:
            center = card.held.centerx, area.bottom + px(92 if alone else 44)
            write(card.caption, CAPTION, center, widest if alone else card.held.width)
        translated = [card for card in self._cards if card.face.is_unofficial and self._sprites.shows_scan(card.face)]
        for card in translated:
            self._draw_translation(surface, card, opacity)
        if alone or not translated:  # under a row, the translations take its place
            write(_("Click or press Space to continue"), theme.NOTE, (area.centerx, area.bottom + px(140)), widest)

    def _draw_translation(self, surface: pygame.Surface, card: Revealed, opacity: float) -> None:
        """A scan is in English. Its translation stands beside a lone card, or under a row of them."""
        px, held = self._px, card.held
        if len(self._cards) == 1:
            panel = translation_panel(self._sprites, card.face, px(TRANSLATION_WIDTH), px)
            place = panel.get_rect(midleft=(held.right + px(36), held.centery))
        else:
            panel = translation_panel(self._sprites, card.face, held.width, px, small=True)
            place = panel.get_rect(midtop=(held.centerx, held.bottom + px(66)))
        light.blit_faded(surface, panel, place.clamp(surface.get_rect()), opacity)

    def _draw_dial(self, surface: pygame.Surface, held: float) -> None:
        """A ring of ticks that springs out from behind a lone card and turns slowly."""
        if len(self._cards) > 1:
            return
        center = pygame.Vector2(self._area.center)
        radius = self._px(DIAL_RADIUS) * (0.55 + 0.45 * ease_out(clamp(held / 0.5)))
        for tick in range(DIAL_TICKS):
            spoke = pygame.Vector2(radius, 0).rotate(tick * 360 / DIAL_TICKS + held * 5)
            pygame.draw.aaline(surface, DIAL_COLOR, center + spoke, center + spoke * (1.02 if tick % 4 else 1.055))
        pygame.draw.aacircle(surface, DIAL_COLOR, center, radius, 1)

    def _spark(self, index: int) -> light.Spark:
        chance, px, card = self._chance, self._px, self._chance.choice(self._cards).held
        heading = pygame.Vector2(1, 0).rotate(chance.uniform(0, 360)).elementwise() * pygame.Vector2(1, 0.7)
        in_first_burst = index % 2 == 0
        return light.Spark(
            origin=card.center + heading * card.width / 2,
            travel=heading * px(chance.uniform(180, 720)),
            born=0 if in_first_burst else chance.uniform(0, 1.3),
            life=chance.uniform(0.9, 1.8),
            diameter=px(chance.choice((6, 8, 12))),
            color=chance.choice((light.WHITE_HOT, theme.MAIN_BUTTON)),
        )


def _lifted(card: Revealed) -> Pose:
    return Pose(Pose.of(card.start).center.lerp(card.held.center, 0.12), pygame.Vector2(card.start.size) * 1.2)
