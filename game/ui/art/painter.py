"""The thread that paints while the window keeps drawing."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PIL import Image

Job = Callable[[], Image.Image]

# Resizing the window asks for hundreds of sizes that are never seen again, so the oldest requests are dropped.
MOST_WAITING = 256

_log = logging.getLogger(__name__)


class Painter:
    """Runs jobs one at a time, the most recently asked for first."""

    def __init__(self) -> None:
        self.finished_count = 0
        self._waiting: OrderedDict[Hashable, Job] = OrderedDict()
        self._running: Hashable | None = None
        self._finished: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._failed: set[Hashable] = set()
        self._closed = self._asleep_for_now = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="painter", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._changed:
            return bool(self._waiting) or self._running is not None

    def is_pending(self, key: Hashable) -> bool:
        with self._changed:
            return key in self._waiting or key == self._running

    def ask(self, key: Hashable, job: Job) -> None:
        with self._changed:
            if self._closed or key == self._running or key in self._finished or key in self._failed:
                return
            self._waiting[key] = job
            self._waiting.move_to_end(key)
            if len(self._waiting) > MOST_WAITING:
                self._waiting.popitem(last=False)
            if not self._asleep_for_now:
                self._changed.notify()

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """A resting painter is not woken until the end, since it would take turns with the caller and slow it."""
        self._asleep_for_now = True
        try:
            yield
        finally:
            with self._changed:
                self._asleep_for_now = False
                if self._waiting:
                    self._changed.notify()

    def collect(self) -> dict[Hashable, Image.Image]:
        """Hands over what has been painted since the last call."""
        with self._changed:
            finished, self._finished = self._finished, OrderedDict()
            return finished

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._waiting.clear()
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._running = None
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if self._closed:
                    return
                key, job = self._waiting.popitem()
                self._running = key
            try:
                image = job().convert("RGBA")
            except Exception:
                # One bad picture keeps its stand-in; it must not stop all the others.
                _log.exception("Could not paint %s", key)
                with self._changed:
                    self._failed.add(key)
            else:
                with self._changed:
                    self._finished[key], self._running = image, None
                    self.finished_count += 1
