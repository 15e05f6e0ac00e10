"""Scans on disk."""

import hashlib
import io
import os
import uuid
from pathlib import Path

from PIL import Image

from cardcache.status import Fault, State

FORMATS = ("JPEG", "PNG", "WEBP")
MOST_PIXELS = 4096 * 4096


class ImageFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def has(self, url: str) -> bool:
        try:
            return self._path(url).is_file()
        except OSError as error:
            raise Fault(State.CACHE_UNWRITABLE, str(error)) from error

    def save(self, url: str, content: bytes) -> None:
        if _decode(content) is None:
            raise Fault(State.SERVER_ERROR, f"{url} is not an image")
        unfinished = self._folder / f"{uuid.uuid4().hex}.part"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                with unfinished.open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                unfinished.replace(self._path(url))
            finally:
                unfinished.unlink(missing_ok=True)
        except OSError as error:
            raise Fault(State.CACHE_UNWRITABLE, str(error)) from error

    def load(self, url: str) -> Image.Image | None:
        """None if the file is gone. A damaged file is deleted, so that it is fetched again."""
        path = self._path(url)
        try:
            image = _decode(path.read_bytes())
            if image is None:
                path.unlink()
                raise Fault(State.CACHE_DAMAGED, f"{path} is not an image")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise Fault(State.CACHE_UNWRITABLE, str(error)) from error
        return image

    def _path(self, url: str) -> Path:
        # A hash keeps the server's text out of file names, and changes when the scan does.
        return self._folder / hashlib.sha256(url.encode()).hexdigest()


def _decode(content: bytes) -> Image.Image | None:
    """Decodes every pixel, since a file that is cut short still has a sound header."""
    try:
        image = Image.open(io.BytesIO(content), formats=FORMATS)
        if image.width * image.height > MOST_PIXELS:
            return None
        image.load()
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None
    return image if image.mode == "RGB" else image.convert("RGBA")
