"""The gallery's parts, put together."""

from functools import partial

import pygame

from game.abilities.definitions import Card
from game.cards import SCHEMES, VANGUARDS
from game.i18n import _
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.gallery.browser import Browser
from game.ui.screens.gallery.deck_panel import WARNING, DeckPanel
from game.ui.screens.gallery.reading import modifiers
from game.ui.screens.gallery.viewer import CardViewer
from game.ui.screens.gallery.workbench import Workbench
from game.ui.widgets import Action, Canvas, button, segmented
from game.ui.widgets.page import GAP, cut, draw_page, wrap_anywhere
from game.ui.widgets.question import ask
from game.ui.widgets.stepper import stepper

BUILDER_WIDTH = 490
KINDS_WIDTH = 560
KINDS = {
    "all": (*SCHEMES, *VANGUARDS),
    "schemes": SCHEMES,
    "ongoing": tuple(card for card in SCHEMES if "Ongoing" in card.supertypes),
    "vanguards": VANGUARDS,
}


class GalleryScreen(Screen):
    def __init__(self, app: App) -> None:
        self.bench = Workbench()
        self._app, self._kind = app, "schemes"
        self.browser = Browser(KINDS[self._kind], self._view, self._draw_footer)
        self._builder = DeckPanel(self.bench, self._ask_to_delete)
        self._unread_faults = list(self.bench.shelf.faults)
        self._question: tuple[str, str, Action] | None = None

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        bar, area = draw_page(canvas, _("Gallery"), self._leave)
        side = cut(area, "right", px(BUILDER_WIDTH), px(GAP))
        self._builder.draw(canvas, side.union(side.move_to(top=bar.top)))
        if self._unread_faults:
            self._draw_fault(canvas, area)
        labels = {"all": _("All"), "schemes": _("Schemes"), "ongoing": _("Ongoing"), "vanguards": _("Vanguards")}
        bar.width = area.right - bar.left
        segmented(canvas, "kind", cut(bar, "left", px(KINDS_WIDTH), px(GAP)), labels, self._kind, self._show_kind)
        self.browser.draw(canvas, bar, area)
        if self._question:
            question, label, action = self._question
            ask(canvas, question, label, partial(self._answer, action), self._answer)

    def handle(self, event: pygame.Event) -> bool:
        return not self._question and (self._builder.name_field.handle(event) or self.browser.handle(event))

    def _show_kind(self, kind: str) -> None:
        self._kind = kind
        self.browser.offer(KINDS[kind])

    def _view(self, card: Card) -> None:
        self._app.push(CardViewer(self.browser.found, card, self._app.pop, self._draw_copies))

    def _draw_footer(self, canvas: Canvas, rect: pygame.Rect, card: Card) -> None:
        self._draw_copies(canvas, rect, card)
        if "Vanguard" in card.types:
            canvas.text(modifiers(card), theme.STRONG.colored(theme.GOLD), center=rect.center)

    def _draw_copies(self, canvas: Canvas, rect: pygame.Rect, card: Card) -> None:
        if "Scheme" in card.types:
            count = self.bench.deck.schemes.get(card.name, 0)
            label = _("{count} in the deck").format(count=count)
            stepper(canvas, f"copies:{card.name}", rect, count, label, partial(self.bench.add, card.name))

    def _draw_fault(self, canvas: Canvas, area: pygame.Rect) -> None:
        px = canvas.px
        words = wrap_anywhere(canvas, self._unread_faults[0], theme.STRONG.colored(WARNING), area.width - px(200))
        banner = cut(area, "top", words.height + 2 * px(GAP), px(GAP))
        canvas.panel(banner, theme.mix(theme.PANEL, theme.ARCHENEMY_LIGHT, 0.3), theme.ATTACK)
        canvas.paragraph(words, (banner.left + px(GAP), banner.top + px(GAP)))
        place = pygame.Rect(0, 0, px(130), px(40)).move_to(midright=(banner.right - px(10), banner.centery))
        button(canvas, "fault.dismiss", place, _("Dismiss"), partial(self._unread_faults.pop, 0))

    def _ask_to_delete(self) -> None:
        question = _("Delete “{name}” for good?").format(name=self.bench.deck.name)
        self._question = question, _("Delete"), self.bench.delete

    def _leave(self) -> None:
        if self.bench.would_lose_work:
            self._question = _("Your changes could not be stored. Leave, and lose them?"), _("Leave"), self._app.pop
        else:
            self._app.pop()

    def _answer(self, action: Action | None = None) -> None:
        self._question = None
        if action:
            action()
