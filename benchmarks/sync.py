"""Filling the card database, and using it: `python -m benchmarks.sync BULK_FILE`. Not for Windows."""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.report import judge

SYNC_SECONDS = 15
SYNC_MEGABYTES = 300
LIST_SECONDS = 0.5
LIST_SIZE = 100
LAUNCHES = 5
LAUNCH_RATIO = 1.1  # no slower, give or take the noise
ROOT = Path(__file__).parent.parent


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure_sync(bulk_file: Path) -> bool:
    """It must be this process's first child, since the peak of memory is over all children so far."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "main.py", "sync", "--from", bulk_file], cwd=ROOT, check=True)
    met = judge("sync --from", time.perf_counter() - start, SYNC_SECONDS, "s")
    print(f"  CPU {children_cpu():.2f} s")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return judge("Its peak memory", peak / 1e6, SYNC_MEGABYTES, "MB") and met


def measure_list() -> bool:
    """The most played cards that are not built in, one of them misspelt."""
    from game.cards import CARDS
    from game.decks.catalogue import all_printed
    from game.decks.imported import import_deck
    from game.decks.legality import legality_problems
    from game.decks.reading import read_list
    from game.oracle import read_card

    ranked = sorted((card.edhrec_rank, card.name) for card in all_printed() if card.edhrec_rank)
    names = [name for _rank, name in ranked if name not in CARDS][:LIST_SIZE]
    content = "".join(f"1 {name}\n" for name in (*names[1:], names[0] + "q")).encode()
    start, start_cpu = time.perf_counter(), time.process_time()
    found = import_deck(read_list(content))
    deck = found.deck
    legality_problems(deck, "commander")
    automated = sum(read_card(card).is_automated for card in deck.printed.values())
    seconds, cpu = time.perf_counter() - start, time.process_time() - start_cpu
    if (len(deck.printed), len(found.suggestions)) != (LIST_SIZE - 1, 1):
        sys.exit("The list was not resolved.")
    met = judge(f"{LIST_SIZE} cards read, looked up, checked and compiled", seconds, LIST_SECONDS, "s")
    print(f"  CPU {cpu:.2f} s, {automated} automated")
    return met


def measure_launch(full_home: str) -> bool:
    """Launches with and without the database take turns, so that other programs disturb both alike."""
    from benchmarks.launch import PROGRAM

    with tempfile.TemporaryDirectory() as empty_home:
        seconds: dict[str, list[float]] = {empty_home: [], full_home: []}
        for home in [*seconds] * LAUNCHES:
            before, environment = children_cpu(), {"SDL_VIDEODRIVER": "dummy", **os.environ, "GRAND_SCHEME_HOME": home}
            subprocess.run([sys.executable, "-c", PROGRAM], cwd=ROOT, env=environment, check=True, capture_output=True)
            seconds[home].append(children_cpu() - before)
    empty, full = map(statistics.median, seconds.values())
    met = judge("CPU time of a launch with the full database, against none", full / empty, LAUNCH_RATIO, "times")
    print(f"  {full:.2f} s against {empty:.2f} s, each the median of {LAUNCHES}")
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bulk_file", type=Path, help="Scryfall's Oracle cards, as .jsonl.gz")
    source = parser.parse_args().bulk_file.resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(GRAND_SCHEME_HOME=folder, GRAND_SCHEME_SCRYFALL="off", SDL_AUDIODRIVER="dummy")
        results = [measure_sync(source), measure_list(), measure_launch(folder)]
    sys.exit(not all(results))
