"""The cache as its callers see it.

A card is first checked against the disk. From there it goes to be looked up or downloaded, and comes back to be
checked again, or it goes to be decoded. Each step has its own lane, so that a stalled network delays no cached scan.
A printing's words go the same way, between being read from the disk and being translated.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Self

from PIL import Image

from cardcache.client import Client
from cardcache.database import Database
from cardcache.fetcher import Fetcher, search_for
from cardcache.images import ImageFolder
from cardcache.keys import CardKey
from cardcache.lanes import Lane, Schedule
from cardcache.origin import base_url_from_environment, usable
from cardcache.pictures import Pictures, Size, scale_to_fit
from cardcache.printings import Printing
from cardcache.status import State, Status
from cardcache.timing import DEFAULT_TIMING, Timing

DOWNLOAD_THREADS = 3
MOST_SIZES_AWAITED = 8  # per card: an animation asks for many, and only the latest matter
FAULTS_WORST_FIRST = (
    State.CACHE_UNWRITABLE,
    State.RATE_LIMITED,
    State.NO_NETWORK,
    State.CACHE_DAMAGED,
    State.SERVER_ERROR,
    State.CUT_SHORT,
    State.SLOW,
)


class CardCache:
    """No public call waits for network, disk or decoding, or raises because of them."""

    def __init__(self, folder: Path, base_url: str | None, *, timing: Timing = DEFAULT_TIMING) -> None:
        """With no `base_url`, nothing is requested, but what is in `folder` is still served."""
        base_url = usable(base_url)
        self._database = Database(folder)
        self._images = ImageFolder(folder / "images")
        self._pictures = Pictures()
        self._printings: dict[CardKey, Printing | None] = {}
        self._printings_revision = 0
        self._wanted_scans: set[CardKey] = set()
        self._scans_on_disk: dict[CardKey, str] = {}
        self._awaited_sizes: dict[CardKey, deque[Size]] = defaultdict(lambda: deque(maxlen=MOST_SIZES_AWAITED))
        self._revision = 0
        self._status = Status(State.OFF if base_url is None else State.IDLE)

        self._schedule = schedule = Schedule(timing, self._update_status)
        self._checks = Lane(schedule, self._check, batch_by=lambda key: None)
        self._decodes = Lane(schedule, self._decode)
        self._readings = Lane(schedule, self._read_printings, batch_by=lambda key: None)
        self._fetcher: Fetcher | None = None
        self._network_lanes: list[Lane] = []
        if base_url is not None:
            client = Client(base_url, timing, schedule.closed)
            self._fetcher = fetcher = Fetcher(client, self._database, self._images)
            self._look_ups = Lane(schedule, partial(self._look_up, fetcher), batch_by=search_for)
            self._downloads = Lane(schedule, partial(self._download, fetcher), threads=DOWNLOAD_THREADS)
            self._translations = Lane(schedule, partial(self._translate, fetcher), batch_by=lambda key: key.language)
            self._network_lanes = [self._look_ups, self._translations, self._downloads]

    @classmethod
    def from_environment(cls, folder: Path) -> Self:
        return cls(folder, base_url_from_environment())

    @property
    def revision(self) -> int:
        """Grows whenever a new image or status is ready."""
        return self._revision

    @property
    def printings_revision(self) -> int:
        """Grows whenever `printing` has something new."""
        return self._printings_revision

    @property
    def status(self) -> Status:
        return self._status

    def prefetch(self, keys: Iterable[CardKey]) -> None:
        """Fetch data and scans to disk, in this order, after whatever `image` has asked for."""
        keys = list(keys)
        with self._schedule.lock:
            for key in keys:
                self._schedule.join_at_back(key)
            self._wanted_scans.update(keys)
            self._checks.add(keys)
            self._await_printings(keys)
            self._update_status()

    def printing(self, key: CardKey) -> Printing | None:
        """The card's words in the key's language. None until they have come, and if there are none."""
        if key not in self._printings:
            with self._schedule.lock:
                self._schedule.join_at_back(key)
                self._await_printings([key])
                self._update_status()
        return self._printings.get(key)

    def image(self, key: CardKey, size: Size) -> Image.Image | None:
        """The scan in RGBA, scaled to fit within `size`. If that is not ready: None, and it becomes the next job."""
        with self._schedule.lock:
            picture = self._pictures.get(key, size)
            if picture is None and min(size) > 0:
                self._hurry(key, size)
            return picture

    def close(self) -> None:
        """Start nothing more. A request under way is abandoned, not awaited."""
        self._schedule.closed.set()
        for lane in (self._checks, self._readings, self._decodes, *self._network_lanes):
            lane.wake()

    def _hurry(self, key: CardKey, size: Size) -> None:
        is_new = key not in self._wanted_scans
        self._wanted_scans.add(key)
        self._schedule.move_to_front(key)
        if size not in self._awaited_sizes[key]:
            self._awaited_sizes[key].append(size)
            if key in self._scans_on_disk:
                self._decodes.add([key])
        if is_new:
            self._checks.add([key])
            self._await_printings([key])
            self._update_status()

    def _await_printings(self, keys: list[CardKey]) -> None:
        new = [key for key in keys if key.language and key not in self._printings]
        self._printings |= dict.fromkeys(new)
        self._readings.add(new)

    def _read_printings(self, keys: list[CardKey]) -> None:
        if self._fetcher:
            self._translations.add(list(filter(self._fetcher.needs_translation, keys)))
        found = self._database.printings(keys)
        with self._schedule.lock:
            if not found.items() <= self._printings.items():
                self._printings |= found
                self._printings_revision += 1

    def _translate(self, fetcher: Fetcher, keys: list[CardKey]) -> None:
        settled = fetcher.translate(keys)
        with self._schedule.lock:
            self._readings.add(keys[:settled])
            self._checks.add(self._wanted_scans.intersection(keys[:settled]))
            self._translations.add(keys[settled:])

    def _check(self, keys: list[CardKey]) -> None:
        # What is lacking is settled before what is there, or an answer stored in between would be missed by both.
        if self._fetcher:
            undecided = self._undecided(self._fetcher, keys)
            self._queue_requests(self._fetcher, keys)
            keys = [key for key in keys if key not in undecided]
        for key in keys:
            url = self._database.image_url(key)
            if url and self._images.has(url):
                with self._schedule.lock:
                    self._scans_on_disk[key] = url
                    if self._awaited_sizes[key]:
                        self._decodes.add([key])

    def _undecided(self, fetcher: Fetcher, keys: list[CardKey]) -> set[CardKey]:
        """Those whose English scan must not be shown yet, since a translation may be on its way."""
        awaited = set(filter(fetcher.needs_translation, keys))
        return awaited - self._database.printings(awaited).keys() if awaited else awaited

    def _queue_requests(self, fetcher: Fetcher, keys: list[CardKey]) -> None:
        unknown = {key for key in keys if fetcher.needs_look_up(key)}
        self._look_ups.add(unknown)
        known = (key for key in keys if key not in unknown and not fetcher.needs_translation(key))
        self._downloads.add(list(filter(fetcher.missing_scan_url, known)))

    def _look_up(self, fetcher: Fetcher, keys: list[CardKey]) -> None:
        fetcher.look_up(keys)
        with self._schedule.lock:
            # The new cards may have tokens and back faces that nothing led to before.
            tokens = [key for key in self._wanted_scans if key.kind == "token"]
            unseen = [key for key, sizes in self._awaited_sizes.items() if sizes and key not in self._scans_on_disk]
            self._checks.add(keys + tokens + unseen)

    def _download(self, fetcher: Fetcher, keys: list[CardKey]) -> None:
        for key in keys:
            fetcher.download(key)
        self._checks.add(keys)

    def _decode(self, keys: list[CardKey]) -> None:
        for key in keys:
            url = self._scans_on_disk.get(key)
            if url is not None and (scan := self._images.load(url)):
                self._scale(key, scan)
            else:
                with self._schedule.lock:
                    self._scans_on_disk.pop(key, None)
                    self._checks.add([key])

    def _scale(self, key: CardKey, scan: Image.Image) -> None:
        with self._schedule.lock:
            sizes = list(self._awaited_sizes[key])
        for size in reversed(sizes):
            picture = scale_to_fit(scan, size)
            with self._schedule.lock:
                self._pictures.put(key, size, picture)
                if size in self._awaited_sizes[key]:
                    self._awaited_sizes[key].remove(size)
                self._revision += 1

    def _update_status(self) -> None:
        fetching = (self._checks, self._readings, *self._network_lanes)
        pending = len(set().union(*(lane.pending for lane in fetching)))
        faults = self._decodes.faults.union(*(lane.faults for lane in fetching))
        if any(lane.is_slow for lane in self._network_lanes):
            faults.add(State.SLOW)
        healthy = State.OFF if self._fetcher is None else State.FETCHING if pending else State.IDLE
        status = Status(next((fault for fault in FAULTS_WORST_FIRST if fault in faults), healthy), pending)
        if status != self._status:
            self._status = status
            self._revision += 1
