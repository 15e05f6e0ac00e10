"""A deck's cards by section and type, and its assisted lines."""

import math
import textwrap
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.abilities.definitions import Card
from game.decks import Deck
from game.decks.deck import Section
from game.decks.words import section_titles
from game.i18n import _
from game.ui import text, theme
from game.ui.card_words import card_name
from game.ui.screens.decks.desk import Desk, Place
from game.ui.screens.decks.parts import add_row, draw_card_name, draw_line, rows_in_view
from game.ui.widgets import Canvas, Control, ScrollArea
from game.ui.widgets.page import cut, split

COLUMNS = 3
ROW_HEIGHT = 29
LINE_HEIGHT = 28
INDENT = 56
# A card of several types goes under the first of these that it has.
TYPE_ORDER = ("Creature", "Land", "Planeswalker", "Instant", "Sorcery", "Artifact", "Enchantment")
OTHER, UNKNOWN = "other", "unknown"
LETTER_WIDTH = "n"  # a little wider than the mean


class Heading(NamedTuple):
    """Of a whole section, if it has no `kind`."""

    section: Section
    kind: str
    size: int


class Row(NamedTuple):
    place: Place
    copies: int


class CardList:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._cards, self._lines = ScrollArea("cards"), ScrollArea("lines")

    def rewind(self) -> None:
        self._cards.offset = self._lines.offset = 0

    def draw_cards(self, canvas: Canvas, area: pygame.Rect) -> None:
        if self._desk.deck.is_empty and not self._desk.is_busy:
            _draw_note(canvas, area, _("No cards yet. Search for one above, or paste a list."))
        for line, item in rows_in_view(canvas, self._cards, area, _lines(self._desk.deck), ROW_HEIGHT):
            if isinstance(item, Heading):
                _draw_heading(canvas, line, item)
            else:
                for cell, row in zip(split(line, COLUMNS, canvas.px(18)), item, strict=False):
                    self._draw_row(canvas, cell, row)

    def draw_assisted(self, canvas: Canvas, area: pygame.Rect) -> None:
        px, deck, area = canvas.px, self._desk.deck, area.copy()
        if not deck.assisted:
            _draw_note(canvas, area, _("Every known card of this deck is played automatically."))
            return
        words = _("You carry out these lines by hand, with the table's tools. The computer does not play them.")
        draw_line(canvas, cut(area, "top", px(LINE_HEIGHT), px(6)), words, theme.NOTE)
        letters = (area.width - px(INDENT + 20)) // canvas.text_width(LETTER_WIDTH)
        for row, item in rows_in_view(canvas, self._lines, area, _assisted_rows(deck, letters), LINE_HEIGHT):
            if isinstance(item, Row):
                self._draw_row(canvas, row.move_to(width=row.width // 2), item)
            else:
                words_in_line = canvas.wrap(text.with_mana(item, theme.NOTE.sized(17)), 2 * row.width)
                canvas.paragraph(words_in_line, (row.left + px(INDENT), row.top + px(1)))

    def _draw_row(self, canvas: Canvas, cell: pygame.Rect, row: Row) -> None:
        px, desk, (section, name) = canvas.px, self._desk, row.place
        card = desk.deck.card(name) if desk.deck.knows(name) else None
        select = partial(setattr, desk, "selected", row.place)
        control = Control(f"card:{section}:{name}", cell, select, subject=card)
        lit = add_row(canvas, control, chosen=desk.selected == row.place)
        inner = cell.inflate(-px(12), 0)
        count = cut(inner, "left", px(26), px(9))
        canvas.text(str(row.copies), theme.STRONG.sized(16).colored(theme.MUTED), midright=count.midright)
        if section is Section.LEFT_OUT:
            draw_line(canvas, inner, name, theme.NOTE)
        else:
            draw_card_name(canvas, inner, card_name(card.name) if card else name, card, lit=lit)


def _draw_note(canvas: Canvas, area: pygame.Rect, words: str) -> None:
    canvas.wrapped(words, theme.NOTE.sized(19), (area.left, area.top + area.height // 3), area.width, centered=True)


def _draw_heading(canvas: Canvas, cell: pygame.Rect, heading: Heading) -> None:
    kinds = {
        "Creature": _("Creatures ({count})"),
        "Planeswalker": _("Planeswalkers ({count})"),
        "Instant": _("Instants ({count})"),
        "Sorcery": _("Sorceries ({count})"),
        "Artifact": _("Artifacts ({count})"),
        "Enchantment": _("Enchantments ({count})"),
        "Land": _("Lands ({count})"),
        OTHER: _("Other cards ({count})"),
        UNKNOWN: _("Unknown cards ({count})"),
    }
    words = kinds.get(heading.kind, section_titles()[heading.section]).format(count=heading.size)
    style = theme.LABEL.colored(theme.MUTED) if heading.kind else theme.HEADING.sized(20).colored(theme.GOLD)
    corner = cell.left + canvas.px(6), cell.bottom - canvas.px(3)
    canvas.text(words.upper() if heading.kind else words, style, cell.width, bottomleft=corner)
    if not heading.kind:
        canvas.rule(cell.left, cell.right, cell.bottom - canvas.px(2), theme.mix(theme.LINE, theme.BRASS, 0.5))


@lru_cache(maxsize=2)
def _lines(deck: Deck) -> list[Heading | list[Row]]:
    """Under each heading the cards stand in columns, which are read downward."""
    lines: list[Heading | list[Row]] = []
    sections = deck.sections
    for section in filter(sections.get, section_titles()):
        cards = sections[section]
        lines.append(Heading(section, "", cards.total()))
        groups: dict[str, list[Row]] = {}
        for name in sorted(cards, key=partial(_order, deck)):
            kind = _kind(deck, name) if section is Section.MAIN else ""
            groups.setdefault(kind, []).append(Row(Place(section, name), cards[name]))
        for kind, rows in groups.items():
            lines += [Heading(section, kind, sum(row.copies for row in rows))] * bool(kind)
            depth = math.ceil(len(rows) / COLUMNS)
            lines += (rows[start::depth] for start in range(depth))
    return lines


def _kind(deck: Deck, name: str) -> str:
    return _type_of(deck.card(name)) if deck.knows(name) else UNKNOWN


def _type_of(card: Card) -> str:
    return next((word for word in TYPE_ORDER if word in card.types), OTHER)


def _order(deck: Deck, name: str) -> tuple[bool, int, int, str]:
    """Unknown cards first and lands last, and the cheapest first within a type."""
    kind, value = _kind(deck, name), deck.card(name).mana_cost.value if deck.knows(name) else 0
    return kind == "Land", (UNKNOWN, *TYPE_ORDER, OTHER).index(kind), value, name


@lru_cache(maxsize=2)
def _assisted_rows(deck: Deck, letters: int) -> list[Row | str]:
    """Broken by letters rather than measured, so that the longest list opens at once."""
    rows: list[Row | str] = []
    for name, count in sorted(deck.assisted.items()):
        rows.append(Row(Place(Section.COMMANDER if name in deck.commanders else Section.MAIN, name), count))
        rows += (part for line in deck.card(name).assisted_lines for part in textwrap.wrap(line, letters))
    return rows
