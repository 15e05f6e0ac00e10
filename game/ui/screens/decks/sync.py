"""Filling the card database, with a bar to watch."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame

from game.decks.syncing import sync_cards
from game.errors import InputError
from game.i18n import _
from game.ui import theme
from game.ui.background import in_background
from game.ui.screens import Screen
from game.ui.screens.decks.parts import UNKNOWN_COLOR, Offer, draw_offers
from game.ui.screens.table.thinking import is_done
from game.ui.widgets import Action, Canvas
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import cut, wrap_anywhere

SIZE = (900, 360)


class _CancelledError(Exception):
    pass


class Sync:
    """One attempt. It stops at its next report of progress after `cancel`."""

    def __init__(self, source: Path | None) -> None:
        self.is_storing, self.percent, self._is_cancelled = source is not None, 0, False
        reports = partial(self._report, False), partial(self._report, True)
        self.job: Future[list[str]] = in_background(partial(sync_cards, source, *reports))

    def cancel(self) -> None:
        self._is_cancelled = True

    def _report(self, is_storing: bool, done: int, total: int) -> None:
        if self._is_cancelled:
            raise _CancelledError
        self.is_storing, self.percent = is_storing, 100 * done // max(total, 1)


class SyncScreen(Screen):
    """It begins at once, from Scryfall or from `source`. A bulk file that is dropped on it is read too."""

    opaque = False

    def __init__(self, leave: Action, source: Path | None = None) -> None:
        self._leave = leave
        self.sync = Sync(source)
        self._shown: object = None

    def update(self, dt: float) -> bool:
        has_ended = is_done(self.sync.job)
        before, self._shown = self._shown, (self.sync, self.sync.is_storing, self.sync.percent, has_ended)
        return before != self._shown

    def close(self) -> None:
        self.sync.cancel()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE and self.sync.job.done():
            self._begin(Path(event.file))
        return event.type == pygame.DROPFILE

    def draw(self, canvas: Canvas) -> None:
        px, job = canvas.px, self.sync.job
        room = draw_dialog(canvas, "sync", SIZE, _("Sync cards"), self._leave)
        foot = cut(room, "bottom", px(46), px(12))
        if not job.done():
            close = canvas.controls["sync.close"]
            canvas.modal("sync.outside")  # a stray click must not end it
            canvas.add(close)
            canvas.shortcut(pygame.KSCAN_ESCAPE, self._leave)
            self._draw_progress(canvas, room)
            draw_offers(canvas, foot, [Offer("sync.cancel", _("Cancel"), self._leave)])
            return
        try:
            words, color = " ".join(job.result()), theme.PLAYABLE
            advice = _("Any list can now be imported with no network.")
        except InputError as error:
            words, color = str(error), UNKNOWN_COLOR
            advice = _("With no network, drop Scryfall's “Oracle Cards” bulk file on this window.")
            draw_offers(canvas, foot, [Offer("sync.again", _("Try again"), partial(self._begin, None))])
        for line, style in ((words, theme.STRONG.sized(20).colored(color)), (advice, theme.NOTE.sized(18))):
            paragraph = wrap_anywhere(canvas, line, style, room.width)
            canvas.paragraph(paragraph, cut(room, "top", paragraph.height, px(12)).topleft)

    def _draw_progress(self, canvas: Canvas, room: pygame.Rect) -> None:
        px, sync = canvas.px, self.sync
        words = _("Storing cards: {percent}%") if sync.is_storing else _("Downloading every card's text: {percent}%")
        canvas.text(
            words.format(percent=sync.percent), theme.STRONG.sized(20), topleft=cut(room, "top", px(44)).topleft
        )
        bar = cut(room, "top", px(22), px(18))
        canvas.panel(bar, theme.GROUND, radius=11)
        done = bar.move_to(width=max(bar.height, bar.width * sync.percent // 100))
        canvas.panel(done, theme.BRASS, None, top=theme.GOLD, radius=11)
        canvas.wrapped(
            _("If you cancel, the card database stays as it was."), theme.NOTE.sized(18), room.topleft, room.width
        )

    def _begin(self, source: Path | None) -> None:
        self.sync = Sync(source)
