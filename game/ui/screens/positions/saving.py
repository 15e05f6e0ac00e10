"""Naming a position, and saying what it cannot keep."""

from functools import partial

import pygame
from msgspec.structs import replace

from game.errors import InputError
from game.i18n import _
from game.session.positions.saved import LONGEST_TITLE, capture_session, save_position
from game.session.session import Session
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.settings import NoticeScreen
from game.ui.text import Run
from game.ui.widgets import Canvas, ScrollArea, button
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import CONTROL_HEIGHT, cut
from game.ui.widgets.scroll import BAR_ROOM
from game.ui.widgets.text_field import TextField

SIZE = (900, 560)
GAP = 14


class SavePositionScreen(Screen):
    """Raises InputError for a board that is past the format's limits."""

    opaque = False

    def __init__(self, app: App, session: Session) -> None:
        self._app = app
        self._position, self.losses = capture_session(session)
        view = session.view(None)
        self._usual_title = _("{player}, turn {number}").format(
            player=self._position.active, number=view.variant.turn_number(view)
        )
        self._title = ""
        self._field = TextField("save.title", partial(setattr, self, "_title"), LONGEST_TITLE)
        self._field.focus()
        self._scroll = ScrollArea("save.losses")

    def handle(self, event: pygame.Event) -> bool:
        return self._field.handle(event)

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        room = draw_dialog(canvas, "save", SIZE, _("Save the board"), self._leave)
        canvas.text(_("NAME"), theme.LABEL, midleft=cut(room, "top", px(28)).midleft)
        self._field.draw(canvas, cut(room, "top", px(CONTROL_HEIGHT), px(GAP)), self._title, self._usual_title)
        place = cut(cut(room, "bottom", px(56), px(GAP)), "right", px(260))
        button(canvas, "save.save", place, _("Save"), self._save, main=True, key=pygame.KSCAN_RETURN)
        canvas.shortcut(pygame.KSCAN_ESCAPE, self._leave)
        canvas.text(_("WHAT IS NOT KEPT"), theme.LABEL, midleft=cut(room, "top", px(32)).midleft)
        past = _("A position has no past: cards that ask what was cast, drawn, dealt or died earlier find nothing.")
        runs = [*(Run(words, theme.STRONG.colored(theme.MAIN_BUTTON)) for words in self.losses), Run(past, theme.BODY)]
        paragraphs = [canvas.wrap([run], room.width - px(BAR_ROOM)) for run in runs]
        with self._scroll.view(canvas, room, sum(each.height + px(8) for each in paragraphs)) as content:
            for paragraph in paragraphs:
                canvas.paragraph(paragraph, cut(content, "top", paragraph.height, px(8)).topleft)

    def _leave(self) -> None:
        self._field.blur()
        self._app.pop()

    def _save(self) -> None:
        app = self._app
        try:
            path = save_position(replace(self._position, title=self._title.strip() or self._usual_title))
        except InputError as error:
            app.push(NoticeScreen(str(error), app.pop, _("Not saved")))
            return
        self._leave()
        message = _("Open it from the menu or the lobby to practise it. The file is {path}").format(path=path)
        app.push(NoticeScreen(message, app.pop, _("Saved")))
