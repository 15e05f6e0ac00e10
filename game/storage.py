"""The player's own files: versioned JSON, written whole or not at all."""

import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Annotated, Generic, TypeVar
from uuid import uuid4

import msgspec

from game.errors import InputError
from game.i18n import _

Content = TypeVar("Content", bound=msgspec.Struct)
SET_ASIDE = ".damaged-"


class DamagedFileError(InputError):
    """No version of this program could read the file."""


class _Envelope(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]
    content: msgspec.Raw = msgspec.Raw(b"null")


@dataclass(frozen=True)
class FileFormat(Generic[Content]):
    """Every fault is an `InputError`. A file that cannot be read is neither overwritten nor deleted."""

    kind: type[Content]
    version: int
    most_bytes: int = 256 * 1024

    def read(self, path: Path) -> Content | None:
        """None if there is no such file."""
        try:
            with path.open("rb") as file:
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
            if envelope.version > self.version:
                raise _fault(_("{path} comes from a newer version of this program. It is left as it is."), path)
            return msgspec.json.decode(envelope.content, type=self.kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            message = _("{path} is damaged ({reason}). It is left as it is.")
            raise DamagedFileError(message.format(path=path, reason=error)) from error

    def write(self, path: Path, content: Content) -> None:
        self.read(path)
        data = msgspec.json.format(msgspec.json.encode({"version": self.version, "content": content})) + b"\n"
        write_whole(path, data)

    def delete(self, path: Path) -> None:
        if self.read(path) is not None:
            try:
                path.unlink()
            except OSError as error:
                raise _fault(_("{path} cannot be deleted: {reason}."), path, error.strerror) from error


def write_whole(path: Path, data: bytes) -> None:
    unfinished = path.with_name(f"{uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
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


def _fault(message: str, path: Path, reason: object = None) -> InputError:
    return InputError(message.format(path=path, reason=reason))
