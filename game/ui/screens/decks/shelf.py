"""The list of decks, at the left."""

from collections.abc import Callable
from functools import partial

import pygame

from game.decks import Deck, built_in_decks
from game.i18n import _
from game.ui import theme
from game.ui.deck_titles import short_title
from game.ui.portraits import portrait
from game.ui.screens.decks.desk import NEW, Desk
from game.ui.screens.decks.parts import add_row, draw_line, rows_in_view
from game.ui.text import Run
from game.ui.widgets import Canvas, Control, ScrollArea
from game.ui.widgets.page import SHEEN, cut, shrunk_to_fit

ROW_HEIGHT = 54
PICTURE = 42


class Shelf:
    def __init__(self, desk: Desk, open_deck: Callable[[str], None]) -> None:
        self._desk, self._open = desk, open_deck
        self._scroll = ScrollArea("shelf")

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, desk = canvas.px, self._desk
        canvas.panel(rect, top=SHEEN, alpha=235)
        room = rect.inflate(-px(20), -px(12))
        advice = _("To import a list from any site, drop its file on the window, or copy it and press Ctrl+V.")
        words = canvas.wrap([Run(advice, theme.NOTE.sized(15))], room.width - px(16))
        foot = cut(room, "bottom", words.height + px(22), px(4))
        canvas.rule(foot.left, foot.right, foot.top)
        canvas.paragraph(words, (foot.left + px(8), foot.top + px(12)))
        own = [desk.deck] * (desk.deck.key == NEW and desk.arrivals > 0) + desk.kept.by_title
        items: list[str | Deck] = [_("YOUR DECKS"), *own] if own else []
        for row, item in rows_in_view(
            canvas, self._scroll, room, [*items, _("BUILT IN"), *built_in_decks()], ROW_HEIGHT
        ):
            if isinstance(item, str):
                canvas.text(item, theme.LABEL, row.width, bottomleft=(row.left + px(8), row.bottom - px(10)))
            else:
                self._draw_deck(canvas, row.inflate(0, -px(2)), item)

    def _draw_deck(self, canvas: Canvas, row: pygame.Rect, deck: Deck) -> None:
        px, is_open = canvas.px, deck.key == self._desk.deck.key
        opener = None if is_open else partial(self._open, deck.key)
        lit = add_row(canvas, Control(f"shelf:{deck.key}", row, opener), chosen=is_open)
        inner = row.inflate(-px(12), -px(8))
        place = cut(inner, "left", px(PICTURE), px(10))
        canvas.blit(portrait(canvas.sprites, deck, px.size(PICTURE, PICTURE), (0.5, 0.45), 0.95), center=place.center)
        title = cut(inner, "top", inner.height // 2)
        words, style = short_title(deck), theme.STRONG.colored(theme.GOLD if lit else theme.TEXT)
        draw_line(canvas, title, words, shrunk_to_fit(canvas, words, style, title.width))
        for color in deck.colors:
            canvas.blit(canvas.sprites.mana(color, px(17)), midleft=cut(inner, "left", px(19)).midleft)
        if is_open and self._desk.has_unkept_work:
            style = theme.NOTE.sized(14).colored(theme.MAIN_BUTTON)
            canvas.text(_("Not kept yet"), style, inner.width, midright=inner.midright)
