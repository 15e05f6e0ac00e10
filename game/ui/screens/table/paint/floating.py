"""What passes over the table for a moment."""

from functools import lru_cache

import pygame

from game.ui import text, theme
from game.ui.animation.easing import clamp, ease_in_out, ease_out
from game.ui.screens.table.motion import Motion
from game.ui.screens.table.packing import card_size
from game.ui.screens.table.table import Table
from game.ui.theme import Style
from game.ui.widgets import Canvas

NUMBER = Style(48, weight=600, serif=True)
RISE = 64
FLYING_WIDTH = 92


def draw_motion(canvas: Canvas, motion: Motion) -> None:
    for flight in motion.flights:
        along = ease_in_out(flight.progress)
        card = canvas.sprites.card(flight.face, card_size(canvas.px(FLYING_WIDTH)), compact=True)
        width = min(flight.start.size) * (1 - 0.7 * along)
        x, y = pygame.Vector2(flight.start.center).lerp(flight.end, along)
        canvas.blit(pygame.transform.smoothscale(card, card_size(round(width))), center=(round(x), round(y)))
    for floater in motion.floaters:
        image = _outlined(floater.text, NUMBER.colored(floater.color).scaled(canvas.px)).copy()
        image.set_alpha(round(255 * clamp(4 * (1 - floater.progress))))
        x, y = floater.start
        canvas.blit(image, center=(x, y if motion.reduced else y - canvas.px(RISE * ease_out(floater.progress))))


@lru_cache(maxsize=32)
def _outlined(words: str, style: Style) -> pygame.Surface:
    edge, dark = max(2, style.size // 16), text.render(words, style.colored(theme.BLACK))
    image = pygame.Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
    image.blits([(dark, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    image.blit(text.render(words, style), (edge, edge))
    return image


def draw_complaint(canvas: Canvas, table: Table) -> None:
    if not table.complaint:
        return
    px, style = canvas.px, theme.STRONG.sized(19)
    box = pygame.Rect(0, 0, canvas.text_width(table.complaint, style) + px(44), px(46))
    box.center = table.layout.hand_area.centerx, table.layout.hand_area.top - px(44)
    box.clamp_ip(canvas.rect)
    canvas.shadow(box)
    canvas.panel(box, theme.mix(theme.GROUND, theme.ATTACK, 0.2), theme.ATTACK, radius=23)
    canvas.text(table.complaint, style, center=box.center)
