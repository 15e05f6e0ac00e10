"""Choices made on resolution, and whether an instruction can be followed at all (608.2d)."""

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.definitions import Card
from game.abilities.effects import Effect
from game.abilities.mana import parse_cost
from game.abilities.queries import AnySource, Choice, Memo, Selector, Stat, Top
from game.abilities.terms import LOYALTY, Happening, Zone
from game.engine.contexts import with_choices
from game.engine.decisions import Confirm, Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.mana import Wallet
from game.engine.selection import amount, matches, players_in_order, present, select, stat
from game.engine.state import NOBODY, Context, Event, Id, Ids


def gather(game: Game, what: Selector | Choice, context: Context, effect: Effect) -> Steps[Ids]:
    """The things that an instruction acts on. Every player chooses before anything happens (101.4)."""
    if not isinstance(what, Choice):
        return present(game, what, context)
    chosen: Ids = ()
    offered: Ids = ()
    decliners: Ids = ()
    for choosers in _choosers(game, what, context):
        among, pick = _offer(game, what, choosers, context, effect)
        offered += among
        if what.optional and not (pick.options and (yield _invitation(pick))):
            decliners += choosers
            continue
        if len(pick.options) > pick.fewest and not game.exists(pick.player):
            pick = replace(pick, player=(yield from _substitute(game, pick.player, context)))
        picked = game.shuffled(pick.options)[: pick.most] if what.at_random else (yield from ask_pick(pick))
        chosen += picked
        if what.in_turn:
            yield from perform(game, [Event(Happening.CHOOSE, each, pick.player, context.source) for each in picked])
    if what.optional:
        context.memos[Memo.DECLINERS] = decliners
    context.memos[Memo.CHOSEN] = (context.memos.get(Memo.CHOSEN, ()) if what.adding else ()) + chosen
    context.memos[Memo.REST] = tuple(thing for thing in offered if thing not in chosen)
    return chosen


def _invitation(pick: Pick) -> Confirm:
    subject = pick.options[0] if len(pick.options) == 1 else NOBODY
    assert pick.effect is not None
    return Confirm(why=Why.MAY, player=pick.player, source=pick.source, subject=subject, effect=e.May(pick.effect))


def _choosers(game: Game, choice: Choice, context: Context) -> list[Ids]:
    players = players_in_order(game, choice.by, context) or select(game, choice.by, context)
    if choice.in_turn:
        own = game.team_of(context.controller)
        players = tuple(sorted(players, key=lambda player: (game.team_of(player) <= own, player)))
    return [players] if choice.together and players else [(player,) for player in players]


def _substitute(game: Game, departed: Id, context: Context) -> Steps[Id]:
    """800.4g: the controller names another player to choose, an opponent if the one who left was."""
    player = context.controller
    options = game.opponents(player) if game.are_opponents(player, departed) else game.players
    question = Pick(why=Why.CHOOSER, player=player, source=context.source, options=options, fewest=1, most=1)
    return (yield from ask_pick(question))[0]


def _offer(game: Game, choice: Choice, choosers: Ids, context: Context, effect: Effect) -> tuple[Ids, Pick]:
    own = context.where(Memo.CHOOSER, choosers)
    among = (select if choice.among == AnySource() else present)(game, choice.among, own)
    options = tuple(thing for thing in among if matches(game, choice.where, thing, own))
    groups = _groups(game, choice, options)
    most = len(groups or options)
    if choice.count is not None:
        most = max(0, min(most, amount(game, choice.count, own)))
    return among, Pick(
        why=Why.CHOOSE,
        player=choosers[0],
        together=len(choosers) > 1,
        source=context.source,
        effect=with_choices(effect, context),
        shown=looked_at(choosers[0], context),
        options=options,
        fewest=0 if choice.up_to or choice.count is None else most,
        most=most,
        groups=groups,
        repeats=choice.adding,
        kinds=tuple(game.traits(thing).types for thing in options) if choice.card_types else (),
        variety=choice.card_types or 0,
        total=choice.total_power,
        weights=() if choice.total_power is None else tuple(map(game.power, options)),
    )


def _groups(game: Game, choice: Choice, options: Ids) -> tuple[Ids, ...]:
    groups: dict[int, Ids] = {}
    for thing in options if choice.one_per else ():
        key = game.object(thing).owner if choice.one_per == "owner" else stat(game, thing, Stat.MANA_VALUE)
        groups[key] = (*groups.get(key, ()), thing)
    return tuple(groups.values())


def looked_at(player: Id, context: Context) -> Ids:
    return context.memos.get(Memo.CARDS, ()) if player == context.controller else ()


def is_possible(game: Game, effect: Effect, context: Context) -> bool:
    """Whether it can be done in full, as a cost or an option must be (118.3, 608.2d)."""
    source = context.source
    match effect:
        case e.TapSymbol():
            untapped = game.is_in(source, Zone.BATTLEFIELD) and not game.object(source).tapped
            return untapped and not game.is_summoning_sick(source)
        case e.Loyalty(change):
            return game.object(source).counters.get(LOYALTY, 0) + change >= 0
        case e.PayMana(cost):
            return Wallet(game, payer(context)).can_pay(parse_cost(cost))
        case e.PayManaTimes(cost, times):
            return Wallet(game, payer(context)).can_pay(parse_cost(cost * amount(game, times, context)))
        case e.LoseLife(who, life):
            needed = amount(game, life, context)
            return all(game.state.players[player].life >= needed for player in present(game, who, context))
        case e.Sequence(effects):
            return not effects or is_possible(game, effects[0], context)
        case e.OneOf(as_cost=True):
            return any(is_possible(game, option, context) for option in effect.effects)
        case e.Create(token) if not isinstance(token, Card):
            return bool(select(game, token, context))
        case e.Called():
            return is_possible(game, effect.effect, context)
        case e.TurnFaceUp(what) if not isinstance(what, Choice):
            return any(game.object(thing).face_down for thing in present(game, what, context))
        case e.Choose() | e.Reveal() | e.TurnFaceUp() | e.PutFaceDown():
            return _has_enough(game, effect.what, context, effect)
        case e.RemoveCounters(kind, count, what):
            needed = amount(game, count, context)
            return any(game.counters(thing).get(kind, 0) >= needed for thing in present(game, what, context))
        case e.MoveCounters(kind, onto):
            return game.exists(source) and kind in game.object(source).counters and bool(present(game, onto, context))
        case e.Sacrifice(who, what) if not isinstance(what, Choice):
            things = [thing for thing in present(game, what, context) if game.is_in(thing, Zone.BATTLEFIELD)]
            return any(matches(game, who, game.controller(thing), context) for thing in things)
        case e.Abandon(what):
            return any(game.is_in(thing, Zone.COMMAND) for thing in present(game, what, context))
        case e.Sacrifice() | e.Discard() | e.Move() | e.Tap() | e.Destroy() | e.AddCounters():
            return _has_enough(game, effect.what, context, effect)
    return True


def payer(context: Context) -> Id:
    return context.memos.get(Memo.CHOOSER, (context.controller,))[0]


def _has_enough(game: Game, what: Selector | Choice, context: Context, effect: Effect) -> bool:
    if isinstance(what, Top):
        return len(present(game, what, context)) >= amount(game, what.count, context)
    if not isinstance(what, Choice):
        return bool(present(game, what, context))
    picks = [_offer(game, what, choosers, context, effect)[1] for choosers in _choosers(game, what, context)]
    if what.total_power is not None:
        return any(sum(max(0, weight) for weight in pick.weights) >= what.total_power for pick in picks)
    if what.card_types is not None:
        return any(len({word for words in pick.kinds for word in words}) >= what.card_types for pick in picks)
    needed = 1 if what.count is None or what.up_to else amount(game, what.count, context)
    return any(len(pick.options) >= needed for pick in picks)
