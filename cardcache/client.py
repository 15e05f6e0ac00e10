"""Scryfall's routes, within its rate limits and the allowed origin."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urlencode, urljoin

import msgspec

from cardcache.limiter import Closed, RateLimiter
from cardcache.origin import SCRYFALL, may_request
from cardcache.status import Fault, State
from cardcache.timing import Timing

if TYPE_CHECKING:
    from cardcache.transport import Reply, Transport

MOST_IDENTIFIERS = 75
MOST_REDIRECTS = 5
MOST_PAGES = 10
LONGEST_LOCKOUT = 24 * 60 * 60
REDIRECTS = {301, 302, 303, 307, 308}


class Page(msgspec.Struct):
    data: list[msgspec.Raw]
    has_more: bool = False
    next_page: str = ""


class BulkFile(msgspec.Struct):
    jsonl_download_uri: str
    compressed_size: int = 0


class ApiError(msgspec.Struct):
    code: str


class Client:
    """Each method tries once and raises Fault on failure, so every retry passes the limiter again."""

    def __init__(self, base_url: str, timing: Timing, closed: threading.Event) -> None:
        self.base_url = base_url
        self._timing = timing
        self._closed = closed
        self._limiter = RateLimiter(timing.api_gap, closed)

    def collection(self, identifiers: list[dict[str, str]]) -> list[msgspec.Raw]:
        reply = self._request(f"{self.base_url}/cards/collection", {"identifiers": identifiers})
        return _read_page(reply).data

    def search(self, query: str) -> list[msgspec.Raw]:
        url = f"{self.base_url}/cards/search?{urlencode({'q': query})}"
        cards: list[msgspec.Raw] = []
        for _ in range(MOST_PAGES):
            reply = self._request(url)
            if _says_no_match(reply):
                return cards
            page = _read_page(reply)
            cards += page.data
            if not page.has_more:
                return cards
            url = page.next_page
        raise Fault(State.SERVER_ERROR, f"the search for {query} does not end")

    def download(self, url: str) -> bytes | None:
        """None if the server has no such file."""
        reply = self._request(url, is_api_call=False)
        return None if reply.status == HTTPStatus.NOT_FOUND else _body(reply)

    def bulk_file(self) -> BulkFile:
        try:
            return msgspec.json.decode(_body(self._request(f"{self.base_url}/bulk-data/oracle_cards")), type=BulkFile)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Fault(State.SERVER_ERROR, f"no bulk file is named: {error}") from error

    def stream(self, url: str, receive: Callable[[bytes], None]) -> None:
        _body(self._request(url, is_api_call=False, receive=receive))

    @cached_property
    def _transport(self) -> "Transport":
        from cardcache.transport import Transport

        # A proxy would be a host outside the user's own origin.
        return Transport(self._timing.deadline, use_proxies=self.base_url == SCRYFALL)

    def _request(
        self,
        url: str,
        payload: object | None = None,
        is_api_call: bool = True,
        receive: Callable[[bytes], None] | None = None,
    ) -> "Reply":
        for _ in range(MOST_REDIRECTS):
            if not may_request(url, self.base_url):
                raise Fault(State.SERVER_ERROR, f"{url} is outside the allowed origin")
            with self._limiter.turn() if is_api_call else nullcontext():
                self._stop_if_closed()
                reply = self._transport.stream(url, receive) if receive else self._transport.exchange(url, payload)
            self._stop_if_closed()
            if reply.status == HTTPStatus.TOO_MANY_REQUESTS:
                raise self._lock_out(reply.headers.get("Retry-After", ""))
            if reply.status not in REDIRECTS:
                return reply
            url = urljoin(url, reply.headers.get("Location", ""))
        raise Fault(State.SERVER_ERROR, f"{url} redirects too often")

    def _lock_out(self, retry_after: str) -> Fault:
        seconds = min(float(retry_after), LONGEST_LOCKOUT) if retry_after.isdecimal() else self._timing.lockout
        self._limiter.hold(seconds)
        return Fault(State.RATE_LIMITED, f"locked out for {seconds} s", retry_after=seconds)

    def _stop_if_closed(self) -> None:
        if self._closed.is_set():
            raise Closed


def _body(reply: "Reply") -> bytes:
    if reply.status != HTTPStatus.OK:
        raise Fault(State.SERVER_ERROR, f"HTTP status {reply.status}")
    return reply.body


def _read_page(reply: "Reply") -> Page:
    try:
        return msgspec.json.decode(_body(reply), type=Page)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Fault(State.SERVER_ERROR, f"not a list of cards: {error}") from error


def _says_no_match(reply: "Reply") -> bool:
    """Only Scryfall's own 404 counts: a proxy's says nothing about the cards."""
    if reply.status != HTTPStatus.NOT_FOUND:
        return False
    try:
        return msgspec.json.decode(reply.body, type=ApiError).code == "not_found"
    except (msgspec.DecodeError, UnicodeDecodeError):
        return False
