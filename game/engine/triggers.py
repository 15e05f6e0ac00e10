"""Noticing when abilities trigger (603)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.abilities.changes import ExtraTrigger
from game.abilities.definitions import Madness, Triggered
from game.abilities.effects import May
from game.abilities.queries import Memo, Pattern
from game.abilities.terms import Cause, Happening, Zone
from game.abilities.vocabulary.mechanics import when_gone_mad
from game.engine.board import Rule
from game.engine.contexts import about, use_of
from game.engine.game import Game
from game.engine.selection import fits, holds
from game.engine.state import Context, Event, Id, Ids, is_player

# An ability, its source, and the effect that makes it trigger again, if this stands for that additional time.
Watcher = tuple[Triggered, Id, Rule[ExtraTrigger] | None]


def watchers(game: Game) -> list[Watcher]:
    board = game.board
    if board.watchers is None:
        board.watchers = _find_watchers(game)
        board.watched = {pattern.kind for ability, *_rest in board.watchers for pattern in ability.events}
        if Happening.ADD_COUNTERS in board.watched:  # 122.6
            board.watched.add(Happening.MOVE)
    return board.watchers


def watchers_of(game: Game, kinds: Iterable[Happening]) -> list[Watcher]:
    """None, if nothing watches for any such event. Otherwise all."""
    watching = watchers(game)
    return [] if game.board.watched.isdisjoint(kinds) else watching


def _find_watchers(game: Game) -> list[Watcher]:
    objects, changed = game.state.objects, game.board.traits
    found: list[Watcher] = [
        (ability, thing, None)
        for thing in game.battlefield + game.zone(Zone.COMMAND)
        for ability in (changed.get(thing) or objects[thing].card).triggers
        if ability.zone is Zone.BATTLEFIELD
    ]
    found += [
        (ability, thing, rule)
        for rule in game.board.rules(ExtraTrigger)
        for ability, thing, _rule in found
        if game.is_in(thing, Zone.BATTLEFIELD) and rule.affects(game, thing)
    ]
    found += [
        (ability, thing, None)
        for zone in (Zone.GRAVEYARD, Zone.EXILE)
        for thing in game.zone(zone)
        for ability in objects[thing].card.triggers
        if ability.zone is zone
    ]
    return found


def self_watchers(game: Game, events: Sequence[Event]) -> list[Watcher]:
    """Abilities that trigger on their own card's being cast, or activated from the hand."""
    cards = [event.subject for event in events if event.kind is Happening.CAST]
    cards += [event.source for event in events if event.kind is Happening.ACTIVATE]
    return [
        (ability, card, None)
        for card in cards
        for ability in game.traits(card).triggers
        if ability.zone in (Zone.STACK, Zone.HAND)
    ]


def notice_states(game: Game) -> None:
    """603.8: a state trigger does not trigger again until it has left the stack."""
    for ability, source, _again in watchers_of(game, (Happening.STATE,)):
        if ability.events[0].kind is Happening.STATE:
            context = Context(source, game.controller(source))
            if holds(game, ability.events[0].given, context) and ability not in pending_from(game, source):
                trigger(game, ability, context)


def pending_from(game: Game, source: Id) -> list[Triggered]:
    """An object's abilities that have triggered and not yet left the stack."""
    pending = map(game.object, game.stack + game.zone(Zone.WAITING))
    own = (each.ability for each in pending if each.context and each.context.source == source)
    return [ability for ability in own if isinstance(ability, Triggered)]


def notice(game: Game, events: Sequence[Event], watching: list[Watcher], *, looking_back: bool) -> None:
    """Triggers the watchers' abilities for events that happened together."""
    if not watching:
        return
    events = [*events, *(each for event in events if event.counters for each in _counters_given(event))]
    kinds = {event.kind for event in events}
    for ability, source, again in watching:
        for pattern in ability.events:
            if pattern.kind in kinds:
                patterns = [each for each in ability.events if each.looks_back == looking_back]
                own = Context(source, game.controller(source), x=game.object(source).arrival.x)
                for context in _occasions(game, ability, patterns, _causing(game, again, events), own):
                    _trigger_within_limits(game, ability, context)
                break


def _causing(game: Game, again: Rule[ExtraTrigger] | None, events: Sequence[Event]) -> Sequence[Event]:
    if again is None or not again.change.causes:
        return events
    return [event for event in events if any(fits(game, each, event, again.context) for each in again.change.causes)]


def _counters_given(event: Event) -> list[Event]:
    """122.6: those that a permanent enters with are put on it too."""
    totals: Counter[str] = Counter()
    for kind, count in event.counters if event.destination is Zone.BATTLEFIELD else ():
        totals[kind] += count
    return [
        Event(Happening.ADD_COUNTERS, event.became, event.player, amount=n, detail=kind)
        for kind, n in (+totals).items()
    ]


def _trigger_within_limits(game: Game, ability: Triggered, context: Context) -> None:
    abilities = game.traits(context.source).triggers
    context.ability = abilities.index(ability) if ability in abilities else 0
    is_done = isinstance(ability.effect, May) and use_of(context, "done") in game.state.uses  # 603.2h
    if is_done or use_of(context, "triggered") in game.state.uses:
        return
    if ability.once_each_turn:
        game.state.uses += (use_of(context, "triggered"),)
    trigger(game, ability, context)


def notice_madness(game: Game, events: Sequence[Event]) -> None:
    """702.35a."""
    for card in (event.became for event in events if event.cause is Cause.DISCARD):
        for madness in game.traits(card).having(Madness)[:1]:
            trigger(game, when_gone_mad(madness.cost), Context(card, game.object(card).owner))


def notice_delayed(game: Game, events: Sequence[Event]) -> None:
    for delayed in game.state.delayed:
        occasions = _occasions(game, delayed.trigger, delayed.trigger.events, events, delayed.context)
        if occasions and delayed.until is None:
            game.state.delayed = tuple(other for other in game.state.delayed if other is not delayed)
            del occasions[1:]
        for context in occasions:
            if delayed.trigger.events[0].kind is Happening.BEGIN_STEP:
                context.memos.update(delayed.context.memos)  # 603.7c: "that player" is still the same one
            trigger(game, delayed.trigger, context)


def _occasions(
    game: Game, ability: Triggered, patterns: Sequence[Pattern], events: Sequence[Event], context: Context
) -> list[Context]:
    contexts = [
        about(event, context, looking_back=pattern.looks_back)
        for event in events
        for pattern in patterns
        if fits(game, pattern, event, context) and (pattern.nth is None or _is_nth(game, pattern, event, context))
    ]
    passing = [each for each in contexts if holds(game, ability.condition, each)]
    if not ability.batched:
        return passing
    batches: dict[Ids | None, list[Context]] = {}
    for each in passing:
        batches.setdefault(each.memos.get(Memo.SUBJECT) if ability.per_subject else None, []).append(each)
    return [_merged(batch) for batch in batches.values()]


def _merged(batch: list[Context]) -> Context:
    merged = replace(batch[0], event_amount=sum(each.event_amount for each in batch))
    for several, one in ((Memo.SUBJECTS, Memo.SUBJECT), (Memo.SOURCES, Memo.SOURCE)):
        if things := tuple(dict.fromkeys(thing for each in batch for thing in each.memos.get(one, ()))):
            merged.memos[several] = things
    return merged


def _is_nth(game: Game, pattern: Pattern, event: Event, context: Context) -> bool:
    def whose(each: Event) -> Id | None:
        return each.subject if is_player(each.subject) else None if pattern.player is None else each.player

    alike = [each for each in game.state.history if whose(each) == whose(event) and fits(game, pattern, each, context)]
    return any(each is event and place == pattern.nth for place, each in enumerate(alike, 1))


def trigger(game: Game, ability: Triggered, context: Context) -> None:
    if game.exists(context.controller):  # 800.4d
        context = replace(context, depth=game.state.chain + 1)
        game.create(game.traits(context.source), context.controller, Zone.WAITING, ability=ability, context=context)
