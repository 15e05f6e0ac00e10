"""The schemes that hurt a deck most, and its games."""

from collections.abc import Mapping

import pygame

from game.abilities.definitions import Card
from game.cards import CARDS
from game.i18n import _, number
from game.session.harm import Harm
from game.session.standings import Standing
from game.ui import theme
from game.ui.card_words import card_name
from game.ui.screens.gallery.reading import card_height, draw_card, draw_reading
from game.ui.screens.records import words
from game.ui.widgets import Canvas, Control, ScrollArea
from game.ui.widgets.page import GAP, SHEEN, cut

SCHEME_ROW = 68
GAME_ROW = 60
THUMBNAIL_WIDTH = 42
BAR_SHARE = 0.3
PREVIEW_WIDTH = 300


def draw_schemes(canvas: Canvas, rect: pygame.Rect, standing: Standing, scroll: ScrollArea) -> Card | None:
    """Each is the control "scheme:NAME". Gives the one under the pointer."""
    px, schemes, room, pointed_at = canvas.px, standing.worst_schemes, rect.copy(), None
    if not schemes:
        canvas.text(_("No scheme has hurt this deck yet."), theme.NOTE.sized(18), rect.width, center=rect.center)
        return None
    explanation = canvas.wrapped(words.harm_explained(), theme.NOTE, rect.topleft, rect.width)
    cut(room, "top", explanation.height, px(8))
    with scroll.view(canvas, room, len(schemes) * px(SCHEME_ROW)) as content:
        for name, harm in schemes:
            row = cut(content, "top", px(SCHEME_ROW))
            if row.colliderect(room):
                if canvas.add(Control(f"scheme:{name}", row, subject=CARDS.get(name))):
                    canvas.panel(row, theme.RAISED, theme.BRASS, radius=8)
                    pointed_at = CARDS.get(name)
                _draw_scheme(canvas, row.inflate(-px(16), 0), name, harm, schemes[0][1].mean_points)
    return pointed_at


def draw_preview(canvas: Canvas, rect: pygame.Rect, scheme: Card) -> None:
    px = canvas.px
    canvas.shadow(rect, 28)
    canvas.panel(rect, theme.PANEL, theme.BRASS, top=SHEEN)
    room = rect.inflate(-2 * px(GAP), -2 * px(GAP))
    place = cut(room, "left", px(PREVIEW_WIDTH), px(GAP))
    draw_card(canvas, pygame.Rect(0, 0, place.width, card_height(place.width)).fit(place), scheme)
    draw_reading(canvas, room, scheme, ScrollArea("preview"))


def draw_games(
    canvas: Canvas, rect: pygame.Rect, standing: Standing, variants: Mapping[str, str], scroll: ScrollArea
) -> None:
    """`variants` maps names to titles."""
    px = canvas.px
    with scroll.view(canvas, rect, standing.games * px(GAME_ROW)) as content:
        for result in reversed(standing.results):
            row = cut(content, "top", px(GAME_ROW))
            if row.colliderect(rect):
                upper, lower = row.top + px(18), row.top + px(41)
                style = theme.STRONG.colored(words.COLORS[result.ending])
                verdict = canvas.text(words.verdict(result), style, midleft=(row.left, upper))
                when = f"{variants[result.variant]} · {words.day(result)}"
                canvas.text(when, theme.NOTE, row.right - verdict.right - px(GAP), midright=(row.right, upper))
                canvas.text(words.opposition(result), theme.BODY.sized(16), row.width, midleft=(row.left, lower))
                canvas.rule(row.left, row.right, row.bottom - px(1))


def _draw_scheme(canvas: Canvas, row: pygame.Rect, name: str, harm: Harm, most: float) -> None:
    px = canvas.px
    place = cut(row, "left", px(THUMBNAIL_WIDTH), px(14))
    if name in CARDS:
        draw_card(canvas, place.move_to(height=card_height(place.width)).move_to(centery=row.centery), CARDS[name])
    figure = cut(row, "right", px(64), px(8))
    canvas.text(number(harm.mean_points, 1), theme.HEADING.sized(22), figure.width, midright=figure.midright)
    track = cut(row, "right", round(row.width * BAR_SHARE), px(12))
    bar = pygame.Rect(0, 0, max(px(10), round(track.width * harm.mean_points / most)), px(10))
    canvas.panel(bar.move_to(midleft=track.midleft), theme.ATTACK, None, top=theme.EMBER)
    canvas.text(card_name(name), theme.HEADING.sized(19), row.width, midleft=(row.left, row.centery - px(12)))
    canvas.text(words.harm_in_detail(harm), theme.NOTE, row.width, midleft=(row.left, row.centery + px(14)))
