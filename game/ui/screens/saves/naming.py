"""Saving a game under a name, and saying when a game is not being saved."""

from functools import partial

import pygame

from game.errors import InputError
from game.i18n import _, listed, player_name
from game.session.saves.autosave import Autosave
from game.session.saves.format import LONGEST_NAME, About, Save
from game.session.saves.shelf import save_as
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.settings import NoticeScreen
from game.ui.widgets import Canvas, button
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import CONTROL_HEIGHT, cut, one_line
from game.ui.widgets.text_field import TextField

SIZE = (820, 350)
GAP = 20


def title_of(about: About) -> str:
    return one_line(about.name or listed(map(player_name, about.players)))


def warn_if_unsaved(app: App, autosave: Autosave) -> None:
    if warning := autosave.take_warning():
        app.push(NoticeScreen(warning, app.pop, _("The game is not being saved")))


class NameSaveScreen(Screen):
    opaque = False

    def __init__(self, app: App, save: Save) -> None:
        self._app, self._save = app, save
        self._name, self._usual_name = "", title_of(save.about)[:LONGEST_NAME]
        self._field = TextField("name.field", partial(setattr, self, "_name"), LONGEST_NAME)
        self._field.focus()

    def handle(self, event: pygame.Event) -> bool:
        return self._field.handle(event)

    def close(self) -> None:
        self._field.blur()

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        room = draw_dialog(canvas, "name", SIZE, _("Save the game"), self._app.pop)
        canvas.text(_("NAME"), theme.LABEL, midleft=cut(room, "top", px(28)).midleft)
        self._field.draw(canvas, cut(room, "top", px(CONTROL_HEIGHT), px(GAP)), self._name, self._usual_name)
        foot = cut(room, "bottom", px(64))
        place = cut(foot, "right", px(240), px(GAP))
        button(canvas, "name.save", place, _("Save"), self._write, main=True, key=pygame.KSCAN_RETURN)
        note = _("The game saves itself as you play. A named save keeps this moment, to come back to at any time.")
        canvas.wrapped(note, theme.NOTE, foot.topleft, foot.width)
        canvas.shortcut(pygame.KSCAN_ESCAPE, self._app.pop)

    def _write(self) -> None:
        app = self._app
        try:
            path = save_as(self._save, self._name.strip() or self._usual_name)
        except InputError as error:
            app.push(NoticeScreen(str(error), app.pop, _("Not saved")))
        else:
            message = _("Open it from “Saved games” in the lobby. The file is {path}").format(path=path)
            app.replace(NoticeScreen(message, app.pop, _("Saved")))
