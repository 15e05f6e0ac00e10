"""Cards in other languages, and the faces of two-sided cards."""

from itertools import islice, pairwise

import pytest

from cardcache import CardKey, Printing, State

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 128, 0)
OWL = CardKey("Tin Owl", language="ru")


@pytest.fixture
def owl(server):
    server.add("Tin Owl")
    return lambda **fields: server.add_printing("Tin Owl", printed_name="Sova", printed_text="Hoot", **fields)


def test_a_printing_gives_its_words_and_its_scan_in_place_of_the_english(server, open_cache, owl):
    owl()
    cache = open_cache(server.url)
    cache.fetch(OWL)
    assert cache.printing(OWL) == Printing("Sova", "", "Hoot")
    assert cache.await_color(OWL) == BLUE
    assert len(server.seen("/images")) == 1
    assert cache.await_color(CardKey("Tin Owl")) == RED


def test_words_alone_download_no_scan(server, open_cache, owl, until):
    owl()
    cache = open_cache(server.url)
    assert until(lambda: cache.printing(OWL)).name == "Sova"
    until(lambda: cache.status.pending == 0)
    assert cache.printings_revision == 1
    assert len(server.requests) == 1


def test_an_english_scan_on_disk_does_not_get_in_the_way(server, open_cache, owl):
    owl()
    cache = open_cache(server.url)
    cache.fetch(CardKey("Tin Owl"))
    assert cache.await_color(OWL) == BLUE


@pytest.mark.parametrize("status", ["placeholder", "missing", "gone"])
def test_a_printing_with_no_scan_of_its_own_shows_the_english(server, open_cache, owl, status):
    owl(image_status=status)
    if status == "gone":
        del server.scans["/images/ru-0"]
    cache = open_cache(server.url)
    assert cache.await_color(OWL) == RED
    assert cache.printing(OWL).name == "Sova"


def test_a_miss_is_remembered(server, open_cache, owl):
    open_cache(server.url).fetch(OWL)
    asked, cache = len(server.requests), open_cache(server.url)
    cache.fetch(OWL)
    assert (cache.printing(OWL), cache.await_color(OWL), len(server.requests)) == (None, RED, asked)


def test_a_printing_is_there_offline(server, open_cache, owl, until):
    owl()
    open_cache(server.url).fetch(OWL)
    cache = open_cache(None)
    assert until(lambda: cache.printing(OWL)).text == "Hoot"
    assert cache.await_color(OWL) == BLUE


def test_a_failed_search_is_no_miss(server, open_cache, owl, until):
    owl()
    server.faults["/cards/search"] = lambda handler: handler.send(503)
    cache = open_cache(server.url)
    cache.printing(OWL)
    cache.await_state(State.SERVER_ERROR)
    server.faults.clear()
    assert until(lambda: cache.printing(OWL)).name == "Sova"


def test_real_names_go_many_to_a_search_through_the_limiter(server, open_cache, russian_printings, until):
    printings = dict(islice(russian_printings.items(), 0, None, 130))
    for name, fields in printings.items():
        server.add_printing(name, **fields)
    keys = [CardKey(name, language="ru") for name in printings]
    cache = open_cache(server.url, api_gap=0.05)
    cache.fetch(*keys)
    assert [cache.printing(key).name for key in keys] == [each["printed_name"] for each in printings.values()]
    assert 2 <= len(server.seen("/cards/search")) <= len(keys) // 25
    assert all(later.time - earlier.time >= 0.05 for earlier, later in pairwise(server.seen("/cards")))


@pytest.fixture
def two_sided(server):
    def faces(*colors):
        return [
            {"name": name, "printed_name": name.upper(), "image_uris": server.scan(color, color)}
            for name, color in zip(("Egg", "Hen"), colors, strict=True)
        ]

    server.add("Egg // Hen", layout="transform", image_uris={}, card_faces=faces("red", "green"))
    server.add_printing("Egg // Hen", image_uris={}, card_faces=faces("white", "blue"))


@pytest.mark.usefixtures("two_sided")
def test_each_side_has_its_own_scan_and_words(server, open_cache, until):
    cache = open_cache(server.url)
    assert [cache.await_color(CardKey(name)) for name in ("Egg", "Hen")] == [RED, GREEN]
    back = CardKey("Hen", language="ru")
    assert cache.await_color(back) == BLUE
    assert until(lambda: cache.printing(back)).name == "HEN"


@pytest.mark.usefixtures("two_sided")
def test_a_back_that_the_server_does_not_find_comes_with_its_front(server, open_cache, until):
    server.faults["/cards/collection"] = lambda handler: handler.send_json({"data": []})
    cache = open_cache(server.url)
    cache.image(CardKey("Hen"), (50, 70))
    until(lambda: cache.status.pending == 0)
    server.faults.clear()
    cache.fetch(CardKey("Egg"))
    assert cache.await_color(CardKey("Hen")) == GREEN
