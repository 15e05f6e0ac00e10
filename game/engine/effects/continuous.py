"""Instructions that start continuous effects (611.2)."""

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities.definitions import Card, Protection
from game.abilities.queries import Amount, Memo, Pattern, Selector, StatOf
from game.abilities.terms import Cause, Happening, Keyword, Zone
from game.engine.characteristics import is_form_of
from game.engine.choices import gather
from game.engine.contexts import with_choices
from game.engine.decisions import Steps
from game.engine.events import settle
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.layers import copiable_values, layers_of
from game.engine.scopes import is_named
from game.engine.selection import amount, holds, present, select
from game.engine.state import Context, Ids, Lasting

REGENERATION = c.Replace(
    Pattern(Happening.MOVE, origin=Zone.BATTLEFIELD, cause=Cause.DESTROY, detail=""), c.Regenerated(), True
)


@carries_out(e.Apply)
def begin_effect(game: Game, effect: e.Apply, context: Context) -> Steps[None]:
    duration, dormant_until = effect.duration, None
    if isinstance(duration, c.AsLongAs) and not holds(game, duration.condition, context):  # 611.2b
        return
    if isinstance(duration, c.DuringNextTurn):
        players = present(game, duration.whose, context)
        if not players:
            return
        duration, dormant_until = c.Until.END_OF_TURN, game.team_of(players[0])
    affected: Ids | Selector = effect.what
    if layers_of(effect.changes) or is_named(effect.what) or c.Goaded() in effect.changes:  # 611.2c, 701.15b
        affected = present(game, effect.what, context)
        if not affected:
            context.memos[Memo.RESULT] = ()
            return
    changes = tuple(_fixed(game, change, context) for change in effect.changes)
    for things, allowed in _without_barred_keywords(game, affected, changes):
        has_shield = any(isinstance(change, c.Replace) and isinstance(change.outcome, c.Shield) for change in allowed)
        for each in [(thing,) for thing in present(game, effect.what, context)] if has_shield else [things]:  # 615.11
            game.state.lasting += (Lasting(game.state.tick(), each, allowed, duration, context.fork(), dormant_until),)
    game.changed()
    if isinstance(affected, tuple):
        context.memos[Memo.RESULT] = affected
    yield from settle(game)


def _without_barred_keywords(
    game: Game, affected: Ids | Selector, changes: tuple[c.Change, ...]
) -> list[tuple[Ids | Selector, tuple[c.Change, ...]]]:
    """113.11: a keyword that something cannot have now is never given to it."""
    if not isinstance(affected, tuple):
        return [(affected, changes)]
    groups: dict[tuple[c.Change, ...], Ids] = {}
    for thing in affected:
        barred = game.traits(thing).barred_keywords
        allowed = tuple(change for change in changes if not any(_grants(change, keyword) for keyword in barred))
        groups[allowed] = (*groups.get(allowed, ()), thing)
    return [(things, allowed) for allowed, things in groups.items()]


def _grants(change: c.Change, keyword: Keyword) -> bool:
    return isinstance(change, c.Grant) and is_form_of(change.ability, keyword)


def _fixed(game: Game, change: c.Change, context: Context) -> c.Change:
    """608.2h: what the effect needs to know is found once, now."""
    match change:
        case c.ModifySize(power, toughness):
            return c.ModifySize(_bonus(game, power, context), _bonus(game, toughness, context))
        case c.SetSize(power, toughness):
            return replace(change, power=amount(game, power, context), toughness=amount(game, toughness, context))
        case c.CopyOf(original) if not isinstance(original, Card) and (things := select(game, original, context)):
            return replace(change, original=copiable_values(game, things[0]))
        case c.Replace(outcome=c.Shield(size)):
            return replace(change, outcome=c.Shield(amount(game, size, context)))
        case c.Grant(Protection()) if context.color:
            return with_choices(change, context)
    return change


def _bonus(game: Game, value: Amount, context: Context) -> int:
    """107.1b: a negative power gives +0."""
    found = amount(game, value, context)
    return max(0, found) if isinstance(value, StatOf) else found


@carries_out(e.Regenerate)
def regenerate(game: Game, effect: e.Regenerate, context: Context) -> Steps[None]:
    for thing in present(game, effect.what, context):
        shield = Lasting(game.state.tick(), (thing,), (REGENERATION,), c.Until.END_OF_TURN, context.fork())
        game.state.lasting += (shield,)
    game.changed()
    yield from ()


@carries_out(e.ExchangeControl)
def exchange_control(game: Game, effect: e.ExchangeControl, context: Context) -> Steps[None]:
    """701.12a: all of it happens, or none."""
    first = yield from gather(game, effect.first, context, effect)
    second = yield from gather(game, effect.second, context, effect)
    if first and second:
        takers = {first: game.controller(second[0]), second: game.controller(first[0])}
        for things, taker in takers.items():
            theirs = Context(context.source, taker)
            game.state.lasting += (Lasting(game.state.tick(), things, (c.YouControl(),), c.Until.FOREVER, theirs),)
        game.changed()
        yield from settle(game)
