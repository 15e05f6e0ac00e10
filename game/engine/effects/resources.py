"""Instructions about life, damage, mana and loyalty."""

from game.abilities import effects as e
from game.abilities.mana import parse_cost
from game.abilities.queries import Target
from game.abilities.terms import COLOR_NAMES, LOYALTY, Cause, Happening
from game.engine import mana
from game.engine.actions import damage
from game.engine.choices import payer
from game.engine.decisions import Option, Steps, Why, ask_option
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.selection import amount, players_in_order, present, select
from game.engine.state import Context, Event

MANA_NAMES = {**COLOR_NAMES, "C": "colorless"}


@carries_out(e.Damage)
def deal_damage(game: Game, effect: e.Damage, context: Context) -> Steps[None]:
    recipients = present(game, effect.to, context)
    if effect.divided and isinstance(effect.to, Target):
        shares = [(thing, context.shares[effect.to.slot][thing]) for thing in recipients]
    else:
        shares = [(thing, amount(game, effect.amount, context)) for thing in recipients]
    events = [event for source in select(game, effect.source, context) for event in damage(game, source, shares)]
    happened = yield from perform(game, events)
    context.result_amount = sum(event.amount for event in happened if event.kind is Happening.DAMAGE)


@carries_out(e.GainLife)
def gain_life(game: Game, effect: e.GainLife, context: Context) -> Steps[None]:
    yield from perform(game, _life_events(game, Happening.GAIN_LIFE, effect, context))


@carries_out(e.LoseLife)
def lose_life(game: Game, effect: e.LoseLife, context: Context) -> Steps[None]:
    happened = yield from perform(game, _life_events(game, Happening.LOSE_LIFE, effect, context))
    context.result_amount = sum(event.amount for event in happened if event.kind is Happening.LOSE_LIFE)


def _life_events(game: Game, kind: Happening, effect: e.GainLife | e.LoseLife, context: Context) -> list[Event]:
    life = amount(game, effect.amount, context)
    players = players_in_order(game, effect.who, context) if life > 0 else ()
    return [Event(kind, player, context.controller, context.source, life) for player in players]


@carries_out(e.AddMana)
def add_mana(game: Game, effect: e.AddMana, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    letters = context.mana
    if not letters:
        options = {MANA_NAMES.get(option, option): option for option in effect.options}
        question = Option(why=Why.MANA, player=player, source=source, effect=effect, options=tuple(options))
        letters = options[(yield from ask_option(question))]
    yield from perform(game, [Event(Happening.ADD_MANA, player=player, source=source, detail=letters)])


@carries_out(e.PayMana)
def pay_mana(game: Game, effect: e.PayMana, context: Context) -> Steps[None]:
    yield from mana.pay(game, payer(context), parse_cost(effect.cost))


@carries_out(e.TapSymbol)
def tap_source(game: Game, effect: e.TapSymbol, context: Context) -> Steps[None]:
    yield from perform(game, [Event(Happening.TAP, context.source, context.controller)])


@carries_out(e.Loyalty)
def change_loyalty(game: Game, effect: e.Loyalty, context: Context) -> Steps[None]:
    kind = Happening.ADD_COUNTERS if effect.change > 0 else Happening.REMOVE_COUNTERS
    event = Event(kind, context.source, context.controller, amount=abs(effect.change), cause=Cause.RULE, detail=LOYALTY)
    yield from perform(game, [event])
