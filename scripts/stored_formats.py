"""Renews the tests' schema and sample saves, unless a stored type has changed incompatibly."""

import argparse
import importlib
import json
import random
import sys
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from benchmarks.saved_games import imported_deck
from game.decks.scheme_decks import scheme_decks
from game.session import companion
from game.session.saves.format import FORMAT, Fault, Save
from game.session.saves.packing import pack_game, pack_paper
from game.session.session import Session
from game.session.setup import Seat, Setup
from game.storage import FileFormat
from scripts.compatibility import incompatibilities
from scripts.schema import describe

ROOT = Path(__file__).parents[1]
SCHEMA = ROOT / "tests" / "formats" / "schema.json"
SAMPLES = SCHEMA.with_name("samples")


def formats() -> dict[str, FileFormat[Any]]:
    """Every one that the game defines, by the name of its content's type."""
    found = {}
    for path in sorted((ROOT / "game").rglob("*.py")):
        if "= FileFormat(" in path.read_text(encoding="utf-8"):
            module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
            for each in vars(module).values():
                if isinstance(each, FileFormat):
                    found[each.kind.__name__.strip("_")] = each
    return found


def sample_saves() -> dict[str, Save]:
    seats = Seat("normal", imported_deck(copies=3), vanguard="Gerrard"), Seat("easy", imported_deck(copies=3))
    session = Session.start(Setup(seats=seats, seed=1))
    session.key = "0" * 32
    while not (session.match.game.state.turn > 2 and session.match.game.stack and session.match.checkpoint.answers):
        assert session.play_computer(), "try another seed"
    chance = random.Random(1)
    entrants = [companion.Entrant(name, scheme_decks()[0]) for name in ("Ada", "Борис")]
    paper = companion.add_life(companion.set_in_motion(companion.start("archenemy", entrants, chance), 0), 1, -3)
    report = replace(pack_game(Session.start(Setup(seats=seats, seed=1))), fault=Fault("ZeroDivisionError", "keep"))
    return {"game": pack_game(session), "paper": pack_paper(paper), "report": report}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    words = "Forget what was promised, and write the present version's samples again. Never for a released version."
    parser.add_argument("--afresh", action="store_true", help=words)
    afresh, stored = parser.parse_args().afresh, formats()
    if not afresh and (faults := incompatibilities(json.loads(SCHEMA.read_bytes()), stored)):
        print(*faults, sep="\n")
        return 1
    for name, save in sample_saves().items():
        path = SAMPLES / f"save-{FORMAT.version}-{name}.json"
        if afresh or not path.exists():
            FORMAT.overwrite(path, save)
    # A line for each format and each type, so that a change to one shows as that.
    parts = (
        f'"{part}": {{\n' + ",\n".join(f'"{name}": {json.dumps(each)}' for name, each in entries.items()) + "\n}"
        for part, entries in describe(stored).items()
    )
    SCHEMA.write_bytes(("{" + ",\n".join(parts) + "}\n").encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
