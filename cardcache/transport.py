"""One HTTP exchange, bounded in time and size. Imported on first use, since requests is slow to load."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus

import requests
import urllib3

from cardcache.status import Fault, State

HEADERS = {"User-Agent": "GrandScheme/1.0", "Accept": "application/json;q=0.9,*/*;q=0.8"}
LARGEST_REPLY = 16 * 1024 * 1024
CHUNK = 64 * 1024


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Hide redirects from requests, which would read their bodies without any limit."""


class Transport:
    def __init__(self, deadline: float, use_proxies: bool) -> None:
        self._deadline = deadline
        self._session = _Session()
        self._session.headers.update(HEADERS)
        self._session.trust_env = use_proxies

    def exchange(self, url: str, payload: object | None) -> Reply:
        """GET, or POST `payload` as JSON. Follows no redirect and retries nothing."""
        outcome: Future[Reply] = Future()

        def run() -> None:
            try:
                outcome.set_result(self._exchange(url, payload))
            except Exception as error:
                outcome.set_exception(error)

        # Socket timeouts bound neither name resolution nor headers that trickle; a thread can be left behind.
        threading.Thread(target=run, name="cardcache-request", daemon=True).start()
        with _as_faults(url):
            return outcome.result(self._deadline)

    def stream(self, url: str, receive: Callable[[bytes], None]) -> Reply:
        """GET a large file piece by piece. The deadline is for each piece, and the reply has no body."""
        with _as_faults(url), self._session.get(url, stream=True, timeout=self._deadline) as response:
            while response.status_code == HTTPStatus.OK and (chunk := response.raw.read1(CHUNK, decode_content=True)):
                receive(chunk)
            return Reply(response.status_code, response.headers, b"")

    def _exchange(self, url: str, payload: object | None) -> Reply:
        give_up_at = time.monotonic() + self._deadline
        method = "GET" if payload is None else "POST"
        with self._session.request(method, url, json=payload, stream=True, timeout=self._deadline) as response:
            body = bytearray()
            while chunk := response.raw.read1(CHUNK, decode_content=True):
                body += chunk
                if time.monotonic() > give_up_at:
                    raise TimeoutError
                if len(body) > LARGEST_REPLY:
                    raise Fault(State.SERVER_ERROR, f"{url} is too large")
            return Reply(response.status_code, response.headers, bytes(body))


@contextmanager
def _as_faults(url: str) -> Iterator[None]:
    try:
        yield
    except (TimeoutError, requests.ReadTimeout, urllib3.exceptions.ReadTimeoutError) as error:
        raise Fault(State.SLOW, f"{url} took too long") from error
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise Fault(_state_after(error), f"{url}: {error}") from error


def _state_after(error: Exception) -> State:
    if not isinstance(error, requests.RequestException):
        return State.CUT_SHORT  # urllib3's own errors come from reading the body
    hung_up = any(isinstance(cause, urllib3.exceptions.ProtocolError) for cause in error.args)
    return State.CUT_SHORT if hung_up else State.NO_NETWORK
