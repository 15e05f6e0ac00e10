"""Where the program keeps its files."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    home = os.environ.get("GRAND_SCHEME_HOME")
    return Path(home) / "cache" if home else platformdirs.user_cache_path("grand-scheme", appauthor=False)


def data_folder() -> Path:
    home = os.environ.get("GRAND_SCHEME_HOME")
    return Path(home) / "data" if home else platformdirs.user_data_path("grand-scheme", appauthor=False)
