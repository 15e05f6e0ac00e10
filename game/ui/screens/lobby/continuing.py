"""The poster's way back into saved games."""

import pygame

from game.i18n import _, pgettext
from game.session.saves.shelf import Shelved, describe, game_to_continue
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.lobby.words import variant_titles
from game.ui.screens.saves.listing import SavesScreen, row_of
from game.ui.screens.saves.opening import open_game
from game.ui.widgets import Canvas, button
from game.ui.widgets.page import cut, shrunk_to_fit

TOP = 300
HEIGHT = 52
DETAILS_HEIGHT = 28
MARGIN = 44
GAP = 12
LIST_WIDTH = 200


class Continuing:
    def __init__(self, app: App, lobby: Screen) -> None:
        self._app, self._lobby = app, lobby
        self._latest: Shelved | None = None
        self._looked_at: object = None

    def draw(self, canvas: Canvas, poster: pygame.Rect) -> None:
        px, app = canvas.px, self._app
        if self._looked_at != app.screens_closed and app.screen is self._lobby:
            self._look()
        row = pygame.Rect(poster.left + px(MARGIN), px(TOP), poster.width - 2 * px(MARGIN), px(HEIGHT))
        titles = variant_titles()
        if self._latest:
            title, details, _is_readable = row_of(self._latest, titles)
            plate = row.move_to(height=row.height + px(DETAILS_HEIGHT)).inflate(2 * px(GAP), 2 * px(GAP))
            canvas.panel(plate, theme.PANEL, theme.mix(theme.GROUND, theme.BRASS, 0.6), alpha=240)
            style = shrunk_to_fit(canvas, details, theme.NOTE, row.width)
            canvas.text(details, style, row.width, center=(row.centerx, (row.bottom + plate.bottom) // 2))
            place = cut(row, "left", row.width - px(LIST_WIDTH + GAP), px(GAP))
            button(
                canvas,
                "continue",
                place,
                pgettext("a saved game", "Continue"),
                self._continue,
                main=True,
                tooltip=title,
            )
        else:
            row = row.inflate(px(LIST_WIDTH) - row.width, 0)
        button(canvas, "saves", row, _("Saved games"), lambda: app.push(SavesScreen(app, titles)))

    def _look(self) -> None:
        path = game_to_continue()
        self._latest, self._looked_at = describe(path) if path else None, self._app.screens_closed

    def _continue(self) -> None:
        assert self._latest is not None
        if not self._latest.path.exists():  # another client has finished it
            self._look()
        else:
            open_game(self._app, self._latest.path)
