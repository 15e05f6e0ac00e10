"""Solo and games opened from a position: the quick keys and the sandbox."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace

from game.engine.decisions import IllegalAnswerError, Priority
from game.i18n import _
from game.session.positions.saved import PositionSession
from game.session.session import Session
from game.ui.app import App
from game.ui.screens.table.replies.reply import Button
from game.ui.screens.table.sandbox import SandboxScreen
from game.ui.screens.table.table import Dialog, Table
from game.ui.widgets import Canvas, button
from game.ui.widgets.page import split

GAP = 6


def restarted(session: Session, same_shuffle: bool) -> Session:
    if isinstance(session, PositionSession):
        return session.again(same_shuffle)
    assert session.setup is not None
    return Session.start(replace(session.setup, seed=session.match.game.state.seed if same_shuffle else None))


class Practice:
    """`sit_at` replaces the table with that of another game."""

    def __init__(self, app: App, table: Table, sit_at: Callable[[Session], None]) -> None:
        self._app, self._table, self._sit_at = app, table, sit_at
        self._sandbox = SandboxScreen(table.flow, app.pop, lambda tool: table.act(partial(table.flow.use_tool, tool)))
        self._sandbox_wanted = False

    def update(self) -> None:
        flow = self._table.flow
        if self._sandbox_wanted and isinstance(flow.question, Priority) and not flow.gate:
            self._sandbox_wanted = False
            self._app.push(self._sandbox)

    def _restart(self, same_shuffle: bool) -> None:
        self._sit_at(restarted(self._table.flow.session, same_shuffle))

    def draw(self, canvas: Canvas) -> None:
        table, gap = self._table, canvas.px(GAP)
        flow, area = table.flow, table.tools_area
        upper = area.move_to(height=(area.height - gap) // 2)
        places = [*split(upper, 2, gap), *split(upper.move_to(bottom=area.bottom), 2, gap)]
        next_turn = flow.hurry if flow.can_hurry else None
        sandbox = self._open_sandbox if flow.humans and not flow.session.is_over else None
        buttons = (
            ("next_turn", _("Next turn"), next_turn, pygame.KSCAN_N, _("Pass every chance until your next turn (N)")),
            ("sandbox", _("Sandbox"), sandbox, pygame.KSCAN_S, _("Draw, add cards, set life and more (S)")),
            ("restart", _("Restart"), partial(self._offer, False), pygame.KSCAN_R, _("With a new shuffle (R)")),
            (
                "same",
                _("Same shuffle"),
                partial(self._offer, True),
                pygame.KSCAN_A,
                _("Start again with the same cards (A)"),
            ),
        )
        for place, (name, label, action, key, tip) in zip(places, buttons, strict=True):
            button(canvas, f"practice.{name}", place, label, action and table.doing(action), key=key, tooltip=tip)

    def _open_sandbox(self) -> None:
        flow = self._table.flow
        if flow.question and (flow.gate or not isinstance(flow.question, Priority)):
            raise IllegalAnswerError(_("Answer the present question first. Then the sandbox can be used."))
        self._sandbox_wanted = True
        if not flow.question:
            flow.hold_priority()

    def _offer(self, same_shuffle: bool) -> None:
        """A game under way is not thrown away by one stray key."""
        session, restart = self._table.flow.session, partial(self._restart, same_shuffle)
        if session.is_over or not session.view(None).state.turn or not session.can_undo:
            restart()
        elif same_shuffle:
            text = _("This game ends, and starts again with the same cards. Press A once more to go ahead.")
            buttons = (Button("restart", _("Start again"), restart),)
            self._table.dialog = Dialog(_("The same shuffle?"), text, buttons, pygame.KSCAN_A)
        else:
            text = _("This game ends, and starts again with a new shuffle. Press R once more to go ahead.")
            buttons = (Button("restart", _("Restart"), restart),)
            self._table.dialog = Dialog(_("Restart?"), text, buttons, pygame.KSCAN_R)
