"""Instructions that sequence, branch, choose and wait."""

from game.abilities import effects as e
from game.abilities.queries import Memo
from game.abilities.terms import COLOR_NAMES, Happening
from game.engine.choices import gather, is_possible, looked_at
from game.engine.decisions import Confirm, Option, Steps, Why, ask_option
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out, run
from game.engine.selection import holds, players_in_order, present
from game.engine.state import Context, Delayed, Event, Ids, is_player
from game.engine.triggers import trigger


@carries_out(e.Sequence)
def sequence(game: Game, effect: e.Sequence, context: Context) -> Steps[None]:
    for part in effect.effects:
        yield from run(game, part, context)


@carries_out(e.If)
def branch(game: Game, effect: e.If, context: Context) -> Steps[None]:
    yield from run(game, effect.then if holds(game, effect.condition, context) else effect.otherwise, context)


@carries_out(e.May)
def offer(game: Game, effect: e.May, context: Context) -> Steps[None]:
    players = players_in_order(game, effect.who, context)
    context.memos[Memo.CHOOSER] = players
    accepted = False
    if players and is_possible(game, effect.action, context):
        accepted = yield Confirm(
            why=Why.MAY,
            player=players[0],
            together=len(players) > 1,
            source=context.source,
            effect=effect,
            shown=looked_at(players[0], context),
        )
    if accepted:
        yield from run(game, effect.action, context)
    context.memos.pop(Memo.CHOOSER, None)
    yield from run(game, effect.then if accepted else effect.otherwise, context)


@carries_out(e.ForEach)
def repeat(game: Game, effect: e.ForEach, context: Context) -> Steps[None]:
    for thing in present(game, effect.what, context):
        context.memos[Memo.PLAYER if is_player(thing) else Memo.SUBJECT] = (thing,)
        yield from run(game, effect.effect, context)


@carries_out(e.Modal)
def follow_modes(game: Game, effect: e.Modal, context: Context) -> Steps[None]:
    for mode in context.modes:
        yield from run(game, effect.modes[mode], context)


@carries_out(e.Delay)
def delay(game: Game, effect: e.Delay, context: Context) -> Steps[None]:
    game.state.delayed += (Delayed(effect.trigger, context.fork()),)
    yield from ()


@carries_out(e.Reflex)
def trigger_reflexively(game: Game, effect: e.Reflex, context: Context) -> Steps[None]:
    trigger(game, effect.trigger, context.fork())
    yield from ()


@carries_out(e.Choose)
def choose(game: Game, effect: e.Choose, context: Context) -> Steps[None]:
    chosen = yield from gather(game, effect.what, context, effect)
    yield from _announce_players(game, chosen, context)


@carries_out(e.Note)
def note(game: Game, effect: e.Note, context: Context) -> Steps[None]:
    things = yield from gather(game, effect.what, context, effect)
    if game.exists(context.source):
        game.update(context.source, noted=game.object(context.source).noted + things)
    yield from _announce_players(game, things, context)


def _announce_players(game: Game, chosen: Ids, context: Context) -> Steps[None]:
    players = filter(is_player, chosen)
    yield from perform(game, [Event(Happening.CHOOSE, each, context.controller, context.source) for each in players])


@carries_out(e.ChooseColor)
def choose_color(game: Game, effect: e.ChooseColor, context: Context) -> Steps[None]:
    letters = {name: letter for letter, name in COLOR_NAMES.items()}
    player, source = context.controller, context.source
    name = yield from ask_option(
        Option(why=Why.COLOR, player=player, source=source, effect=effect, options=tuple(letters))
    )
    context.color = letters[name]
    yield from perform(game, [Event(Happening.CHOOSE, player=player, source=source, detail=name)])
