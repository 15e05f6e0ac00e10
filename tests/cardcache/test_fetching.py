import itertools
import threading
import time

import pytest

from cardcache import CardCache, CardKey, State, Status, database
from cardcache.service import DOWNLOAD_THREADS
from cardcache.timing import Timing

RED, BLUE = (255, 0, 0), (0, 0, 255)
NEWT = CardKey("Lantern Newt")


@pytest.mark.parametrize(("size", "fitted"), [((100, 100), (71, 100)), ((25, 500), (25, 35)), ((1, 1), (1, 1))])
def test_a_scan_arrives_scaled_to_fit(server, open_cache, size, fitted):
    server.add(NEWT.name)
    cache = open_cache(server.url)
    assert cache.image(NEWT, size) is None
    picture = cache.await_image(NEWT, size)
    assert (picture.mode, picture.size, picture.getpixel((0, 0))) == ("RGBA", fitted, (*RED, 255))
    assert cache.image(NEWT, size) is picture


def test_the_revision_grows_for_a_new_size_and_rests_otherwise(server, open_cache):
    server.add(NEWT.name)
    cache = open_cache(server.url)
    cache.fetch(NEWT, CardKey("Nobody"))
    before = cache.revision
    cache.await_image(NEWT)
    assert cache.image(CardKey("Nobody"), (50, 70)) is None
    assert (cache.revision, cache.status) == (before + 1, Status(State.IDLE, 0))


def test_what_is_on_screen_overtakes_the_prefetch(server, open_cache, until):
    keys = [CardKey(server.add(f"Newt {number}")["name"]) for number in range(12)]
    gate = threading.Semaphore(0)
    server.faults["/images"] = lambda handler: (gate.acquire(), handler.answer())
    cache = open_cache(server.url)
    cache.prefetch(keys)
    until(lambda: len(server.seen("/images")) == DOWNLOAD_THREADS)
    cache.image(keys[9], (50, 70))
    for count in (1, 2):
        gate.release()
        until(lambda count=count: len(server.seen("/images")) == DOWNLOAD_THREADS + count)
    assert [request.path for request in server.requests[-2:]] == ["/images/9", f"/images/{DOWNLOAD_THREADS}"]
    gate.release(len(keys))


def test_names_go_in_batches_of_75_at_two_calls_a_second(server, open_cache):
    open_cache(server.url, Timing()).fetch(*(CardKey(f"Nobody {number}") for number in range(80)))
    first, second = server.requests
    assert (len(first.identifiers), len(second.identifiers)) == (75, 5)
    assert second.time - first.time >= 0.5
    assert first.headers["User-Agent"].startswith("GrandScheme/")
    assert "application/json" in first.headers["Accept"]


def test_searches_pages_and_retries_share_one_allowance(server, open_cache, until):
    server.add("First Plot", layout="scheme")
    server.add("Second Plot", layout="scheme")
    server.faults["/cards/collection"] = lambda handler: handler.send(503)
    open_cache(server.url, api_gap=0.08).prefetch([NEWT, CardKey("First Plot", "scheme")])
    until(lambda: len(server.seen("/cards/collection")) >= 3 and len(server.seen("/cards/search")) == 2)
    assert all(later.time - earlier.time >= 0.08 for earlier, later in itertools.pairwise(server.seen("/cards")))


def test_a_second_run_asks_for_nothing_it_has_or_knows_to_be_absent(server, open_cache):
    server.add(NEWT.name)
    server.add("First Plot", layout="scheme", all_parts=[{"id": "lost", "name": "Imp", "component": "token"}])
    server.add("Lost Scan", image_uris={"large": f"{server.url}/images/lost"})
    keys = [NEWT, CardKey("Nobody"), CardKey("Lost Scan"), CardKey("First Plot", "scheme")]
    keys += [CardKey("No Plot", "scheme"), CardKey("No Avatar", "vanguard"), CardKey("Imp", "token")]
    open_cache(server.url).fetch(*keys)
    assert server.seen("/images/lost")
    server.requests.clear()
    again = open_cache(server.url)
    again.fetch(*keys)
    assert again.await_color(CardKey("LANTERN, néwt")) == RED
    assert server.requests == []


@pytest.mark.parametrize(("days", "calls"), [(6, 1), (8, 2)])
def test_data_is_refreshed_weekly_and_an_unchanged_scan_is_kept(server, open_cache, monkeypatch, days, calls):
    server.add(NEWT.name)
    open_cache(server.url).fetch(NEWT)
    later = time.time() + days * 24 * 60 * 60
    monkeypatch.setattr(database.time, "time", lambda: later)
    open_cache(server.url).fetch(NEWT)
    assert (len(server.seen("/cards")), len(server.seen("/images"))) == (calls, 1)


def test_an_old_scan_is_served_while_the_refresh_hangs(server, open_cache, monkeypatch, until):
    server.add(NEWT.name)
    open_cache(server.url).fetch(NEWT)
    later = time.time() + 2 * database.FRESH_SECONDS
    monkeypatch.setattr(database.time, "time", lambda: later)
    server.faults["/"] = lambda handler: server.finished.wait()
    cache = open_cache(server.url)
    cache.prefetch([NEWT])
    until(lambda: len(server.seen("/cards")) == 2)
    assert cache.await_color(NEWT) == RED


def test_a_new_server_is_asked_only_for_what_the_old_one_did_not_give(server, other_server, open_cache):
    server.add(NEWT.name)
    open_cache(server.url).fetch(NEWT, CardKey("Marsh Owl"))
    other_server.add("Marsh Owl", "blue", oracle_id="owl")
    cache = open_cache(other_server.url)
    assert (cache.await_color(NEWT), cache.await_color(CardKey("Marsh Owl"))) == (RED, BLUE)
    assert [request.identifiers for request in other_server.seen("/cards")] == [[{"name": "Marsh Owl"}]]


def test_off_serves_the_disk_and_requests_nothing(server, open_cache):
    server.add(NEWT.name)
    server.add("Marsh Owl")
    open_cache(server.url).fetch(NEWT)
    server.requests.clear()
    cache = open_cache(None)
    cache.fetch(CardKey("Marsh Owl"))
    assert cache.await_color(NEWT) == RED
    assert (cache.status.state, server.requests) == (State.OFF, [])


def test_the_environment_chooses_the_server(server, folder, monkeypatch, until, caplog):
    for setting, state in [("off", State.OFF), ("not a url", State.OFF), (server.url + "/", State.IDLE)]:
        monkeypatch.setenv("GRAND_SCHEME_SCRYFALL", setting)
        cache = CardCache.from_environment(folder)
        cache.prefetch([NEWT])
        until(lambda cache=cache, state=state: cache.status == Status(state, 0))
        cache.close()
    assert [request.path for request in server.requests] == ["/cards/collection"]
    assert "'not a url' is not" in caplog.text


def test_two_caches_share_a_folder(server, open_cache, folder):
    keys = [CardKey(server.add(f"Newt {number}")["name"]) for number in range(10)]
    caches = [open_cache(server.url), open_cache(server.url)]
    for cache in caches:
        cache.prefetch(keys)
    assert {cache.await_color(key) for cache in caches for key in keys} == {RED}
    for cache in caches:
        cache.fetch()
    assert len(list((folder / "images").iterdir())) == len(keys)
    assert not list(folder.glob("*.damaged"))


def test_closing_does_not_wait_for_a_request(server, open_cache, until):
    server.faults["/"] = lambda handler: server.finished.wait()
    before = set(threading.enumerate())
    cache = open_cache(server.url)
    cache.prefetch([NEWT])
    until(lambda: server.requests)
    cache.close()
    started = set(threading.enumerate()) - before
    assert any(thread.name == "cardcache-request" for thread in started)
    assert all(thread.daemon for thread in started)
    server.finished.set()
    until(lambda: not any(thread.is_alive() for thread in started))
    assert len(server.requests) == 1
