"""A player who uses only the mouse: plays whatever can be played, attacks with everything, and takes first choices."""

import time

from benchmarks.window import Timings, point_at, press, release
from game.engine.decisions import Attackers, Pick, Priority
from game.engine.state import Id
from game.session.session import Session
from game.ui.app import FRAME_RATE, App
from game.ui.screens.table import TableScreen
from game.ui.theme import Point

HURRIED_FRAME = 0.25  # seconds that pass in each frame while others play
GLANCE_FRAMES = 30  # of an animation, before a click skips the rest
MOST_DECISIONS = 3000


class Clicker:
    def __init__(self, app: App, session: Session, clicks: Timings, waits: Timings) -> None:
        self._app, self._clicks, self._waits = app, clicks, waits
        self._screen = TableScreen(app, session)
        self._table = self._screen.table
        app.push(self._screen)
        start = time.perf_counter()
        app.frame(0)
        self.opening_ms = 1000 * (time.perf_counter() - start)

    def play(self, until_turn: int | None = None) -> None:
        flow = self._table.flow
        for _decision in range(MOST_DECISIONS):
            self._wait()
            if flow.is_finished or flow.view.state.turn == until_turn:
                return
            self._decide()
        raise RuntimeError(f"The game is stuck at {flow.question}")

    def _wait(self) -> None:
        flow = self._table.flow
        while self._screen.show.is_running or not (flow.question or flow.is_finished):
            if self._screen.show.is_running:
                self._glance_and_skip()
            else:
                self._app.await_frame()
                self._waits.time_frame(self._app, HURRIED_FRAME)

    def _glance_and_skip(self) -> None:
        for _frame in range(GLANCE_FRAMES):
            if not self._screen.show.is_running:
                return
            self._app.await_frame()
            self._app.frame(1 / FRAME_RATE)
        if self._screen.show.is_running:
            self._click((0, 0))

    def _decide(self) -> None:
        table, controls = self._table, self._app.controls
        question, menu = table.flow.question, table.reply.menu
        if table.flow.gate:
            self._click_on("prompt.main" if "prompt.main" in controls else "curtain.show")
        elif menu:
            self._click_on(f"choice:{menu.entries[0].name}")
        elif isinstance(question, Priority):
            self._use_priority(question)
        elif isinstance(question, Pick):
            for thing in question.default or question.options[:1]:
                self._click(self._point_on(thing))
            if table.flow.question is question:
                self._click_on("prompt.main")
        elif isinstance(question, Attackers) and "prompt.all" in controls:
            self._click_on("prompt.all")
        else:
            self._click_on("prompt.main")

    def _use_priority(self, question: Priority) -> None:
        plays = [action for kind in ("play", "cast") for action in question.actions if action.kind == kind]
        if not plays or self._table.view.stack:
            self._click_on("prompt.main")
        elif plays[0].player != self._table.focus:
            self._click_on(f"tab:{plays[0].player}")
        else:
            self._click(self._point_on(plays[0].card))

    def _point_on(self, thing: Id) -> Point:
        controls = self._app.controls
        for control in map(controls.__getitem__, reversed(controls.names)):
            if isinstance(control.subject, tuple) and thing in control.subject:
                for point in (control.rect.center, control.rect.move(2, 0).midleft):
                    if controls.at(point) is control:
                        return point
        raise RuntimeError(f"{self._table.view.name(thing)} cannot be reached")

    def _click_on(self, name: str) -> None:
        self._click(self._app.controls[name].rect.center)

    def _click(self, point: Point) -> None:
        """The button comes up at the worst moment, just after a frame, as the window begins to sleep."""
        point_at(point)
        press(point)
        self._app.await_frame()
        self._app.frame(1 / FRAME_RATE)
        with self._clicks.timing():
            release(point)
            self._app.await_frame()
            if not self._app.frame(1 / FRAME_RATE):
                raise RuntimeError(f"Nothing answered a click at {point}")
