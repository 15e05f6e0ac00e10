"""Gladiator's twelve trials, counted from this turn's events. docs/variants.md gives the reading of each."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum

from game.abilities.terms import Cause, Happening, Zone
from game.engine.game import Game
from game.engine.state import NOBODY, Event, Id, is_player

FIRST_IDLE_TURN = 3


class Trial(IntEnum):
    DAMAGE = 1
    LIFE = 2
    CARDS = 3
    PERMANENTS = 4
    MILL = 5
    TWO_OPPONENTS = 6
    CAST_COMMANDER = 7
    KILL_COMMANDER = 8
    KNOCK_OUT = 9
    GAIN_CONTROL = 10
    NO_LAND = 11
    NO_SPELL = 12

    @property
    def goal(self) -> int:
        return _GOALS.get(self, 1)


_GOALS = {Trial.DAMAGE: 7, Trial.LIFE: 5, Trial.CARDS: 3, Trial.PERMANENTS: 4, Trial.MILL: 3, Trial.TWO_OPPONENTS: 2}


def progress(game: Game, player: Id) -> dict[Trial, int]:
    """How far a player has come with each trial, supposing that it is their turn and that it ends now."""
    events = game.state.history
    own = [event for event in events if event.player == player]
    damage = [event for event in own if event.kind is Happening.DAMAGE]
    removals = [
        event
        for place, event in enumerate(events)
        if event.origin is Zone.BATTLEFIELD
        and game.controller(event.subject) != player
        and _remover(event, events[:place]) == player
    ]
    causes = Counter(event.cause for event in removals)
    milled = Counter(
        event.player
        for event in events
        if (event.origin, event.destination, event.by) == (Zone.LIBRARY, Zone.GRAVEYARD, player)
        and event.player != player
    )
    may_idle = game.state.players[player].turns >= FIRST_IDLE_TURN
    return {
        Trial.DAMAGE: sum(event.amount for event in damage),
        Trial.LIFE: sum(
            event.amount for event in events if (event.kind, event.subject) == (Happening.GAIN_LIFE, player)
        ),
        Trial.CARDS: sum(event.kind is Happening.DRAW for event in own),
        Trial.PERMANENTS: max(causes[Cause.DESTROY], causes[Cause.SACRIFICE]),
        Trial.MILL: max(milled.values(), default=0),
        Trial.TWO_OPPONENTS: len(
            {event.subject for event in damage if event.cause is Cause.COMBAT and is_player(event.subject)} - {player}
        ),
        Trial.CAST_COMMANDER: sum(event.cause is Cause.CAST and event.origin is Zone.COMMANDERS for event in own),
        Trial.KILL_COMMANDER: sum(
            game.object(event.subject).commander is not None
            and (event.cause is Cause.DESTROY or (event.cause is None and event.destination is Zone.EXILE))
            for event in removals
        ),
        Trial.KNOCK_OUT: sum(
            event.kind is Happening.LOSE_GAME and _victor(game, event, events[:place]) == player
            for place, event in enumerate(events)
        ),
        Trial.GAIN_CONTROL: sum(
            event.kind is Happening.GAIN_CONTROL and not game.is_a(event.subject, "Vanguard") for event in own
        ),
        Trial.NO_LAND: int(may_idle and not any(event.cause is Cause.PLAY for event in own)),
        Trial.NO_SPELL: int(may_idle and not any(event.kind is Happening.CAST for event in own)),
    }


def completed(game: Game, player: Id) -> list[Trial]:
    return [trial for trial, count in progress(game, player).items() if count >= trial.goal]


def _remover(departure: Event, earlier: tuple[Event, ...]) -> Id:
    if departure.cause is Cause.DESTROY and departure.by == NOBODY:  # by lethal damage
        return _last_player(
            event for event in earlier if event.kind is Happening.DAMAGE and event.subject == departure.subject
        )
    return departure.by


def _victor(game: Game, loss: Event, earlier: tuple[Event, ...]) -> Id:
    if loss.cause is Cause.NO_CARDS:
        draws = [event for event in earlier if event.kind is Happening.FAIL_TO_DRAW and event.player == loss.subject]
        return game.controller(draws[-1].source) if draws else NOBODY
    blows = {
        Cause.NO_LIFE: Happening.LOSE_LIFE,
        Cause.COMMANDER_DAMAGE: Happening.DAMAGE,
        Cause.POISON: Happening.ADD_COUNTERS,
    }
    kind = blows.get(loss.cause) if loss.cause else None
    return _last_player(event for event in earlier if event.kind is kind and event.subject == loss.subject)


def _last_player(events: Iterable[Event]) -> Id:
    return [NOBODY, *(event.player for event in events)][-1]
