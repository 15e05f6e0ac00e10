"""Choosing a card by typing part of its name."""

from collections.abc import Sequence
from functools import partial

import pygame
from rapidfuzz import utils

from game.abilities.definitions import Card
from game.i18n import _
from game.ui import theme
from game.ui.card_words import card_name, own_name, token_name
from game.ui.faces import TOKEN_SUFFIX, face_of
from game.ui.screens.table.packing import card_size
from game.ui.widgets import Canvas, Control, ScrollArea
from game.ui.widgets.page import CONTROL_HEIGHT, cut
from game.ui.widgets.text_field import TextField

ROW_HEIGHT = 36
PREVIEW_WIDTH = 290
LONGEST_QUERY = 60


class Finder:
    """`chosen` is None only while nothing matches."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.field = TextField("sandbox.name", self._type, LONGEST_QUERY)
        self._cards, self._list = cards, ScrollArea("sandbox.cards")
        self._type("")

    def _type(self, query: str) -> None:
        self._query, self._list.offset = query, 0
        wanted = utils.default_process(query).split()
        names = ((card, utils.default_process(f"{card.name} {own_name(card.name)}")) for card in self._cards)
        matches = [(card, name) for card, name in names if all(word in name for word in wanted)]
        matches.sort(key=lambda match: not match[1].startswith(" ".join(wanted)))
        self._matches = [card for card, _name in matches]
        self.chosen = next(iter(self._matches), None)

    def draw(self, canvas: Canvas, room: pygame.Rect) -> None:
        px = canvas.px
        preview = pygame.Rect(cut(room, "right", px(PREVIEW_WIDTH), px(20)).topleft, card_size(px(PREVIEW_WIDTH)))
        self.field.draw(canvas, cut(room, "top", px(CONTROL_HEIGHT), px(8)), self._query, _("Type part of a name"))
        canvas.panel(room, theme.GROUND)
        if shown := self._draw_list(canvas, room.inflate(-px(12), -px(12))) or self.chosen:
            canvas.blit(canvas.sprites.card(face_of(shown), preview.size), topleft=preview.topleft)
        else:
            canvas.text(_("Nothing has that name."), theme.NOTE, center=room.center)

    def _draw_list(self, canvas: Canvas, area: pygame.Rect) -> Card | None:
        """Gives the card under the pointer."""
        px, height, hovered = canvas.px, canvas.px(ROW_HEIGHT), None
        with self._list.view(canvas, area, height * len(self._matches)) as content:
            for place, card in enumerate(self._matches):
                row = pygame.Rect(content.left, content.top + place * height, content.width, height)
                if not row.colliderect(area):
                    continue
                if canvas.add(Control(f"sandbox.card:{place}", row, partial(setattr, self, "chosen", card))):
                    hovered = card
                if card is self.chosen or card is hovered:
                    canvas.panel(row, theme.RAISED, theme.BRASS if card is self.chosen else None, radius=7)
                size = "" if card.power is None else f"{card.power}/{card.toughness}"
                right = canvas.text(size, theme.NOTE, midright=(row.right - px(10), row.centery)).left
                style = theme.STRONG.colored(theme.GOLD) if card is self.chosen else theme.BODY
                canvas.text(
                    token_name(card.name) if card.name.endswith(TOKEN_SUFFIX) else card_name(card.name),
                    style,
                    right - row.left - px(16),
                    midleft=(row.left + px(10), row.centery),
                )
        return hovered
