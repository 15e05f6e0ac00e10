"""The list of tools, and the form of the one that is chosen."""

from collections.abc import Callable
from functools import partial

import pygame

from game.abilities.definitions import Card
from game.abilities.terms import Zone
from game.engine.decisions import Tool
from game.engine.game import Game
from game.engine.sandbox import LIMITS, destinations, tool_problem
from game.engine.state import Id
from game.i18n import _
from game.ui import drawing, theme
from game.ui.card_words import name_of
from game.ui.screens import Screen
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.sandbox.finder import Finder
from game.ui.screens.table.sandbox.forms import Form, forms, zone_names
from game.ui.widgets import Action, Canvas, Control, button, icon_button, segmented
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import CONTROL_HEIGHT, cut, split
from game.ui.widgets.stepper import MINUS
from game.ui.widgets.text_field import TextField

SIZE = (1240, 860)
LIST_WIDTH = 220
LABEL_WIDTH = 130
GAP = 14
LONGEST_NUMBER = 9


class SandboxScreen(Screen):
    """It keeps its choices from one opening to the next. `use` receives a finished tool, after `close`."""

    opaque = False

    def __init__(self, flow: Flow, close: Action, use: Callable[[Tool], None]) -> None:
        self._flow, self._close, self._use = flow, close, use
        self._form = forms()[0]
        self._seat: Id | None = None
        self._zone = Zone.HAND
        self._typed = "1"
        self._number = TextField("sandbox.amount", partial(setattr, self, "_typed"), LONGEST_NUMBER)
        self._finders: dict[str, Finder] = {}

    @property
    def _finder(self) -> Finder | None:
        if self._form.cards and self._form.kind not in self._finders:
            self._finders[self._form.kind] = Finder(self._form.cards())
        return self._finders.get(self._form.kind)

    @property
    def _card(self) -> Card | None:
        return self._finder.chosen if self._finder else None

    @property
    def _player(self) -> Id:
        """Until one is chosen, whoever the tool is most likely meant for."""
        view = self._flow.view
        if self._seat is not None and view.exists(self._seat):
            return self._seat
        likely = (*self._flow.own_seats, *view.players)
        if self._form.kind == "next scheme" or (self._card and "Scheme" in self._card.types):
            return next(filter(view.variant.has_schemes, likely), likely[0])
        return likely[0]

    @property
    def _zones(self) -> tuple[Zone, ...]:
        return destinations(self._flow.view, self._player, self._card)

    @property
    def _tool(self) -> Tool:
        zone = self._zone if self._zone in self._zones else next(iter(self._zones), self._zone)
        amount = int(self._typed) if self._typed.strip().isdecimal() else 0
        return Tool(self._form.kind, self._player, amount, self._card, zone)

    def handle(self, event: pygame.Event) -> bool:
        finder = self._finder
        if finder and event.type == pygame.TEXTINPUT and not (self._number.has_focus or finder.field.has_focus):
            finder.field.focus()
        return self._number.handle(event) or bool(finder and finder.field.handle(event))

    def draw(self, canvas: Canvas) -> None:
        px, form, view = canvas.px, self._form, self._flow.view
        room = draw_dialog(canvas, "sandbox", SIZE, _("Sandbox"), self._leave)
        self._draw_list(canvas, cut(room, "left", px(LIST_WIDTH), px(2 * GAP)))
        canvas.text(
            form.blurb, theme.BODY.sized(19), room.width, midleft=cut(room, "top", px(CONTROL_HEIGHT), px(4)).midleft
        )
        seats = {str(seat): name_of(view, seat) for seat in sorted(view.players)}
        segmented(canvas, "sandbox.seat", _row(canvas, room, _("PLAYER")), seats, str(self._player), self._set_seat)
        if form.has_zone and self._zones:
            zones = {zone.value: zone_names()[zone] for zone in self._zones}
            segmented(canvas, "sandbox.zone", _row(canvas, room, _("TO")), zones, self._tool.zone, self._set_zone)
        if form.amount:
            self._draw_amount(canvas, _row(canvas, room, form.amount))
        foot = cut(room, "bottom", px(56), px(GAP))
        if self._finder:
            self._finder.draw(canvas, room)
        else:
            _draw_standing(canvas, room, view, self._player)
        problem = tool_problem(view, self._tool)
        place, apply = cut(foot, "right", px(290), px(GAP)), None if problem else self._apply
        button(canvas, "sandbox.apply", place, form.verb, apply, main=True, key=pygame.KSCAN_RETURN)
        style = theme.STRONG.colored(theme.ATTACK) if problem else theme.NOTE
        canvas.text(
            problem or _("The log tells of it, and Undo takes it back."), style, foot.width, midleft=foot.midleft
        )
        canvas.shortcut(pygame.KSCAN_ESCAPE, self._leave)

    def _draw_list(self, canvas: Canvas, column: pygame.Rect) -> None:
        px = canvas.px
        for form in forms():
            row = cut(column, "top", px(54), px(6))
            hovered = canvas.add(Control(f"sandbox.tool:{form.kind}", row, partial(self._choose, form)))
            chosen = form.kind == self._form.kind
            fill = theme.mix(theme.INK, theme.BRASS, 0.22) if chosen else theme.RAISED if hovered else theme.GROUND
            canvas.panel(row, fill, theme.BRASS if chosen else theme.LINE, radius=9)
            style = theme.STRONG.sized(19).colored(theme.GOLD if chosen else theme.TEXT)
            canvas.text(form.title, style, row.width - px(24), midleft=(row.left + px(18), row.centery))

    def _draw_amount(self, canvas: Canvas, row: pygame.Rect) -> None:
        px = canvas.px
        less, field, more = (cut(row, "left", width, px(8)) for width in (row.height, px(150), row.height))
        icon_button(canvas, "sandbox.less", less, MINUS, partial(self._step, -1), "")
        self._number.draw(canvas, field, self._typed, "")
        icon_button(canvas, "sandbox.more", more, drawing.PLUS, partial(self._step, 1), "")
        limit = _("From 1 to {most:,}").format(most=LIMITS[self._form.kind])
        canvas.text(limit, theme.NOTE, midleft=(row.left + px(8), row.centery))

    def _choose(self, form: Form) -> None:
        self._blur()
        self._form, self._seat = form, None
        self._reset_amount()

    def _set_seat(self, key: str) -> None:
        self._seat = int(key)
        if self._form.kind == "set life":
            self._reset_amount()

    def _reset_amount(self) -> None:
        self._typed = str(self._flow.view.state.players[self._player].life if self._form.kind == "set life" else 1)

    def _set_zone(self, key: str) -> None:
        self._zone = Zone(key)

    def _step(self, change: int) -> None:
        self._typed = str(max(1, min(self._tool.amount + change, LIMITS[self._form.kind])))

    def _blur(self) -> None:
        for field in (self._number, *(finder.field for finder in self._finders.values())):
            field.blur()

    def _leave(self) -> None:
        self._blur()
        self._close()

    def _apply(self) -> None:
        self._leave()
        self._use(self._tool)


def _draw_standing(canvas: Canvas, room: pygame.Rect, view: Game, player: Id) -> None:
    """The dialog hides the table, so it says what the player has."""
    px = canvas.px
    canvas.panel(room, theme.GROUND)
    canvas.life_orb((room.centerx, room.centery - px(70)), view.state.players[player].life, theme.GOLD, _("life"), 120)
    zones = {Zone.LIBRARY: _("Library"), Zone.HAND: _("Hand")} if view.variant.has_library(player) else {}
    counts = {label: len(view.zone(zone, player)) for zone, label in (zones | {Zone.GRAVEYARD: _("Graveyard")}).items()}
    if schemes := view.variant.scheme_deck(view, player):
        counts[_("Schemes")] = len(schemes)
    row = pygame.Rect(0, 0, px(150) * len(counts), px(80)).move_to(midtop=(room.centerx, room.centery + px(30)))
    for cell, (label, count) in zip(split(row, len(counts), 0), counts.items(), strict=True):
        canvas.text(str(count), theme.TITLE, midtop=cell.midtop)
        canvas.text(label, theme.NOTE, midbottom=cell.midbottom)


def _row(canvas: Canvas, room: pygame.Rect, label: str) -> pygame.Rect:
    row = cut(room, "top", canvas.px(CONTROL_HEIGHT), canvas.px(GAP))
    canvas.text(label, theme.LABEL, midleft=cut(row, "left", canvas.px(LABEL_WIDTH)).midleft)
    return row
