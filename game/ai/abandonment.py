"""Which ongoing schemes something would end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Triggered
from game.abilities.terms import Happening, Zone
from game.ai.card_worth import holds_node
from game.engine.game import Game
from game.engine.selection import fits, holds
from game.engine.state import Context, Event, Id


def abandoning_triggers(game: Game) -> list[tuple[Id, Triggered]]:
    return [
        (scheme, trigger)
        for scheme in game.zone(Zone.COMMAND)
        for trigger in game.traits(scheme).triggers
        if holds_node(trigger.effect, e.Abandon) and not holds_node(trigger.effect, e.May)
    ]


def would_trigger(game: Game, scheme: Id, trigger: Triggered, events: Sequence[Event]) -> bool:
    """At once, or later this turn by completing a count, such as that of the damage dealt to a player."""
    context = Context(scheme, game.controller(scheme))
    if trigger.condition is None:
        return any(fits(game, pattern, event, context) for pattern in trigger.events for event in events)
    if not holds_node(trigger.condition, q.Occurrences) or holds(game, trigger.condition, context):
        return False
    with _after(game, events):
        return holds(game, trigger.condition, context)


@contextmanager
def _after(game: Game, events: Sequence[Event]) -> Iterator[None]:
    history = game.state.history
    game.state.history = (*history, *events)
    try:
        yield
    finally:
        game.state.history = history


def going_to_graveyard(game: Game, thing: Id) -> Event:
    return Event(Happening.MOVE, thing, origin=game.object(thing).zone, destination=Zone.GRAVEYARD)
