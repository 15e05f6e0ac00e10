"""Noticing when abilities trigger (603)."""

from collections.abc import Sequence

from game.abilities.definitions import Triggered
from game.abilities.terms import Zone
from game.engine.game import Game
from game.engine.selection import about, fits, holds
from game.engine.state import Context, Event, Id

# An ability and its source.
Watcher = tuple[Triggered, Id]


def watchers(game: Game) -> list[Watcher]:
    objects, changed = game.state.objects, game.board.traits
    found = [
        (ability, thing)
        for thing in game.battlefield + game.zone(Zone.COMMAND)
        for ability in (changed.get(thing) or objects[thing].card).triggers
        if ability.zone is Zone.BATTLEFIELD
    ]
    found += [
        (ability, thing)
        for zones in game.state.owned
        for thing in zones[Zone.GRAVEYARD]
        for ability in objects[thing].card.triggers
        if ability.zone is Zone.GRAVEYARD
    ]
    return found


def notice(game: Game, events: Sequence[Event], watching: list[Watcher]) -> None:
    """Triggers the watchers' abilities for events that happened together."""
    kinds = {event.kind for event in events}
    for ability, source in watching:
        for pattern in ability.events:
            if pattern.kind in kinds:
                for context in _occasions(game, ability, events, Context(source, game.controller(source))):
                    trigger(game, ability, context)
                break


def notice_delayed(game: Game, events: Sequence[Event]) -> None:
    for delayed in game.state.delayed:
        if occasions := _occasions(game, delayed.trigger, events, delayed.context):
            game.state.delayed = tuple(other for other in game.state.delayed if other is not delayed)
            trigger(game, delayed.trigger, occasions[0])


def _occasions(game: Game, ability: Triggered, events: Sequence[Event], context: Context) -> list[Context]:
    fitting = [event for event in events for pattern in ability.events if fits(game, pattern, event, context)]
    contexts = [about(event, context) for event in fitting]
    passing = [each for each in contexts if holds(game, ability.condition, each)]
    return passing[:1] if ability.batched else passing


def trigger(game: Game, ability: Triggered, context: Context) -> None:
    if game.exists(context.controller):  # 800.4d
        game.create(game.traits(context.source), context.controller, Zone.WAITING, ability=ability, context=context)
