"""The darkened and lit table on which cards are revealed."""

import time
from collections.abc import Iterator, Sequence

import pygame

from game.ui import drawing, theme
from game.ui.animation import light

DIMMED = (40, 36, 46)
BAND_COUNT = 36
SHADE_SHARE = 0.35  # of the height, at the top and at the bottom
WORK_SECONDS = 0.0015  # in each frame
MELT_STEPS = 24
MELT_GROUPS = 4


class Stage:
    """Lighting a whole window would cost several frames, so it is kept in bands, and a few are made in each frame.

    There are two lightings, each with rays of its own, and a halo behind each of `cards`.
    """

    def __init__(self, table: pygame.Surface, cards: Sequence[pygame.Rect]) -> None:
        self.table = table.copy()
        edges = [table.height * index // BAND_COUNT for index in range(BAND_COUNT + 1)]
        self._bands = [pygame.Rect(0, edges[at], table.width, edges[at + 1] - edges[at]) for at in range(BAND_COUNT)]
        self._dimmed: list[pygame.Surface] = []
        self._lit: tuple[list[pygame.Surface], ...] = ([], [])
        self._melted: dict[int, tuple[int, pygame.Surface]] = {}
        self._work = self._make(cards)

    def prepare(self) -> None:
        deadline = time.perf_counter() + WORK_SECONDS
        for _step in self._work:
            if time.perf_counter() >= deadline:
                return

    def draw_dimming(self, surface: pygame.Surface, amount: float) -> None:
        if amount >= 1 and len(self._dimmed) == BAND_COUNT:
            self._draw(surface, self._dimmed, 1)
            return
        color = theme.mix(theme.WHITE, DIMMED, amount)
        for band in self._bands:  # a band is still in the processor's cache for the second pass
            surface.blit(self.table, band, band)
            surface.fill(color, band, pygame.BLEND_RGB_MULT)

    def draw_lit(self, surface: pygame.Surface, lighting: int, opacity: float = 1) -> None:
        self._draw(surface, self._finished(lighting), opacity)

    def draw_melting(self, surface: pygame.Surface, amount: float) -> None:
        """One lighting turns into the other, which looks like moving light. The bands take turns to be blended.

        Fresh memory is slow, so they are blended over the dimmed bands, which cannot be drawn after this.
        """
        for index, (band, first) in enumerate(zip(self._bands, self._finished(0), strict=True)):
            step = int(amount * MELT_STEPS + index % MELT_GROUPS / MELT_GROUPS)
            shown_step, image = self._melted.get(index, (0, first))
            if step != shown_step:
                second, image = self._finished(1)[index], self._dimmed[index]
                image.blit(first)
                light.blit_faded(image, second, image.get_rect(), amount)
                self._melted[index] = step, image
            surface.blit(image, band)

    def _finished(self, lighting: int) -> list[pygame.Surface]:
        while len(self._lit[lighting]) < BAND_COUNT:
            next(self._work)
        return self._lit[lighting]

    def _draw(self, surface: pygame.Surface, images: list[pygame.Surface], opacity: float) -> None:
        for image, band in zip(images, self._bands, strict=True):
            light.blit_faded(surface, image, band, opacity)

    def _make(self, cards: Sequence[pygame.Rect]) -> Iterator[None]:
        for band in self._bands:
            self._dimmed.append(self.table.subsurface(band).copy())
            self._dimmed[-1].fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            yield
        shade = self._shade()
        yield
        halos = light.halos(self.table.size, cards)
        yield
        for seed, lit in enumerate(self._lit):
            beams = light.beams(seed)
            yield
            rays = light.rays(beams, halos)
            yield
            # Stretched downwards first, so that no seam shows between the bands.
            tall = pygame.transform.smoothscale(rays, (rays.width, self.table.height))
            yield
            for band, dimmed in zip(self._bands, self._dimmed, strict=True):
                image = pygame.transform.scale(shade.subsurface(band.move_to(width=1)), band.size)
                image.blit(dimmed, special_flags=pygame.BLEND_RGB_MULT)
                strip = pygame.transform.smoothscale(tall.subsurface(band.move_to(width=tall.width)), band.size)
                image.blit(strip, special_flags=pygame.BLEND_RGB_ADD)
                lit.append(image)
                yield

    def _shade(self) -> pygame.Surface:
        """A column that darkens towards both ends, to hide the table's own words behind the heading and caption."""
        column = pygame.Surface((1, self.table.height), 0, self.table)
        column.fill(theme.WHITE)
        veil = drawing.fade((1, round(column.height * SHADE_SHARE)), theme.BLACK, "top")
        column.blit(veil, (0, column.height - veil.height))
        column.blit(pygame.transform.flip(veil, False, True))
        return column
