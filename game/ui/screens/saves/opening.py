"""Going on with a saved game."""

from pathlib import Path

from game.errors import InputError
from game.i18n import _
from game.session.companion import Companion
from game.session.saves.shelf import Slot, resume
from game.session.saves.unpacking import Opened
from game.storage import damaged
from game.ui.app import App
from game.ui.log_lines import log_lines
from game.ui.screens.companion.screen import CompanionScreen
from game.ui.screens.settings import NoticeScreen
from game.ui.screens.table import TableScreen


def open_game(app: App, path: Path) -> None:
    try:
        show_game(app, path, *resume(path))
    except InputError as error:
        app.push(NoticeScreen(str(error), app.pop, _("It cannot be opened")))


def show_game(app: App, path: Path, opened: Opened, slot: Slot) -> None:
    """Raises InputError for a game that the table can make no sense of."""
    game = opened.game
    if isinstance(game, Companion):
        app.push(CompanionScreen(app, game, slot))
    else:
        try:
            list(log_lines(game.log(None), [player.name for player in game.view(None).state.players]))
            app.push(TableScreen(app, game, slot))
        except Exception as error:
            slot.release()
            raise damaged(path, repr(error)) from error
    if opened.notices:
        app.push(NoticeScreen(" ".join(opened.notices), app.pop, _("About this game")))
