"""A dialog that lists files, each to open or to delete. A file that is dropped on it opens too."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.errors import InputError
from game.i18n import _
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
HEADING_HEIGHT = 36
GAP = 8


class ListWords(NamedTuple):
    title: str
    footnote: str
    when_empty: str


class FileGroup(NamedTuple):
    """In a list called NAME, its rows' controls are "NAME.open{suffix}:PLACE" and "NAME.delete{suffix}:PLACE"."""

    paths: Sequence[Path]
    heading: str = ""
    suffix: str = ""


class FileRow(NamedTuple):
    title: str
    details: str
    is_readable: bool


class FileListScreen(Screen):
    opaque = False

    def __init__(self, app: App, name: str) -> None:
        self._app, self._name = app, name
        self._to_delete: Path | None = None
        self._scroll = ScrollArea(f"{name}.list")
        self._read_folder()

    @abstractmethod
    def _read_folder(self) -> None: ...

    @abstractmethod
    def _words(self) -> ListWords: ...

    @abstractmethod
    def _groups(self) -> list[FileGroup]: ...

    @abstractmethod
    def _row(self, path: Path) -> FileRow: ...

    @abstractmethod
    def _open(self, path: Path) -> None: ...

    @abstractmethod
    def _delete(self, path: Path) -> None:
        """Raises InputError if it cannot."""

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self._open(Path(event.file))
        return event.type == pygame.DROPFILE

    def draw(self, canvas: Canvas) -> None:
        px, words = canvas.px, self._words()
        room = draw_dialog(canvas, self._name, SIZE, words.title, self._app.pop)
        note = wrap_anywhere(canvas, words.footnote, theme.NOTE, room.width)
        canvas.paragraph(note, cut(room, "bottom", note.height, px(2 * GAP)).topleft)
        groups = [group for group in self._groups() if group.paths]
        if not groups:
            canvas.text(words.when_empty, center=room.center)
        step = px(ROW_HEIGHT) + px(GAP)
        height = sum(len(group.paths) * step + px(HEADING_HEIGHT) * bool(group.heading) for group in groups)
        with self._scroll.view(canvas, room, height) as content:
            for paths, heading, suffix in groups:
                if heading:
                    canvas.text(heading, theme.LABEL, midleft=cut(content, "top", px(HEADING_HEIGHT)).midleft)
                for place, path in enumerate(paths):
                    if (rect := cut(content, "top", px(ROW_HEIGHT), px(GAP))).colliderect(room):
                        self._draw_row(canvas, rect, f"{suffix}:{place}", path)
        if path_asked := self._to_delete:
            question = _("Delete “{name}” for good?").format(name=self._row(path_asked).title)
            ask(
                canvas,
                question,
                _("Delete"),
                partial(self._delete_or_say_why, path_asked),
                partial(self._ask_to_delete, None),
            )

    def _draw_row(self, canvas: Canvas, rect: pygame.Rect, suffix: str, path: Path) -> None:
        px, row = canvas.px, self._row(path)
        canvas.panel(rect, theme.GROUND)
        inner = rect.inflate(-px(32), -px(32))
        cross, delete = cut(inner, "right", inner.height, px(12)), partial(self._ask_to_delete, path)
        icon_button(canvas, f"{self._name}.delete{suffix}", cross, drawing.CROSS, delete, _("Delete"))
        # A broken one opens too, to tell its fault in full.
        label, place = _("Open") if row.is_readable else _("Why not?"), cut(inner, "right", px(150), px(12))
        button(canvas, f"{self._name}.open{suffix}", place, label, partial(self._open, path))
        canvas.text(row.title, theme.HEADING.sized(21), inner.width, midleft=(inner.left, rect.top + px(25)))
        style = theme.NOTE if row.is_readable else theme.NOTE.colored(theme.ATTACK)
        canvas.text(row.details, style, inner.width, midleft=(inner.left, rect.top + px(54)))

    def _ask_to_delete(self, path: Path | None) -> None:
        self._to_delete = path

    def _delete_or_say_why(self, path: Path) -> None:
        try:
            self._delete(path)
        except InputError as error:
            self._app.push(NoticeScreen(str(error), self._app.pop, _("Not deleted")))
        self._to_delete = None
        self._read_folder()


def unreadable(path: Path) -> FileRow:
    return FileRow(one_line(path.name), _("This file cannot be read."), is_readable=False)
