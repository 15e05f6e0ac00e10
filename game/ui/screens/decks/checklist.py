"""What is wrong with a deck, each with the ways to mend it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame

from game.decks.formats import unchecked_sentence
from game.decks.reading import Problem
from game.i18n import _
from game.ui import drawing, theme
from game.ui.screens.decks.desk import Desk
from game.ui.screens.decks.parts import UNKNOWN_COLOR, Offer, draw_line, draw_offers, rows_in_view
from game.ui.theme import Color
from game.ui.widgets import Action, Canvas, ScrollArea
from game.ui.widgets.page import cut

ROW_HEIGHT = 50


class Item(NamedTuple):
    words: str
    color: Color
    offers: tuple[Offer, ...] = ()


class Checklist:
    """`search_for` lets the player find the card that an unknown name meant."""

    def __init__(self, desk: Desk, search_for: Callable[[str], None], sync: Action) -> None:
        self._desk, self._search_for, self._sync = desk, search_for, sync
        self._scroll = ScrollArea("checklist")

    @property
    def items(self) -> list[Item]:
        desk = self._desk
        rules = (Item(_("Not legal: {problem}.").format(problem=rule), theme.MAIN_BUTTON) for rule in desk.problems)
        items = [*map(self._unknown_card, desk.deck.unknown), *self._lost_lines(), *rules]
        if unchecked := unchecked_sentence(desk.deck, desk.format_limit):
            items.append(Item(unchecked, theme.MAIN_BUTTON, (Offer("check.sync", _("Sync cards"), self._sync),)))
        return items

    def draw(self, canvas: Canvas, area: pygame.Rect, items: list[Item]) -> None:
        px = canvas.px
        if not items:
            top = area.left, area.top + area.height // 3
            canvas.wrapped(_("Nothing is wrong with this deck."), theme.NOTE.sized(19), top, area.width, centered=True)
        for row, item in rows_in_view(canvas, self._scroll, area, items, ROW_HEIGHT):
            canvas.rule(row.left, row.right, row.bottom - 1)
            inner = row.inflate(-px(8), -px(12))
            canvas.icon(drawing.WARNING, 19, item.color, midleft=cut(inner, "left", px(32)).midleft)
            draw_offers(canvas, inner, item.offers)
            draw_line(canvas, inner, item.words, theme.BODY)

    def _unknown_card(self, name: str) -> Item:
        desk, offers = self._desk, []
        words = _("No card called “{name}” is known.").format(name=name)
        if line := desk.found.lines.get(name):
            words = str(Problem(line, words))
        if card := desk.suggested.get(name):
            label = _("Use “{name}”").format(name=card.name)
            offers.append(Offer(f"mend:{name}", label, partial(desk.add_known, card, name)))
        offers.append(Offer(f"find:{name}", _("Search…"), partial(self._search_for, name)))
        offers.append(Offer(f"drop:{name}", _("Take out"), partial(desk.take_out, [name])))
        return Item(words, UNKNOWN_COLOR, tuple(offers))

    def _lost_lines(self) -> Iterator[Item]:
        desk = self._desk
        meant = {desk.found.lines.get(written): card for written, card in desk.suggested.items()}
        for problem in desk.found.lost_lines:
            offers = [Offer(f"ignore:{problem.line}", _("Dismiss"), partial(desk.settle_line, problem))]
            if card := meant.get(problem.line):
                offers.insert(0, Offer(f"meant:{problem.line}", _("Add it"), partial(desk.settle_line, problem, card)))
            yield Item(str(problem), UNKNOWN_COLOR, tuple(offers))
