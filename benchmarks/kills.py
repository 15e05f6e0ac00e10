"""Kills a process at random moments while it plays and saves as the window does, and continues its game each time."""

import argparse
import multiprocessing
import random
import sys
import time
from collections import Counter
from itertools import count
from typing import Any

from benchmarks.saved_games import KINDS, moment, setup_for
from benchmarks.window import first_start
from game.session.saves.autosave import Autosave
from game.session.saves.shelf import game_to_continue, resume, saves_folder, unfinished_games
from game.session.saves.unpacking import open_save
from game.session.session import Session
from game.session.setup import Setup
from game.ui.screens.table.flow import Flow

LEVELS = ("normal", "easy", "random")
# A kill comes after up to this many decisions, and then up to this many seconds.
MOST_DECISIONS = 50
LONGEST_WAIT = 0.02
LIFE = 8  # so that many games end
NOT_BEGUN = -1


def play(setup: Setup, decisions: Any, ended: Any) -> None:
    """Counts each decision in `decisions`, from the moment at which the game has been saved once."""
    if path := game_to_continue():
        (session, _notices, _fault), slot = resume(path)
        assert isinstance(session, Session)
    else:
        session, slot = Session.start(setup), None
    flow, autosave, answer = Flow(session), Autosave(slot), session.play_thought
    flow.keep_saved(autosave)
    autosave.has_caught_up()

    def counted(thought: Any) -> bool:
        played = answer(thought)
        decisions.value += 1
        return played

    session.play_thought = counted  # type: ignore[method-assign, assignment]
    decisions.value = 0
    while not session.is_over:
        flow.update(60)
    ended.value = True
    time.sleep(60)


def kill_once(setup: Setup, chance: random.Random, processes: Any) -> int:
    """Gives the number of decisions that the process had made."""
    decisions, ended = processes.RawValue("i", NOT_BEGUN), processes.RawValue("b", 0)
    process = processes.Process(target=play, args=(setup, decisions, ended), daemon=True)
    process.start()
    wanted = chance.randint(0, MOST_DECISIONS)
    while decisions.value < wanted and not ended.value and process.is_alive():
        time.sleep(0.005)
    time.sleep(chance.uniform(0, LONGEST_WAIT))
    assert process.is_alive(), "the game ended in an error"
    process.kill()
    process.join()
    return int(decisions.value)


def run(kills: int, seed: int, start_method: str | None = "spawn") -> Counter[str]:
    """Each save must be the very game that was never stopped, at the last decision or the one before."""
    chance, tally = random.Random(seed), Counter[str]()
    for number in count(seed):
        setup = setup_for(KINDS[number % len(KINDS)], LEVELS, number, LIFE)
        straight = Session.start(setup)
        while not straight.is_over:
            if tally["kills"] == kills:
                return tally
            made = kill_once(setup, chance, multiprocessing.get_context(start_method))
            [path] = unfinished_games()
            saved = open_save(path).game
            assert isinstance(saved, Session)
            played = 0
            while moment(straight) != moment(saved) or straight.memories != saved.memories:
                assert played < made and straight.play_computer(), "the save is of another game"
                played += 1
            assert made - played <= 1, f"{made - played} decisions were lost"
            half_written = len(list(saves_folder().rglob("*.tmp")))
            tally.update(kills=1, decisions=played, lost_one=made - played, in_a_write=half_written)
        tally["games"] += 1
        unfinished_games()[0].unlink()
        for stray in saves_folder().rglob("*.tmp"):
            stray.unlink()
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with first_start():
        # Forking is quicker where there is any, and is safe since this process starts no thread.
        print(dict(run(arguments.kills, arguments.seed, start_method=None)))
    return 0


if __name__ == "__main__":
    sys.exit(main())
