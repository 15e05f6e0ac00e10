"""The records' parts, put together."""

from collections.abc import Mapping
from functools import partial

import pygame

from game.i18n import _, deck_title, ngettext
from game.session.records import Records, Result
from game.session.setup import HUMAN
from game.session.standings import Standing, standings
from game.ui import theme
from game.ui.app import App
from game.ui.screens import Screen
from game.ui.screens.records import charts, decks, lists
from game.ui.screens.records.words import level
from game.ui.screens.settings import NoticeScreen
from game.ui.widgets import Canvas, Dropdown, ScrollArea, button, segmented
from game.ui.widgets.page import GAP, SHEEN, cut, draw_page
from game.ui.widgets.question import ask

COMPUTER = "computer"
EVERY_VARIANT = "all"
DECKS_WIDTH = 420
FIGURES_HEIGHT = 200
CHARTS_SHARE = 0.39
LEFT_SHARE = 0.56
MOST_NOTICES = 3


class RecordsScreen(Screen):
    """`variant_titles` maps names to titles. `standings` are those that pass the filters."""

    standings: dict[str, Standing]

    def __init__(self, app: App, variant_titles: Mapping[str, str]) -> None:
        self._app, self._records = app, Records()
        self._titles = {result.variant: result.variant for result in self._records.results} | dict(variant_titles)
        self._filters = {EVERY_VARIANT: _("Every variant"), **self._titles}
        for result in self._records.results:
            if result.difficulty:
                title, how_hard = self._titles[result.variant], level(result.difficulty)
                self._filters[_with_difficulty(result)] = _("{variant}, {level}").format(variant=title, level=how_hard)
        self._played_by, self._variant, self._key = HUMAN, EVERY_VARIANT, ""
        self._is_asking = False
        self._variants = Dropdown("variant", self._show_variant)
        self._decks, self._schemes, self._games = map(ScrollArea, ("decks", "schemes", "games"))
        self._sift()

    @property
    def chosen(self) -> Standing | None:
        return self.standings.get(self._key) or next(iter(self.standings.values()), None)

    def update(self, dt: float) -> bool:
        if notices := self._records.notices:
            lines, more = notices[:MOST_NOTICES], len(notices[MOST_NOTICES:])
            if more:
                words = ngettext("{count} more file has a fault.", "{count} more files have faults.", more)
                lines.append(words.format(count=more))
            notices.clear()
            show_notice(self._app, " ".join(lines))
        return False

    def draw(self, canvas: Canvas) -> None:
        px, chosen = canvas.px, self.chosen
        beside, room = draw_page(canvas, _("Records"), self._app.pop)
        if self._has_results:
            self._draw_filters(canvas, beside)
        if chosen is None:
            self._draw_nothing(canvas, room)
            return
        place = cut(room, "left", px(DECKS_WIDTH), px(GAP))
        decks.draw_decks(canvas, place, self.standings, chosen, self._choose, self._decks)
        self._draw_deck(canvas, room, chosen)
        if self._is_asking:
            words = ngettext(
                "Clear the result of {deck} that is shown here? This cannot be undone.",
                "Clear the {count} results of {deck} that are shown here? This cannot be undone.",
                chosen.games,
            )
            question = words.format(count=chosen.games, deck=deck_title(chosen.deck.title))
            ask(canvas, question, _("Clear results"), partial(self._clear, chosen), self._toggle_question)

    def _draw_filters(self, canvas: Canvas, row: pygame.Rect) -> None:
        px = canvas.px
        clear = self._toggle_question if self.chosen else None
        button(canvas, "clear", cut(row, "right", px(240), px(GAP)), _("Clear this deck's results"), clear)
        self._variants.draw(canvas, cut(row, "right", px(280), px(GAP)), self._filters, self._variant)
        players = {HUMAN: _("Played by people"), COMPUTER: _("Played by the computer")}
        segmented(canvas, "played_by", cut(row, "right", px(440)), players, self._played_by, self._show_played_by)

    def _draw_deck(self, canvas: Canvas, room: pygame.Rect, standing: Standing) -> None:
        px = canvas.px
        decks.draw_figures(canvas, cut(room, "top", px(FIGURES_HEIGHT), px(GAP)), standing)
        upper = cut(room, "top", round(room.height * CHARTS_SHARE), px(GAP))
        over_time, schemes = (cut(row, "left", round(row.width * LEFT_SHARE), px(GAP)) for row in (upper, room))
        place = _section(canvas, over_time, _("WIN RATE OVER TIME"), _("After each game: green a win, red a loss"))
        charts.draw_rate_over_time(canvas, place, standing)
        place = _section(canvas, upper, _("WINS BY TURN"), _("In the deck's own turns"))
        charts.draw_wins_by_turn(canvas, place, standing)
        place = _section(canvas, room, _("GAMES"), _("The latest first"))
        lists.draw_games(canvas, place, standing, self._titles, self._games)
        place = _section(canvas, schemes, _("SCHEMES THAT HURT MOST"))
        if scheme := lists.draw_schemes(canvas, place, standing, self._schemes):
            lists.draw_preview(canvas, room, scheme)

    def _draw_nothing(self, canvas: Canvas, room: pygame.Rect) -> None:
        px = canvas.px
        if self._has_results:
            title, label, action = _("No such games yet"), _("Show all results"), self._show_all
            advice = _("No finished game fits the filters above.")
        else:
            title, label, action = _("No results yet"), _("Set up a game"), self._app.pop
            advice = _(
                "Play a game to its end, and each deck's wins, the turn of the win and the schemes that hurt it most "
                "are kept here. Games opened from a position, or changed with sandbox tools, do not count."
            )
        box = pygame.Rect((0, 0), px.size(760, 440)).move_to(center=(room.centerx, room.centery - px(40)))
        canvas.panel(box, top=SHEEN, alpha=235)
        canvas.blit(canvas.sprites.star(px(96)), center=(box.centerx, box.top + px(88)))
        canvas.text(title, theme.TITLE, center=(box.centerx, box.top + px(180)))
        canvas.wrapped(advice, theme.NOTE.sized(19), (box.left + px(60), box.top + px(222)), px(640), centered=True)
        place = pygame.Rect((0, 0), px.size(300, 62)).move_to(midbottom=(box.centerx, box.bottom - px(44)))
        button(canvas, "nothing", place, label, action, main=True)

    def _sift(self) -> None:
        results = self._records.results
        self._has_results = bool(results)
        self.standings = standings(
            result
            for result in results
            if (result.who == HUMAN) == (self._played_by == HUMAN)
            and self._variant in (EVERY_VARIANT, result.variant, _with_difficulty(result))
        )
        self._choose(self._key)

    def _choose(self, key: str) -> None:
        self._key = key
        self._schemes.offset = self._games.offset = 0

    def _show_variant(self, variant: str) -> None:
        self._variant = variant
        self._sift()

    def _show_played_by(self, who: str) -> None:
        self._played_by = who
        self._sift()

    def _show_all(self) -> None:
        self._variant = EVERY_VARIANT
        self._show_played_by(HUMAN if any(each.who == HUMAN for each in self._records.results) else COMPUTER)

    def _toggle_question(self) -> None:
        self._is_asking = not self._is_asking

    def _clear(self, standing: Standing) -> None:
        self._is_asking = False
        self._records.clear(standing.results)
        self._sift()


def show_notice(app: App, message: str) -> None:
    app.push(NoticeScreen(message, app.pop, _("About your records")))


def _with_difficulty(result: Result) -> str:
    return f"{result.variant}/{result.difficulty}"


def _section(canvas: Canvas, rect: pygame.Rect, label: str, note: str = "") -> pygame.Rect:
    """Gives the room under the label."""
    px = canvas.px
    canvas.panel(rect, top=SHEEN, alpha=235)
    room = rect.inflate(-2 * px(GAP + 4), -2 * px(GAP - 4))
    head = cut(room, "top", px(26), px(6))
    left = canvas.text(label, theme.LABEL, midleft=head.midleft).right + px(GAP)
    if note:
        canvas.text(note, theme.NOTE.sized(15), head.right - left, midright=head.midright)
    return room
