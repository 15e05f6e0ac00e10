"""The table's parts, put together."""

from functools import partial
from pathlib import Path

import pygame

from game.errors import InputError
from game.i18n import _
from game.session.positions.saved import can_capture
from game.session.records import Recorder
from game.session.saves.autosave import Autosave
from game.session.saves.packing import pack_game
from game.session.saves.shelf import Slot
from game.session.session import Session
from game.ui import scans
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.positions import OpenPositionScreen, SavePositionScreen, open_file
from game.ui.screens.records import show_notice
from game.ui.screens.saves.naming import NameSaveScreen, warn_if_unsaved
from game.ui.screens.settings import NoticeScreen
from game.ui.screens.table.faults import Faults
from game.ui.screens.table.flow import Gate
from game.ui.screens.table.paint import arrows, dialogs, floating, hint, keywords
from game.ui.screens.table.paint.assisted import CardPage
from game.ui.screens.table.paint.board import Board
from game.ui.screens.table.paint.phase_bar import Links
from game.ui.screens.table.paint.preview import Preview, draw_other_face
from game.ui.screens.table.paint.tray import Trays
from game.ui.screens.table.practice import Practice, draw_sandbox_button, restarted
from game.ui.screens.table.replies.reply import Button
from game.ui.screens.table.sandbox.panel import ToolsPanel
from game.ui.screens.table.show import Show
from game.ui.screens.table.table import Dialog, Table
from game.ui.sound import Cue
from game.ui.widgets import Action, Canvas
from game.ui.widgets.text_field import COMMAND_KEYS


class TableScreen(Screen):
    most_zoom = 1.1

    def __init__(self, app: App, session: Session, slot: Slot | None = None) -> None:
        self.table = Table(session, app.surface.size, app.settings)
        self.show = Show(self.table, app.director, app.sounds)
        if not self.table.view.state.turn:
            self.show.bring_on_vanguards()
        self._app, self._recorder = app, Recorder(session)
        self.autosave, self._faults = Autosave(slot), Faults(app, self, self.table)
        self.table.flow.keep_saved(self.autosave)
        links = Links(self._toggle_menu, app.show_settings, self._show_rules)
        self._board, self._trays = Board(links), Trays()
        self._practice = Practice(self.table, self._start_over) if self.table.flow.is_practice else None
        self._tools, self._card_page = ToolsPanel(self.table), CardPage()
        self._menu_is_open = False
        self._outcome_seen = self._end_heard = False
        self._viewer = self.table.flow.viewer
        cards = dict.fromkeys(card for cards in session.deck_lists for card in cards)
        app.cache.prefetch(scans.keys_to_fetch(cards))

    def update(self, dt: float) -> bool:
        table, flow = self.table, self.table.flow
        before = self.show.is_running, flow.is_finished
        self.show.announce(flow.take_news())
        pace = self._app.settings.current.pace
        self.show.update(dt * pace)
        if not (self.show.is_running or self.is_paused):
            flow.update(dt * pace)
        self._record()
        if flow.is_finished and not self._end_heard:
            self._app.sounds.play(Cue.GAME_OVER)
        self._end_heard = flow.is_finished
        self._outcome_seen &= flow.is_finished
        changed = table.update(dt) | table.catch_up()
        self.show.announce(flow.take_news())
        return changed or self.show.is_running or before != (self.show.is_running, flow.is_finished)

    def recover(self, error: Exception) -> bool:
        self.show = Show(self.table, self._app.director, self._app.sounds)
        return self._faults.recover(error)

    def close(self) -> None:
        self.autosave.close()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            open_file(self._app, Path(event.file), self._offer_position)
            return True
        undoes = event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_Z
        if undoes and event.mod & COMMAND_KEYS and self.table.flow.session.can_undo:
            self.show = Show(self.table, self._app.director, self._app.sounds)
            self.table.act(self.table.undo)
            return True
        return self._tools.handle(event)

    def draw(self, canvas: Canvas) -> None:
        table, flow = self.table, self.table.flow
        table.resize(canvas.rect.size)
        table.catch_up()  # the settings may be open over it
        self.show.announce(flow.take_news())
        if flow.viewer != self._viewer:
            # What the last viewer pointed at may be hidden from this one.
            self._viewer, self._board.preview, canvas.hovered = flow.viewer, Preview(), None
        if flow.gate is Gate.CURTAIN and not self.show.is_running:
            dialogs.draw_curtain(canvas, table)
            return
        if not (self.show.overlay and self.show.overlay.covers_window):
            self._draw_table(canvas)
        if self.show.is_running:
            self.show.draw(canvas)
            canvas.modal("show", self.show.skip)
            canvas.shortcut(pygame.KSCAN_SPACE, self.show.skip)
        elif table.dialog:
            dialogs.draw_dialog(canvas, table.dialog, table.close_dialog)
        elif table.reading is not None:
            can_use = flow.humans and not flow.session.is_over
            self._card_page.draw(
                canvas, table, table.reading, table.doing(table.open_tools, table.reading) if can_use else None
            )
        elif self._menu_is_open:
            dialogs.draw_menu(canvas, self._menu_entries(), self._toggle_menu)
        elif flow.is_finished and not self._outcome_seen:
            look = Button("look", _("Look at the table"), self._dismiss_outcome)
            dialogs.draw_outcome(canvas, table, (*self._ways_out(), look))
            if self._practice:
                canvas.shortcut(pygame.KSCAN_R, partial(self._play_again, False))
                canvas.shortcut(pygame.KSCAN_A, partial(self._play_again, True))

    @property
    def is_paused(self) -> bool:
        table = self.table
        return self._menu_is_open or any(each is not None for each in (table.browsing, table.dialog, table.reading))

    def _record(self) -> None:
        try:
            self._recorder.record_if_over()
        except InputError as error:
            show_notice(self._app, str(error))
        if self.table.flow.session.is_over:
            self.autosave.discard()
        warn_if_unsaved(self._app, self.autosave)

    def _draw_table(self, canvas: Canvas) -> None:
        table = self.table
        canvas.shortcut(pygame.KSCAN_ESCAPE, table.doing(table.reply.back_out))
        self._board.draw(canvas, table, self.show.unrevealed, scans.status_line(self._app.cache.status))
        if self._practice:
            self._practice.draw(canvas)
        elif table.toolbox.is_offered:
            draw_sandbox_button(canvas, table, table.tools_area)
        hint.draw_hint(canvas, table)
        self._tools.draw(canvas)
        arrows.draw_drag(canvas, table)
        floating.draw_motion(canvas, table.motion)
        if not self.show.is_running:
            self._trays.draw(canvas, table)
            keywords.draw_keywords(canvas, table)
            draw_other_face(canvas, table)
        floating.draw_complaint(canvas, table)

    def _menu_entries(self) -> tuple[Button, ...]:
        flow = self.table.flow
        can_concede = any(map(flow.view.exists, flow.humans)) and not flow.session.is_over
        entries = [Button("resume", _("Back to the game"), self._toggle_menu)]
        if flow.is_hotseat:
            label = _("Hide hands") if flow.open_hands else _("Play with open hands")
            entries.append(Button("open_hands", label, self._from_menu(self.table.toggle_open_hands)))
        if flow.passing.yields:
            entries.append(
                Button("yields", _("Stop yielding to abilities"), self._from_menu(flow.passing.yields.clear))
            )
        concede = self._from_menu(self.table.offer_concession) if can_concede else None
        save = self._from_menu(self._save_position) if can_capture(flow.session) else None
        entries.append(Button("save_game", _("Save the game"), self._from_menu(self._save_game)))
        entries.append(Button("save", _("Save the board"), save))
        entries.append(Button("open", _("Open a position"), self._from_menu(self._list_positions)))
        entries.append(Button("rules", _("How to play"), self._from_menu(self._show_rules)))
        entries.append(Button("settings", _("Settings"), self._from_menu(self._app.show_settings)))
        return *entries, Button("concede", _("Concede"), concede), *self._ways_out()

    def _from_menu(self, action: Action) -> Action:
        def close_and_act() -> None:
            self._menu_is_open = False
            self.table.act(action)

        return close_and_act

    def _ways_out(self) -> tuple[Button, ...]:
        session, lobby = self.table.flow.session, Button("lobby", _("Back to the lobby"), self._app.pop)
        again = Button("again", _("Play again"), partial(self._play_again, False))
        if self._practice and session.is_over:
            return again, Button("same", _("The same shuffle again"), partial(self._play_again, True)), lobby
        if session.setup and session.is_over:
            return again, lobby
        return (lobby,)

    def _show_rules(self) -> None:
        self._app.show_help(self.table.view.variant.name)

    def _toggle_menu(self) -> None:
        self._menu_is_open = not self._menu_is_open

    def _dismiss_outcome(self) -> None:
        self._outcome_seen = True

    def _play_again(self, same_shuffle: bool) -> None:
        self._start_over(restarted(self.table.flow.session, same_shuffle))

    def _start_over(self, session: Session) -> None:
        self.autosave.discard()
        self._sit_at(session)

    def _sit_at(self, session: Session) -> None:
        self._app.replace(TableScreen(self._app, session))

    def _save_game(self) -> None:
        self._app.push(NameSaveScreen(self._app, pack_game(self.table.flow.session)))

    def _save_position(self) -> None:
        app = self._app
        try:
            app.push(SavePositionScreen(app, self.table.flow.session))
        except InputError as error:
            app.push(NoticeScreen(str(error), app.pop, _("It cannot be saved")))

    def _list_positions(self) -> None:
        self._app.push(OpenPositionScreen(self._app, self._sit_at))

    def _offer_position(self, session: Session) -> None:
        buttons = (Button("open", _("Open it"), partial(self._sit_at, session)),)
        self.table.dialog = Dialog(
            _("Open this position?"), _("The game at the table waits in “Saved games”."), buttons
        )
