import os
from pathlib import Path

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def offline_and_homeless(monkeypatch, tmp_path):
    monkeypatch.setenv("GRAND_SCHEME_SCRYFALL", "off")
    monkeypatch.setenv("GRAND_SCHEME_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the reference folder ../shared is absent")
    return SHARED
