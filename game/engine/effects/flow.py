"""Instructions that sequence, branch, repeat and wait."""

from functools import cache

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.queries import Memo
from game.abilities.targets import chosen_modes
from game.abilities.terms import Happening
from game.engine.choices import is_possible, looked_at
from game.engine.contexts import use_of, with_choices
from game.engine.decisions import Confirm, Option, Steps, Why, ask_option
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out, run, run_together
from game.engine.selection import holds, players_in_order, select
from game.engine.state import LONGEST_CHAIN, Context, Delayed, Event, is_player
from game.engine.triggers import trigger


@carries_out(e.Sequence)
def sequence(game: Game, effect: e.Sequence, context: Context) -> Steps[None]:
    for parts in _moments(effect):
        yield from run(game, parts[0], context) if len(parts) == 1 else run_together(game, parts, context)


@cache
def _moments(effect: e.Sequence) -> list[list[e.Effect]]:
    """The instructions, with those that happen at once together."""
    moments: list[list[e.Effect]] = []
    for part in effect.effects:
        if moments and getattr(part, "with_previous", False) and type(part) is type(moments[-1][0]):
            moments[-1].append(part)
        else:
            moments.append([part])
    return moments


@carries_out(e.If)
def branch(game: Game, effect: e.If, context: Context) -> Steps[None]:
    yield from run(game, effect.then if holds(game, effect.condition, context) else effect.otherwise, context)


@carries_out(e.May)
def offer(game: Game, effect: e.May, context: Context) -> Steps[None]:
    players = players_in_order(game, effect.who, context)
    context.memos[Memo.CHOOSER] = players
    accepted = False
    is_done = effect.once_each_turn and use_of(context, "done") in game.state.uses
    # 104.4b: a loop with an option in it is no draw, so in the end that option is declined.
    must_stop = context.depth > LONGEST_CHAIN // 2 and effect.otherwise is None
    if players and not (is_done or must_stop) and is_possible(game, effect.action, context):
        accepted = yield Confirm(
            why=Why.MAY,
            player=players[0],
            together=len(players) > 1,
            source=context.source,
            effect=with_choices(effect, context),
            shown=looked_at(players[0], context),
        )
    if accepted:
        game.state.uses += (use_of(context, "done"),) if effect.once_each_turn else ()
        yield from run(game, effect.action, context)
    context.memos.pop(Memo.CHOOSER, None)
    context.memos[Memo.DECLINERS] = () if accepted else players
    yield from run(game, effect.then if accepted else effect.otherwise, context)


@carries_out(e.Repeat)
def repeat(game: Game, effect: e.Repeat, context: Context) -> Steps[None]:
    for _time in range(effect.times):
        yield from run(game, effect.effect, context)
    while effect.again_if is not None and holds(game, effect.again_if, context) and not game.is_over:
        yield from run(game, effect.effect, context)


@carries_out(e.Called)
def follow_keyword(game: Game, effect: e.Called, context: Context) -> Steps[None]:
    """Where a permanent does it, its controller follows the instructions."""
    doers = select(game, effect.by, context) if effect.by else ()
    return run(game, effect.effect, replace(context, controller=game.controller(doers[0])) if doers else context)


@carries_out(e.ForEach)
def repeat_for_each(game: Game, effect: e.ForEach, context: Context) -> Steps[None]:
    for thing in select(game, effect.what, context):
        context.memos[Memo.PLAYER if is_player(thing) else Memo.SUBJECT] = (thing,)
        yield from run(game, effect.effect, context)


@carries_out(e.Modal)
def follow_modes(game: Game, effect: e.Modal, context: Context) -> Steps[None]:
    for mode in chosen_modes(effect, context.modes):
        yield from run(game, mode, context)


@carries_out(e.ForEachType)
def repeat_for_types(game: Game, effect: e.ForEachType, context: Context) -> Steps[None]:
    for word in effect.words:
        context.type_word = word
        yield from run(game, effect.effect, context)


@carries_out(e.OneOf)
def follow_one(game: Game, effect: e.OneOf, context: Context) -> Steps[None]:
    options = {
        word: option
        for word, option in zip(effect.words, effect.effects, strict=True)
        if not effect.as_cost or is_possible(game, option, context)
    }
    for player in players_in_order(game, effect.who, context) if options else ():
        source = context.source
        question = Option(why=Why.ONE_OF, player=player, source=source, effect=effect, options=tuple(options))
        word = yield from ask_option(question)
        yield from perform(game, [Event(Happening.CHOOSE, player=player, source=source, detail=word)])
        yield from run(game, options[word], context)


@carries_out(e.AtRandom)
def follow_some_at_random(game: Game, effect: e.AtRandom, context: Context) -> Steps[None]:
    for option in game.shuffled(effect.effects)[: effect.count]:
        yield from run(game, option, context)


@carries_out(e.FlipCoin)
def flip_coin(game: Game, effect: e.FlipCoin, context: Context) -> Steps[None]:
    won = game.chance().randrange(2)
    yield from perform(game, [Event(Happening.FLIP_COIN, player=context.controller, source=context.source, amount=won)])
    yield from run(game, effect.on_win if won else effect.on_loss, context)


@carries_out(e.Delay)
def delay(game: Game, effect: e.Delay, context: Context) -> Steps[None]:
    game.state.delayed += (Delayed(effect.trigger, context.fork(), effect.until),)
    yield from ()


@carries_out(e.Reflex)
def trigger_reflexively(game: Game, effect: e.Reflex, context: Context) -> Steps[None]:
    trigger(game, effect.trigger, context.fork())
    yield from ()
