"""Setting up a paper game."""

import random
from functools import partial
from itertools import count

import pygame

from game.decks.scheme_decks import scheme_decks
from game.i18n import _
from game.session import companion
from game.session.companion import MOST_PLAYERS, Variant, fewest_players, starting_life
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.companion.screen import CompanionScreen
from game.ui.screens.companion.seat_row import SeatRow, columns
from game.ui.screens.companion.variants import banners
from game.ui.widgets import Canvas, button
from game.ui.widgets.banner import draw_banner
from game.ui.widgets.page import CONTROL_HEIGHT, GAP, cut, draw_page, split

USUAL_PLAYERS = 4
BANNER_HEIGHT = 124
LABELS_HEIGHT = 34
TALLEST_ROW = 150
ROW_GAP = 10
FOOT_HEIGHT = 72


class CompanionSetupScreen(Screen):
    def __init__(self, app: App) -> None:
        self._app = app
        self._chance = random.Random()
        self._variant: Variant = "archenemy"
        self._decks = scheme_decks()
        self._numbers = count()
        self._rows = [SeatRow(app, next(self._numbers), self._decks) for _seat in range(USUAL_PLAYERS)]

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        bar, area = draw_page(canvas, _("Paper companion"), self._app.pop)
        advice = _("Play with your own decks. This screen keeps the schemes, the vanguards and the life totals.")
        canvas.text(advice, theme.NOTE.sized(17), midleft=(bar.left, bar.centery + px(6)))
        for in_teams in (True, False):
            variants = [variant for variant in banners() if companion.has_heroes(variant) == in_teams]
            strip = cut(area, "top", px(BANNER_HEIGHT), px(GAP))
            for rect, variant in zip(split(strip, len(variants), px(GAP)), variants, strict=True):
                choose = partial(self._choose_variant, variant)
                draw_banner(canvas, "variant", rect, banners()[variant], variant == self._variant, choose)
        self._draw_foot(canvas, cut(area, "bottom", px(FOOT_HEIGHT), px(GAP)))
        deck = _("COMMON SCHEME DECK") if self._variant == "gladiator" else _("SCHEME DECK")
        labels = _("PLAYER"), deck, _("VANGUARD"), _("LIFE")
        for rect, label in zip(columns(canvas, cut(area, "top", px(LABELS_HEIGHT))), labels, strict=True):
            canvas.text(label, theme.LABEL, midleft=rect.midleft)
        height = min(px(TALLEST_ROW), (area.height + px(ROW_GAP)) // len(self._rows) - px(ROW_GAP))
        for seat, row in enumerate(self._rows):
            remove = partial(self._rows.remove, row) if len(self._rows) > fewest_players(self._variant) else None
            life = starting_life(self._variant, seat, [each.vanguard for each in self._rows])
            row.draw(canvas, cut(area, "top", height, px(ROW_GAP)), self._variant, seat, life, remove)

    def handle(self, event: pygame.Event) -> bool:
        return any(row.name_field.handle(event) for row in self._rows)

    def _draw_foot(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px = canvas.px
        start = cut(rect, "right", px(340))
        button(canvas, "start", start, _("Start"), self._start, main=True, key=pygame.KSCAN_RETURN)
        line = rect.inflate(0, px(CONTROL_HEIGHT) - rect.height)
        add = self._add_player if len(self._rows) < MOST_PLAYERS else None
        button(canvas, "add_player", cut(line, "left", px(200), px(GAP)), _("+ Add a player"), add)
        deal = partial(self._deal, self._rows)
        button(canvas, "deal", cut(line, "left", px(300), px(GAP)), _("Deal vanguards at random"), deal)
        if self._variant != "vanguard" and any(row.vanguard for row in self._rows):
            button(canvas, "no_vanguards", cut(line, "left", px(200)), _("No vanguards"), self._clear_vanguards)

    def _choose_variant(self, variant: Variant) -> None:
        self._variant, self._decks = variant, scheme_decks(variant)
        for row in self._rows:
            row.offer(self._decks)
        while len(self._rows) < fewest_players(variant):
            self._add_player()
        self._deal_missing()

    def _add_player(self) -> None:
        self._rows.append(SeatRow(self._app, next(self._numbers), self._decks))
        self._deal_missing()

    def _deal_missing(self) -> None:
        if self._variant == "vanguard":
            self._deal([row for row in self._rows if not row.vanguard])

    def _deal(self, rows: list[SeatRow]) -> None:
        kept = {row.vanguard for row in self._rows if row not in rows}
        fresh = (name for name in companion.deal_vanguards(len(self._rows), self._chance) if name not in kept)
        for row, name in zip(rows, fresh, strict=False):
            row.vanguard = name

    def _clear_vanguards(self) -> None:
        for row in self._rows:
            row.vanguard = None

    def _start(self) -> None:
        entrants = [row.entrant(self._variant, self._chance) for row in self._rows]
        game = companion.start(self._variant, entrants, self._chance)
        self._app.push(CompanionScreen(self._app, game))
