"""The field that finds cards to add."""

from concurrent.futures import Future
from functools import partial

import pygame

from game.decks.imported import Known
from game.decks.searching import CardSearch
from game.i18n import _
from game.ui import theme
from game.ui.background import in_background
from game.ui.card_words import card_name
from game.ui.screens.decks.desk import Desk
from game.ui.screens.decks.parts import add_row, draw_card_name, draw_line
from game.ui.screens.table.thinking import is_done
from game.ui.widgets import Canvas, Control
from game.ui.widgets.page import cut
from game.ui.widgets.text_field import TextField

MOST_RESULTS = 10
LONGEST_QUERY = 150
ROW_HEIGHT = 38


class SearchBox:
    """One search runs at a time, and the next takes up whatever has been typed meanwhile."""

    def __init__(self, desk: Desk) -> None:
        self.field = TextField("search", partial(setattr, self, "_typed"), LONGEST_QUERY)
        self._desk, self._cards = desk, CardSearch()
        self._typed = self._searched = ""
        self._results: list[Known] = []
        self._replacing: str | None = None
        self._job: Future[list[Known]] | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None or self._typed != self._searched

    def start_afresh(self) -> None:
        """For when the card database has changed."""
        self._cards = CardSearch()

    def search_for(self, unknown_name: str) -> None:
        self._typed = self._replacing = unknown_name
        self.field.focus()

    def update(self) -> bool:
        """Returns whether results have come."""
        if self._job is None and self._typed != self._searched:
            self._searched = self._typed
            self._job = in_background(partial(_find, self._cards, self._typed))
        if self._job is None or not is_done(self._job):
            return False
        self._results, self._job = self._job.result(), None
        return True

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        self.field.draw(canvas, rect, self._typed, _("Add a card: type part of its name"))
        if self._typed.strip() or self._replacing:
            canvas.popup(partial(self._draw_results, canvas, rect))

    def _draw_results(self, canvas: Canvas, field: pygame.Rect) -> None:
        px, typed = canvas.px, " ".join(self._typed.split())
        box = pygame.Rect(field.left, field.bottom + px(6), field.width, px(ROW_HEIGHT) * (len(self._results) + 1))
        box.height += px(12)
        own = canvas.controls[self.field.name]
        canvas.modal("search.outside", self._close)
        canvas.add(own)
        canvas.add(Control("search.box", box))
        canvas.shadow(box, 28)
        canvas.panel(box, theme.RAISED, theme.BRASS, radius=9)
        room = box.inflate(-px(12), -px(12))
        head = cut(room, "top", px(ROW_HEIGHT))
        if self._replacing:
            words = _("Choose the card to take the place of “{name}”.").format(name=self._replacing)
        elif self._results:
            words = _("Click a card to add one copy.")
        elif self.is_busy:
            words = _("Searching…")
        else:
            words = _("No known card has this name. Click to ask Scryfall for it.")
            add_row(canvas, Control("search.ask", head, partial(self._ask_for, typed)))
        draw_line(canvas, head.inflate(-px(16), 0), words, theme.NOTE)
        for known in self._results:
            row, card = cut(room, "top", px(ROW_HEIGHT)), known.card()
            lit = add_row(canvas, Control(f"search:{known.name}", row, partial(self._take, known), subject=card))
            draw_card_name(canvas, row.inflate(-px(16), 0), card_name(card.name), card, lit=lit)
        if self._results and not self.is_busy:
            canvas.shortcut(pygame.KSCAN_RETURN, partial(self._take, self._results[0]))

    def _take(self, known: Known) -> None:
        self._desk.add_known(known, self._replacing)
        self._close()

    def _ask_for(self, name: str) -> None:
        self._desk.add_unknown(name)
        self._close()

    def _close(self) -> None:
        self._typed, self._replacing, self._results = "", None, []
        self.field.blur()


def _find(cards: CardSearch, typed: str) -> list[Known]:
    results = cards.find(typed, MOST_RESULTS)
    for known in results:
        known.card()  # compiled here, not while drawing
    return results
