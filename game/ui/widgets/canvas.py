"""What a screen draws on. Rectangles and points are in real pixels; styles, radii and widths are for 1080p."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import pygame

from game.ui import drawing, text, theme
from game.ui.art.sprites import Sprites
from game.ui.text import Paragraph, Run
from game.ui.theme import Color, Point, Scale, Style
from game.ui.widgets.controls import Action, Control, Controls, Hint, Register

RADIUS = 12


@dataclass
class Overdraw:
    """The window shows `picture`, except in `areas`. With no picture, nothing is known of what it shows."""

    picture: pygame.Surface | None = None
    areas: list[pygame.Rect] = field(default_factory=list)

    def note(self, area: pygame.Rect) -> None:
        if self.picture is not None:
            self.areas.append(area)


class Canvas:
    """One frame. Methods that take `**anchor` place by a rectangle's attribute, as in `midleft=(x, y)`."""

    def __init__(self, surface: pygame.Surface, sprites: Sprites, controls: Controls, overdraw: Overdraw) -> None:
        self._surface = surface
        self.sprites = sprites
        self.controls = controls
        self.register: Register = controls
        self.rect = surface.get_rect()
        self.px = Scale.of(surface.size)
        self.hovered = controls.at(controls.pointer)  # found in the last frame, so known before it is drawn again
        self._popups: list[Action] = []
        self._overdraw = overdraw

    @property
    def surface(self) -> pygame.Surface:
        """To draw on directly. That may be anywhere, so the next `cover` has to copy the whole of its picture."""
        self._overdraw.picture = None
        return self._surface

    # Input

    def add(self, control: Control) -> bool:
        """Register a control, cut to the clipped area. Returns whether the pointer is on it."""
        visible = control.rect.clip(self._surface.get_clip())
        if visible:
            self.register.add(control if visible == control.rect else replace(control, rect=visible))
        return self.hovered is not None and self.hovered.name == control.name

    def hint(self, rect: pygame.Rect, tooltip: str) -> pygame.Rect:
        """Explain a badge or an icon that has been drawn at `rect`, which is handed back."""
        self.register.add(Hint(rect, tooltip))
        return rect

    def is_pressed(self, name: str) -> bool:
        return self.controls.pressed is not None and self.controls.pressed.name == name

    def shortcut(self, scancode: int, action: Action) -> None:
        self.register.shortcuts[scancode] = action

    def modal(self, name: str, dismiss: Action | None = None) -> None:
        """Put all that is drawn so far out of reach. Escape, or a click outside what follows, calls `dismiss`."""
        self.controls.clear()
        self.add(Control(name, self.rect, dismiss))
        if dismiss:
            self.shortcut(pygame.KSCAN_ESCAPE, dismiss)

    # Order

    def popup(self, draw: Action) -> None:
        """Draw something over the rest of the screen, once that is drawn."""
        self._popups.append(draw)

    def draw_popups(self) -> None:
        while self._popups:
            self._popups.pop(0)()

    @contextmanager
    def clipped(self, rect: pygame.Rect) -> Iterator[None]:
        before = self._surface.get_clip()
        self._surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self._surface.set_clip(before)

    # Shapes

    def blit(self, image: pygame.Surface, **anchor: Point) -> pygame.Rect:
        rect = image.get_rect(**anchor)
        self._overdraw.note(self._surface.blit(image, rect))
        return rect

    def cover(self, picture: pygame.Surface, changed: list[pygame.Rect]) -> None:
        """Fill the window with a picture, copying only what has `changed` or been drawn over since the last time."""
        overdraw = self._overdraw
        areas = changed + overdraw.areas if overdraw.picture is picture else [self.rect]
        self._surface.blits([(picture, area, area) for area in areas], False)
        overdraw.picture, overdraw.areas = picture, []

    def panel(
        self,
        rect: pygame.Rect,
        fill: Color = theme.PANEL,
        border: Color | None = theme.LINE,
        *,
        top: Color | None = None,
        radius: int = RADIUS,
        alpha: int = 255,
    ) -> None:
        """A rounded rectangle, shaded from `top` down to `fill`."""
        image = drawing.panel(rect.size, self.px(radius), top or fill, fill, border, self.px(1), alpha)
        self.blit(image, topleft=rect.topleft)

    def outline(self, rect: pygame.Rect, color: Color, width: int = 2, radius: int = RADIUS) -> None:
        self.blit(drawing.outline(rect.size, self.px(radius), color, self.px(width)), topleft=rect.topleft)

    def glow(
        self, rect: pygame.Rect, color: Color, spread: int = 18, strength: float = 1, radius: int = RADIUS
    ) -> None:
        """Light around a rectangle. Draw it first, and the shape over it."""
        self.blit(drawing.glow(rect.size, self.px(radius), color, self.px(spread), strength), center=rect.center)

    def shadow(self, rect: pygame.Rect, spread: int = 20) -> None:
        self.glow(rect.move(0, self.px(spread / 4)), theme.BLACK, spread)

    def dim(self) -> None:
        self.surface.fill((70, 70, 80), special_flags=pygame.BLEND_RGB_MULT)

    def fill(self, rect: pygame.Rect, color: Color) -> None:
        self.blit(drawing.block(rect.size, color), topleft=rect.topleft)

    def rule(self, left: int, right: int, y: int, color: Color = theme.LINE) -> None:
        self.fill(pygame.Rect(left, y, max(0, right - left), self.px(1)), color)

    def icon(self, strokes: tuple[drawing.Stroke, ...], size: int, color: Color, **anchor: Point) -> pygame.Rect:
        return self.blit(drawing.icon(strokes, self.px(size), color), **anchor)

    def arrow(self, start: Point, end: Point, color: Color = theme.ATTACK, width: int = 9) -> None:
        """A glowing arrow that curves from `start` to `end`."""
        if math.dist(start, end) >= 4 * self.px(width):
            for piece, (x, y) in drawing.arrow((end[0] - start[0], end[1] - start[1]), color, self.px(width)):
                self.blit(piece, topleft=(start[0] + x, start[1] + y))

    def moving_arrow(self, start: Point, end: Point, color: Color, width: int = 9) -> None:
        """One that changes in every frame. It is drawn straight on the surface, so it is not for a layer's part."""
        if math.dist(start, end) >= 4 * self.px(width):
            reach = end[0] - start[0], end[1] - start[1]
            area = drawing.draw_plain_arrow(self._surface, pygame.Vector2(start), reach, color, self.px(width))
            self._overdraw.note(area)

    def pill(self, label: str, color: Color, *, solid: bool = False, **anchor: Point) -> pygame.Rect:
        """A badge: coloured text on a dark ground, or when `solid`, dark text on the colour."""
        style = theme.BADGE.colored(theme.INK if solid else theme.mix(color, theme.WHITE, 0.25)).scaled(self.px)
        line = text.render(label, style)
        size = (line.width + round(style.size * 1.3), round(style.size * 1.65))
        fill = color if solid else theme.mix(theme.GROUND, color, 0.16)
        border = theme.GROUND if solid else theme.mix(theme.GROUND, color, 0.7)
        rect = self.blit(drawing.panel(size, size[1], fill, fill, border, self.px(1)), **anchor)
        self.blit(line, center=(rect.centerx, rect.centery + 1))
        return rect

    def life_orb(self, center: Point, life: int, color: Color, caption: str, diameter: int = 76) -> pygame.Rect:
        image = drawing.orb(self.px(diameter), color)
        rect = image.get_rect(center=center)
        self.glow(rect, color, strength=0.6, radius=diameter)
        self.blit(image, center=center)
        digits = str(life)
        style = theme.HEADING.sized(round(diameter * (0.45 if len(digits) <= 2 else 0.33)))
        self.text(digits, style, center=(rect.centerx, rect.centery - rect.height // 9))
        self.text(caption, theme.NOTE.sized(14), center=(rect.centerx, rect.centery + rect.height // 4))
        return rect

    # Text

    def text(self, line: str, style: Style = theme.BODY, width: int | None = None, **anchor: Point) -> pygame.Rect:
        """One line, shrunk or elided to `width` pixels."""
        style = style.scaled(self.px)
        return self.blit(text.render(*((line, style) if width is None else text.fitted(line, style, width))), **anchor)

    def text_width(self, line: str, style: Style = theme.BODY) -> int:
        return text.width_of(line, style.scaled(self.px))

    def wrap(self, runs: Sequence[Run], width: int, centered: bool = False) -> Paragraph:
        """Lay runs out without drawing them, to learn their height."""
        return text.wrap(tuple(replace(run, style=run.style.scaled(self.px)) for run in runs), width, centered)

    def paragraph(self, paragraph: Paragraph, topleft: Point, name: str = "link") -> None:
        """Each linked run becomes a control called "NAME:TEXT", whose subject is the link."""
        for run, place in paragraph.pieces:
            rect = place.move(topleft)
            if run.mana:
                self.blit(self.sprites.mana(run.text, round(run.style.size * 1.1)), center=rect.center)
            else:
                self.blit(text.render(run.text, run.style), midleft=rect.midleft)
            if run.link is not None and self.add(Control(f"{name}:{run.text}", rect, subject=run.link)):
                self.rule(rect.left, rect.right, rect.bottom - 1, run.style.color)

    def wrapped(self, words: str, style: Style, topleft: Point, width: int, centered: bool = False) -> pygame.Rect:
        """Plain text over as many lines as it needs."""
        paragraph = self.wrap([Run(words, style)], width, centered)
        self.paragraph(paragraph, topleft)
        return pygame.Rect(topleft, (width, paragraph.height))
