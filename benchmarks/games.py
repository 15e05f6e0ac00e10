"""CPU-seconds per four-seat game of `normal` players: `python -m benchmarks.games`."""

import sys
import time
from statistics import fmean, median

from game.session.setup import default_setup
from game.session.simulation import play_game

GAMES = 20


def cpu_seconds(seed: int, variant: str) -> float:
    setup = default_setup("normal", "normal", seed, variant)
    start = time.process_time()
    outcome = play_game(setup)
    if outcome.winners is None:
        sys.exit(f"The game of seed {seed} did not finish.\n{outcome.error}")
    return time.process_time() - start


if __name__ == "__main__":
    print(f"CPU-seconds per four-seat game of normal players, over {GAMES} games:")
    for variant in ("archenemy", "gladiator"):
        seconds = [cpu_seconds(seed, variant) for seed in range(GAMES)]
        print(f"{variant}: mean {fmean(seconds):.2f}, median {median(seconds):.2f}, slowest {max(seconds):.2f}")
