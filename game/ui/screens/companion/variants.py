"""The variants that the companion keeps, and the banners that choose among them."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.i18n import _
from game.session.companion import Variant
from game.ui import drawing, theme
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.widgets import Action, Canvas, Control
from game.ui.widgets.canvas import RADIUS


@dataclass(frozen=True)
class Banner:
    title: str
    blurb: str
    colors: str
    emblem: Emblem


def banners() -> dict[Variant, Banner]:
    archenemy = _("One player with 40 life and a scheme deck, against a team of heroes.")
    rumble = _("Everyone has 40 life and a scheme deck, and fights alone.")
    vanguard = _("No schemes. Each player's vanguard changes their life, hand and rules.")
    return {
        "archenemy": Banner(_("Archenemy"), archenemy, palette.CRIMSON, Emblem.ECLIPSE),
        "rumble": Banner(_("Supervillain Rumble"), rumble, palette.VIOLET, Emblem.SKULL),
        "vanguard": Banner(_("Vanguard only"), vanguard, "U", Emblem.WINGS),
    }


def draw_banner(canvas: Canvas, rect: pygame.Rect, variant: Variant, chosen: bool, choose: Action) -> None:
    px, banner = canvas.px, banners()[variant]
    hovered = canvas.add(Control(f"variant:{variant}", rect, choose))
    if chosen:
        canvas.glow(rect, theme.MAIN_BUTTON, spread=22, strength=0.55)
    picture = canvas.sprites.picture(variant, banner.colors, banner.emblem, rect.size, (0.81, 0.46), 0.92)
    canvas.surface.blit(_veiled(picture, px(RADIUS)), rect)
    canvas.outline(rect, theme.GOLD if chosen else theme.BRASS if hovered else theme.LINE, 2 if chosen else 1)
    if chosen:
        badge = pygame.Rect(rect.left + px(20), rect.top - px(12), px(26), px(26))
        canvas.panel(badge, theme.GOLD, theme.GROUND, radius=26)
        canvas.icon(drawing.CHECK, 15, theme.INK, center=badge.center)
    style = theme.HEADING.sized(28).colored(theme.GOLD if chosen or hovered else theme.TEXT)
    title = canvas.text(banner.title, style, bottomleft=(rect.left + px(24), rect.centery - px(8)))
    canvas.wrapped(banner.blurb, theme.BODY, (title.left, title.bottom + px(6)), px(340))


@lru_cache(maxsize=6)
def _veiled(picture: pygame.Surface, radius: int) -> pygame.Surface:
    """Darkened on the left, under the words."""
    veiled = picture.copy()
    clear_from = picture.width // 4
    veiled.fill(theme.GROUND, (0, 0, clear_from, picture.height))
    veiled.blit(drawing.fade((picture.width * 3 // 5, picture.height), theme.GROUND, "right"), (clear_from, 0))
    return drawing.rounded(veiled, radius)
