"""Solo and games opened from a position: the quick keys and the sandbox."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace

from game.i18n import _
from game.session.positions.saved import PositionSession
from game.session.session import Session
from game.ui.screens.table.replies.reply import Button
from game.ui.screens.table.table import Dialog, Table
from game.ui.widgets import Canvas, button
from game.ui.widgets.page import split

GAP = 6


def restarted(session: Session, same_shuffle: bool) -> Session:
    if isinstance(session, PositionSession):
        return session.again(same_shuffle)
    assert session.setup is not None
    return Session.start(replace(session.setup, seed=session.match.game.state.seed if same_shuffle else None))


def draw_sandbox_button(canvas: Canvas, table: Table, place: pygame.Rect) -> None:
    """Any game with an assisted card has it too."""
    press = table.doing(table.open_tools) if table.flow.humans and not table.flow.session.is_over else None
    tip = _("Move cards, add counters, set life and more (S)")
    button(canvas, "practice.sandbox", place, _("Sandbox"), press, key=pygame.KSCAN_S, tooltip=tip)


class Practice:
    """`sit_at` replaces the table with that of another game."""

    def __init__(self, table: Table, sit_at: Callable[[Session], None]) -> None:
        self._table, self._sit_at = table, sit_at

    def _restart(self, same_shuffle: bool) -> None:
        self._sit_at(restarted(self._table.flow.session, same_shuffle))

    def draw(self, canvas: Canvas) -> None:
        table, gap = self._table, canvas.px(GAP)
        flow, area = table.flow, table.tools_area
        upper = area.move_to(height=(area.height - gap) // 2)
        places = [*split(upper, 2, gap), *split(upper.move_to(bottom=area.bottom), 2, gap)]
        draw_sandbox_button(canvas, table, places.pop(1))
        next_turn = flow.hurry if flow.can_hurry else None
        buttons = (
            ("next_turn", _("Next turn"), next_turn, pygame.KSCAN_N, _("Pass every chance until your next turn (N)")),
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
