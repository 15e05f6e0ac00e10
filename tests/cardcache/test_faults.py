import gzip
import io
import socket
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from cardcache import CardKey, State, Status
from cardcache.database import Database
from cardcache.origin import SCRYFALL, may_request
from cardcache.timing import Timing
from cardcache.transport import LARGEST_REPLY

RED = (255, 0, 0)
NEWT = CardKey("Lantern Newt")


@pytest.fixture(autouse=True)
def newt(server):
    return server.add(NEWT.name)


def trickle(opening):
    def answer(handler):
        handler.wfile.write(opening)
        while not handler.server.finished.wait(0.02):
            handler.wfile.write(b"x")

    return answer


def half_a_jpeg(handler):
    content = io.BytesIO()
    Image.linear_gradient("L").save(content, "JPEG")
    handler.send(200, content.getvalue()[: content.tell() // 2])


FAULTS = {
    "503": (State.SERVER_ERROR, lambda handler: handler.send(503, b"<html>Down</html>")),
    "html": (State.SERVER_ERROR, lambda handler: handler.send(200, b"<html>Please sign in</html>")),
    "half a jpeg": (State.SERVER_ERROR, half_a_jpeg),
    "redirect loop": (State.SERVER_ERROR, lambda handler: handler.send(307, headers={"Location": handler.path})),
    "cut": (State.CUT_SHORT, lambda handler: handler.send(200, b"{", {"Content-Length": 100})),
    "hang-up": (State.CUT_SHORT, lambda handler: None),
    "silence": (State.SLOW, lambda handler: handler.server.finished.wait()),
    "trickling body": (State.SLOW, trickle(b"HTTP/1.0 200 OK\r\n\r\n")),
    "trickling header": (State.SLOW, trickle(b"HTTP/1.0 200 OK\r\nPadding: ")),
}


@pytest.mark.parametrize("route", ["/cards", "/images"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_and_the_cache_recovers(server, open_cache, folder, route, fault):
    state, server.faults[route] = FAULTS[fault]
    cache = open_cache(server.url, deadline=0.15 if state is State.SLOW else 30)
    cache.prefetch([NEWT])
    cache.await_state(state)
    assert (cache.image(NEWT, (50, 70)), cache.status.pending) == (None, 1)
    assert not list(folder.glob("images/*"))
    server.faults.clear()
    assert cache.await_color(NEWT) == RED
    cache.await_state(State.IDLE)


def test_a_refused_connection_is_no_network_until_the_port_listens(open_cache):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        cache = open_cache(f"http://127.0.0.1:{port.getsockname()[1]}")
        cache.prefetch([NEWT])
        cache.await_state(State.NO_NETWORK)
        port.settimeout(20)
        port.listen()
        with port.accept()[0] as connection:
            connection.sendall(b'HTTP/1.0 200 OK\r\nContent-Length: 11\r\n\r\n{"data":[]}')
            cache.await_state(State.IDLE)
        assert cache.status.pending == 0


def test_a_late_reply_is_reported_and_still_used(server, open_cache):
    server.faults["/cards"] = lambda handler: (server.finished.wait(), handler.answer())
    cache = open_cache(server.url, slow_after=0.05)
    cache.prefetch([NEWT])
    cache.await_state(State.SLOW)
    server.finished.set()
    assert cache.await_color(NEWT) == RED
    assert len(server.seen("/cards")) == 1


def test_a_reply_that_unpacks_too_large_is_refused(server, open_cache):
    packed = gzip.compress(b'{"data": []}' + b" " * LARGEST_REPLY, 1)
    server.faults["/cards"] = lambda handler: handler.send(200, packed, {"Content-Encoding": "gzip"})
    cache = open_cache(server.url)
    cache.prefetch([NEWT])
    cache.await_state(State.SERVER_ERROR)
    assert cache.status.pending == 1


def test_a_404_from_a_proxy_is_not_remembered_as_a_miss(server, open_cache):
    plot = CardKey(server.add("First Plot", layout="scheme")["name"], "scheme")
    server.faults["/cards"] = lambda handler: handler.send(404, b"<html>Blocked</html>")
    cache = open_cache(server.url)
    cache.prefetch([plot])
    cache.await_state(State.SERVER_ERROR)
    server.faults.clear()
    assert cache.await_color(plot) == RED


@pytest.mark.parametrize(("headers", "wait"), [({"Retry-After": "1"}, 1), ({}, 0.3), ({"Retry-After": "soon"}, 0.3)])
def test_a_429_stops_every_api_call(server, open_cache, headers, wait):
    server.faults["/cards"] = lambda handler: (server.faults.clear(), handler.send(429, headers=headers))
    cache = open_cache(server.url, lockout=0.3)
    cache.prefetch([NEWT])
    cache.await_state(State.RATE_LIMITED)
    cache.image(CardKey("First Plot", "scheme"), (50, 70))
    cache.fetch()
    assert server.requests[1].time - server.requests[0].time >= wait
    assert cache.await_color(NEWT) == RED


def test_retries_back_off(server, open_cache, until):
    server.faults["/cards"] = lambda handler: handler.send(503)
    open_cache(server.url, longest_retry=30).prefetch([NEWT])
    until(lambda: len(server.requests) >= 5)
    assert server.requests[4].time - server.requests[3].time >= 0.16
    assert [Timing().back_off(failures) for failures in (1, 2, 3, 5000)] == [1, 2, 4, 30]


def test_one_bad_scan_on_screen_holds_up_no_other(server, open_cache, until):
    others = [CardKey(server.add(f"Newt {number}")["name"]) for number in range(5)]
    server.faults["/images/0"] = lambda handler: handler.send(503)
    cache = open_cache(server.url, first_retry=60, longest_retry=60, longest_pause=60)
    cache.image(NEWT, (50, 70))
    cache.await_state(State.SERVER_ERROR)
    cache.prefetch(others)
    until(lambda: cache.status == Status(State.SERVER_ERROR, 1))
    assert len(server.seen("/images")) == 6


def overwrite(path):
    path.write_bytes(b"not what was stored" * 100)


def truncate(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def reshape(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("ALTER TABLE names DROP COLUMN image_url")


@pytest.mark.parametrize("damage", [overwrite, truncate, reshape])
def test_a_damaged_database_is_set_aside(server, open_cache, folder, damage):
    open_cache(server.url).fetch(NEWT)
    path = Database(folder).path
    damage(path)
    damaged = path.read_bytes()
    cache = open_cache(server.url, first_retry=0.15, longest_retry=1)
    cache.prefetch([NEWT])
    cache.await_state(State.CACHE_DAMAGED)
    assert cache.await_color(NEWT) == RED
    assert path.with_suffix(".damaged").read_bytes() == damaged
    assert len(server.seen("/images")) == 1


@pytest.mark.parametrize("damage", [overwrite, truncate])
def test_a_damaged_scan_is_fetched_again(server, open_cache, folder, damage):
    open_cache(server.url).fetch(NEWT)
    [path] = (folder / "images").iterdir()
    damage(path)
    cache = open_cache(server.url, first_retry=0.15, longest_retry=1)
    cache.image(NEWT, (50, 70))
    cache.await_state(State.CACHE_DAMAGED)
    assert cache.await_color(NEWT) == RED
    assert path.read_bytes() == server.scans["/images/0"]


@pytest.mark.parametrize("blocked", ["", "images"])
def test_an_unwritable_folder_is_named_and_the_cache_recovers(server, open_cache, folder, blocked):
    obstacle = folder / blocked
    obstacle.parent.mkdir(exist_ok=True)
    obstacle.write_text("a file where a folder belongs")
    cache = open_cache(server.url)
    cache.prefetch([NEWT])
    cache.await_state(State.CACHE_UNWRITABLE)
    obstacle.unlink()
    assert cache.await_color(NEWT) == RED


@pytest.mark.parametrize("lure", ["image", "ambiguous image", "/images", "/cards", "next_page"])
def test_nothing_outside_the_origin_is_requested(server, other_server, open_cache, newt, monkeypatch, lure):
    monkeypatch.setenv("http_proxy", other_server.url)
    monkeypatch.setenv("no_proxy", "")
    foreign = other_server.scan("foreign", "blue")["large"]
    key = NEWT
    if lure == "image":
        newt["image_uris"] = {"large": foreign}
    elif lure == "ambiguous image":
        newt["image_uris"] = {"large": f"{other_server.url}\\@{server.url.removeprefix('http://')}/images/0"}
    elif lure == "next_page":
        key = CardKey("First Plot", "scheme")
        server.faults["/cards"] = lambda handler: handler.send_json(
            {"data": [], "has_more": True, "next_page": foreign}
        )
    else:
        server.faults[lure] = lambda handler: handler.send(302, headers={"Location": foreign})
    cache = open_cache(server.url)
    cache.prefetch([key])
    cache.await_state(State.SERVER_ERROR)
    assert other_server.requests == []


def test_a_redirect_within_the_origin_is_followed(server, open_cache):
    server.scan("moved", "blue")
    server.faults["/images/0"] = lambda handler: handler.send(302, headers={"Location": "moved"})
    assert open_cache(server.url).await_color(NEWT) == (0, 0, 255)


def test_only_scryfall_itself_may_name_another_host_and_only_over_https():
    assert may_request("https://scans.example/1.jpg", SCRYFALL)
    assert not may_request("http://scans.example/1.jpg", SCRYFALL)
    assert may_request("https://MIRROR.example:443/1.jpg", "https://mirror.example/api")
    assert not may_request("https://scans.example/1.jpg", "https://mirror.example")
    assert not may_request("http://mirror.example/1.jpg", "https://mirror.example")
