"""Whole games played by clicks, in one window: `python -m benchmarks.clicks`. It needs Linux, to read the memory."""

import resource
import sys

from benchmarks.clicker import Clicker
from benchmarks.crowd import crowded_session
from benchmarks.report import judge, percentile
from benchmarks.window import WINDOW, Timings, first_start
from game.abilities.terms import Step
from game.session.session import Session
from game.session.setup import default_setup
from game.ui.launch import lobby_window

CLICK_TARGET_MS = 50
WAIT_TARGET_MS = 100  # a pause that is shorter than this does not show as one
MEMORY_TARGET_MB = 400
GAMES = (("human", "normal", 1), ("normal", "human", 2), ("human", "human", 3))  # archenemy, heroes, seed
CROWDED_TURNS = 2


def main() -> int:
    clicks, waits, crowded_clicks, crowded_waits = Timings(), Timings(), Timings(), Timings()
    with first_start(), lobby_window(WINDOW) as app:
        for archenemy, heroes, seed in GAMES:
            session = Session.start(default_setup(archenemy, heroes, seed))
            clicker = Clicker(app, session, clicks, waits)
            clicker.play()
            turns = session.view(None).state.turn
            print(f"{archenemy} against {heroes}: {turns} turns; the table opened in {clicker.opening_ms:.0f} ms")
            app.pop()
        session = crowded_session(Step.MAIN1)
        Clicker(app, session, crowded_clicks, crowded_waits).play(session.view(None).state.turn + CROWDED_TURNS)
    results = [judge("99% of clicks", percentile(clicks.clock, 99), CLICK_TARGET_MS, "ms")]
    print(clicks)
    results.append(judge("The longest frame while others play", max(waits.clock), WAIT_TARGET_MS, "ms"))
    print(waits)
    print(f"Clicks in a round with 200 permanents:\n{crowded_clicks}")
    print(f"Frames while others play in that round:\n{crowded_waits}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    results.append(judge("The most memory in use", peak, MEMORY_TARGET_MB, "MB"))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
