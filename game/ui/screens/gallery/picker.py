"""Choosing one vanguard out of them all."""

from collections.abc import Callable

import pygame

from game.abilities.definitions import Card
from game.cards import VANGUARDS
from game.i18n import _
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.gallery.browser import Browser
from game.ui.screens.gallery.reading import modifiers
from game.ui.text import Run
from game.ui.widgets import Canvas
from game.ui.widgets.page import draw_page

COUNT_ROOM = 110  # for the number of cards found, at the right of the advice


class VanguardPicker(Screen):
    """A click on a card with no `problem` closes the screen, then passes the card to `on_pick`."""

    def __init__(
        self, app: App, on_pick: Callable[[Card], None], problem: Callable[[Card], str | None] = lambda _card: None
    ) -> None:
        self._app, self._on_pick = app, on_pick
        self._problems = {card.name: why for card in VANGUARDS if (why := problem(card))}
        self._browser = Browser(VANGUARDS, self._pick, self._draw_footer)

    def draw(self, canvas: Canvas) -> None:
        bar, area = draw_page(canvas, _("Choose a vanguard"), self._app.pop)
        self._browser.draw(canvas, bar, area)
        px, card = canvas.px, self._browser.previewed
        words, style = _("Click a card to take it."), theme.NOTE.sized(17)
        if card and card.name in self._problems:
            words, style = self._problems[card.name], theme.STRONG.colored(theme.ATTACK)
        advice = canvas.wrap([Run(words, style)], bar.width - px(COUNT_ROOM))
        canvas.paragraph(advice, (bar.left, bar.centery + px(6) - advice.height // 2))

    def handle(self, event: pygame.Event) -> bool:
        return self._browser.handle(event)

    def _pick(self, card: Card) -> None:
        if card.name in self._problems:
            self._browser.previewed = card
        else:
            self._app.pop()
            self._on_pick(card)

    def _draw_footer(self, canvas: Canvas, rect: pygame.Rect, card: Card) -> None:
        if card.name not in self._problems:
            canvas.text(modifiers(card), theme.STRONG.colored(theme.GOLD), center=rect.center)
        else:
            canvas.pill(_("Not allowed for this seat"), theme.ATTACK, center=rect.center)
