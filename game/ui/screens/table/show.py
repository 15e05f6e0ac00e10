"""Turns what has happened into things that move."""

from collections import Counter, deque
from collections.abc import Sequence

from pygame import Rect

from game.abilities.terms import Cause, Happening, Zone
from game.engine.game import Record
from game.engine.state import NOBODY, Id, is_player
from game.i18n import _
from game.ui import theme
from game.ui.animation import Abandon, Overlay, SchemeReveal, SlideUnder
from game.ui.faces import face_of
from game.ui.screens.table.motion import Flight, Floater
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas


class Show:
    """Schemes are shown one after another, and the game waits for them."""

    def __init__(self, table: Table) -> None:
        self.overlay: Overlay | None = None
        self._table = table
        self._cues: deque[Record] = deque()

    @property
    def is_running(self) -> bool:
        return bool(self._cues)

    @property
    def unrevealed(self) -> set[Id]:
        """Schemes that the table must not show yet."""
        return {record.event.subject for record in self._cues}

    def announce(self, news: Sequence[Record]) -> None:
        for record in news:
            event = record.event
            if event.kind is Happening.SET_IN_MOTION or event.destination in (Zone.SCHEME_DECK, Zone.COMMON_DECK):
                self._cues.append(record)
            elif event.kind is Happening.MOVE:
                self._travel(record)
        self._float_numbers(news)

    def update(self, dt: float) -> None:
        if self.overlay:
            self.overlay.update(dt)
            if self.overlay.done:
                self.overlay = None
                self._cues.popleft()

    def skip(self) -> None:
        if self.overlay:
            self.overlay.skip()

    def draw(self, canvas: Canvas) -> None:
        """Call it when the table has been drawn."""
        self.overlay = self.overlay or self._overlay_for(canvas, self._cues[0])
        self.overlay.draw(canvas.surface)

    def _overlay_for(self, canvas: Canvas, record: Record) -> Overlay:
        table, event = self._table, record.event
        face, seat = face_of(record.cards[event.subject]), table.layout.seats[event.player]
        deck = table.layout.scheme_deck(event.player) or seat.orb
        place = self._place(event.subject) or deck
        if event.kind is Happening.SET_IN_MOTION:
            heading = _("{player} sets a scheme in motion").format(player=table.view.name(event.player))
            caption = _("Ongoing: it stays until it is abandoned") if "Ongoing" in face.type_line else ""
            return SchemeReveal(canvas.sprites, canvas.surface, face, deck, place, heading, caption)
        if event.cause is Cause.ABANDON:
            return Abandon(canvas.sprites, canvas.rect.size, face, place, deck)
        return SlideUnder(canvas.sprites, face, place, deck)

    def _place(self, thing: Id) -> Rect | None:
        return self._table.layout.places.get(thing) or self._table.motion.last_places.get(thing)

    def _travel(self, record: Record) -> None:
        table, event = self._table, record.event
        if event.player == NOBODY or event.cause is Cause.LEAVE_GAME:
            return
        zones = table.layout.seats[event.player].zones
        start, end = self._place(event.subject), table.layout.places.get(event.became)
        if end and event.origin is not Zone.NOWHERE:
            table.motion.send(event.became, (start or zones).center, end)
        elif start and event.origin is Zone.BATTLEFIELD:
            table.motion.flights.append(Flight(face_of(record.cards[event.subject]), start, zones.center))

    def _float_numbers(self, news: Sequence[Record]) -> None:
        losses: Counter[Id] = Counter()
        gains: Counter[Id] = Counter()
        for event, _cards in news:
            # Damage to a player is followed by the loss of life, which is what floats.
            if event.kind is (Happening.LOSE_LIFE if is_player(event.subject) else Happening.DAMAGE):
                losses[event.subject] += event.amount
            elif event.kind is Happening.GAIN_LIFE:
                gains[event.subject] += event.amount
        for amounts, sign, color in ((losses, "−", theme.ATTACK), (gains, "+", theme.PLAYABLE)):
            for thing, amount in amounts.items():
                if place := self._place(thing):
                    start = place.midright if amounts is gains else place.center
                    self._table.motion.floaters.append(Floater(f"{sign}{amount}", color, start))
