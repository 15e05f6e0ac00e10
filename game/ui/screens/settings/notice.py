"""Something that the player must be told, such as a fault in a stored file."""

import pygame

from game.i18n import _
from game.ui import theme
from game.ui.screens import Screen
from game.ui.widgets import Action, Canvas
from game.ui.widgets.dialog import HEAD_GAP, HEAD_HEIGHT, PADDING, draw_dialog
from game.ui.widgets.page import wrap_anywhere

WIDTH = 820


class NoticeScreen(Screen):
    opaque = False

    def __init__(self, message: str, close: Action, title: str = "") -> None:
        self.message = message
        self._title = title or _("About your settings")
        self._close = close

    def draw(self, canvas: Canvas) -> None:
        words = wrap_anywhere(canvas, self.message, theme.BODY.sized(20), canvas.px(WIDTH - 2 * PADDING))
        height = 2 * PADDING + HEAD_HEIGHT + HEAD_GAP + round(words.height / canvas.px.factor)
        room = draw_dialog(canvas, "notice", (WIDTH, height), self._title, self._close)
        canvas.paragraph(words, room.topleft)
        canvas.shortcut(pygame.KSCAN_RETURN, self._close)
