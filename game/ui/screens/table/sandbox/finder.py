"""Choosing a card or a token by typing part of its name."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial

import pygame
from rapidfuzz import utils

from game.abilities.definitions import Card
from game.cards import CARDS
from game.cards.token_list import all_tokens
from game.decks.catalogue import card_names, find_printed
from game.decks.deck import compiled
from game.errors import InputError
from game.i18n import _
from game.ui import theme
from game.ui.card_words import card_name, own_name, token_name
from game.ui.screens.table.sandbox.sheet import Sheet
from game.ui.widgets import Control, ScrollArea

ROW_HEIGHT = 34
ROWS_IN_VIEW = 6
LONGEST_QUERY = 60


class Finder:
    """`card_at` gives the card for a place among `names`. The preview shows the one that is pointed at."""

    def __init__(
        self, names: Sequence[str], card_at: Callable[[int], Card | None], details: Sequence[str] = ()
    ) -> None:
        self._names, self._card_at, self._details = names, cache(card_at), details
        self._folded = [utils.default_process(f"{name} {own_name(name) if name in CARDS else name}") for name in names]
        self._list = ScrollArea("sandbox.cards")
        self._query: str | None = None
        self._matches: list[int] = []
        self._chosen: int | None = None

    def ask(self, sheet: Sheet, query: str = "") -> Card | None:
        """None only while nothing matches."""
        self._search(sheet.text("name", _("Type part of a name"), query, LONGEST_QUERY))
        canvas, area = sheet.canvas, sheet.row(ROW_HEIGHT * ROWS_IN_VIEW + 8)
        canvas.panel(area, theme.GROUND)
        area, height = area.inflate(-canvas.px(8), -canvas.px(8)), canvas.px(ROW_HEIGHT)
        with self._list.view(canvas, area, height * len(self._matches)) as content:
            first = self._list.offset // height
            for place, match in enumerate(self._matches[first : first + ROWS_IN_VIEW + 1], first):
                row = pygame.Rect(content.left, content.top + place * height, content.width, height)
                self._draw_row(sheet, f"sandbox.card:{place}", row, match)
        return None if self._chosen is None else self._card_at(self._chosen)

    def _search(self, query: str) -> None:
        if query != self._query:
            self._query, self._list.offset = query, 0
            wanted, folded = utils.default_process(query).split(), self._folded
            self._matches = list(range(len(folded)))
            for word in wanted:
                self._matches = [place for place in self._matches if word in folded[place]]
            beginning = " ".join(wanted)
            self._matches.sort(key=lambda place: not folded[place].startswith(beginning))
            self._chosen = next(iter(self._matches), None)

    def _draw_row(self, sheet: Sheet, name: str, row: pygame.Rect, match: int) -> None:
        canvas, margin, chosen = sheet.canvas, sheet.canvas.px(10), match == self._chosen
        subject = self._card_at(match)
        if canvas.add(Control(name, row, partial(setattr, self, "_chosen", match), subject=subject)) or chosen:
            canvas.panel(row, theme.RAISED, theme.BRASS if chosen else None, radius=7)
        detail = self._details[match] if self._details else ""
        right = canvas.text(detail, theme.NOTE, row.width // 2, midright=(row.right - margin, row.centery)).left
        style = theme.STRONG.colored(theme.GOLD) if chosen else theme.BODY
        label = self._names[match]
        label = card_name(label) if subject and subject.name == label and not self._details else label
        canvas.text(label, style, right - row.left - 2 * margin, midleft=(row.left + margin, row.centery))


def card_finder() -> Finder:
    """Among the built-in cards and all those of the card database."""
    names = sorted({*CARDS, *card_names()})
    return Finder(names, lambda place: _card_named(names[place]))


def _card_named(name: str) -> Card | None:
    with suppress(InputError):
        if name not in CARDS:
            printed = find_printed(name)
            return CARDS.get(printed.name) or compiled(printed)
    return CARDS.get(name)


def known_tokens() -> list[Card]:
    from game.oracle.tokens import PREDEFINED  # late, since it loads the compiler

    return sorted(dict.fromkeys((*all_tokens(), *PREDEFINED)), key=lambda token: token.name)


def token_finder() -> Finder:
    tokens = known_tokens()
    sizes = ["" if each.power is None else f"{each.colors} {each.power}/{each.toughness}" for each in tokens]
    return Finder([token_name(token.name) for token in tokens], tokens.__getitem__, sizes)
