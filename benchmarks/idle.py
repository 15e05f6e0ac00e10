"""The share of a core that the window uses when nothing moves: `python -m benchmarks.idle`."""

import sys
import time

import pygame

from benchmarks.frames import attack_in_the_making
from benchmarks.report import judge
from benchmarks.window import WINDOW, first_start, let_pictures_finish, point_at
from game.ui.app import App
from game.ui.launch import lobby_window

TARGET_PERCENT = 5
SETTLING_SECONDS = 2
SECONDS = 5


def run_for(app: App, seconds: int) -> None:
    app.running = True
    pygame.time.set_timer(pygame.QUIT, 1000 * seconds, loops=1)
    app.run()


def idle_percent(app: App) -> float:
    """Of the whole process, with all its threads."""
    let_pictures_finish(app)
    run_for(app, SETTLING_SECONDS)
    start, cpu_start = time.perf_counter(), time.process_time()
    run_for(app, SECONDS)
    return 100 * (time.process_time() - cpu_start) / (time.perf_counter() - start)


def main() -> int:
    with first_start(), lobby_window(WINDOW) as app:
        point_at(app.surface.get_rect().center)
        lobby = judge("The lobby at rest", idle_percent(app), TARGET_PERCENT, "% of a core")
        point_at(attack_in_the_making(app).layout.hand[0].rect.center)
        table = judge("A table with 200 permanents at rest", idle_percent(app), TARGET_PERCENT, "% of a core")
    return not (lobby and table)


if __name__ == "__main__":
    sys.exit(main())
