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
from game.ui.widgets import Canvas
from game.ui.widgets.page import draw_page


class VanguardPicker(Screen):
    """A click on a card that is `allowed` closes the screen, then passes the card to `on_pick`."""

    def __init__(self, app: App, on_pick: Callable[[Card], None], allowed: Callable[[Card], bool]) -> None:
        self._app, self._on_pick = app, on_pick
        self._allowed = {card.name for card in VANGUARDS if allowed(card)}
        self._browser = Browser(VANGUARDS, self._pick, self._draw_footer)

    def draw(self, canvas: Canvas) -> None:
        bar, area = draw_page(canvas, _("Choose a vanguard"), self._app.pop)
        canvas.text(_("Click a card to take it."), theme.NOTE.sized(17), midleft=(bar.left, bar.centery + canvas.px(6)))
        self._browser.draw(canvas, bar, area)

    def handle(self, event: pygame.Event) -> bool:
        return self._browser.handle(event)

    def _pick(self, card: Card) -> None:
        if card.name in self._allowed:
            self._app.pop()
            self._on_pick(card)

    def _draw_footer(self, canvas: Canvas, rect: pygame.Rect, card: Card) -> None:
        if card.name in self._allowed:
            canvas.text(modifiers(card), theme.STRONG.colored(theme.GOLD), center=rect.center)
        else:
            canvas.pill(_("Not allowed for this seat"), theme.ATTACK, center=rect.center)
