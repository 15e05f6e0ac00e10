"""Opening the window, at the lobby or at a table."""

from game.cards import find_card
from game.decks import load_deck
from game.session.session import Session
from game.ui.app import App
from game.ui.faces import face_of
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.table import TableScreen


def open_lobby() -> None:
    """Returns when the window is closed."""
    with App() as app:
        show_lobby(app)
        app.run()


def open_table(session: Session) -> None:
    """Returns when the window is closed. Leaving the table leads to the lobby."""
    with App() as app:
        show_lobby(app)
        show_table(app, session)
        app.run()


def show_lobby(app: App) -> None:
    poster_scheme = face_of(find_card(next(iter(load_deck("bolas").schemes))))
    app.push(LobbyScreen(app, lambda setup: show_table(app, Session.start(setup)), poster_scheme))


def show_table(app: App, session: Session) -> None:
    app.push(TableScreen(app, session))
