"""Cards and pictures as pygame surfaces, without ever making a frame wait."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple, cast

import pygame
from PIL import Image, ImageChops, ImageOps

from game.ui.art.cards import draw_back, draw_card, draw_mana, draw_star
from game.ui.art.emblem import Emblem
from game.ui.art.face import CardFace, Kind, Size
from game.ui.art.fonts import Typeface, font_path
from game.ui.art.painter import Job, Painter
from game.ui.art.palette import BLACK, IVORY, RAMPS
from game.ui.art.picture import paint
from game.ui.drawing import rounded_mask

ScanSource = Callable[[CardFace, Size], Image.Image | None]

MEMORY_BUDGET = 64 * 1024 * 1024
SECONDS_BETWEEN_SCAN_CHECKS = 0.25
MOST_AWAITED_SCANS = 256
SCAN_CORNER = 0.055  # the radius of a corner, as a share of the card's width


class _Key(NamedTuple):
    subject: Hashable
    size: Size
    tapped: bool = False
    stand_in: bool = False


class Sprites:
    """Call it from the main thread only. The surfaces are shared: copy one before changing it."""

    def __init__(
        self,
        scans: ScanSource | None = None,
        scans_revision: Callable[[], object] = object,
        memory_budget: int = MEMORY_BUDGET,
    ) -> None:
        """`scans_revision` gives something new whenever the source may have another scan."""
        self._scans = scans
        self._scans_revision = scans_revision
        self._checked_revision: object = None
        self._memory_budget = memory_budget
        self._painter = Painter()
        self.undisturbed = self._painter.undisturbed
        self._surfaces: OrderedDict[_Key, pygame.Surface] = OrderedDict()
        self._latest: dict[Hashable, _Key] = {}
        self._awaited_scans: OrderedDict[tuple[CardFace, Size], None] = OrderedDict()
        self._next_scan_check = 0.0
        self.scan_arrivals = 0
        self._noted: set[Hashable] | None = None
        self.memory_used = 0

    @property
    def revision(self) -> int:
        """Grows whenever drawing again would show something better."""
        self._check_for_scans()
        return self._painter.finished_count + self.scan_arrivals

    @property
    def busy(self) -> bool:
        return self._painter.busy

    def close(self) -> None:
        self._painter.close()

    @contextmanager
    def noting_stand_ins(self) -> Iterator[set[Hashable]]:
        """Gathers the pictures that were asked for and are not ready, for `has_news_of`."""
        self._noted = set()
        try:
            yield self._noted
        finally:
            self._noted = None

    def has_news_of(self, awaited: set[Hashable]) -> bool:
        return not all(map(self._painter.is_pending, awaited))

    def card(self, face: CardFace, size: Size, tapped: bool = False, compact: bool | None = None) -> pygame.Surface:
        """`size` is the upright size; a tapped card is turned a quarter clockwise. For `compact`, see `draw_card`."""
        key = self._scan_key(face, size, compact) or self._prepare(
            _Key((face, compact), size),
            partial(draw_card, face, size, compact),
            partial(_plain_card, size, face.colors, face.name),
        )
        upright = self._use(key)
        if not tapped:
            return upright
        turned = key._replace(tapped=True)
        if turned not in self._surfaces:
            self._keep(turned, pygame.transform.rotate(upright, -90))
        return self._use(turned)

    def shows_scan(self, face: CardFace) -> bool:
        """Whether a scan has taken the place of its current text. Two halves keep theirs."""
        return ("scan", face, None) in self._latest

    def back(self, kind: Kind, size: Size) -> pygame.Surface:
        key = _Key(("back", kind), size)
        return self._use(self._prepare(key, partial(draw_back, kind, size), partial(_plain_card, size)))

    def picture(
        self,
        seed: str,
        colors: str,
        emblem: Emblem,
        size: Size,
        focus: tuple[float, float] = (0.5, 0.45),
        scale: float = 1.0,
    ) -> pygame.Surface:
        key = _Key((seed, colors, emblem, focus, scale), size)
        job = partial(paint, seed, colors, emblem, size, focus, scale)
        return self._use(self._prepare(key, job, partial(_blank, size, _shade(colors))))

    def mana(self, symbol: str, diameter: int) -> pygame.Surface:
        key = _Key(("mana", symbol), (diameter, diameter))
        return self._use(self._prepare(key, partial(draw_mana, symbol, diameter), partial(_blank, key.size)))

    def star(self, size: int) -> pygame.Surface:
        key = _Key("star", (size, size))
        return self._use(self._prepare(key, partial(draw_star, size), partial(_blank, key.size)))

    def _scan_key(self, face: CardFace, size: Size, compact: bool | None) -> _Key | None:
        """The key of the scan to show, which may be another size of it, scaled, until this one comes."""
        if self._scans is None or not face.may_have_scan:
            return None
        self._collect()
        key = _Key(("scan", face, bool(compact) if face.halves else None), size)
        if key in self._surfaces:
            return key
        scan = self._scans(face, size)
        if scan is not None:
            self._ask(key, partial(_framed, scan, face, size, bool(compact)))
        else:
            self._awaited_scans[face, size] = None
            if len(self._awaited_scans) > MOST_AWAITED_SCANS:
                self._awaited_scans.popitem(last=False)
        return self._rescaled(key)

    def _check_for_scans(self) -> None:
        """A window at rest asks for no cards, and would otherwise never learn that a scan has come."""
        if self._scans is None or time.monotonic() < self._next_scan_check:
            return
        self._next_scan_check = time.monotonic() + SECONDS_BETWEEN_SCAN_CHECKS
        revision, self._checked_revision = self._checked_revision, self._scans_revision()
        if revision != self._checked_revision and any(
            self._scans(face, size) is not None for face, size in self._awaited_scans
        ):
            self._awaited_scans.clear()
            self.scan_arrivals += 1

    def _prepare(self, key: _Key, job: Job, plain: Callable[[], pygame.Surface]) -> _Key:
        """The key of the best surface there is now, having asked for the real one if it is missing."""
        self._collect()
        if key in self._surfaces:
            return key
        self._ask(key, job)
        stand_in = key._replace(stand_in=True)
        if self._rescaled(key) is None and stand_in not in self._surfaces:
            self._keep(stand_in, plain())
        return stand_in

    def _ask(self, key: _Key, job: Job) -> None:
        if self._noted is not None:
            self._noted.add(key)
        self._painter.ask(key, job)

    def _rescaled(self, key: _Key) -> _Key | None:
        if key.subject not in self._latest:
            return None
        stand_in = key._replace(stand_in=True)
        if stand_in not in self._surfaces:
            self._keep(stand_in, pygame.transform.smoothscale(self._surfaces[self._latest[key.subject]], key.size))
        return stand_in

    def _collect(self) -> None:
        for finished, image in self._painter.collect().items():
            key = cast(_Key, finished)
            self._forget(key._replace(stand_in=True))
            self._forget(key._replace(stand_in=True, tapped=True))
            self._keep(key, pygame.image.frombuffer(image.tobytes(), image.size, "RGBA").convert_alpha())
            self._latest[key.subject] = key

    def _use(self, key: _Key) -> pygame.Surface:
        self._surfaces.move_to_end(key)
        return self._surfaces[key]

    def _keep(self, key: _Key, surface: pygame.Surface) -> None:
        self._forget(key)
        self._surfaces[key] = surface
        self.memory_used += _bytes_in(surface)
        while self.memory_used > self._memory_budget and len(self._surfaces) > 1:
            self._forget(next(iter(self._surfaces)))

    def _forget(self, key: _Key) -> None:
        if key in self._surfaces:
            self.memory_used -= _bytes_in(self._surfaces.pop(key))
        if self._latest.get(key.subject) == key:
            del self._latest[key.subject]


def _bytes_in(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.get_height()


def _framed(scan: Image.Image, face: CardFace, size: Size, compact: bool) -> Image.Image:
    return draw_card(face, size, compact, _centred(scan, size)) if face.halves else _centred(scan, size)


def _centred(scan: Image.Image, size: Size) -> Image.Image:
    fitted = ImageOps.contain(scan.convert("RGBA"), size, Image.Resampling.LANCZOS)
    # A JPEG is white outside the card's rounded border.
    shape = rounded_mask(fitted.size, math.ceil(min(fitted.size) * SCAN_CORNER))
    fitted.putalpha(ImageChops.darker(fitted.getchannel("A"), shape))
    return ImageOps.pad(fitted, size, color=(0, 0, 0, 0))


def _shade(colors: str) -> str:
    return RAMPS.get(colors[:1], RAMPS[""])[1]


def _blank(size: Size, color: str = "#00000000") -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(color)
    return surface


def _plain_card(size: Size, colors: str = "", name: str = "") -> pygame.Surface:
    surface = _blank(size)
    margin = max(2, size[0] // 24)
    inside = surface.get_rect().inflate(-2 * margin, -2 * margin)
    pygame.draw.rect(surface, BLACK, surface.get_rect(), border_radius=margin + 2)
    pygame.draw.rect(surface, _shade(colors), inside, border_radius=margin)
    if name:
        label = _label_font(max(9, size[0] // 9)).render(name, True, IVORY, wraplength=max(1, inside.width - 4))
        surface.blit(label, label.get_rect(midtop=inside.move(0, margin).midtop))
    return surface


@lru_cache(maxsize=16)
def _label_font(size: int) -> pygame.font.Font:
    pygame.font.init()
    # A font outlives pygame.quit() only as a dangling pointer.
    pygame.register_quit(_label_font.cache_clear)
    label_font = pygame.font.Font(font_path(Typeface.LABEL), size)
    label_font.align = pygame.FONT_CENTER
    return label_font
