import gzip
import json
import os
from pathlib import Path

import pytest

from game.i18n import set_language

os.environ["LANGUAGE"] = "en"
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def offline_and_homeless(monkeypatch, tmp_path):
    monkeypatch.setenv("GRAND_SCHEME_SCRYFALL", "off")
    monkeypatch.setenv("GRAND_SCHEME_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def in_english():
    set_language("system")


@pytest.fixture
def russian(in_english):
    set_language("ru")


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the reference folder ../shared is absent")
    return SHARED


@pytest.fixture(scope="session")
def russian_printings(shared):
    """Scryfall's printed fields, by English name."""
    path = shared / "data" / "russian" / "ru.json.gz"
    if not path.is_file():
        pytest.skip("the Russian printings are absent from ../shared")
    return json.loads(gzip.decompress(path.read_bytes()))
