"""One of a few large choices, each with a picture."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ui import drawing, theme
from game.ui.art.emblem import Emblem
from game.ui.text import Run
from game.ui.widgets.canvas import RADIUS, Canvas
from game.ui.widgets.controls import Action, Control

PADDING = 22
WORDS_SHARE = 0.58  # of the width; the picture's emblem has the rest


@dataclass(frozen=True)
class Banner:
    """`key` seeds the picture."""

    key: str
    title: str
    blurb: str
    colors: str
    emblem: Emblem


def draw_banner(canvas: Canvas, name: str, rect: pygame.Rect, banner: Banner, chosen: bool, choose: Action) -> None:
    """It is the control "NAME:KEY"."""
    px = canvas.px
    hovered = canvas.add(Control(f"{name}:{banner.key}", rect, choose))
    if chosen:
        canvas.glow(rect, theme.MAIN_BUTTON, spread=22, strength=0.55)
    picture = canvas.sprites.picture(banner.key, banner.colors, banner.emblem, rect.size, (0.81, 0.46), 0.92)
    canvas.surface.blit(_veiled(picture, px(RADIUS)), rect)
    if chosen:
        canvas.outline(rect, theme.GOLD)
        badge = pygame.Rect(rect.left + px(20), rect.top - px(12), px(26), px(26))
        canvas.panel(badge, theme.GOLD, theme.GROUND, radius=26)
        canvas.icon(drawing.CHECK, 15, theme.INK, center=badge.center)
    else:
        canvas.outline(rect, theme.BRASS if hovered else theme.mix(theme.LINE, theme.MUTED, 0.2), 1)
    style = theme.HEADING.colored(theme.GOLD if chosen or hovered else theme.TEXT)
    title = canvas.text(banner.title, style, bottomleft=(rect.left + px(PADDING), rect.centery - px(7)))
    blurb = canvas.wrap([Run(banner.blurb, theme.BODY)], round(rect.width * WORDS_SHARE))
    canvas.paragraph(blurb, (title.left, title.bottom + px(7)))


@lru_cache(maxsize=12)
def _veiled(picture: pygame.Surface, radius: int) -> pygame.Surface:
    """Darkened on the left, under the words."""
    veiled = picture.copy()
    clear_from = picture.width // 5
    veiled.fill(theme.GROUND, (0, 0, clear_from, picture.height))
    veiled.blit(drawing.fade((picture.width * 3 // 5, picture.height), theme.GROUND, "right"), (clear_from, 0))
    return drawing.rounded(veiled, radius)
