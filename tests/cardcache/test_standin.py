import json
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from cardcache import CardKey
from cardcache.timing import Timing


@pytest.fixture
def standin(shared):
    with subprocess.Popen(
        [sys.executable, shared / "scryfall_standin.py"], stdout=subprocess.PIPE, text=True
    ) as process:
        yield process.stdout.readline().strip()
        process.kill()


def replies(url):
    connection = HTTPConnection(url.removeprefix("http://"))
    connection.request("GET", "/stats")
    return json.load(connection.getresponse())


def test_real_cards_arrive_within_the_limits_and_only_once(standin, open_cache):
    keys = [CardKey("Grave Titan"), CardKey("Fire // Ice"), CardKey("Know Evil", "scheme"), CardKey("Urza", "vanguard")]
    keys.append(CardKey("Horror", "token", "3", "3", "B"))
    open_cache(standin, Timing()).fetch(*keys)
    first_run = replies(standin)
    assert first_run.keys() == {"cards 200", "images 200"}
    assert first_run["images 200"] == len(keys)
    again = open_cache(standin, Timing())
    assert [again.await_image(key, (300, 200)).height for key in keys] == [200] * len(keys)
    assert replies(standin) == first_run
