"""The lobby's parts, put together."""

from collections.abc import Callable

import pygame

from game.i18n import _
from game.session.setup import MAX_HEROES, Setup
from game.ui import drawing, scans, theme
from game.ui.app import App
from game.ui.art.face import CardFace
from game.ui.screens import Screen
from game.ui.screens.lobby import panels
from game.ui.screens.lobby.about import AboutScreen
from game.ui.screens.lobby.choices import Choices
from game.ui.screens.lobby.layout import LobbyLayout, columns, lay_out
from game.ui.screens.lobby.poster import draw_poster
from game.ui.screens.lobby.quick_starts import draw_quick_start, quick_starts
from game.ui.screens.lobby.seat_card import SeatCard, draw_free_seat
from game.ui.widgets import Canvas, ScrollArea, text_button

LIGHTS: tuple[drawing.Light, ...] = (
    (theme.HERO_LIGHT, 0.7, 0.1, 1.2, 1.3),
    (theme.mix(theme.GROUND, theme.ARCHENEMY_LIGHT, 0.45), 0.3, 0.6, 0.5, 0.9),
)
LABEL_RISE = 21  # from the top of a section to the middle of its label
VERSUS = theme.Style(22, theme.GOLD, serif=True, italic=True)


class LobbyScreen(Screen):
    """`start` receives the finished set-up. `poster_scheme` is the card that lies face up on the poster."""

    def __init__(self, app: App, start: Callable[[Setup], None], poster_scheme: CardFace) -> None:
        self.choices = Choices()
        self._app, self._start, self._poster_scheme = app, start, poster_scheme
        self._seat_cards = [SeatCard(index, self.choices) for index in range(MAX_HEROES + 1)]
        self._scheme_names = ScrollArea("schemes")

    def draw(self, canvas: Canvas) -> None:
        setup, starts = self.choices.setup, quick_starts()
        layout = lay_out(canvas.rect.size, len(starts), len(setup.heroes))
        canvas.surface.blit(drawing.ambient(canvas.rect.size, LIGHTS))
        self._draw_header(canvas, layout.header)
        for rect, start in zip(layout.quick_starts, starts, strict=True):
            draw_quick_start(canvas, rect, start, self.choices)
        self._draw_seats(canvas, layout)
        _label(canvas, _("SCHEME DECK"), layout.schemes)
        panels.draw_scheme_deck(canvas, layout.schemes, setup.schemes, self._scheme_names)
        _label(canvas, _("HOW IT PLAYS"), layout.rules)
        panels.draw_rules(canvas, layout.rules)
        panels.draw_start(canvas, layout.start, setup, lambda: self._start(self.choices.setup))
        draw_poster(canvas, layout.poster, self._poster_scheme)
        self._draw_menu(canvas, layout.poster)

    def _draw_header(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px = canvas.px
        title = canvas.text(_("New game"), theme.TITLE, midleft=(rect.left, rect.top + px(50)))
        y = title.centery + px(7)
        advice = _("Pick a quick start, then change anything below.")
        hint = canvas.text(advice, theme.NOTE.sized(17), midleft=(title.right + px(20), y))
        room = rect.right - hint.right - px(20)
        canvas.text(scans.status_line(self._app.cache.status), theme.NOTE.sized(15), room, midright=(rect.right, y))

    def _draw_seats(self, canvas: Canvas, layout: LobbyLayout) -> None:
        px = canvas.px
        _label(canvas, _("THE ARCHENEMY"), layout.seats[0])
        _label(canvas, _("THE HEROES"), layout.seats[1])
        for card, rect in zip(self._seat_cards, layout.seats, strict=False):
            card.draw(canvas, rect)
        canvas.text(_("vs"), VERSUS, center=layout.versus.center)
        if self.choices.can_add_hero:
            label = _("+ Add a hero")
            place = pygame.Rect(0, 0, canvas.text_width(label, theme.STRONG) + px(24), px(34))
            place.midright = layout.header.right, layout.versus.top - px(LABEL_RISE + 2)
            text_button(canvas, "add_hero", place, label, self.choices.add_hero)
        if layout.free_seat:
            draw_free_seat(canvas, layout.free_seat, self.choices)

    def _draw_menu(self, canvas: Canvas, poster: pygame.Rect) -> None:
        px, app = canvas.px, self._app
        entries = (("about", _("About"), lambda: app.push(AboutScreen(app.pop))), ("quit", _("Quit"), app.quit))
        row = pygame.Rect(0, 0, px(130) * len(entries), px(44))
        row.midbottom = poster.centerx, poster.bottom - px(32)
        for rect, (name, label, action) in zip(columns(row, len(entries), px(8)), entries, strict=True):
            text_button(canvas, name, rect, label, action, theme.STRONG.sized(20))


def _label(canvas: Canvas, words: str, section: pygame.Rect) -> None:
    canvas.text(words, theme.LABEL, midleft=(section.left, section.top - canvas.px(LABEL_RISE)))
