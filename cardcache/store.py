"""The card database for callers that can wait for it, such as commands."""

import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, Self

from cardcache import bulk
from cardcache.bulk import BulkReader, Progress
from cardcache.client import MOST_IDENTIFIERS, Client
from cardcache.database import Database
from cardcache.fetcher import Fetcher, search_for
from cardcache.images import ImageFolder
from cardcache.keys import CardKey
from cardcache.origin import base_url_from_environment, usable
from cardcache.status import Fault, State
from cardcache.timing import DEFAULT_TIMING, Timing

TRIES = 4
PASSING_FAULTS = {State.CUT_SHORT, State.SERVER_ERROR, State.CACHE_DAMAGED}


class Synced(NamedTuple):
    cards: int
    skipped_lines: int


class CardStore:
    """Every call waits until it is done, and raises Fault if it cannot be. `database` holds what has arrived."""

    def __init__(self, folder: Path, base_url: str | None, *, timing: Timing = DEFAULT_TIMING) -> None:
        self.database = Database(folder)
        self._folder = folder
        self._images = ImageFolder(folder / "images")
        self._timing = timing
        base_url = usable(base_url)
        self._client = Client(base_url, timing, threading.Event()) if base_url else None

    @classmethod
    def from_environment(cls, folder: Path) -> Self:
        return cls(folder, base_url_from_environment())

    def look_up(self, keys: Iterable[CardKey]) -> None:
        """Ask for these cards in batches, but for those that were asked for lately."""
        # Tokens come last, since they are found through the cards that make them.
        groups: dict[tuple[bool, str], list[CardKey]] = {}
        for key in keys:
            groups.setdefault((key.kind == "token", search_for(key) or ""), []).append(key)
        for _order, group in sorted(groups.items()):
            fetcher = self._fetcher()
            wanted = list(filter(fetcher.needs_look_up, group))
            for start in range(0, len(wanted), MOST_IDENTIFIERS):
                batch = wanted[start : start + MOST_IDENTIFIERS]
                while any(map(fetcher.needs_look_up, batch)):  # a token's name can stand for many
                    self._persist(partial(fetcher.look_up, batch))

    def fetch_scans(self, keys: list[CardKey], progress: Progress) -> list[CardKey]:
        """Returns the cards for which the server has no scan."""
        self.look_up(keys)
        for done, key in enumerate(keys, 1):
            self._persist(partial(self._fetcher().download, key))
            progress(done, len(keys))
        return [key for key in keys if not ((url := self.database.image_url(key)) and self._images.has(url))]

    def sync(self, downloading: Progress, storing: Progress) -> Synced:
        """The file goes to disk first, so that a slow network does not keep the database locked."""
        client = self._online()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryFile(dir=self._folder) as file:
                self._persist(partial(bulk.download, client, file, downloading))
                return self.sync_from(file, storing)
        except OSError as error:
            raise Fault(State.CACHE_UNWRITABLE, str(error)) from error

    def sync_from(self, file: IO[bytes], progress: Progress) -> Synced:
        """Raises BadBulkFile too. After any failure the database is as it was."""
        self._persist(partial(self.database.find, ()))  # sets a damaged database aside
        reader = BulkReader(file, progress)
        return Synced(self.database.store_bulk(reader), reader.skipped)

    def _online(self) -> Client:
        if self._client is None:
            raise Fault(State.OFF, "downloads are off")
        return self._client

    def _fetcher(self) -> Fetcher:
        return Fetcher(self._online(), self.database, self._images)

    def _persist(self, job: Callable[[], object]) -> None:
        for failures in range(1, TRIES + 1):
            try:
                job()
                return
            except Fault as fault:
                if failures == TRIES or fault.state not in PASSING_FAULTS:
                    raise
                time.sleep(self._timing.back_off(failures))
