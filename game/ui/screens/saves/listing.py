"""The list of saved games."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.i18n import _
from game.session.saves.shelf import Shelved, delete_save, describe, named_saves, saves_folder, unfinished_games
from game.ui.app import App
from game.ui.screens.file_list import FileGroup, FileListScreen, FileRow, ListWords, unreadable
from game.ui.screens.saves.naming import title_of
from game.ui.screens.saves.opening import open_game
from game.ui.widgets.page import one_line


def row_of(save: Shelved, variants: Mapping[str, str]) -> FileRow:
    if (about := save.about) is None:
        return unreadable(save.path)
    if save.is_paper:
        words = _("{variant} · on paper · {date}")
    else:
        words = _("{variant} · turn {number} · {date}") if about.turn else _("{variant} · opening hands · {date}")
    variant, date = one_line(variants.get(about.variant, about.variant)), f"{about.date:%Y-%m-%d %H:%M}"
    return FileRow(title_of(about), words.format(variant=variant, number=about.turn, date=date), is_readable=True)


class SavesScreen(FileListScreen):
    """`variants` has each variant's title."""

    def __init__(self, app: App, variants: Mapping[str, str]) -> None:
        super().__init__(app, "saves")
        self._variants = variants
        self._describe = cache(describe)  # only rows that come into sight are read

    def _read_folder(self) -> None:
        self._unfinished, self._named = unfinished_games(), named_saves()

    def _words(self) -> ListWords:
        footnote = _("You can also drop a save on this window. These are in {folder}")
        when_empty = _("None yet. A game that you leave before its end will wait here.")
        return ListWords(_("Saved games"), footnote.format(folder=saves_folder()), when_empty)

    def _groups(self) -> list[FileGroup]:
        return [
            FileGroup(self._unfinished, _("UNFINISHED GAMES"), ".unfinished"),
            FileGroup(self._named, _("NAMED SAVES"), ".named"),
        ]

    def _row(self, path: Path) -> FileRow:
        return row_of(self._describe(path), self._variants)

    def _open(self, path: Path) -> None:
        self._app.pop()
        open_game(self._app, path)

    def _delete(self, path: Path) -> None:
        delete_save(path)
