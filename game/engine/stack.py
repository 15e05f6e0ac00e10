"""Putting triggered abilities on the stack (603.3), and resolving what is on it (608)."""

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.changes import MayCast, Until
from game.abilities.definitions import Triggered
from game.abilities.node import walk
from game.abilities.queries import Memo, Recall, Resolutions, This, You
from game.abilities.targets import target_slots
from game.abilities.terms import BUYBACK, Cause, Happening, Keyword, Zone
from game.abilities.vocabulary.mechanics import REBOUNDING
from game.engine.contexts import use_of
from game.engine.decisions import Pick, Steps, Why, ask_pick
from game.engine.events import perform, show_unread
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.outcomes import move
from game.engine.selection import holds
from game.engine.state import NOBODY, Event, Id, Ids
from game.engine.statuses import was_cast
from game.engine.targeting import (
    choose_modes,
    choose_targets,
    drop_illegal_targets,
    effect_on_stack,
    has_enough_targets,
)

# 715.3d
ON_AN_ADVENTURE = e.Sequence(
    (e.Move(This(), Zone.EXILE), e.Apply(You(), (MayCast(Recall(Memo.RESULT), as_adventure=False),), Until.FOREVER))
)


def stack_triggers(game: Game) -> Steps[None]:
    """805.7: each team in turn stacks all of its members' triggered abilities, in the order that it likes."""
    waiting = {thing: game.team_of(game.controller(thing)) for thing in game.zone(Zone.WAITING)}
    for team in game.teams:
        own = tuple(thing for thing in waiting if waiting[thing] == team)
        for thing in reversed((yield from _resolving_order(game, own))):
            yield from _stack_trigger(game, thing)


def _resolving_order(game: Game, triggers: Ids) -> Steps[Ids]:
    if len({_likeness(game, thing) for thing in triggers}) < 2:
        return triggers
    players = sorted({game.controller(thing) for thing in triggers})
    count = len(triggers)
    question = Pick(
        why=Why.TRIGGER_ORDER, player=players[0], together=len(players) > 1, options=triggers, fewest=count, most=count
    )
    return (yield from ask_pick(question))


def _likeness(game: Game, trigger: Id) -> object:
    """Nobody is asked to order triggers of which this is the same."""
    found = game.object(trigger)
    assert found.ability is not None and found.context is not None
    memos = tuple(found.context.memos.get(node.memo) for node in walk(found.ability.effect) if isinstance(node, Recall))
    return found.ability, found.card.name, found.controller, memos


def _stack_trigger(game: Game, thing: Id) -> Steps[None]:
    waiting = game.remove(thing)
    assert waiting.ability is not None and waiting.context is not None
    effect, context = waiting.ability.effect, waiting.context.fork()
    if not has_enough_targets(game, effect, context):  # 603.3d
        return
    stacked = game.create(waiting.card, waiting.owner, Zone.STACK, ability=waiting.ability, context=waiting.context)
    yield from choose_modes(game, effect, context)
    if not (yield from choose_targets(game, effect, context)):
        game.remove(stacked)
        return
    game.update(stacked, context=context)
    targets = tuple(each for slot in target_slots(effect, context.modes) for each in context.targets[slot.target.slot])
    yield from perform(game, [Event(Happening.TRIGGER, stacked, context.controller, context.source, targets=targets)])


def resolve_top(game: Game) -> Steps[None]:
    thing = game.stack[-1]
    found = game.object(thing)
    assert found.context is not None
    context = found.context.fork()
    effect = effect_on_stack(game, thing)
    game.state.chain = context.depth
    if isinstance(found.ability, Triggered) and not holds(game, found.ability.condition, context):
        pass  # 603.4
    elif not drop_illegal_targets(game, effect, context):
        yield from perform(game, [Event(Happening.FIZZLE, thing, context.controller)])
    elif found.ability is None and game.traits(thing).is_permanent:
        host = context.targets[0][0] if game.traits(thing).enchants else NOBODY
        yield from perform(game, [replace(move(game, thing, Zone.BATTLEFIELD, Cause.RESOLVE), attached_to=host)])
    else:
        if Resolutions() in walk(effect):
            use = use_of(context, "resolved trigger" if isinstance(found.ability, Triggered) else "resolved")
            game.state.uses += (use,)
            context.resolutions = game.state.uses.count(use)
        yield from run(game, effect, context)
        if found.ability is None:
            yield from show_unread(game, thing)
            yield from run(game, _sequel(game, thing), context)
    if game.exists(thing):
        if found.ability is None:
            yield from perform(game, [move(game, thing, Zone.GRAVEYARD, Cause.RESOLVE)])
        else:
            game.remove(thing)


def _sequel(game: Game, spell: Id) -> e.Effect | None:
    """What becomes of an instant or sorcery that has resolved, if it does not go to the graveyard."""
    found = game.object(spell)
    if not game.is_in(spell, Zone.STACK):
        return None
    if game.is_a(spell, "Adventure"):
        return ON_AN_ADVENTURE
    if BUYBACK in found.arrival.marks:  # 702.27a
        return e.Move(This(), Zone.HAND)
    rebounds = game.has(spell, Keyword.REBOUND) and was_cast(found, Zone.HAND, found.controller)
    return REBOUNDING if rebounds else None
