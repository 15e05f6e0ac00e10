"""Slow work, done while the window goes on drawing."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """Unlike an executor's, the thread does not keep the program from ending while it waits for a server."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # raised again for whoever takes the result
            future.set_exception(error)

    Thread(target=run, name="background", daemon=True).start()
    return future
