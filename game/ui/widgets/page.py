"""The parts that the screens reached from the lobby have in common."""

import pygame

from game.i18n import _
from game.ui import drawing, theme
from game.ui.text import Paragraph, Run
from game.ui.theme import Style
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Action

MARGIN = 24
GAP = 18
HEADER_HEIGHT = 92
CONTROL_HEIGHT = 46
SHEEN = theme.mix(theme.PANEL, theme.RAISED, 0.6)
LIGHTS: tuple[drawing.Light, ...] = (
    (theme.HERO_LIGHT, 0.7, 0.1, 1.2, 1.3),
    (theme.ARCHENEMY_LIGHT, 0.2, 0.45, 0.7, 1.2),
)


def draw_page(canvas: Canvas, title: str, go_back: Action) -> tuple[pygame.Rect, pygame.Rect]:
    """The ground, the title and the control "back". Returns the room beside the title, and the room below it."""
    px = canvas.px
    canvas.surface.blit(drawing.ambient(canvas.rect.size, LIGHTS))
    back = pygame.Rect(px(MARGIN), px((HEADER_HEIGHT - CONTROL_HEIGHT) / 2), px(110), px(CONTROL_HEIGHT))
    button(canvas, "back", back, _("‹ Back"), go_back, key=pygame.KSCAN_ESCAPE)
    left = canvas.text(title, theme.TITLE, midleft=(back.right + px(GAP), back.centery)).right + px(MARGIN)
    right, bottom = canvas.rect.right - px(MARGIN), canvas.rect.bottom - px(MARGIN)
    beside = pygame.Rect(left, back.top, right - left, back.height)
    return beside, pygame.Rect(back.left, px(HEADER_HEIGHT), right - back.left, bottom - px(HEADER_HEIGHT))


def cut(area: pygame.Rect, side: str, length: int, gap: int = 0) -> pygame.Rect:
    """Take a strip off the "left", "right", "top" or "bottom" of `area`, which shrinks by it and the gap."""
    extent = "width" if side in ("left", "right") else "height"
    strip = area.move_to(**{extent: length}).move_to(**{side: getattr(area, side)})
    setattr(area, extent, getattr(area, extent) - length - gap)
    if side in ("left", "top"):
        setattr(area, side, getattr(area, side) + length + gap)
    return strip


def split(area: pygame.Rect, count: int, gap: int) -> list[pygame.Rect]:
    """Equal columns."""
    width = (area.width - (count - 1) * gap) // count
    return [pygame.Rect(area.left + index * (width + gap), area.top, width, area.height) for index in range(count)]


def shrunk_to_fit(canvas: Canvas, line: str, style: Style, width: int) -> Style:
    while style.size > theme.SMALLEST_TEXT and canvas.text_width(line, style) > width:
        style = style.sized(style.size - 1)
    return style


def wrap_anywhere(canvas: Canvas, words: str, style: Style, width: int) -> Paragraph:
    """Breaks even inside a word that is wider than a line, such as a path."""
    pieces = []
    for word in words.split(" "):
        while canvas.text_width(word, style) > width:
            end = max(end for end in range(len(word)) if end < 2 or canvas.text_width(word[:end], style) <= width)
            pieces.append(word[:end])
            word = word[end:]
        pieces.append(word)
    return canvas.wrap([Run(" ".join(pieces), style)], width)


def one_line(words: str, longest: int = 120) -> str:
    """For words from a file, which may hold anything."""
    return "".join(letter if letter.isprintable() else " " for letter in words[:longest])
