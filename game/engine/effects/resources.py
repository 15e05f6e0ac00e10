"""Instructions about life, damage, mana and loyalty."""

import operator
from collections import Counter
from collections.abc import Sequence
from functools import reduce

from game.abilities import effects as e
from game.abilities.changes import ExtraMana
from game.abilities.mana import parse_cost
from game.abilities.queries import Memo, Target
from game.abilities.terms import COLOR_NAMES, LOYALTY, Cause, Happening, Zone
from game.engine import mana
from game.engine.actions import damage
from game.engine.choices import payer
from game.engine.combat.damage import lethal_damage
from game.engine.decisions import Number, Option, Pick, Steps, Why, ask_number, ask_option, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out, carries_out_together, run
from game.engine.selection import amount, amount_for, players_in_order, present, select
from game.engine.state import Context, Event, Id, Ids

MANA_NAMES = {**COLOR_NAMES, "C": "colorless"}


def _damage_events(game: Game, effect: e.Damage, context: Context) -> list[Event]:
    events: list[Event] = []
    for source in select(game, effect.source, context):
        recipients = present(game, effect.to, context.where(Memo.CANDIDATE, (source,)))
        if effect.divided and isinstance(effect.to, Target):
            shares = [(thing, context.shares[effect.to.slot][thing]) for thing in recipients]
        else:
            shares = [(thing, amount_for(game, effect.amount, thing, context)) for thing in recipients]
        events += damage(game, source, shares)
    return events


@carries_out_together(e.Damage)
def deal_damage(game: Game, effects: Sequence[e.Damage], context: Context) -> Steps[None]:
    events = [event for effect in effects for event in _damage_events(game, effect, context)]
    lethal = {
        each.subject: lethal_damage(game, each.source, each.subject)
        for each in events
        if game.is_a(each.subject, "Creature")
    }
    dealt = [event for event in (yield from perform(game, events)) if event.kind is Happening.DAMAGE]
    context.result_amount = sum(event.amount for event in dealt)
    context.excess_damage = sum(max(0, event.amount - lethal.get(event.subject, event.amount)) for event in dealt)


@carries_out(e.Fight)
def fight(game: Game, effect: e.Fight, context: Context) -> Steps[None]:
    """701.14."""
    events: list[Event] = []
    for pair in zip(present(game, effect.first, context), present(game, effect.second, context), strict=False):
        if all(game.is_in(each, Zone.BATTLEFIELD) and game.is_a(each, "Creature") for each in pair):
            for one, other in (pair, pair[::-1]):
                events += damage(game, one, [(other, game.power(one))])
    yield from perform(game, events)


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


@carries_out(e.SetLife)
def set_life(game: Game, effect: e.SetLife, context: Context) -> Steps[None]:
    life = amount(game, effect.amount, context)
    players = yield from _one_per_total(game, players_in_order(game, effect.who, context), None, context)
    yield from _set_totals(game, dict.fromkeys(players, life), context)


@carries_out(e.RedistributeLife)
def redistribute_life(game: Game, effect: e.RedistributeLife, context: Context) -> Steps[None]:
    players = yield from _one_per_total(game, game.players, context.controller, context)
    left = sorted((game.state.players[player].life for player in players), reverse=True)
    totals = {}
    for player in players:
        question = Option(
            why=Why.LIFE_TOTAL,
            player=context.controller,
            source=context.source,
            subject=player,
            effect=effect,
            options=tuple(dict.fromkeys(map(str, left))),
        )
        totals[player] = int((yield from ask_option(question)))
        left.remove(totals[player])
    yield from _set_totals(game, totals, context)


def _one_per_total(game: Game, players: Ids, chooser: Id | None, context: Context) -> Steps[Ids]:
    """810.9d, 810.9f: one of those who share a life total stands for all. With no `chooser`, they say who."""
    chosen: Ids = ()
    for sharers in dict.fromkeys(map(game.sharing_life, players)):
        options = tuple(player for player in sharers if player in players)
        question = Pick(
            why=Why.TEAMMATE,
            player=options[0] if chooser is None else chooser,
            together=chooser is None,
            source=context.source,
            options=options,
            fewest=1,
            most=1,
        )
        chosen += yield from ask_pick(question)
    return chosen


def _set_totals(game: Game, totals: dict[Id, int], context: Context) -> Steps[None]:
    """119.5: each gains or loses the difference."""
    events = []
    for player, total in totals.items():
        if change := total - game.state.players[player].life:
            kind = Happening.GAIN_LIFE if change > 0 else Happening.LOSE_LIFE
            events.append(Event(kind, player, context.controller, context.source, abs(change)))
    yield from perform(game, events)


@carries_out(e.Heal)
def heal(game: Game, effect: e.Heal, context: Context) -> Steps[None]:
    for thing in present(game, effect.what, context):
        game.update(thing, damage=0, touched_by_death=False)
    yield from ()


@carries_out(e.AddMana)
def add_mana(game: Game, effect: e.AddMana, context: Context) -> Steps[None]:
    source = context.source
    for player in players_in_order(game, effect.who, context):
        possible = (
            (context.mana,) if context.mana else mana.produced(game, effect, context, by_tapping=context.by_tapping)
        )
        options = _named_by_difference(possible or ("",))
        question = Option(why=Why.MANA, player=player, source=source, effect=effect, options=tuple(options))
        if letters := options[(yield from ask_option(question))]:
            event = Event(Happening.ADD_MANA, player=player, source=source, detail=letters, only_for=effect.only_for)
            yield from perform(game, [event])
            for rule in game.board.rules(ExtraMana) if context.by_tapping else ():
                if rule.affects(game, source):
                    yield from run(game, rule.change.then, rule.context.fork().where(Memo.SUBJECT, (source,)))


def _named_by_difference(options: tuple[str, ...]) -> dict[str, str]:
    """Between BBR and BRR, the choice is "black" or "red"."""
    common = reduce(operator.and_, (Counter(option.upper()) for option in options))
    extras = ["".join((Counter(option.upper()) - common).elements()) for option in options]
    return {MANA_NAMES.get(extra, option.upper()): option for extra, option in zip(extras, options, strict=True)}


@carries_out(e.PayMana)
def pay_mana(game: Game, effect: e.PayMana, context: Context) -> Steps[None]:
    player, cost = payer(context), parse_cost(effect.cost)
    if cost.x_count:
        highest = mana.Wallet(game, player).highest_x(cost)
        question = Number(why=Why.X, player=player, source=context.source, effect=effect, lowest=0, highest=highest)
        context.x = yield from ask_number(question)
    yield from mana.pay(game, player, cost.with_x(context.x))


@carries_out(e.PayManaTimes)
def pay_mana_times(game: Game, effect: e.PayManaTimes, context: Context) -> Steps[None]:
    return pay_mana(game, e.PayMana(effect.cost * amount(game, effect.times, context)), context)


@carries_out(e.TapSymbol)
def tap_source(game: Game, effect: e.TapSymbol, context: Context) -> Steps[None]:
    yield from perform(game, [Event(Happening.TAP, context.source, context.controller)])


@carries_out(e.Loyalty)
def change_loyalty(game: Game, effect: e.Loyalty, context: Context) -> Steps[None]:
    kind = Happening.ADD_COUNTERS if effect.change > 0 else Happening.REMOVE_COUNTERS
    event = Event(kind, context.source, context.controller, amount=abs(effect.change), cause=Cause.RULE, detail=LOYALTY)
    yield from perform(game, [event])
