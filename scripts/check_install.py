"""Installs the program outside the checkout, and plays it: `python -m scripts.check_install [--git] [--python PATH]`.

It is run in an ASCII locale, from a folder whose name is not ASCII.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DUEL = ("--variant", "vanguard", "--seat", "normal:gideon", "--seat", "normal:nissa", "--seed", "1")
MOST_SECONDS = 60
SAVES_TO_SEE = 5
CYRILLIC = r"[\u0410-\u044f]"


def install(folder: Path, python: str, *, from_git: bool) -> Path:
    """Gives the installed command."""
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [str(programs / "python"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    source = f"git+{ROOT.as_uri()}"
    if not from_git:
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, source], check=True)
        source = str(next(folder.glob("*.whl")))
    subprocess.run([*pip, "install", source], check=True)
    return programs / "grand-scheme"


def check(command: Path, home: Path) -> None:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "GRAND_SCHEME_HOME": str(home),
        "GRAND_SCHEME_SCRYFALL": "off",
        "SDL_VIDEODRIVER": os.environ.get("SDL_VIDEODRIVER", "dummy"),
        "SDL_AUDIODRIVER": "dummy",
        "LANGUAGE": "ru",
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    home.mkdir()
    printed = subprocess.check_output([command, "simulate", *DUEL, "--games", "2", "--json"], cwd=home, env=environment)
    if json.loads(printed)["finished"] != 2:
        sys.exit(f"The simulated games did not finish: {printed!r}")
    # A terminal that lacks Cyrillic would get English.
    help_text = subprocess.check_output([command, "--help"], cwd=home, env=environment | {"PYTHONIOENCODING": "utf-8"})
    if not re.search(CYRILLIC, help_text.decode()):
        sys.exit("The help is not in Russian.")
    with subprocess.Popen([command, "play", *DUEL], cwd=home, env=environment) as window:
        try:
            _watch_it_play(window, home)
        finally:
            window.kill()


def _watch_it_play(window: "subprocess.Popen[bytes]", home: Path) -> None:
    """The game is saved as it goes."""
    seen: set[int] = set()
    deadline = time.monotonic() + MOST_SECONDS
    while len(seen) < SAVES_TO_SEE:
        if window.poll() is not None or time.monotonic() > deadline:
            sys.exit("The window did not play.")
        seen.update(save.stat().st_size for save in home.rglob("*.json"))
        time.sleep(0.1)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install from the git URL, not from a wheel built of it")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        check(install(Path(folder), options.python, from_git=options.git), Path(folder) / "дом")
    print("The installed program opens its window and plays.")


if __name__ == "__main__":
    main()
