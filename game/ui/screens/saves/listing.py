"""The list of saved games."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path

import pygame

from game.errors import InputError
from game.i18n import _
from game.session.saves.shelf import Shelved, delete_save, describe, named_saves, saves_folder, unfinished_games
from game.ui import drawing, theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.saves.naming import title_of
from game.ui.screens.saves.opening import open_game
from game.ui.screens.settings import NoticeScreen
from game.ui.widgets import Canvas, ScrollArea, button, icon_button
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import cut, one_line, wrap_anywhere
from game.ui.widgets.question import ask

SIZE = (1100, 780)
ROW_HEIGHT = 76
HEADING_HEIGHT = 36
GAP = 8


def title_and_details(save: Shelved, variants: Mapping[str, str]) -> tuple[str, str]:
    if (about := save.about) is None:
        return one_line(save.path.name), _("This file cannot be read.")
    if save.is_paper:
        words = _("{variant} · on paper · {date}")
    else:
        words = _("{variant} · turn {number} · {date}") if about.turn else _("{variant} · opening hands · {date}")
    variant, date = one_line(variants.get(about.variant, about.variant)), f"{about.date:%Y-%m-%d %H:%M}"
    return title_of(about), words.format(variant=variant, number=about.turn, date=date)


class SavesScreen(Screen):
    """`variants` has each variant's title."""

    opaque = False

    def __init__(self, app: App, variants: Mapping[str, str]) -> None:
        self._app, self._variants = app, variants
        self._unfinished, self._named = unfinished_games(), named_saves()
        self._describe = cache(describe)  # only rows that come into sight are read
        self._doomed: Path | None = None
        self._scroll = ScrollArea("saves.list")

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self._open(Path(event.file))
        return event.type == pygame.DROPFILE

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        room = draw_dialog(canvas, "saves", SIZE, _("Saved games"), self._app.pop)
        words = _("You can also drop a save on this window. These are in {folder}")
        note = wrap_anywhere(canvas, words.format(folder=saves_folder()), theme.NOTE, room.width)
        canvas.paragraph(note, cut(room, "bottom", note.height, px(2 * GAP)).topleft)
        sections = [("unfinished", _("UNFINISHED GAMES"), self._unfinished), ("named", _("NAMED SAVES"), self._named)]
        sections = [section for section in sections if section[2]]
        if not sections:
            canvas.text(_("None yet. A game that you leave before its end will wait here."), center=room.center)
        rows = len(self._unfinished) + len(self._named)
        height = rows * (px(ROW_HEIGHT) + px(GAP)) + len(sections) * px(HEADING_HEIGHT)
        with self._scroll.view(canvas, room, height) as content:
            for name, heading, paths in sections:
                canvas.text(heading, theme.LABEL, midleft=cut(content, "top", px(HEADING_HEIGHT)).midleft)
                for place, path in enumerate(paths):
                    if (row := cut(content, "top", px(ROW_HEIGHT), px(GAP))).colliderect(room):
                        self._draw_row(canvas, row, f"{name}:{place}", self._describe(path))
        if self._doomed:
            title, _details = title_and_details(self._describe(self._doomed), self._variants)
            question = _("Delete “{name}” for good?").format(name=title)
            ask(canvas, question, _("Delete"), partial(self._delete, self._doomed), partial(self._doom, None))

    def _draw_row(self, canvas: Canvas, row: pygame.Rect, name: str, save: Shelved) -> None:
        px = canvas.px
        canvas.panel(row, theme.GROUND)
        inner = row.inflate(-px(32), -px(32))
        cross, doom = cut(inner, "right", inner.height, px(12)), partial(self._doom, save.path)
        icon_button(canvas, f"saves.delete.{name}", cross, drawing.CROSS, doom, _("Delete"))
        # A broken one opens too, to tell its fault in full.
        label, place = _("Open") if save.about else _("Why not?"), cut(inner, "right", px(150), px(12))
        button(canvas, f"saves.open.{name}", place, label, partial(self._open, save.path))
        title, details = title_and_details(save, self._variants)
        canvas.text(title, theme.HEADING.sized(21), inner.width, midleft=(inner.left, row.top + px(25)))
        style = theme.NOTE if save.about else theme.NOTE.colored(theme.ATTACK)
        canvas.text(details, style, inner.width, midleft=(inner.left, row.top + px(54)))

    def _open(self, path: Path) -> None:
        self._app.pop()
        open_game(self._app, path)

    def _doom(self, path: Path | None) -> None:
        self._doomed = path

    def _delete(self, path: Path) -> None:
        try:
            delete_save(path)
        except InputError as error:
            self._app.push(NoticeScreen(str(error), self._app.pop, _("Not deleted")))
        self._doomed, self._unfinished, self._named = None, unfinished_games(), named_saves()
