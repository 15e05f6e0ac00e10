"""What happens when an exception reaches the window during a game."""

import traceback
from contextlib import suppress
from functools import partial

import pygame

from game.errors import InputError
from game.i18n import _
from game.session.recovery import Recovery, Remedy, recover
from game.session.saves.reports import write_report
from game.session.session import ComputerError, PlayError
from game.ui import theme
from game.ui.app import App
from game.ui.card_words import card_name
from game.ui.screens import Screen
from game.ui.screens.settings import NoticeScreen
from game.ui.screens.table.replies.reply import Button
from game.ui.screens.table.table import Table
from game.ui.widgets import Action, Canvas, button
from game.ui.widgets.dialog import HEAD_GAP, HEAD_HEIGHT, PADDING, draw_dialog
from game.ui.widgets.page import cut, one_line, split, wrap_anywhere

WIDTH = 900
GAP = 16
BUTTON_HEIGHT = 56
LONGEST_TEXT = 600


class Faults:
    """Each fault is mended, or else stops the game until the player says what to do. So none can repeat unseen."""

    def __init__(self, app: App, screen: Screen, table: Table) -> None:
        self._app, self._screen, self._table = app, screen, table
        # Where in the code computer players have failed. The player is told once of each place.
        self._known: set[object] = set()
        # The moment at which the window itself last failed.
        self._troubled: object = None

    def recover(self, error: Exception) -> bool:
        app, flow = self._app, self._table.flow
        if isinstance(app.screen, FaultScreen) and app.screen.opaque:
            return False
        while app.screen is not self._screen:
            app.pop()
        self._table.hints.forget()
        is_repeated = self._troubled == (moment := (flow.session.log_length, flow.session.match.checkpoint.answers))
        if isinstance(error, InputError) and not is_repeated:
            self._troubled = moment
            app.push(NoticeScreen(str(error), app.pop, _("It cannot be done")))
        elif isinstance(error, ComputerError) and _place_of(error) in self._known:
            flow.session.excuse_computers()
        else:
            report, words = self._report(error), None
            with suppress(Exception):  # then the game stops, as for any fault that cannot be mended
                words = self._mend(error, is_repeated)
            if not isinstance(error, PlayError | ComputerError):
                self._troubled = moment
            app.push(self._told(words, report) if words else self._stopped(report))
        return True

    def _report(self, error: Exception) -> str:
        try:
            path = write_report(self._table.flow.session, error)
        except Exception as reason:
            return _("No report could be written: {reason}").format(reason=reason)
        return _("This report reproduces the fault: {path}").format(path=path)

    def _mend(self, error: Exception, is_repeated: bool) -> str | None:
        """What the player must know, or None if the game cannot go on."""
        flow = self._table.flow
        if isinstance(error, ComputerError):
            self._known.add(_place_of(error))
            flow.session.excuse_computers()
            return _("A computer player could not decide. Whenever that happens, it does as little as it may.")
        with flow.mending():
            if isinstance(error, PlayError):
                return _words_for(recover(flow.session, error))
        return None if is_repeated else _("The table could not be shown or worked. The game itself is as it was.")

    def _told(self, words: str, report: str) -> Screen:
        return FaultScreen(words, report, (Button("go_on", _("Play on"), self._app.pop),), self._app.pop)

    def _stopped(self, report: str) -> Screen:
        words = _("The game cannot go on from here. It is saved, and you can go back to an earlier decision.")
        undo = partial(self._close_and, self._table.undo) if self._table.flow.session.can_undo else None
        buttons = (
            Button("undo", _("Undo"), undo),
            Button("again", _("Try again"), self._app.pop),
            Button("lobby", _("Back to the lobby"), partial(self._close_and, self._app.pop)),
        )
        return FaultScreen(words, report, buttons, self._app.pop, opaque=True)

    def _close_and(self, action: Action) -> None:
        self._app.pop()
        action()


def _place_of(error: Exception) -> object:
    frames = traceback.extract_tb((error.__cause__ or error).__traceback__)
    return frames[-1].filename, frames[-1].lineno


def _words_for(recovery: Recovery) -> str | None:
    hidden = _("An ability of a hidden card could not be played. From now on it is carried out by hand.")
    unread = _("This ability of {card} could not be played, so from now on it is carried out by hand: “{text}”")
    ended = _("An effect of {card} could not be played, so it has ended. Carry it out by hand.")
    words = {
        Remedy.BY_HAND: _("{card} could not resolve, so that was taken back. It is now carried out by hand: “{text}”"),
        Remedy.UNREAD: unread if recovery.card else hidden,
        Remedy.EFFECT_ENDED: ended if recovery.card else _("An effect could not be played, so it has ended."),
        Remedy.TAKEN_BACK: _("The last move could not be played, so it was taken back. Another must be chosen."),
        Remedy.REMOVED: _("{card} could not resolve, so it has left the stack. Carry it out by hand."),
        Remedy.STEP_SKIPPED: _("A part of the turn could not be played, so it was skipped. Carry it out by hand."),
    }.get(recovery.remedy)
    return words and words.format(card=card_name(recovery.card), text=one_line(recovery.text, LONGEST_TEXT))


class FaultScreen(Screen):
    """An `opaque` one hides a table that cannot be drawn."""

    def __init__(
        self, words: str, report: str, buttons: tuple[Button, ...], close: Action, opaque: bool = False
    ) -> None:
        self.words, self.report, self.opaque = words, report, opaque
        self._buttons, self._close = buttons, close

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        if self.opaque:
            canvas.surface.fill(theme.GROUND)
        texts = (self.words, theme.BODY.sized(20)), (self.report, theme.NOTE)
        paragraphs = [wrap_anywhere(canvas, words, style, px(WIDTH - 2 * PADDING)) for words, style in texts]
        words_height = round(sum(each.height + px(GAP) for each in paragraphs) / px.factor)
        height = 2 * PADDING + HEAD_HEIGHT + HEAD_GAP + words_height + GAP + BUTTON_HEIGHT
        room = draw_dialog(canvas, "fault", (WIDTH, height), _("Something went wrong"), self._close)
        for paragraph in paragraphs:
            canvas.paragraph(paragraph, cut(room, "top", paragraph.height, px(GAP)).topleft)
        places = split(cut(room, "bottom", px(BUTTON_HEIGHT)), 3, px(GAP))[-len(self._buttons) :]
        for place, (name, label, action) in zip(places, self._buttons, strict=True):
            key = None if self.opaque else pygame.KSCAN_RETURN
            button(canvas, f"fault.{name}", place, label, action, main=not self.opaque, key=key)
