"""Computer players think in a thread of their own, so that the window goes on drawing."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from game.engine.decisions import Answer
from game.session.session import Session

PATIENCE = 0.004  # seconds that a frame spends on moving the game on, before it leaves the rest to the next

_thread = ThreadPoolExecutor(1, "thinker")
_hint_thread = ThreadPoolExecutor(1, "hints")


class Thinker:
    """Nothing may change the game between `is_ready` and either `play` or `drop`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._thought: Future[Answer | None] | None = None

    def is_ready(self, seconds: float) -> bool:
        """Starts to think if need be, and waits for that long."""
        if self._thought is None:
            self._session.view(None)  # the first look works out the board, which two threads must not do at once
            self._thought = _thread.submit(self._session.think)
        return bool(wait([self._thought], seconds).done)

    def play(self) -> bool:
        """Returns whether a computer had an answer to give."""
        assert self._thought is not None
        thought, self._thought = self._thought, None
        return self._session.play_thought(thought.result())

    def drop(self) -> None:
        if self._thought is not None:
            wait([self._thought])
            self._thought = None


def hint_later(session: Session) -> Future[Answer | None]:
    """It is worked out on a copy of the game, so the player need not wait for it."""
    checkpoint = session.match.checkpoint
    return _hint_thread.submit(lambda: session.copy_at(checkpoint).hint())


def is_done(thought: Future[Any]) -> bool:
    return bool(wait([thought], PATIENCE).done)
