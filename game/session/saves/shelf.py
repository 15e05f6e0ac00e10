"""The folder of saves: unfinished games, which save themselves, and those that the player has named."""

import glob
import re
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from msgspec.structs import replace

from game.errors import InputError
from game.folders import data_folder
from game.i18n import _
from game.session.saves.format import FORMAT, LONGEST_NAME, About, Save
from game.session.saves.unpacking import Opened, open_save, read_save
from game.storage import dated_name, delete_file, latest_first

_BEGINNING = re.compile(rb'\s*\{\s*"version"\s*:\s*\d+\s*,\s*"content"\s*:\s*\{\s*"about"')


def saves_folder() -> Path:
    return data_folder() / "saves"


def _unfinished_folder() -> Path:
    return saves_folder() / "unfinished"


class Slot:
    """The file of one unfinished game. Only the client that holds it writes to it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _unfinished_folder() / f"{uuid4().hex}.json"
        self._lock: sqlite3.Connection | None = None

    def hold(self) -> bool:
        """False if another client does. Where no lock can be made, no save can be either."""
        if self._lock is None:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # SQLite's lock works on every system, and ends with its process, even one that is killed.
                self._lock = sqlite3.connect(self.path.with_suffix(".lock"), timeout=0, check_same_thread=False)
                self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except (OSError, sqlite3.Error) as error:
                self.release()
                return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
            self._delete_beside(".*.tmp")  # what a kill has left half written
        return True

    def release(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None
            if not self.path.exists():
                self._delete_beside(".lock")

    def write(self, save: Save) -> None:
        self.hold()
        FORMAT.overwrite(self.path, save)

    def _delete_beside(self, ending: str) -> None:
        with suppress(OSError):
            for path in self.path.parent.glob(glob.escape(self.path.stem) + ending):
                path.unlink()


class Shelved(NamedTuple):
    """One that cannot be read has no `about`."""

    path: Path
    about: About | None
    is_paper: bool = False


def describe(path: Path) -> Shelved:
    try:
        save = read_save(path)
    except InputError:
        return Shelved(path, None)
    return Shelved(path, save.about, save.paper is not None)


def is_save(path: Path) -> bool:
    """By how it begins, so that a damaged or newer one counts too."""
    with suppress(OSError), path.open("rb") as file:
        return _BEGINNING.match(file.read(256)) is not None
    return False


def named_saves() -> list[Path]:
    return latest_first(saves_folder(), ".json")


def unfinished_games() -> list[Path]:
    return latest_first(_unfinished_folder(), ".json")


def game_to_continue() -> Path | None:
    """The latest that no other client is playing, or else the latest."""
    paths = unfinished_games()
    return next(filter(_is_free, paths), next(iter(paths), None))


def resume(path: Path) -> tuple[Opened, Slot]:
    """An unfinished game goes on in its own slot. Any other save, and one that is being played, is only read."""
    slot, notices = Slot(), []
    if _is_unfinished(path) and not (slot := Slot(path)).hold():
        slot = Slot()
        notices.append(_("This game is open in another window too. From here on, each window has a game of its own."))
    try:
        opened = open_save(path)
    except InputError:
        slot.release()
        raise
    return opened._replace(notices=(*opened.notices, *notices)), slot


def save_as(save: Save, name: str) -> Path:
    path = saves_folder() / dated_name(".json")
    FORMAT.overwrite(path, replace(save, about=replace(save.about, name=name[:LONGEST_NAME])))
    return path


def delete_save(path: Path) -> None:
    if not _is_unfinished(path):
        delete_file(path)
        return
    slot = Slot(path)
    if not slot.hold():
        raise InputError(_("This game is being played, so it cannot be deleted."))
    try:
        delete_file(path)
    finally:
        slot.release()


def _is_unfinished(path: Path) -> bool:
    return path.suffix == ".json" and path.absolute().parent.resolve() == _unfinished_folder().resolve()


def _is_free(path: Path) -> bool:
    slot = Slot(path)
    is_free = slot.hold()
    slot.release()
    return is_free
