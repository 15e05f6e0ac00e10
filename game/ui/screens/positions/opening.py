"""The list of saved positions."""

from collections.abc import Callable
from pathlib import Path

from game.errors import InputError
from game.i18n import _, listed
from game.session.positions.saved import open_position, positions_folder, saved_positions
from game.session.session import Session
from game.storage import delete_file
from game.ui.app import App
from game.ui.screens.file_list import FileGroup, FileListScreen, FileRow, ListWords, unreadable
from game.ui.screens.settings import NoticeScreen
from game.ui.widgets.page import one_line


def open_file(app: App, path: Path, sit_at: Callable[[Session], None]) -> None:
    try:
        session = open_position(path)
    except InputError as error:
        app.push(NoticeScreen(str(error), app.pop, _("It cannot be opened")))
    else:
        sit_at(session)


class OpenPositionScreen(FileListScreen):
    """`sit_at` is called once this screen has closed."""

    def __init__(self, app: App, sit_at: Callable[[Session], None]) -> None:
        super().__init__(app, "positions")
        self._sit_at = sit_at

    def _read_folder(self) -> None:
        self._positions = {saved.path: saved.position for saved in saved_positions()}

    def _words(self) -> ListWords:
        footnote = _("You can also drop a position file on this window. These are in {folder}")
        when_empty = _("None yet. During a game, choose “Save the board” in the menu.")
        return ListWords(_("Open a position"), footnote.format(folder=positions_folder()), when_empty)

    def _groups(self) -> list[FileGroup]:
        return [FileGroup(list(self._positions))]

    def _row(self, path: Path) -> FileRow:
        if (position := self._positions[path]) is None:
            return unreadable(path)
        players = one_line(listed(position.players))
        details = _("Turn {number} · {players}").format(number=position.turn, players=players)
        return FileRow(one_line(position.title or path.name), details, is_readable=True)

    def _open(self, path: Path) -> None:
        def close_and_sit(session: Session) -> None:
            self._app.pop()
            self._sit_at(session)

        open_file(self._app, path, close_and_sit)

    def _delete(self, path: Path) -> None:
        delete_file(path)
