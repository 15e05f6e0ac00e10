"""The lobby's parts, put together."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.abilities.definitions import Card
from game.i18n import _
from game.session.saves.shelf import is_save
from game.session.session import Session
from game.session.setup import MAX_SEATS, Setup
from game.ui import drawing, scans, theme
from game.ui.app import App
from game.ui.faces import face_of
from game.ui.screens import Screen
from game.ui.screens.companion import CompanionSetupScreen
from game.ui.screens.decks import DeckScreen, Desk, is_paste, is_position_file
from game.ui.screens.decks.figures import ANY_FORMAT, format_options
from game.ui.screens.gallery import GalleryScreen, VanguardPicker
from game.ui.screens.lobby import panels
from game.ui.screens.lobby.about import AboutScreen
from game.ui.screens.lobby.automaton_card import AutomatonCard
from game.ui.screens.lobby.choices import Choices
from game.ui.screens.lobby.continuing import Continuing
from game.ui.screens.lobby.deck_reader import DeckReader
from game.ui.screens.lobby.layout import LobbyLayout, lay_out
from game.ui.screens.lobby.poster import draw_companion_link, draw_poster
from game.ui.screens.lobby.quick_starts import draw_quick_start, quick_starts
from game.ui.screens.lobby.scheme_panel import SchemePanel
from game.ui.screens.lobby.seat_card import SeatCard, draw_free_seat
from game.ui.screens.lobby.words import variant_titles, variant_words
from game.ui.screens.positions import OpenPositionScreen, open_file
from game.ui.screens.records import RecordsScreen
from game.ui.screens.saves.opening import open_game
from game.ui.screens.table import TableScreen
from game.ui.widgets import Canvas, Dropdown, segmented, text_button
from game.ui.widgets.page import cut

LIGHTS: tuple[drawing.Light, ...] = (
    (theme.HERO_LIGHT, 0.7, 0.1, 1.2, 1.3),
    (theme.mix(theme.GROUND, theme.ARCHENEMY_LIGHT, 0.45), 0.3, 0.6, 0.5, 0.9),
)
LABEL_RISE = 21  # from the top of a section to the middle of its label
FORMAT_SIZE = (190, 34)
MENU_COLUMNS = 4
MENU_ROW = 34
VERSUS = theme.Style(22, theme.GOLD, serif=True, italic=True)


class LobbyScreen(Screen):
    """`start` receives the finished set-up. `poster_scheme` is the card that lies face up on the poster."""

    def __init__(self, app: App, start: Callable[[Setup], None], poster_scheme: Card) -> None:
        self.choices = Choices(app.settings.last_setup())
        self._app, self._start, self._poster_scheme = app, start, poster_scheme
        self.reader = DeckReader(self.choices)
        self._seat_cards = [
            SeatCard(index, self.choices, self.reader, self._pick_vanguard, self._show_decks)
            for index in range(MAX_SEATS)
        ]
        self._formats = Dropdown("format", lambda key: self.choices.set_format(None if key == ANY_FORMAT else key))
        self._automaton = AutomatonCard(self.choices)
        self._continuing = Continuing(app, self)
        self._schemes = SchemePanel(self.choices, self._open_gallery)
        self._was_away = False

    def draw(self, canvas: Canvas) -> None:
        app, choices, starts = self._app, self.choices, quick_starts()
        if self._was_away and app.screen is self:
            self._was_away = False
            choices.read_decks()
            self.reader.forget()
        layout = lay_out(canvas.rect.size, len(starts), len(choices.setup.seats), choices.has_archenemy)
        canvas.surface.blit(drawing.ambient(canvas.rect.size, LIGHTS))
        self._draw_header(canvas, layout.header)
        for rect, start in zip(layout.quick_starts, starts, strict=True):
            draw_quick_start(canvas, rect, start, choices)
        self._draw_variants(canvas, layout.variants)
        self._draw_seats(canvas, layout)
        _label(canvas, self._schemes.label, layout.schemes)
        self._schemes.draw(canvas, layout.schemes)
        _label(canvas, _("HOUSE RULES"), layout.rules)
        panels.draw_house_rules(canvas, layout.rules, choices)
        self._draw_format(canvas, layout.rules)
        panels.draw_start(canvas, layout.start, choices, self._start_game, decks_are_read=self.reader.all_ready)
        draw_poster(canvas, layout.poster, face_of(self._poster_scheme))
        draw_companion_link(canvas, layout.poster, lambda: self._visit(CompanionSetupScreen(app)))
        self._continuing.draw(canvas, layout.poster)
        self._draw_menu(canvas, layout.poster)

    def update(self, dt: float) -> bool:
        return self.reader.update()

    def handle(self, event: pygame.Event) -> bool:
        if is_paste(event):
            self._open_decks().paste()
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        return is_paste(event) or event.type == pygame.DROPFILE

    def _open_dropped(self, path: Path) -> None:
        if is_position_file(path):
            open_file(self._app, path, self._sit_at)
        elif is_save(path):
            open_game(self._app, path)
        else:
            self._open_decks().open_file(path)

    def _open_decks(self, index: int | None = None) -> DeckScreen:
        """A deck that is played from there goes to this seat."""
        setup, titles = self.choices.setup, variant_titles()
        desk = Desk(setup.variant, setup.format_limit)
        screen = DeckScreen(self._app, desk, titles, partial(self._seat_deck_of, desk, index), self._open_dropped)
        self._visit(screen)
        return screen

    def _show_decks(self, index: int) -> None:
        desk, key = self._open_decks(index).desk, self.choices.setup.seats[index].deck.key
        if key in desk.shelf:
            desk.open(key)

    def _seat_deck_of(self, desk: Desk, index: int | None) -> None:
        """In the variant and format for which it was checked. With no seat asking, a person's seat takes it."""
        choices = self.choices
        choices.set_variant(desk.variant)
        choices.set_format(desk.format_limit)
        places = choices.setup.player_seats
        if index is None or index not in places:
            index = next((place for place in places if choices.setup.seats[place].is_human), places[0])
        choices.seat_deck(index, desk.deck)

    def _draw_format(self, canvas: Canvas, rules: pygame.Rect) -> None:
        px = canvas.px
        field = pygame.Rect((0, 0), px.size(*FORMAT_SIZE)).move_to(bottomright=(rules.right, rules.top - px(6)))
        canvas.text(_("Card pool"), theme.BODY.sized(16), midright=(field.left - px(10), field.centery))
        self._formats.draw(canvas, field, format_options(), self.choices.setup.format_limit or ANY_FORMAT)

    def _sit_at(self, session: Session) -> None:
        self._app.push(TableScreen(self._app, session))

    def _list_positions(self) -> None:
        self._app.push(OpenPositionScreen(self._app, self._sit_at))

    def _start_game(self) -> None:
        self._app.settings.remember(self.choices.setup)
        self._start(self.choices.setup)

    def _visit(self, screen: Screen) -> None:
        """For a screen on which the kept decks or scheme decks may change."""
        self._was_away = True
        self._app.push(screen)

    def _open_gallery(self) -> None:
        self._visit(GalleryScreen(self._app))

    def _open_records(self) -> None:
        self._app.push(RecordsScreen(self._app, variant_titles()))

    def _pick_vanguard(self, index: int) -> None:
        def take(vanguard: Card) -> None:
            self.choices.set_vanguard(index, vanguard.name)

        self._app.push(VanguardPicker(self._app, take, partial(self.choices.vanguard_problem, index)))

    def _draw_header(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px = canvas.px
        title = canvas.text(_("New game"), theme.TITLE, midleft=(rect.left, rect.top + px(50)))
        y = title.centery + px(7)
        advice = _("Pick a quick start, then change anything below.")
        hint = canvas.text(advice, theme.NOTE.sized(17), midleft=(title.right + px(20), y))
        room = rect.right - hint.right - px(20)
        canvas.text(scans.status_line(self._app.cache.status), theme.NOTE.sized(15), room, midright=(rect.right, y))

    def _draw_variants(self, canvas: Canvas, rect: pygame.Rect) -> None:
        words, chosen = variant_words(), self.choices.setup.variant
        label = _label(canvas, _("VARIANT"), rect)
        left = label.right + canvas.px(14)
        link = _("Open a position")
        place = pygame.Rect(0, 0, canvas.text_width(link, theme.STRONG) + canvas.px(24), canvas.px(34))
        place.midright = rect.right, label.centery - canvas.px(2)
        text_button(canvas, "positions", place, link, self._list_positions)
        canvas.text(words[chosen].blurb, theme.NOTE, place.left - left, midleft=(left, label.centery))
        titles = {name: each.title for name, each in words.items()}
        segmented(canvas, "variant", rect, titles, chosen, self.choices.set_variant)

    def _draw_seats(self, canvas: Canvas, layout: LobbyLayout) -> None:
        px, is_solo = canvas.px, self.choices.setup.is_solo
        if layout.versus:
            _label(canvas, _("THE AUTOMATON") if is_solo else _("THE ARCHENEMY"), layout.seats[0])
            _label(canvas, _("THE HEROES"), layout.seats[1])
            canvas.text(_("vs"), VERSUS, center=layout.versus.center)
        else:
            _label(canvas, _("THE PLAYERS"), layout.seats[0])
        for index, rect in enumerate(layout.seats):
            (self._automaton if is_solo and index == 0 else self._seat_cards[index]).draw(canvas, rect)
        if self.choices.can_add_seat:
            label = _("+ Add a hero") if layout.versus else _("+ Add a player")
            place = pygame.Rect(0, 0, canvas.text_width(label, theme.STRONG) + px(24), px(34))
            place.midright = layout.header.right, layout.seats[0].top - px(LABEL_RISE + 2)
            text_button(canvas, "add_seat", place, label, self.choices.add_seat)
        if layout.free_seat:
            draw_free_seat(canvas, layout.free_seat, self.choices)

    def _draw_menu(self, canvas: Canvas, poster: pygame.Rect) -> None:
        px, app = canvas.px, self._app
        entries = (
            ("decks", _("Decks"), self._open_decks),
            ("gallery", _("Gallery"), self._open_gallery),
            ("records", _("Records"), self._open_records),
            ("help", _("How to play"), lambda: app.show_help(self.choices.setup.variant)),
            ("settings", _("Settings"), app.show_settings),
            ("about", _("About"), lambda: app.push(AboutScreen(app.pop))),
            ("quit", _("Quit"), app.quit),
        )
        area = pygame.Rect(
            poster.left + px(24), poster.bottom - px(2 * MENU_ROW + 6), poster.width - px(48), px(2 * MENU_ROW)
        )
        for line in (entries[:MENU_COLUMNS], entries[MENU_COLUMNS:]):
            row = cut(area, "top", px(MENU_ROW))
            lengths = [canvas.text_width(label, theme.STRONG) for _name, label, _action in line]
            padding = min(px(36), (row.width - sum(lengths)) // len(line))
            row = row.inflate(sum(lengths) + padding * len(line) - row.width, 0)
            for length, (name, label, action) in zip(lengths, line, strict=True):
                text_button(canvas, name, cut(row, "left", length + padding), label, action)


def _label(canvas: Canvas, words: str, section: pygame.Rect) -> pygame.Rect:
    return canvas.text(words, theme.LABEL, section.width, midleft=(section.left, section.top - canvas.px(LABEL_RISE)))
