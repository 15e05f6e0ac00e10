"""Turns what has happened into things that move."""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import dropwhile

from pygame import Rect

from game.abilities.terms import Cause, Happening, Zone
from game.engine.game import Record
from game.engine.state import HIDDEN_ZONES, NOBODY, Event, Id, is_player
from game.ui import theme
from game.ui.animation import Arrival, Director, Overlay
from game.ui.card_words import name_of
from game.ui.faces import face_of
from game.ui.screens.table.motion import Flight, Floater
from game.ui.screens.table.piles import targets_of
from game.ui.screens.table.table import Table
from game.ui.sound import Cue, Sounds
from game.ui.trial_words import trial_name
from game.ui.widgets import Canvas
from game.variants.trials import Trial

CUES = {Happening.CAST: Cue.CARD, Happening.ATTACK: Cue.ATTACK, Happening.DAMAGE: Cue.DAMAGE}


def _robbed(award: Event) -> Id | None:
    """The rival whose scheme is taken, if it is not from the common deck."""
    return award.source if award.origin is Zone.SCHEME_DECK else None


class Show:
    """Schemes are shown one after another, and the game waits for them."""

    def __init__(self, table: Table, director: Director, sounds: Sounds) -> None:
        self.overlay: Overlay | None = None
        self._table, self._director, self._sounds = table, director, sounds
        self._entering: list[Id] = []
        self._cues: deque[Record] = deque()
        table.motion.unflown = Counter()

    @property
    def is_running(self) -> bool:
        return bool(self._cues or self._entering)

    @property
    def unrevealed(self) -> set[Id]:
        """Schemes and vanguards that the table must not show yet."""
        return {record.event.subject for record in self._cues}.union(self._entering)

    def bring_on_vanguards(self) -> None:
        view = self._table.view
        self._entering = [thing for seat in range(len(view.state.players)) for thing in view.vanguards(seat)]

    def announce(self, news: Sequence[Record]) -> None:
        for record in news:
            event = record.event
            # A leaving gladiator's unseen schemes go back without a show.
            goes_under = event.destination in (Zone.SCHEME_DECK, Zone.COMMON_DECK) and event.origin not in HIDDEN_ZONES
            if event.cause is Cause.TRIAL:
                self._cues.append(record)
                self._count_unflown(event, 1)
            elif event.kind is Happening.SET_IN_MOTION or goes_under:
                self._cues.append(record)
            elif event.kind is Happening.MOVE:
                self._travel(record)
        self._float_numbers(news)
        if any(event.kind is Happening.SET_IN_MOTION for event, _cards in news):
            self._table.motion.settle()  # or the reveal's still of the table would catch cards in mid-air
        for cue in set(map(self._sound_of, news)):
            if cue:
                self._sounds.play(cue)

    def update(self, dt: float) -> None:
        if self.overlay:
            self.overlay.update(dt)
            if self.overlay.done:
                self.overlay = None
                if self._entering:
                    self._entering = []
                elif (event := self._cues.popleft().event).cause is Cause.TRIAL:
                    self._count_unflown(event, -1)

    def skip(self) -> None:
        if self.overlay:
            self.overlay.skip()

    def draw(self, canvas: Canvas) -> None:
        """Call it when the table has been drawn."""
        if not self.overlay:
            self.overlay = self._entrance(canvas) if self._entering else self._overlay_for(canvas, self._cues[0])
        self.overlay.draw(canvas.surface)

    def _entrance(self, canvas: Canvas) -> Overlay:
        view, places = self._table.view, self._table.layout.places
        arrivals = [
            Arrival(name_of(view, view.controller(thing)), face_of(view.object(thing).card), places[thing])
            for thing in self._entering
        ]
        return self._director.bring_on(canvas.surface, arrivals)

    def _overlay_for(self, canvas: Canvas, record: Record) -> Overlay:
        table, event = self._table, record.event
        if event.cause is Cause.TRIAL:
            return self._award(event)
        scheme, seat = record.cards[event.subject], table.layout.seats[event.player]
        deck = table.layout.scheme_deck(event.player) or seat.orb
        place = self._place(event.subject) or deck
        if event.kind is Happening.SET_IN_MOTION:
            player, targets = name_of(table.view, event.player), self._targets_of_scheme(event.subject)
            return self._director.reveal(canvas.surface, player, scheme, deck, place, targets)
        deck = table.layout.common_deck or deck
        if event.cause is Cause.ABANDON:
            return self._director.abandon(canvas.rect.size, scheme, place, deck)
        return self._director.put_under(scheme, place, deck)

    def _award(self, event: Event) -> Overlay:
        layout, view, rival = self._table.layout, self._table.view, _robbed(event)
        start = layout.common_deck if rival is None else layout.scheme_deck(rival)
        end = layout.scheme_deck(event.player)
        assert start and end
        middle = layout.boards.centerx, layout.gap.top
        trial, loser = trial_name(self._trial_behind(event)), None if rival is None else name_of(view, rival)
        return self._director.award(name_of(view, event.player), loser, trial, (start, end), middle)

    def _trial_behind(self, award: Event) -> Trial:
        """A question may have come between the two, so it is looked up in the log."""
        events = (record.event for record in reversed(self._table.flow.session.match.game.log))
        earlier = dropwhile(award.__ne__, events)
        return next(Trial(event.amount) for event in earlier if event.kind is Happening.COMPLETE_TRIAL)

    def _count_unflown(self, award: Event, change: int) -> None:
        self._table.motion.unflown.update({_robbed(award): change, award.player: -change})

    def _targets_of_scheme(self, scheme: Id) -> list[str]:
        view = self._table.view
        triggers = [each for each in view.stack if (context := view.object(each).context) and context.source == scheme]
        return [name_of(view, target) for trigger in triggers for target in targets_of(view, trigger)]

    def _sound_of(self, record: Record) -> Cue | None:
        event, view = record.event, self._table.view
        if event.kind is Happening.BEGIN_TURN:
            is_ours = view.team_of(event.player) in map(view.team_of, self._table.flow.humans)
            return Cue.YOUR_TURN if is_ours else None
        if (event.origin, event.destination) == (Zone.HAND, Zone.BATTLEFIELD):
            return Cue.CARD
        return CUES.get(event.kind)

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
        elif start and event.origin is Zone.BATTLEFIELD and not table.motion.reduced:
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
