"""Noticing when abilities trigger (603)."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.abilities.definitions import Triggered
from game.abilities.terms import Happening, Zone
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


def self_watchers(game: Game, events: Sequence[Event]) -> list[Watcher]:
    """Abilities that trigger on their own card's being cast, or activated from the hand."""
    cards = [event.subject for event in events if event.kind is Happening.CAST]
    cards += [event.source for event in events if event.kind is Happening.ACTIVATE]
    return [
        (ability, card)
        for card in cards
        for ability in game.traits(card).triggers
        if ability.zone in (Zone.STACK, Zone.HAND)
    ]


def notice_states(game: Game, watching: list[Watcher]) -> None:
    """603.8: a state trigger does not trigger again until it has left the stack."""
    for ability, source in watching:
        if ability.events[0].kind is Happening.STATE:
            context = Context(source, game.controller(source))
            pending = (game.object(thing) for thing in game.stack + game.zone(Zone.WAITING))
            if holds(game, ability.events[0].given, context) and not any(
                each.ability == ability and each.context and each.context.source == source for each in pending
            ):
                trigger(game, ability, context)


def notice(game: Game, events: Sequence[Event], watching: list[Watcher]) -> None:
    """Triggers the watchers' abilities for events that happened together."""
    kinds = {event.kind for event in events}
    for ability, source in watching:
        for pattern in ability.events:
            if pattern.kind in kinds:
                own = Context(source, game.controller(source), x=game.object(source).arrival.x)
                for context in _occasions(game, ability, events, own):
                    trigger(game, ability, context)
                break


def notice_delayed(game: Game, events: Sequence[Event]) -> None:
    for delayed in game.state.delayed:
        occasions = _occasions(game, delayed.trigger, events, delayed.context)
        if occasions and delayed.until is None:
            game.state.delayed = tuple(other for other in game.state.delayed if other is not delayed)
            del occasions[1:]
        for context in occasions:
            if delayed.trigger.events[0].kind is Happening.BEGIN_STEP:
                context.memos.update(delayed.context.memos)  # 603.7c: "that player" is still the same one
            trigger(game, delayed.trigger, context)


def _occasions(game: Game, ability: Triggered, events: Sequence[Event], context: Context) -> list[Context]:
    fitting = [event for event in events for pattern in ability.events if fits(game, pattern, event, context)]
    contexts = [about(event, context) for event in fitting]
    passing = [each for each in contexts if holds(game, ability.condition, each)]
    if ability.batched and passing:
        return [replace(passing[0], event_amount=sum(each.event_amount for each in passing))]
    return passing


def trigger(game: Game, ability: Triggered, context: Context) -> None:
    if game.exists(context.controller):  # 800.4d
        game.create(game.traits(context.source), context.controller, Zone.WAITING, ability=ability, context=context)
