"""The deck screen's parts, put together."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.decks.making import LONGEST_TITLE
from game.i18n import _, deck_title, ngettext, pgettext
from game.session.saves.shelf import is_save
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.decks.card_list import CardList
from game.ui.screens.decks.card_panel import CardPanel
from game.ui.screens.decks.checklist import Checklist
from game.ui.screens.decks.desk import Desk
from game.ui.screens.decks.figures import Figures
from game.ui.screens.decks.parts import Offer, draw_line, draw_offers
from game.ui.screens.decks.search import SearchBox
from game.ui.screens.decks.shelf import Shelf
from game.ui.screens.decks.sync import SyncScreen
from game.ui.screens.settings import NoticeScreen
from game.ui.theme import Color
from game.ui.widgets import Action, Canvas, Control, button, segmented
from game.ui.widgets.page import CONTROL_HEIGHT, GAP, SHEEN, cut, draw_page, split, wrap_anywhere
from game.ui.widgets.question import ask
from game.ui.widgets.text_field import COMMAND_KEYS, TextField

SHELF_WIDTH = 330
SIDE_WIDTH = 400
FIGURES_HEIGHT = 156
TABS_WIDTH = 620
BULK_SUFFIXES = (".jsonl", ".gz")
CARDS, ASSISTED, CHECKLIST = "cards", "assisted", "checklist"


def is_paste(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_V and bool(event.mod & COMMAND_KEYS)


def is_position_file(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


class DeckScreen(Screen):
    """`variants` maps their names to titles.

    Once this screen has closed, `play` takes the desk's deck, and `open_other` a dropped file that is no list.
    """

    def __init__(
        self, app: App, desk: Desk, variants: dict[str, str], play: Action, open_other: Callable[[Path], None]
    ) -> None:
        self.desk, self.search = desk, SearchBox(desk)
        self._app, self._play, self._open_other = app, play, open_other
        self._shelf = Shelf(desk, lambda key: self._unless_work_is_lost(partial(desk.open, key)))
        self._figures = Figures(desk, variants, partial(self._show, CHECKLIST))
        self._cards, self._card = CardList(desk), CardPanel(desk)
        self._checklist = Checklist(desk, self.search.search_for, self._sync)
        self._name = TextField("deck.name", desk.rename, LONGEST_TITLE)
        self._tab, self._arrivals = CARDS, 0
        self._question: tuple[str, str, Action] | None = None

    def paste(self) -> None:
        self._unless_work_is_lost(partial(self.desk.paste, pygame.scrap.get_text()))

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() in BULK_SUFFIXES:
            self._sync(path)
        elif is_position_file(path) or is_save(path):
            self._unless_work_is_lost(partial(self._leave_for, path))
        else:
            self._unless_work_is_lost(partial(self.desk.open_file, path))

    def update(self, dt: float) -> bool:
        desk = self.desk
        has_news = desk.update() | self.search.update()
        if desk.arrivals != self._arrivals:
            self._arrivals = desk.arrivals
            self._tab = CHECKLIST if desk.deck.unknown or desk.found.lost_lines else CARDS
            self._cards.rewind()
        if desk.notices:
            self._app.push(NoticeScreen(desk.notices.pop(), self._app.pop, _("Decks")))
        if not desk.arrivals and not desk.is_busy:
            desk.open(next(iter(desk.shelf)))
            return True
        return has_news

    def handle(self, event: pygame.Event) -> bool:
        if self._question:
            return False
        if self._name.handle(event) or self.search.field.handle(event):
            return True
        if is_paste(event):
            self.paste()
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        return is_paste(event) or event.type == pygame.DROPFILE

    def may_quit(self) -> bool:
        if self.desk.has_unkept_work:
            while self._app.screen is not self:
                self._app.pop()
            self._unless_work_is_lost(self._app.quit)
        return not self.desk.has_unkept_work

    def draw(self, canvas: Canvas) -> None:
        px, desk = canvas.px, self.desk
        bar, area = draw_page(canvas, _("Decks"), partial(self._unless_work_is_lost, self._app.pop))
        offers = (
            Offer("paste", _("Paste a list"), self.paste),
            Offer("new", _("New deck"), partial(self._unless_work_is_lost, desk.start_empty)),
            Offer("sync", _("Sync cards"), None if desk.is_busy else self._sync),
        )
        draw_offers(canvas, bar, offers)
        self._shelf.draw(canvas, cut(area, "left", px(SHELF_WIDTH), px(GAP)))
        work = area.copy()
        self._draw_side(canvas, cut(area, "right", px(SIDE_WIDTH), px(GAP)))
        self._draw_name(canvas, cut(area, "top", px(CONTROL_HEIGHT), px(12)))
        self._figures.draw(canvas, cut(area, "top", px(FIGURES_HEIGHT), px(12)))
        self._draw_banner(canvas, area)
        self._draw_tabs(canvas, area)
        if desk.is_busy:
            self._blur()
            canvas.add(Control("busy", work))
            canvas.pill(_("Looking up cards…"), theme.GOLD, solid=True, midleft=bar.midleft)
        if self._question:
            canvas.popup(partial(self._draw_question, canvas, *self._question))

    def _draw_question(self, canvas: Canvas, question: str, label: str, action: Action) -> None:
        ask(canvas, question, label, partial(self._answer, action), self._answer)

    def _draw_name(self, canvas: Canvas, row: pygame.Rect) -> None:
        desk, (left, right) = self.desk, split(row, 2, canvas.px(12))
        if desk.is_built_in:
            draw_line(canvas, left, deck_title(desk.deck.title), theme.HEADING)
            words = _("Built in. Copy it to make changes.")
            canvas.text(words, theme.NOTE, right.width, midright=right.midright)
        else:
            self._name.draw(canvas, left, desk.deck.title, _("Name this deck"))
            self.search.draw(canvas, right)

    def _draw_banner(self, canvas: Canvas, area: pygame.Rect) -> None:
        """The one thing that most needs the player's word."""
        desk, unknown = self.desk, self.desk.deck.unknown
        if unknown:
            words = ngettext(
                "{count} card is unknown. Mend its name, take it out, or sync to get every card.",
                "{count} cards are unknown. Mend their names, take them out, or sync to get every card.",
                len(unknown),
            ).format(count=len(unknown))
            offers = [Offer("unknown.drop", _("Take all out"), partial(desk.take_out, unknown))]
            offers.append(Offer("unknown.sync", _("Sync cards"), self._sync))
            _draw_banner(canvas, area, f"{words} {desk.found.trouble}".strip(), theme.ATTACK, offers)
        elif names := desk.likely_commanders:
            words = _("The list names no commander. Is it {names}?").format(names=" + ".join(names))
            offers = [Offer("commander.yes", _("Yes"), partial(desk.set_commanders, names))]
            offers.append(Offer("commander.no", _("No"), desk.forget_likely_commanders))
            _draw_banner(canvas, area, words, theme.BRASS, offers)

    def _draw_tabs(self, canvas: Canvas, area: pygame.Rect) -> None:
        px, deck, items = canvas.px, self.desk.deck, self._checklist.items
        canvas.panel(area, top=SHEEN, alpha=235)
        room = area.inflate(-px(28), -px(28))
        tabs = {
            CARDS: _("Cards ({count})").format(count=deck.card_count + len(deck.commanders)),
            ASSISTED: _("Assisted ({count})").format(count=sum(deck.assisted.values())),
            CHECKLIST: _("To check ({count})").format(count=len(items)),
        }
        place = cut(room, "top", px(42), px(10)).move_to(width=px(TABS_WIDTH))
        segmented(canvas, "tab", place, tabs, self._tab, self._show)
        if self._tab == CARDS:
            self._cards.draw_cards(canvas, room)
        elif self._tab == ASSISTED:
            self._cards.draw_assisted(canvas, room)
        else:
            self._checklist.draw(canvas, room, items)

    def _draw_side(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, desk = canvas.px, self.desk
        canvas.panel(rect, top=SHEEN, alpha=235)
        room = rect.inflate(-2 * px(GAP), -2 * px(GAP))
        label = _("Keep and play") if desk.has_unkept_work else _("Play this deck")
        play = self._keep_and_play if desk.deck.cards and not desk.deck.missing else None
        why_not = "" if play else _("A deck needs cards to be played, and all of them known.")
        button(canvas, "deck.play", cut(room, "bottom", px(58), px(10)), label, play, main=True, tooltip=why_not)
        offers = (
            Offer("deck.keep", pgettext("a deck", "Keep"), desk.keep if desk.has_unkept_work else None),
            Offer("deck.copy", _("Copy"), desk.copy if desk.is_kept or desk.is_built_in else None),
            Offer("deck.delete", _("Delete"), None if desk.is_built_in else self._ask_to_delete),
        )
        row = cut(room, "bottom", px(42), px(12))
        for cell, (name, label, action) in zip(split(row, len(offers), px(6)), offers, strict=True):
            button(canvas, name, cell, label, action)
        canvas.rule(room.left, room.right, cut(room, "bottom", px(1), px(8)).top)
        self._card.draw(canvas, room)

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _blur(self) -> None:
        self._name.blur()
        self.search.field.blur()

    def close(self) -> None:
        self._blur()

    def _leave_for(self, path: Path) -> None:
        self._app.pop()
        self._open_other(path)

    def _keep_and_play(self) -> None:
        if not self.desk.has_unkept_work or self.desk.keep():
            self._app.pop()
            self._play()

    def _sync(self, source: Path | None = None) -> None:
        def close() -> None:
            self._app.pop()
            self.search.start_afresh()
            if not self.desk.is_busy:
                self.desk.look_again()

        self._app.push(SyncScreen(close, source))

    def _ask_to_delete(self) -> None:
        self._question = _("Delete “{name}” for good?").format(name=self.desk.deck.title), _("Delete"), self.desk.delete

    def _unless_work_is_lost(self, action: Action) -> None:
        if self.desk.has_unkept_work:
            question = _("Your work on “{name}” is not kept. Discard it?").format(name=self.desk.deck.title)
            self._question = question, pgettext("unkept work", "Discard"), action
        else:
            action()

    def _answer(self, action: Action | None = None) -> None:
        self._question = None
        if action:
            action()


def _draw_banner(canvas: Canvas, area: pygame.Rect, words: str, color: Color, offers: list[Offer]) -> None:
    px = canvas.px
    banner = cut(area, "top", px(72), px(12))
    canvas.panel(banner, theme.mix(theme.PANEL, color, 0.14), color)
    row = banner.inflate(-px(32), -px(32))
    draw_offers(canvas, row, offers)
    paragraph = wrap_anywhere(canvas, words, theme.STRONG, row.width)
    with canvas.clipped(banner):
        canvas.paragraph(paragraph, (row.left, row.centery - paragraph.height // 2))
