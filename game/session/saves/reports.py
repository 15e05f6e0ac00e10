"""Reports of faults: a save from just before one, with what went wrong."""

import platform
import traceback
from pathlib import Path

from msgspec.structs import replace

from game.folders import data_folder
from game.session.saves.format import FORMAT, Fault
from game.session.saves.packing import pack_game
from game.session.session import PlayError, Session
from game.storage import dated_name


def write_report(session: Session, error: Exception) -> Path:
    """Call it before anything is mended. Raises InputError."""
    save = pack_game(session)
    words = f"Python {platform.python_version()}, {platform.system()}\n" + "".join(traceback.format_exception(error))
    fault = Fault(words.encode(errors="replace").decode(), error.answer if isinstance(error, PlayError) else None)
    path = data_folder() / "reports" / dated_name(".json")
    FORMAT.overwrite(path, replace(save, fault=fault))
    return path


def reproduce(session: Session, fault: Fault) -> None:
    """Does again what failed, so that it raises again unless it has been mended."""
    if fault.answer is None:
        session.think()
    else:
        session.match.answer_again(fault.answer)
