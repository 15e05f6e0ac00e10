import io
import json
import re
import threading
import time
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image

from cardcache import CardCache
from cardcache.timing import Timing

QUICK = Timing(api_gap=0.005, first_retry=0.02, longest_retry=0.05, longest_pause=0.02)
PATIENCE = 20


class Request(NamedTuple):
    path: str
    identifiers: list
    headers: dict
    time: float


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.identifiers = json.loads(body)["identifiers"] if body else []
        self.server.requests.append(Request(self.path, self.identifiers, dict(self.headers), time.monotonic()))
        fault = next(
            (fault for prefix, fault in self.server.faults.copy().items() if self.path.startswith(prefix)), None
        )
        (fault or Handler.answer)(self)

    do_POST = do_GET

    def answer(self):
        url, cards = urlsplit(self.path), self.server.cards
        if url.path == "/cards/collection":
            hits = [card for card in cards if any(identifies(wanted, card) for wanted in self.identifiers)]
            self.send_json({"data": hits[::-1]})
        elif url.path == "/cards/search":
            self.search(parse_qs(url.query))
        elif url.path in self.server.scans:
            self.send(200, self.server.scans[url.path])
        else:
            self.send(404, b"<html>No such file</html>")

    def search(self, query):
        """One card to a page, so that paging is always exercised."""
        [terms], page = query["q"], int(query.get("page", [0])[0])
        if terms.startswith("lang:"):
            return self.translate(terms)
        hits = [card for card in self.server.cards if terms == f"t:{card['layout']}"]
        if not hits:
            return self.send_json({"object": "error", "code": "not_found"}, 404)
        next_page = f"{self.server.url}/cards/search?q={terms}&page={page + 1}"
        return self.send_json({"data": [hits[page]], "has_more": page + 1 < len(hits), "next_page": next_page})

    def translate(self, terms):
        if len(terms) > 1000:
            return self.send_json({"object": "error", "code": "bad_request"}, 400)
        language, names = terms.split()[0].removeprefix("lang:"), set(re.findall(r'!"([^"]*)"', terms))
        printings = (card for card in self.server.printings if card["lang"] == language)
        hits = [card for card in printings if names.intersection(card["name"].replace('"', "").split(" // "))]
        return self.send_json({"data": hits}) if hits else self.send_json({"code": "not_found"}, 404)

    def send_json(self, value, status=200):
        self.send(status, json.dumps(value).encode())

    def send(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def identifies(wanted, card):
    if "id" in wanted:
        return wanted["id"] == card["id"]
    return card["layout"] not in ("scheme", "vanguard", "token") and wanted["name"] in card["name"].split(" // ")


class Server(ThreadingHTTPServer):
    """A small Scryfall with invented cards. `faults` maps the start of a path to a function that answers instead."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.cards, self.requests, self.scans, self.faults = [], [], {}, {}
        self.printings = []
        self.finished = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def add(self, name, color="red", layout="normal", **fields):
        number = len(self.cards)
        card = {"id": f"id-{number}", "oracle_id": f"oracle-{number}", "name": name, "layout": layout}
        self.cards.append(card | {"image_uris": self.scan(f"{number}", color)} | fields)
        return self.cards[-1]

    def add_printing(self, name, color="blue", **fields):
        card = {"name": name, "lang": "ru", "image_uris": self.scan(f"ru-{len(self.printings)}", color)}
        self.printings.append(card | fields)

    def scan(self, file_name, color):
        content = io.BytesIO()
        Image.new("RGB", (50, 70), color).save(content, "PNG")
        self.scans[f"/images/{file_name}"] = content.getvalue()
        return {"large": f"{self.url}/images/{file_name}"}

    def seen(self, prefix):
        return [request for request in self.requests if request.path.startswith(prefix)]

    def stop(self):
        self.finished.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose here."""


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def other_server():
    server = Server()
    yield server
    server.stop()


def until(condition):
    give_up_at = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up_at, "the awaited condition never held"
        time.sleep(0.002)
    return result


@pytest.fixture(name="until")
def until_fixture():
    return until


class WatchedCache(CardCache):
    def fetch(self, *keys):
        self.prefetch(keys)
        until(lambda: self.status.pending == 0)

    def await_image(self, key, size=(50, 70)):
        return until(lambda: self.image(key, size))

    def await_color(self, key):
        return self.await_image(key).getpixel((5, 5))[:3]

    def await_state(self, state):
        until(lambda: self.status.state is state)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def open_cache(folder):
    caches = []

    def open_cache(base_url, timing=QUICK, **changes):
        caches.append(WatchedCache(folder, base_url, timing=replace(timing, **changes)))
        return caches[-1]

    yield open_cache
    for cache in caches:
        cache.close()
