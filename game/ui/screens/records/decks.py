"""The list of decks, and the chosen deck's figures under its picture."""

from collections.abc import Callable
from functools import lru_cache, partial
from statistics import fmean

import pygame

from game.decks import Deck
from game.i18n import _, deck_title, ngettext, number
from game.session.standings import Standing
from game.ui import drawing, theme
from game.ui.portraits import look_of, portrait
from game.ui.screens.records.words import COLORS
from game.ui.text import Run
from game.ui.widgets import Canvas, Control, ScrollArea
from game.ui.widgets.canvas import RADIUS
from game.ui.widgets.page import GAP, cut, split

ROW_HEIGHT = 112
TITLE_HEIGHT = 54
ROW_GAP = 10
FIGURE = theme.Style(46, weight=600, serif=True)
FIGURES_SHARE = 0.74  # of the banner's width; the picture's emblem has the rest


def draw_decks(
    canvas: Canvas,
    rect: pygame.Rect,
    standings: dict[str, Standing],
    chosen: Standing,
    choose: Callable[[str], None],
    scroll: ScrollArea,
) -> None:
    """Each is the control "deck:KEY"."""
    px = canvas.px
    with scroll.view(canvas, rect, len(standings) * (px(ROW_HEIGHT) + px(ROW_GAP)) - px(ROW_GAP)) as content:
        for key, standing in standings.items():
            row = cut(content, "top", px(ROW_HEIGHT), px(ROW_GAP))
            if row.colliderect(rect):
                hovered = canvas.add(Control(f"deck:{key}", row, partial(choose, key)))
                _draw_row(canvas, row, standing, standing is chosen, hovered)


def draw_figures(canvas: Canvas, rect: pygame.Rect, standing: Standing) -> None:
    px, deck, rate, turns = canvas.px, _deck_of(standing), standing.rate, standing.winning_turns
    _draw_picture(canvas, rect, deck, 0.87)
    canvas.outline(rect, theme.mix(theme.LINE, theme.BRASS, 0.6), 1)
    room = rect.inflate(-2 * px(28), -2 * px(GAP)).move_to(width=round(rect.width * FIGURES_SHARE))
    style = theme.TITLE.sized(34).colored(look_of(deck).name_color)
    canvas.text(deck_title(deck.title), style, room.width, midleft=cut(room, "top", px(46), px(12)).midleft)
    losses = sum(result.ending == "loss" for result in standing.results)
    draws = standing.games - standing.wins - losses
    others = _("{losses} lost, {draws} drawn") if draws else _("{losses} lost")
    since = _("Since {day}").format(day=standing.results[0].date.date().isoformat())
    likely = _("95% interval: {low:.0%} to {high:.0%}").format(low=rate.low, high=rate.high)
    fastest = _("On average. Fastest: {turn}").format(turn=min(turns)) if turns else _("No win yet")
    figures = (
        (_("GAMES"), str(standing.games), since),
        (_("WINS"), str(standing.wins), others.format(losses=losses, draws=draws)),
        (_("WIN RATE"), f"{rate.value:.0%}", likely),
        (_("TURN OF THE WIN"), number(fmean(turns), 1) if turns else "–", fastest),
    )
    for place, (label, figure, note) in zip(split(room, len(figures), px(GAP)), figures, strict=True):
        canvas.text(label, theme.LABEL, place.width, topleft=place.topleft)
        canvas.text(figure, FIGURE, place.width, midleft=(place.left, place.top + px(48)))
        canvas.text(note, theme.NOTE, place.width, midleft=(place.left, place.top + px(90)))


def _draw_row(canvas: Canvas, row: pygame.Rect, standing: Standing, is_chosen: bool, hovered: bool) -> None:
    px, deck = canvas.px, _deck_of(standing)
    _draw_picture(canvas, row, deck, 0.86)
    canvas.outline(row, theme.GOLD if is_chosen else theme.BRASS if hovered else theme.LINE, 2 if is_chosen else 1)
    left, width = row.left + px(GAP), round(row.width * 0.68)
    style = theme.HEADING.sized(22).colored(theme.GOLD if is_chosen or hovered else theme.TEXT)
    title = canvas.wrap([Run(deck_title(deck.title), style.sized(18))], width)
    if canvas.text_width(deck_title(deck.title), style) > width and title.height <= px(TITLE_HEIGHT):
        canvas.paragraph(title, (left, row.top + px(34) - title.height // 2))
    else:
        canvas.text(deck_title(deck.title), style, width, midleft=(left, row.top + px(34)))
    words = ngettext("Won {wins} of {games} game", "Won {wins} of {games} games", standing.games)
    line = words.format(wins=standing.wins, games=standing.games)
    canvas.text(line, theme.NOTE, width, midleft=(left, row.top + px(70)))
    track = pygame.Rect(left, row.top + px(90), row.width // 2, px(6))
    canvas.panel(track, theme.LINE, None)
    if standing.wins:
        canvas.panel(track.move_to(width=max(px(6), round(track.width * standing.rate.value))), COLORS["win"], None)


def _deck_of(standing: Standing) -> Deck:
    label = standing.deck
    return Deck(label.key, label.title, label.player_name, label.colors, {})


def _draw_picture(canvas: Canvas, rect: pygame.Rect, deck: Deck, focus: float) -> None:
    picture = portrait(canvas.sprites, deck, rect.size, (focus, 0.46), 0.92)
    canvas.surface.blit(_veiled(picture, canvas.px(RADIUS)), rect)


@lru_cache(maxsize=16)
def _veiled(picture: pygame.Surface, radius: int) -> pygame.Surface:
    """Darkened on the left, under the words."""
    veiled, clear_from = picture.copy(), picture.width * 2 // 5
    veiled.fill(theme.PANEL, (0, 0, clear_from, picture.height))
    veiled.blit(drawing.fade((picture.width // 2, picture.height), theme.PANEL, "right"), (clear_from, 0))
    return drawing.rounded(veiled, radius)
