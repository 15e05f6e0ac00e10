"""Opening the window, at the lobby or at a table."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.cards import find_card
from game.decks import load_deck
from game.session.saves.shelf import Slot
from game.session.saves.unpacking import Opened
from game.session.session import Session
from game.ui.app import App
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.saves.opening import show_game
from game.ui.screens.table import TableScreen
from game.ui.theme import Size


def open_lobby() -> None:
    """Returns when the window is closed."""
    with lobby_window() as app:
        app.run()


def open_table(session: Session) -> None:
    """Returns when the window is closed. Leaving the table leads to the lobby."""
    with lobby_window() as app:
        show_table(app, session)
        app.run()


def open_saved_game(path: Path, opened: Opened, slot: Slot) -> None:
    with lobby_window() as app:
        show_game(app, path, opened, slot)
        app.run()


@contextmanager
def lobby_window(size: Size | None = None) -> Iterator[App]:
    with App(size) as app:
        show_lobby(app)
        gc.freeze()  # what is loaded by now stays for good, and looking through it for garbage would stall frames
        yield app


def show_lobby(app: App) -> None:
    poster_scheme = find_card(next(iter(load_deck("bolas").schemes)))
    app.push(LobbyScreen(app, lambda setup: show_table(app, Session.start(setup)), poster_scheme))


def show_table(app: App, session: Session) -> None:
    app.push(TableScreen(app, session))
