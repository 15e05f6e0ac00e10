"""A grid of cards to search, beside a preview of the one last pointed at."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import pygame

from game.abilities.definitions import Card
from game.i18n import _, ngettext
from game.ui import theme
from game.ui.art.face import CardFace
from game.ui.card_words import card_name
from game.ui.faces import face_of
from game.ui.screens.gallery.reading import card_height, draw_card, draw_reading
from game.ui.screens.gallery.viewer import Footer
from game.ui.widgets import Canvas, Control, ScrollArea
from game.ui.widgets.page import GAP, SHEEN, cut, split
from game.ui.widgets.text_field import TextField

PREVIEW_WIDTH = 430
NARROWEST_TILE = 215
FOOTER_HEIGHT = 36
SEARCH_WIDTH = 380
LONGEST_SEARCH = 80


class Browser:
    """A card's tile is the control "card:NAME". `footer` draws the strip under it."""

    def __init__(self, cards: Sequence[Card], on_click: Callable[[Card], object], footer: Footer) -> None:
        self._on_click, self._footer = on_click, footer
        self._words = ""
        self.found: list[Card] = []
        self.previewed: Card | None = None
        self._search = TextField("search", self._search_for, LONGEST_SEARCH)
        self._grid, self._text = ScrollArea("cards"), ScrollArea("preview.text")
        self.offer(cards)

    def offer(self, cards: Sequence[Card]) -> None:
        self._cards = sorted(cards, key=lambda card: card_name(card.name).casefold())
        self._search_for(self._words)

    def handle(self, event: pygame.Event) -> bool:
        """Typing begins a search without a click."""
        if event.type == pygame.TEXTINPUT and not self._search.has_focus:
            self._search.focus()
        return self._search.handle(event)

    def draw(self, canvas: Canvas, bar: pygame.Rect, area: pygame.Rect) -> None:
        px = canvas.px
        self._search.draw(canvas, cut(bar, "right", px(SEARCH_WIDTH), px(GAP)), self._words, _("Search names and text"))
        count = ngettext("{count} card", "{count} cards", len(self.found)).format(count=len(self.found))
        canvas.text(count, theme.NOTE, midright=bar.midright)
        if canvas.hovered and isinstance(canvas.hovered.subject, Card):
            self.previewed = canvas.hovered.subject
        self._draw_preview(canvas, cut(area, "left", px(PREVIEW_WIDTH), px(GAP // 2)))
        if self.found:
            self._draw_grid(canvas, area)
        else:
            canvas.text(_("No card here matches the search."), theme.HEADING.colored(theme.MUTED), center=area.center)

    def _search_for(self, words: str) -> None:
        self._words, self._grid.offset = words, 0
        wanted = _folded(words).split()
        found = [card for card in self._cards if all(word in _searchable(face_of(card)) for word in wanted)]
        self.found = sorted(
            found, key=lambda card: not all(word in _folded(f"{card.name} {card_name(card.name)}") for word in wanted)
        )
        self.previewed = next(iter(self.found), None)

    def _draw_preview(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px = canvas.px
        canvas.panel(rect, top=SHEEN, alpha=225)
        if self.previewed:
            rest = rect.inflate(-2 * px(GAP), -2 * px(GAP))
            draw_card(canvas, cut(rest, "top", card_height(rest.width), px(12)), self.previewed)
            draw_reading(canvas, rest, self.previewed, self._text)

    def _draw_grid(self, canvas: Canvas, area: pygame.Rect) -> None:
        px = canvas.px
        row = area.inflate(-px(2 * GAP), 0).move(-px(GAP // 3), 0)  # leaves room for the glow and the scroll bar
        columns = split(row, row.width // px(NARROWEST_TILE), px(GAP))
        height = card_height(columns[0].width)
        pitch = height + px(6 + FOOTER_HEIGHT + GAP)
        with self._grid.view(canvas, area, -(-len(self.found) // len(columns)) * pitch) as content:
            for index, card in enumerate(self.found):
                line, column = divmod(index, len(columns))
                tile = columns[column].move_to(top=content.top + line * pitch, height=height)
                if tile.top < area.bottom and tile.top + pitch > area.top:
                    control = Control(f"card:{card.name}", tile, partial(self._on_click, card), subject=card)
                    draw_card(canvas, tile, card, lit=canvas.add(control))
                    strip = tile.move_to(top=tile.bottom + px(6), height=px(FOOTER_HEIGHT))
                    self._footer(canvas, strip, card)


@cache
def _searchable(face: CardFace) -> str:
    return _folded(f"{face.name}\n{face.text}\n{face.english.name}\n{face.english.text}")


def _folded(words: str) -> str:
    return words.casefold().replace("’", "'").replace("−", "-").replace("ё", "\N{CYRILLIC SMALL LETTER IE}")
