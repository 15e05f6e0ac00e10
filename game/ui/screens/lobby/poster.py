"""The title, over an eclipse and a fan of schemes."""

from functools import lru_cache

import pygame

from game.i18n import _
from game.ui import drawing, text, theme
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.art.face import CardFace
from game.ui.theme import Style
from game.ui.widgets import Action, Canvas, Control

TITLE = Style(62, theme.WHITE, weight=600, serif=True, tracking=0.14)
MOTTO = Style(19, theme.mix(theme.TEXT, theme.GOLD, 0.5), serif=True, italic=True)
NIGHT = theme.rgb("#0A050B")
FACE_SIZE = (272, 380)
BACK_SIZE = (166, 232)
FAN_ANGLE = 14
CHEVRON_RIGHT: tuple[drawing.Stroke, ...] = (((0.35, 0.14), (0.71, 0.5), (0.35, 0.86)),)


def draw_poster(canvas: Canvas, rect: pygame.Rect, scheme: CardFace) -> None:
    px = canvas.px
    picture = canvas.sprites.picture("Grand Scheme", palette.ARCHENEMY, Emblem.ECLIPSE, rect.size, (0.5, 0.45), 0.95)
    canvas.surface.blit(_vignetted(picture), rect)
    canvas.surface.fill(theme.mix(theme.GROUND, theme.BRASS, 0.6), (rect.right, 0, px(1), rect.height))
    canvas.blit(canvas.sprites.star(px(64)), center=(rect.centerx, px(68)))
    canvas.blit(_gilded("GRAND", TITLE.scaled(px)), center=(rect.centerx, px(144)))
    canvas.blit(_gilded("SCHEME", TITLE.scaled(px)), center=(rect.centerx, px(210)))
    canvas.text(_("One archenemy. Many heroes. No mercy."), MOTTO, center=(rect.centerx, px(262)))

    card = pygame.Rect((0, 0), px.size(*FACE_SIZE))
    card.midtop = rect.centerx, round(rect.height * 0.45) - px(16)
    back = canvas.sprites.back("scheme", px.size(2 * BACK_SIZE[0], 2 * BACK_SIZE[1]))
    for side in (-1, 1):
        canvas.blit(_tilted(back, -side * FAN_ANGLE), center=(card.centerx + side * px(132), card.centery + px(44)))
    canvas.glow(card, theme.EMBER, spread=44, strength=0.45)
    canvas.shadow(card, 16)
    canvas.surface.blit(canvas.sprites.card(scheme, card.size), card)


def draw_companion_link(canvas: Canvas, poster: pygame.Rect, open_companion: Action) -> None:
    px = canvas.px
    rect = pygame.Rect(poster.left + px(32), poster.bottom - px(204), poster.width - px(64), px(124))
    hovered = canvas.add(Control("companion", rect, open_companion))
    border = theme.GOLD if hovered else theme.mix(theme.GROUND, theme.BRASS, 0.6)
    canvas.panel(rect, theme.PANEL, border, top=theme.mix(theme.RAISED, theme.ARCHENEMY_LIGHT, 0.15), alpha=235)
    ring = pygame.Rect(rect.right - px(68), rect.centery - px(24), px(48), px(48))
    canvas.outline(ring, theme.GOLD if hovered else theme.BRASS, radius=48)
    canvas.icon(CHEVRON_RIGHT, 22, theme.GOLD, center=ring.center)
    left = rect.left + px(20)
    canvas.text(_("Paper companion"), theme.HEADING.sized(22), midleft=(left, rect.top + px(32)))
    blurb = _("Schemes, vanguards and life totals for a game with real decks.")
    canvas.wrapped(blurb, theme.NOTE, (left, rect.top + px(56)), ring.left - left - px(12))


@lru_cache(maxsize=2)
def _vignetted(picture: pygame.Surface) -> pygame.Surface:
    result = picture.copy()
    width, height = picture.size
    result.fill(NIGHT, (0, 0, width, height // 8))
    result.blit(drawing.fade((width, height // 4), NIGHT, "bottom"), (0, height // 8))
    foot = drawing.fade((width, height // 3), NIGHT, "top")
    result.blit(foot, foot.get_rect(bottom=height))
    return result


@lru_cache(maxsize=4)
def _gilded(word: str, style: Style) -> pygame.Surface:
    return drawing.shaded(text.render(word, style), theme.rgb("#FFFFDC"), theme.rgb("#C88A2C"))


@lru_cache(maxsize=4)
def _tilted(double_sized: pygame.Surface, angle: int) -> pygame.Surface:
    """Turned at twice the size, since turning leaves a ragged edge."""
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(double_sized, angle, 1), 0.5)
