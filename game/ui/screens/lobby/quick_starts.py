"""The three ways to fill the seats with one click."""

from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.i18n import _
from game.ui import drawing, theme
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.screens.lobby.choices import Choices
from game.ui.widgets import Canvas, Control
from game.ui.widgets.canvas import RADIUS


@dataclass(frozen=True)
class QuickStart:
    key: str
    title: str
    blurb: str
    colors: str
    emblem: Emblem
    sides: tuple[bool, bool]  # whether humans play the archenemy, and the heroes


def quick_starts() -> tuple[QuickStart, ...]:
    hotseat = _("Everyone plays at this screen, taking turns.")
    archenemy = _("You and your schemes against computer heroes.")
    heroes = _("Your team against a computer archenemy.")
    return (
        QuickStart("hotseat", _("Hotseat"), hotseat, "U", Emblem.WINGS, (True, True)),
        QuickStart("archenemy", _("Be the archenemy"), archenemy, palette.CRIMSON, Emblem.ECLIPSE, (True, False)),
        QuickStart("heroes", _("Lead the heroes"), heroes, palette.EMERALD, Emblem.BLADES, (False, True)),
    )


def draw_quick_start(canvas: Canvas, rect: pygame.Rect, start: QuickStart, choices: Choices) -> None:
    px = canvas.px
    hovered = canvas.add(Control(f"quick:{start.key}", rect, partial(choices.set_sides, *start.sides)))
    chosen = choices.has_sides(*start.sides)
    if chosen:
        canvas.glow(rect, theme.MAIN_BUTTON, spread=22, strength=0.55)
    picture = canvas.sprites.picture(start.key, start.colors, start.emblem, rect.size, (0.81, 0.46), 0.92)
    canvas.surface.blit(_veiled(picture, px(RADIUS)), rect)
    if chosen:
        canvas.outline(rect, theme.GOLD)
        badge = pygame.Rect(rect.left + px(20), rect.top - px(12), px(26), px(26))
        canvas.panel(badge, theme.GOLD, theme.GROUND, radius=26)
        canvas.icon(drawing.CHECK, 15, theme.INK, center=badge.center)
    else:
        canvas.outline(rect, theme.BRASS if hovered else theme.mix(theme.LINE, theme.MUTED, 0.2), 1)
    left = rect.left + px(22)
    title = theme.HEADING.colored(theme.GOLD if chosen or hovered else theme.TEXT)
    canvas.text(start.title, title, midleft=(left, rect.top + px(46)))
    canvas.wrapped(start.blurb, theme.BODY, (left, rect.top + px(70)), px(250))


@lru_cache(maxsize=8)
def _veiled(picture: pygame.Surface, radius: int) -> pygame.Surface:
    """Darkened on the left, under the words."""
    veiled = picture.copy()
    clear_from = picture.width // 5
    veiled.fill(theme.GROUND, (0, 0, clear_from, picture.height))
    veiled.blit(drawing.fade((picture.width * 3 // 5, picture.height), theme.GROUND, "right"), (clear_from, 0))
    return drawing.rounded(veiled, radius)
