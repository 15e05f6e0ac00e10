"""Scryfall's allowance of API calls."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Closed(Exception):
    """The cache was closed, so the job is dropped."""


class RateLimiter:
    def __init__(self, gap: float, closed: threading.Event) -> None:
        self._gap = gap
        self._closed = closed
        self._one_call_at_a_time = threading.Lock()
        self._clock_lock = threading.Lock()
        self._next_call = 0.0

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait until a call is allowed. The gap runs from a call's end, so that jitter cannot shorten it."""
        with self._one_call_at_a_time:
            while (wait := self._next_call - time.monotonic()) > 0:
                if self._closed.wait(wait):
                    raise Closed
            try:
                yield
            finally:
                self.hold(self._gap)

    def hold(self, seconds: float) -> None:
        with self._clock_lock:
            self._next_call = max(self._next_call, time.monotonic() + seconds)
