"""Saving after every decision, in a thread of its own."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.errors import InputError
from game.i18n import _
from game.session.companion import Companion
from game.session.saves.packing import Packer, pack_paper, snapshot
from game.session.saves.shelf import Slot
from game.session.session import Session
from game.storage import delete_file

_thread = ThreadPoolExecutor(1, "saves")


class Autosave:
    """For one game. If a save fails, there is one warning, and the next is tried all the same."""

    def __init__(self, slot: Slot | None = None) -> None:
        self._slot = slot or Slot()
        self._packer: Packer | None = None
        self._jobs: list[Future[None]] = []
        self._is_discarded = self._has_warned = False

    def save(self, game: Session | Companion) -> None:
        self._is_discarded = False
        if isinstance(game, Companion):
            self._start(lambda: self._slot.write(pack_paper(game)))
        else:
            packer = self._packer = self._packer or Packer(game.setup)
            taken = snapshot(game)
            self._start(lambda: self._slot.write(packer.pack(taken)))

    def discard(self) -> None:
        """The game is over or given up, until it is saved again."""
        if not self._is_discarded:
            self._is_discarded = True
            self._start(lambda: delete_file(self._slot.path))

    def has_caught_up(self, seconds: float | None = None) -> bool:
        """Waits for that long, or for as long as it takes."""
        return not wait(self._jobs[-1:], seconds).not_done

    def take_warning(self) -> str | None:
        while self._jobs and self._jobs[0].done():
            job = self._jobs.pop(0)
            try:
                if not (job.cancelled() or self._has_warned):
                    job.result()
            except Exception as error:
                self._has_warned = True
                if not isinstance(error, InputError):
                    raise
                return _("{fault} You can play on, but the game is not saved until that is mended.").format(fault=error)
        return None

    def close(self) -> None:
        self.has_caught_up()
        self._slot.release()

    def _start(self, job: Callable[[], None]) -> None:
        if self._jobs:
            self._jobs[-1].cancel()  # if it has not begun, it is out of date
        self._jobs.append(_thread.submit(job))
