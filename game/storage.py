"""The player's own files: versioned JSON, written whole or not at all."""

import os
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar
from uuid import uuid4

import msgspec

from game.errors import InputError
from game.i18n import _

Content = TypeVar("Content", bound=msgspec.Struct)
Result = TypeVar("Result")
SET_ASIDE = ".damaged-"
# Windows refuses to replace or delete a file that another client or a virus scanner has open, and to open one that is
# being replaced. That soon passes.
RETRIES = 20 if sys.platform == "win32" else 0
RETRY_SECONDS = 0.025


class DamagedFileError(InputError):
    """No version of this program could read the file."""


class _Envelope(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]
    content: msgspec.Raw = msgspec.Raw(b"null")


@dataclass(frozen=True)
class FileFormat(Generic[Content]):
    """Every fault is an `InputError`. A file that cannot be read is neither overwritten nor deleted.

    `migrations` has, for each older version, what turns its content into that of the next, as plain dicts and lists.
    """

    kind: type[Content]
    version: int
    most_bytes: int = 256 * 1024
    migrations: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)

    def read(self, path: Path) -> Content | None:
        """None if there is no such file."""
        try:
            with _patiently(lambda: path.open("rb")) as file:
                data = file.read(self.most_bytes + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise _fault(_("{path} cannot be read: {reason}."), path, error.strerror) from error
        if len(data) > self.most_bytes:
            message = _("{path} is too large to be one of this program's files. It is left as it is.")
            raise DamagedFileError(message.format(path=path))
        try:
            envelope = msgspec.json.decode(data, type=_Envelope)
            if envelope.version <= self.version:
                return msgspec.json.decode(self._brought_up_to_date(envelope), type=self.kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, InputError) as error:
            raise damaged(path, error) from error
        raise _fault(_("{path} comes from a newer version of this program. It is left as it is."), path)

    def write(self, path: Path, content: Content) -> None:
        self.read(path)
        write_whole(path, msgspec.json.format(self._encode(content)) + b"\n")

    def overwrite(self, path: Path, content: Content) -> None:
        """Quicker, for a large file that is known to be one's own: it is neither read first nor indented."""
        data = self._encode(content)
        if len(data) > self.most_bytes:
            raise _fault(_("{path} cannot be written, since it would be too large to open again."), path)
        write_whole(path, data)

    def delete(self, path: Path) -> None:
        if self.read(path) is not None:
            delete_file(path)

    def _encode(self, content: Content) -> bytes:
        return msgspec.json.encode({"version": self.version, "content": content})

    def _brought_up_to_date(self, envelope: _Envelope) -> bytes | msgspec.Raw:
        if envelope.version == self.version:
            return envelope.content
        content = msgspec.json.decode(envelope.content)
        try:
            for version in range(envelope.version, self.version):
                content = self.migrations[version](content)
        except (LookupError, TypeError, ValueError, AttributeError) as error:  # it is not what that version held
            raise msgspec.DecodeError(repr(error)) from error
        return msgspec.json.encode(content)


def damaged(path: Path, reason: object) -> DamagedFileError:
    return DamagedFileError(_("{path} is damaged ({reason}). It is left as it is.").format(path=path, reason=reason))


def delete_file(path: Path) -> None:
    try:
        _patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise _fault(_("{path} cannot be deleted: {reason}."), path, error.strerror) from error


def write_whole(path: Path, data: bytes) -> None:
    unfinished = path.with_name(f"{path.stem}.{uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: unfinished.replace(path))
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise _fault(_("Nothing can be saved in {path}: {reason}."), path.parent, error.strerror) from error


def set_aside(path: Path) -> Path:
    """Renames a damaged file, and gives its new path."""
    names = (path.with_stem(f"{path.stem}{SET_ASIDE}{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise _fault(_("{path} is damaged, and cannot be set aside: {reason}."), path, error.strerror) from error


def dated_name(suffix: str) -> str:
    """For a new file. It owes nothing to any name that the player has given."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{uuid4().hex[:8]}{suffix}"


def latest_first(folder: Path, suffix: str) -> list[Path]:
    times = {}
    with suppress(OSError):
        for path in folder.glob(f"*{suffix}"):
            with suppress(OSError):  # another client may have deleted it
                times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def _patiently(use_file: Callable[[], Result]) -> Result:
    for _retry in range(RETRIES):
        with suppress(PermissionError):
            return use_file()
        time.sleep(RETRY_SECONDS)
    return use_file()


def _fault(message: str, path: Path, reason: object = None) -> InputError:
    return InputError(message.format(path=path, reason=reason))
