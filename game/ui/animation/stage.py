"""The darkened and lit table on which cards are revealed."""

import math
import time
import weakref
from collections.abc import Iterator, Sequence

import pygame

from game.ui import theme
from game.ui.animation import light
from game.ui.theme import Color

DIMMED = (40, 36, 46)
BAND_COUNT = 36
SHADE_SHARE = 0.35  # of the height, at the top and at the bottom
MELT_STEPS = 24
MELT_GROUPS = 4


class Stage:
    """Lighting a whole window would cost several frames, so it is kept in bands, and a few are made in each frame.

    There are two lightings, each with rays of its own, and a halo behind each of `cards`. Fades multiply, since that
    takes a third of the time of blending, and go band by band, which is still in the processor's cache for each pass.
    """

    def __init__(self, table: pygame.Surface, cards: Sequence[pygame.Rect]) -> None:
        self.table = table.copy()
        edges = [table.height * index // BAND_COUNT for index in range(BAND_COUNT + 1)]
        self._bands = [pygame.Rect(0, edges[at], table.width, edges[at + 1] - edges[at]) for at in range(BAND_COUNT)]
        self._darkness = [_darkness(band.centery / table.height) for band in self._bands]
        self._dimmed: list[pygame.Surface] = []
        self._lit: list[pygame.Surface] = []
        self._next_lit: list[pygame.Surface] = []
        self._melt_steps = [0] * BAND_COUNT
        # The work must not hold the stage, or one that is cut short would keep its memory until a garbage collection.
        self._work = Stage._make(weakref.proxy(self), cards)

    @property
    def can_be_lit(self) -> bool:
        """Without a wait."""
        return len(self._lit) == BAND_COUNT

    def prepare(self, deadline: float) -> None:
        """Works until then, by `time.perf_counter`, and in any case a little."""
        for _step in self._work:
            if time.perf_counter() >= deadline:
                return

    def draw_dimming(self, surface: pygame.Surface, amount: float) -> None:
        if amount >= 1 and len(self._dimmed) == BAND_COUNT:
            surface.blits(zip(self._dimmed, self._bands, strict=True), False)
            return
        for band, darkness in zip(self._bands, self._darkness, strict=True):
            surface.blit(self.table, band, band)
            surface.fill(theme.mix(theme.WHITE, darkness, amount), band, pygame.BLEND_RGB_MULT)

    def draw_lit(self, surface: pygame.Surface, brightness: float) -> None:
        """With no brightness, the table is only dimmed."""
        while not self.can_be_lit:
            next(self._work)
        grey = theme.mix(theme.BLACK, theme.WHITE, brightness)
        for band, lit, dimmed in zip(self._bands, self._lit, self._dimmed, strict=True):
            surface.blit(lit, band)
            if grey != theme.WHITE:
                surface.fill(grey, band, pygame.BLEND_RGB_MULT)
                surface.blit(dimmed, band, special_flags=pygame.BLEND_RGB_MAX)

    def melt(self, amount: float) -> None:
        """The lighting turns into the next, which looks like moving light. The bands take turns to be blended."""
        if len(self._next_lit) < BAND_COUNT:
            return
        for index, (lit, next_lit) in enumerate(zip(self._lit, self._next_lit, strict=True)):
            done, step = self._melt_steps[index], int(amount * MELT_STEPS + index % MELT_GROUPS / MELT_GROUPS)
            if step > done:
                light.blit_faded(lit, next_lit, lit.get_rect(), (step - done) / (MELT_STEPS - done))
                self._melt_steps[index] = step

    def _make(self, cards: Sequence[pygame.Rect]) -> Iterator[None]:
        for band, darkness in zip(self._bands, self._darkness, strict=True):
            self._dimmed.append(self.table.subsurface(band).copy())
            self._dimmed[-1].fill(darkness, special_flags=pygame.BLEND_RGB_MULT)
            yield
        halos = light.halos(self.table.size, cards)
        yield
        for seed, lit in enumerate((self._lit, self._next_lit)):
            beams = light.beams(seed)
            yield
            rays = light.rays(beams, halos)
            yield
            # Stretched downwards first, so that no seam shows between the bands.
            tall = pygame.transform.smoothscale(rays, (rays.width, self.table.height))
            yield
            for band, dimmed in zip(self._bands, self._dimmed, strict=True):
                image = pygame.transform.smoothscale(tall.subsurface(band.move_to(width=tall.width)), band.size)
                image.blit(dimmed, special_flags=pygame.BLEND_RGB_ADD)
                lit.append(image)
                yield


def _darkness(height: float) -> Color:
    """Darker towards the top and the bottom, to hide the table's own words behind the heading and caption."""
    from_edge = min(1, min(height, 1 - height) / SHADE_SHARE)
    return theme.mix(theme.BLACK, DIMMED, (1 - math.cos(math.pi * from_edge)) / 2)
