"""What the person at the screen is looking at and doing. Painters read it, and their controls call it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.abilities.definitions import Card
from game.abilities.terms import Happening, Step, Zone
from game.engine.decisions import IllegalAnswerError, Priority
from game.engine.game import Game
from game.engine.state import HIDDEN, NOBODY, Id, Ids
from game.i18n import _, player_name
from game.session.session import Session
from game.session.settings import SettingsFile
from game.ui.card_words import name_of
from game.ui.portraits import seat_color
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.hints import Hints
from game.ui.screens.table.layout import Layout, lay_out
from game.ui.screens.table.motion import Motion
from game.ui.screens.table.piles import beside_the_hand
from game.ui.screens.table.replies import reply_for
from game.ui.screens.table.replies.reply import Button, Mark
from game.ui.screens.table.sandbox.toolbox import Toolbox
from game.ui.theme import Point, Scale, Size
from game.ui.widgets.page import cut

COMPLAINT_SECONDS = 3.5
TOOLS_HEIGHT = 82
ONE_BUTTON_HEIGHT = 38


class Browsing(NamedTuple):
    title: str
    items: tuple[Id | Card, ...]


class Dialog(NamedTuple):
    """A question about the game as a whole. The game waits for it. `key` is a scancode for its first button."""

    title: str
    text: str
    buttons: tuple[Button, ...]
    key: int | None = None


class Table:
    """`focus` is the seat whose hand is shown. While `peeking`, a decision's tray is put aside.

    `reading` is the assisted card whose page is open.
    """

    layout: Layout
    tools_area: Rect

    def __init__(self, session: Session, window: Size, settings: SettingsFile) -> None:
        self.flow = Flow(session)
        self.hints = Hints(self.flow)
        self.toolbox = Toolbox(self.flow)
        self.motion = Motion()
        self.settings = settings
        self._saved_stops: frozenset[Step] = frozenset()
        self._obey_settings()
        self.colors = [seat_color(self.flow.view.name(seat), cards) for seat, cards in enumerate(session.deck_lists)]
        self.reply = reply_for(self.flow, self.toolbox)
        self.focus: Id | None = None
        self.enlarged: Id = 0
        self.browsing: Browsing | None = None
        self.dialog: Dialog | None = None
        self.reading: Id | None = None
        self.peeking = False
        self.dragged: Ids = ()
        self.complaint = ""
        self._complaint_left = 0.0
        self._revision = self.flow.revision, self.toolbox.is_open
        self._window, self._scale = window, Scale.of(window)
        self._refocus()
        self.layout = self._lay_out()

    @property
    def view(self) -> Game:
        return self.reply.view

    @property
    def player_names(self) -> list[str]:
        return [player_name(player.name) for player in self.view.state.players]

    def update(self, dt: float) -> bool:
        """Returns whether anything looks different."""
        self._complaint_left -= dt
        expired = bool(self.complaint) and self._complaint_left <= 0
        if expired:
            self.complaint = ""
        return self.motion.update(dt * self.settings.current.pace) or expired

    def catch_up(self) -> bool:
        """Follows the settings and the game, and returns whether the game had moved."""
        self._obey_settings()
        self.toolbox.follow()
        if self._revision == (self.flow.revision, self.toolbox.is_open):
            return self._show_new_hint()
        self.hints.forget()
        if self._revision[0] != self.flow.revision:
            self.browsing = self.reading = None
        self._revision = self.flow.revision, self.toolbox.is_open
        self.reply = reply_for(self.flow, self.toolbox)
        self.peeking, self.dragged = False, ()
        self._refocus()
        self._rearrange()
        return True

    def _show_new_hint(self) -> bool:
        if not self.hints.has_arrived(self.reply):
            return False
        for seat in self.flow.own_seats:
            if not set(self.hints.advice.things).isdisjoint(self.hand_of(seat)):
                self.focus = seat
        self._rearrange()
        return True

    def resize(self, window: Size) -> None:
        if (window, Scale.of(window)) != (self._window, self._scale):
            self._window, self._scale = window, Scale.of(window)
            self.layout = self._lay_out()

    def _obey_settings(self) -> None:
        settings = self.settings.current
        self.motion.reduced = settings.reduced_motion
        if settings.stops != self._saved_stops:
            self._saved_stops = settings.stops
            self.flow.set_stops(settings.stops)
        if self.flow.is_hotseat and self.flow.open_hands != settings.open_hands:
            self.flow.toggle_open_hands()

    # Input

    def act(self, action: Callable[[], object]) -> None:
        self.complaint, self.dialog = "", None
        try:
            action()
        except IllegalAnswerError as error:
            self.complaint, self._complaint_left = str(error), COMPLAINT_SECONDS
        if not self.catch_up():
            self._rearrange()

    def doing(self, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """A control's action."""
        return partial(self.act, partial(action, *arguments))

    def toggle_stop(self, step: Step) -> None:
        """For the team that has the mouse, and for every team in later games."""
        self.flow.passing.toggle_stop(step)
        self._saved_stops = frozenset(self.flow.passing.stops)
        self.settings.change(stops=self._saved_stops)

    def toggle_open_hands(self) -> None:
        self.settings.change(open_hands=not self.flow.open_hands)

    def undo(self, record: int | None = None) -> None:
        if self.flow.undo(record):
            self.complaint = _("Taken back, but cards that were hidden then have been seen since.")
            self._complaint_left = COMPLAINT_SECONDS

    def offer_rewind(self, record: int, line: str) -> None:
        rewind = Button("rewind", _("Rewind"), self.doing(self.undo, record))
        text = _("The game goes back to the first decision after “{line}”").format(line=line)
        self.dialog = Dialog(_("Rewind to here?"), text, (rewind,))

    def offer_concession(self) -> None:
        view = self.view
        buttons = tuple(
            Button(
                f"concede:{seat}",
                _("Concede as {player}").format(player=name_of(view, seat)),
                self.doing(self.flow.concede, seat),
            )
            for seat in filter(view.exists, self.flow.humans)
        )
        shares = any(len(view.sharing_life(seat)) > 1 for seat in self.flow.humans)
        text = _("When one hero concedes, all of them lose.") if shares else _("The other seats play on.")
        self.dialog = Dialog(_("Concede?"), text, buttons)

    def read(self, thing: Id | None) -> None:
        self.reading = thing

    def open_tools(self, source: Id = NOBODY) -> None:
        """For an assisted card's lines, or with no `source` to be used freely."""
        self.reading = self.browsing = None
        self.toolbox.ask_for(source)
        if self.flow.question and not self.toolbox.can_work:
            raise IllegalAnswerError(_("The tools will open as soon as you have priority."))

    def close_dialog(self) -> None:
        self.dialog = None

    def drag(self, pile: Ids, _point: Point) -> None:
        self.dragged = pile

    def drop(self, pile: Ids, onto: object) -> None:
        self.dragged = ()
        if isinstance(onto, tuple):
            self.act(partial(self.reply.drop, pile, onto))

    def look_at_hand(self, seat: Id) -> None:
        if self.view.team_of(seat) != self.flow.viewer or not self.view.exists(seat):
            self.browse(Zone.HAND, seat)
        else:
            self.focus = seat

    def enlarge(self, seat: Id) -> None:
        self.enlarged = seat

    def toggle_peeking(self) -> None:
        self.peeking = not self.peeking

    def browse(self, zone: Zone, seat: Id) -> None:
        view, common = self.view, self.view.state.house_rules.common_schemes
        if zone is Zone.COMMON_DECK:
            zone, common = Zone.SCHEME_DECK, True
        items: tuple[Id | Card, ...] = tuple(thing for thing in view.zone(zone, seat) if thing != HIDDEN)
        if zone is Zone.HAND and self.flow.open_hands and seat in self.flow.humans:
            theirs = self.flow.session.view(view.team_of(seat))
            items = tuple(map(theirs.traits, theirs.zone(zone, seat)))
        if zone is Zone.SCHEME_DECK:
            items = tuple(
                cards[event.subject]
                for event, cards in self.flow.session.log(None)
                if event.kind is Happening.SET_IN_MOTION and (common or event.player == seat)
            )
        if zone is Zone.HAND and not items:
            raise IllegalAnswerError(_("That hand is hidden.") if view.zone(zone, seat) else _("That hand is empty."))
        if zone is Zone.LIBRARY and not items:
            raise IllegalAnswerError(_("The cards in a library are hidden."))
        title = {
            Zone.GRAVEYARD: _("{player}’s graveyard"),
            Zone.EXILE: _("{player}’s exiled cards"),
            Zone.LIBRARY: _("The top of {player}’s library"),
            Zone.HAND: _("{player}’s hand"),
            Zone.SCHEME_DECK: _("The schemes so far, the latest first")
            if common
            else _("{player}’s schemes so far, the latest first"),
        }[zone]
        self.browsing = Browsing(title.format(player=name_of(view, seat)), items[::-1])

    def stop_browsing(self) -> None:
        self.browsing = None

    def close_menu(self) -> None:
        self.reply.menu = None

    # Hands

    def hand_of(self, seat: Id) -> Ids:
        """With the cards that can be seen or used from elsewhere."""
        view, question = self.view, self.flow.question
        actions = question.actions if isinstance(question, Priority) and not self.flow.gate else ()
        buried = [action for action in actions if action.player == seat and view.is_in(action.card, Zone.GRAVEYARD)]
        beside = beside_the_hand(view, seat)
        lands = {view.name(action.card): action.card for action in buried if action.kind == "play"}
        shown = {view.name(card) for card in beside if view.is_in(card, Zone.GRAVEYARD)}
        cards = (
            *view.zone(Zone.HAND, seat),
            *beside,
            *(card for name, card in lands.items() if name not in shown),
            *(action.card for action in buried if action.kind == "activate"),
            *view.zone(Zone.LIBRARY, seat)[:1],
        )
        return tuple(card for card in dict.fromkeys(cards) if card != HIDDEN)

    def playable_count(self, seat: Id) -> int:
        cards = {*self.hand_of(seat), *self.view.zone(Zone.COMMANDERS, seat)}
        return sum(self.reply.mark(card) is Mark.PLAYABLE for card in cards)

    def _refocus(self) -> None:
        """The hand on show follows the question, and at priority stays put while it has something to play."""
        flow = self.flow
        team = () if flow.viewer is None else self.view.members(flow.viewer)
        if self.focus not in team:
            self.focus = next(iter([seat for seat in team if seat in flow.humans] or team), None)
        if flow.question is None or self.focus is None:
            return
        if not flow.question.together:
            self.focus = flow.question.player
        elif not self.playable_count(self.focus):
            self.focus = next(filter(self.playable_count, team), self.focus)

    def _lay_out(self) -> Layout:
        hand = () if self.focus is None else self.hand_of(self.focus)
        tag, hinted = self.reply.tag, set(self.hints.advice.things)
        apart = (lambda thing: (tag(thing), thing in hinted)) if hinted else tag
        layout = lay_out(self.view, self._window, hand, self.enlarged, apart, self.toolbox.is_open)
        if not self.toolbox.is_offered:
            return layout
        log = layout.side.log.copy()
        self.tools_area = cut(
            log, "bottom", self._scale(TOOLS_HEIGHT if self.flow.is_practice else ONE_BUTTON_HEIGHT), self._scale(8)
        )
        return replace(layout, side=replace(layout.side, log=log))

    def _rearrange(self) -> None:
        before, self.layout = self.layout, self._lay_out()
        self.motion.rearrange(before.places, self.layout.places)
