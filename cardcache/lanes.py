"""Queues of cards that background threads work through, most urgent first, backing off after faults."""

import itertools
import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from cardcache.keys import CardKey
from cardcache.limiter import Closed
from cardcache.status import Fault, State
from cardcache.timing import Timing

logger = logging.getLogger(__name__)


@dataclass
class Schedule:
    """What all lanes share. `lock` guards their state, and is never held across network, disk or decoding."""

    timing: Timing
    on_change: Callable[[], None]
    lock: threading.RLock = field(default_factory=threading.RLock)
    closed: threading.Event = field(default_factory=threading.Event)
    urgency: dict[CardKey, int] = field(default_factory=dict)
    _ticks: "itertools.count[int]" = field(default_factory=lambda: itertools.count(1))

    def move_to_front(self, key: CardKey) -> None:
        self.urgency[key] = next(self._ticks)

    def join_at_back(self, key: CardKey) -> None:
        self.urgency.setdefault(key, -next(self._ticks))


@dataclass(frozen=True, slots=True)
class Setback:
    state: State
    failures: int
    retry_at: float


class Lane:
    """Hands `work` the most urgent card, along with the others for which `batch_by` gives the same value."""

    def __init__(
        self,
        schedule: Schedule,
        work: Callable[[list[CardKey]], None],
        batch_by: Callable[[CardKey], Hashable] = lambda key: key,
        threads: int = 1,
    ) -> None:
        self._schedule = schedule
        self._work = work
        self._batch_by = batch_by
        self._changed = threading.Condition(schedule.lock)
        self._waiting: set[CardKey] = set()
        self._running: set[CardKey] = set()
        self._setbacks: dict[CardKey, Setback] = {}
        self._failed_since_success: set[Hashable] = set()
        self._paused_until = 0.0
        self._is_slow = False
        for _ in range(threads):
            threading.Thread(target=self._serve, name="cardcache", daemon=True).start()

    @property
    def pending(self) -> set[CardKey]:
        return self._waiting | self._running

    @property
    def faults(self) -> set[State]:
        return {setback.state for setback in self._setbacks.values()}

    @property
    def is_slow(self) -> bool:
        return self._is_slow

    def add(self, keys: Iterable[CardKey]) -> None:
        with self._changed:
            self._waiting.update(keys)
            self._changed.notify_all()

    def wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def _serve(self) -> None:
        while batch := self._take():
            started = time.monotonic()
            fault = self._attempt(batch)
            with self._changed:
                self._running.difference_update(batch)
                if fault:
                    self._postpone(batch, fault)
                else:
                    self._forget_setbacks(batch)
                took_long = time.monotonic() - started > self._schedule.timing.slow_after
                self._is_slow = took_long and bool(self.pending)
                self._schedule.on_change()
                self._changed.notify_all()

    def _take(self) -> list[CardKey]:
        """Waits for work. Empty once the cache is closed."""
        with self._changed:
            while not self._schedule.closed.is_set():
                now = time.monotonic()
                start_times = {key: self._start_time(key) for key in self._waiting - self._running}
                ready = [key for key, start in start_times.items() if start <= now]
                if ready:
                    ready.sort(key=self._schedule.urgency.__getitem__, reverse=True)
                    batch = [key for key in ready if self._batch_by(key) == self._batch_by(ready[0])]
                    self._waiting.difference_update(batch)
                    self._running.update(batch)
                    return batch
                self._changed.wait(min(start_times.values()) - now if start_times else None)
            return []

    def _start_time(self, key: CardKey) -> float:
        setback = self._setbacks.get(key)
        return max(self._paused_until, setback.retry_at if setback else 0)

    def _attempt(self, batch: list[CardKey]) -> Fault | None:
        alarm = threading.Timer(self._schedule.timing.slow_after, self._report_slow)
        alarm.daemon = True
        alarm.start()
        try:
            self._work(batch)
        except Closed:
            pass
        except Fault as fault:
            logger.info("%s: %s", fault.state.name, fault)
            return fault
        except Exception as error:  # A dead thread would leave its cards pending for ever, with no word of why.
            logger.exception("Unexpected failure for %s", batch[0])
            return Fault(State.SERVER_ERROR, str(error))
        finally:
            alarm.cancel()
        return None

    def _report_slow(self) -> None:
        with self._changed:
            self._is_slow = bool(self._running)
            self._schedule.on_change()

    def _postpone(self, batch: list[CardKey], fault: Fault) -> None:
        timing, now = self._schedule.timing, time.monotonic()
        failures = 1 + max((self._setbacks[key].failures for key in batch if key in self._setbacks), default=0)
        self._setbacks |= dict.fromkeys(batch, Setback(fault.state, failures, now + timing.back_off(failures)))
        self._waiting.update(batch)
        if fault.state is State.CACHE_DAMAGED:
            return  # says nothing about the other files
        # One job that keeps failing holds up only itself. Several in a row mean an outage, so the lane rests.
        self._failed_since_success.add(self._batch_by(batch[0]))
        others = len(self._failed_since_success) - 1
        pause = min(timing.back_off(others), timing.longest_pause) if others else 0
        self._paused_until = max(self._paused_until, now + pause, now + fault.retry_after)

    def _forget_setbacks(self, batch: list[CardKey]) -> None:
        self._failed_since_success.clear()
        for key in batch:
            self._setbacks.pop(key, None)
