"""How long a frame takes at 1920×1080 with 200 permanents: `python -m benchmarks.frames`."""

import sys
from collections.abc import Iterator

import pygame

from benchmarks.crowd import crowded_session
from benchmarks.report import judge, percentile
from benchmarks.window import WINDOW, Timings, first_start, let_pictures_finish, point_at, press, release
from game.abilities.terms import Step
from game.engine.decisions import PASS, Attackers
from game.ui.app import FRAME_RATE, App
from game.ui.launch import lobby_window
from game.ui.screens.table import TableScreen
from game.ui.screens.table.table import Table

TARGET_MS = 8
ARROWS = 12
DRAG_FRAMES = 150
GLIDES = 8
GLIDE_FRAMES = 40

# A scene sets itself up, then does what the player does before each frame, and yields.
Scene = Iterator[None]


def _await_question(app: App, screen: TableScreen) -> None:
    """The table asks nothing until its first save is written."""
    while screen.table.flow.question is None:
        app.frame(0)


def attack_in_the_making(app: App) -> Table:
    session = crowded_session(Step.COMBAT)
    while not isinstance(question := session.question, Attackers):
        if not session.play_computer() and question:
            session.answer(question.default)
    screen = TableScreen(app, session)
    app.push(screen)
    _await_question(app, screen)
    for place, creature in enumerate(list(question.options)[:ARROWS]):
        screen.table.drop((creature,), (1 + place % 3,))
    app.frame(1)
    let_pictures_finish(app)
    return screen.table


def pointing(app: App) -> Scene:
    """At another card in every frame. Their large pictures are painted meanwhile."""
    table = attack_in_the_making(app)
    spots = [spot for seat in table.layout.seats for spot in seat.spots]
    print(f"{len(table.view.battlefield)} permanents in {len(spots)} piles, with {len(table.reply.attacks)} arrows.")
    for spot in 2 * (spots + table.layout.hand):
        point_at(spot.rect.center)
        yield


def dragging(app: App) -> Scene:
    """An attacker's arrow, across the other seats."""
    table = attack_in_the_making(app)
    start, boards = table.layout.places[next(iter(table.reply.attacks))].center, table.layout.boards
    press(start)
    for frame in range(DRAG_FRAMES):
        point_at((boards.left + boards.width * frame // DRAG_FRAMES, boards.bottom - boards.height // 4))
        yield
    assert table.dragged
    release(boards.topleft)


def gliding(app: App) -> Scene:
    """Two seats change places, so that half of all the cards move at once. New sizes are painted meanwhile."""
    attack_in_the_making(app)
    for glide in range(1, GLIDES + 1):
        name = app.controls[f"enlarge:{glide % 4}"].rect.move(2, 0).midleft
        press(name)
        release(name)
        for _frame in range(GLIDE_FRAMES):
            yield


def scheme(app: App) -> Scene:
    """From the move that sets it in motion until it has settled."""
    screen = TableScreen(app, crowded_session(Step.DRAW))
    screen.table.flow.passing.full_control = True
    app.push(screen)
    _await_question(app, screen)
    let_pictures_finish(app)
    screen.table.flow.answer(PASS)
    yield
    assert screen.show.is_running
    while screen.show.is_running:
        yield


def main() -> int:
    results = []
    with first_start(), lobby_window(WINDOW) as app:
        for scene in (pointing, dragging, gliding, scheme):
            timings, clock = Timings(), pygame.Clock()
            for _frame in scene(app):
                clock.tick(FRAME_RATE)
                timings.time_frame(app)
            title = f"{scene.__name__.capitalize()}, 95% of frames"
            results.append(judge(title, percentile(timings.clock, 95), TARGET_MS, "ms"))
            print(timings)
            app.pop()
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
