"""The companion's table."""

from functools import partial

import pygame

from game.i18n import _
from game.session import companion
from game.session.companion import Companion
from game.session.saves.autosave import Autosave
from game.session.saves.packing import pack_paper
from game.session.saves.shelf import Slot
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.companion import players, schemes, trials
from game.ui.screens.companion.history import draw_history
from game.ui.screens.companion.keeper import Keeper
from game.ui.screens.companion.stage import draw_stage
from game.ui.screens.companion.variants import banners
from game.ui.screens.help import COMPANION
from game.ui.screens.saves.naming import NameSaveScreen, warn_if_unsaved
from game.ui.widgets import Canvas, ScrollArea, button
from game.ui.widgets.page import GAP, cut, draw_page, split
from game.ui.widgets.question import ask
from game.ui.widgets.text_field import COMMAND_KEYS

PLAYERS_HEIGHT = 236
DECKS_WIDTH = 290
ONE_DECK_HEIGHT = 380
STAGE_WIDTH = 452
TEXT_WIDTH = 350
TRIALS_WIDTH = 330
HISTORY_HEIGHT = 200
NARROW_HISTORY_WIDTH = 240
PLAYER_GAP = 10


class CompanionScreen(Screen):
    def __init__(self, app: App, game: Companion, slot: Slot | None = None) -> None:
        self.autosave = Autosave(slot)
        self.keeper = Keeper(app, game, self.autosave)
        self._app = app
        self._leaving = False
        self._history, self._text, self._face_up = ScrollArea("history"), ScrollArea("text"), ScrollArea("face_up")
        self._vanguard_texts = [ScrollArea(f"vanguard{seat}") for seat in range(len(game.players))]

    def update(self, dt: float) -> bool:
        warn_if_unsaved(self._app, self.autosave)
        return self.keeper.update(dt)

    def close(self) -> None:
        self.autosave.close()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_Z and event.mod & COMMAND_KEYS:
            self.keeper.undo()
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        if not any(overlay.covers_window for overlay in self.keeper.overlays):
            self._draw_table(canvas)
        if self.keeper.awaits_vanguards:
            self.keeper.bring_on_vanguards()
        if self.keeper.game.owed and not self.keeper.overlays:
            trials.draw_rival_question(canvas, self.keeper)
        elif self.keeper.leaver is not None:
            trials.draw_leaving_question(canvas, self.keeper, self.keeper.leaver)
        self._draw_overlays(canvas)
        if self._leaving:
            question = _("Is this game over? If you end it, its schemes and life totals are not kept.")
            ask(canvas, question, _("End the game"), self._end, self._stay, (_("Keep it for later"), self._app.pop))

    def _draw_table(self, canvas: Canvas) -> None:
        px, keeper, game = canvas.px, self.keeper, self.keeper.game
        bar, area = draw_page(canvas, banners()[game.variant].title, self._leave)
        button(canvas, "settings", cut(bar, "right", px(130), px(PLAYER_GAP)), _("Settings"), self._app.show_settings)
        show_help = partial(self._app.show_help, COMPANION)
        button(canvas, "rules", cut(bar, "right", px(150), px(PLAYER_GAP)), _("How to play"), show_help)
        button(canvas, "save", cut(bar, "right", px(130), px(PLAYER_GAP)), _("Save"), self._save)
        undo = keeper.undo if keeper.can_undo else None
        button(canvas, "undo", cut(bar, "right", px(180), px(GAP)), _("Undo (Ctrl+Z)"), undo)
        if game.is_fresh:
            first = _("{player} goes first.").format(player=game.players[game.next_seat].name)
            canvas.text(first, theme.NOTE.sized(17), midleft=(bar.left, bar.centery + px(6)))
        if not game.scheming_seats:
            draw_history(canvas, cut(area, "right", px(NARROW_HISTORY_WIDTH), px(PLAYER_GAP)), game, self._history)
        row = cut(area, "bottom", px(PLAYERS_HEIGHT), px(PLAYER_GAP))
        for seat, rect in enumerate(split(row, len(game.players), px(PLAYER_GAP))):
            players.draw_player(canvas, rect, keeper, seat)
            if not game.scheming_seats and (vanguard := game.players[seat].vanguard):
                above = rect.move_to(top=area.top, height=area.height)
                players.draw_vanguard(canvas, above, keeper, seat, vanguard, self._vanguard_texts[seat])
        if game.scheming_seats:
            self._draw_schemes(canvas, area)

    def _draw_schemes(self, canvas: Canvas, area: pygame.Rect) -> None:
        px, keeper = canvas.px, self.keeper
        decks = cut(area, "left", px(DECKS_WIDTH), px(GAP))
        stage = cut(area, "left", px(STAGE_WIDTH), px(GAP))
        beside = cut(area, "left", px(TEXT_WIDTH), px(PLAYER_GAP))
        if keeper.game.is_gladiator:
            trials.draw_trials(canvas, cut(area, "right", px(TRIALS_WIDTH), px(PLAYER_GAP)), keeper)
        if companion.has_heroes(keeper.game.variant):
            history = cut(decks, "bottom", decks.height - px(ONE_DECK_HEIGHT), px(PLAYER_GAP))
        else:
            history = cut(beside, "bottom", px(HISTORY_HEIGHT), px(PLAYER_GAP))
        draw_history(canvas, history, keeper.game, self._history)
        schemes.draw_decks(canvas, decks, keeper)
        draw_stage(canvas, stage, beside, keeper, self._text)
        schemes.draw_face_up(canvas, area, keeper, self._face_up)

    def _draw_overlays(self, canvas: Canvas) -> None:
        for overlay in self.keeper.overlays:
            overlay.draw(canvas.surface)
        if self.keeper.overlays:
            canvas.modal("skip", self.keeper.skip)
            canvas.shortcut(pygame.KSCAN_SPACE, self.keeper.skip)

    def _save(self) -> None:
        self._app.push(NameSaveScreen(self._app, pack_paper(self.keeper.game)))

    def _leave(self) -> None:
        if self.keeper.game.is_fresh:
            self._end()
        else:
            self._leaving = True

    def _end(self) -> None:
        self.autosave.discard()
        self._app.pop()

    def _stay(self) -> None:
        self._leaving = False
