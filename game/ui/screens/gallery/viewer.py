"""One card, as large as the window allows."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.abilities.definitions import Card
from game.i18n import _
from game.ui.screens import Screen
from game.ui.screens.gallery.reading import RULES, card_in, draw_card, draw_reading
from game.ui.widgets import Action, Canvas, ScrollArea, button
from game.ui.widgets.dialog import draw_box
from game.ui.widgets.page import CONTROL_HEIGHT, GAP, cut, split

SIZE = (1320, 980)
CARD_WIDTH = 650
PADDING = 36

Footer = Callable[[Canvas, pygame.Rect, Card], None]


class CardViewer(Screen):
    """Leafs through `cards`, beginning at `card`. `footer` draws what can be done with the one in view."""

    opaque = False

    def __init__(self, cards: Sequence[Card], card: Card, close: Action, footer: Footer | None = None) -> None:
        self.card = card
        self._cards, self._close, self._footer = cards, close, footer
        self._scroll = ScrollArea("viewer.text")

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        box = pygame.Rect((0, 0), px.size(*SIZE)).move_to(center=canvas.rect.center)
        draw_box(canvas, "viewer", box, self._close)
        rest = box.inflate(-2 * px(PADDING), -2 * px(PADDING))
        draw_card(canvas, card_in(cut(rest, "left", px(CARD_WIDTH), px(PADDING))), self.card)
        earlier, later, close = split(cut(rest, "bottom", px(CONTROL_HEIGHT), px(GAP)), 3, px(GAP))
        if len(self._cards) > 1:
            button(canvas, "viewer.previous", earlier, _("‹ Previous"), partial(self._leaf, -1), key=pygame.KSCAN_LEFT)
            button(canvas, "viewer.next", later, _("Next ›"), partial(self._leaf, 1), key=pygame.KSCAN_RIGHT)
        button(canvas, "viewer.close", close, _("Close"), self._close)
        if self._footer:
            self._footer(canvas, cut(rest, "bottom", px(CONTROL_HEIGHT), px(GAP)), self.card)
        draw_reading(canvas, rest, self.card, self._scroll, RULES.sized(28))

    def _leaf(self, step: int) -> None:
        self.card = self._cards[(self._cards.index(self.card) + step) % len(self._cards)]
