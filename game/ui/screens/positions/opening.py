"""The list of saved positions."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.errors import InputError
from game.i18n import _
from game.session.positions.saved import (
    SavedPosition,
    open_position,
    positions_folder,
    saved_positions,
)
from game.session.session import Session
from game.storage import delete_file
from game.ui import drawing, theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.settings import NoticeScreen
from game.ui.widgets import Canvas, ScrollArea, button, icon_button
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import cut, one_line, wrap_anywhere
from game.ui.widgets.question import ask

SIZE = (1100, 780)
ROW_HEIGHT = 76
GAP = 8


def open_file(app: App, path: Path, sit_at: Callable[[Session], None]) -> None:
    try:
        session = open_position(path)
    except InputError as error:
        app.push(NoticeScreen(str(error), app.pop, _("It cannot be opened")))
    else:
        sit_at(session)


class OpenPositionScreen(Screen):
    """`sit_at` is called once this screen has closed."""

    opaque = False

    def __init__(self, app: App, sit_at: Callable[[Session], None]) -> None:
        self._app, self._sit_at = app, sit_at
        self._saved = saved_positions()
        self._doomed: SavedPosition | None = None
        self._scroll = ScrollArea("positions.list")

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self._open(Path(event.file))
        return event.type == pygame.DROPFILE

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        room = draw_dialog(canvas, "positions", SIZE, _("Open a position"), self._app.pop)
        words = _("You can also drop a position file on this window. These are in {folder}")
        note = wrap_anywhere(canvas, words.format(folder=positions_folder()), theme.NOTE, room.width)
        canvas.paragraph(note, cut(room, "bottom", note.height, px(2 * GAP)).topleft)
        if not self._saved:
            canvas.text(_("None yet. During a game, choose “Save the board” in the menu."), center=room.center)
        with self._scroll.view(canvas, room, len(self._saved) * (px(ROW_HEIGHT) + px(GAP))) as content:
            for place, saved in enumerate(self._saved):
                if (row := cut(content, "top", px(ROW_HEIGHT), px(GAP))).colliderect(room):
                    self._draw_row(canvas, row, place, saved)
        if self._doomed:
            question = _("Delete “{name}” for good?").format(name=_title(self._doomed))
            ask(canvas, question, _("Delete"), partial(self._delete, self._doomed), partial(self._doom, None))

    def _draw_row(self, canvas: Canvas, row: pygame.Rect, place: int, saved: SavedPosition) -> None:
        px = canvas.px
        canvas.panel(row, theme.GROUND)
        inner = row.inflate(-px(32), -px(32))
        cross = cut(inner, "right", inner.height, px(12))
        icon_button(canvas, f"positions.delete:{place}", cross, drawing.CROSS, partial(self._doom, saved), _("Delete"))
        # A broken one opens too, to tell its fault in full.
        label = _("Open") if saved.position else _("Why not?")
        button(
            canvas,
            f"positions.open:{place}",
            cut(inner, "right", px(130), px(12)),
            label,
            partial(self._open, saved.path),
        )
        canvas.text(_title(saved), theme.HEADING.sized(21), inner.width, midleft=(inner.left, row.top + px(25)))
        details, style = _("This file cannot be read."), theme.NOTE.colored(theme.ATTACK)
        if position := saved.position:
            players = one_line(_(", ").join(position.players))
            details = _("Turn {number} · {players}").format(number=position.turn, players=players)
            style = theme.NOTE
        canvas.text(details, style, inner.width, midleft=(inner.left, row.top + px(54)))

    def _open(self, path: Path) -> None:
        def close_and_sit(session: Session) -> None:
            self._app.pop()
            self._sit_at(session)

        open_file(self._app, path, close_and_sit)

    def _doom(self, saved: SavedPosition | None) -> None:
        self._doomed = saved

    def _delete(self, saved: SavedPosition) -> None:
        try:
            delete_file(saved.path)
        except InputError as error:
            self._app.push(NoticeScreen(str(error), self._app.pop, _("Not deleted")))
        self._doomed, self._saved = None, saved_positions()


def _title(saved: SavedPosition) -> str:
    return one_line((saved.position.title if saved.position else "") or saved.path.name)
