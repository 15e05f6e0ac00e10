"""Answers to selectors, amounts and conditions."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, assert_never, get_args

from game.abilities import queries as q
from game.abilities.queries import Amount, Condition, Memo, Pattern, Selector, Stat
from game.abilities.terms import BASIC_LAND_MANA, Happening, Zone
from game.engine.contexts import all_targets, subject_of, with_choices
from game.engine.scopes import scopes_of
from game.engine.state import NOBODY, Context, Event, Id, Ids, is_player
from game.engine.statuses import STATUS_TESTS, was_cast

if TYPE_CHECKING:
    from game.engine.game import Game

Test = Callable[["Game", Id, Context], bool]
NAMINGS = frozenset(get_args(q.Naming))
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided rounding down": lambda left, right: left // max(1, right),
    "divided rounding up": lambda left, right: -(-left // max(1, right)),
}


def matches(game: Game, selector: Selector | None, thing: Id, context: Context) -> bool:
    """None fits anything."""
    return selector is None or _test(selector)(game, thing, context)


def select(game: Game, selector: Selector, context: Context) -> Ids:
    """What a selector means, for reading: named objects are given even if they are gone."""
    if type(selector) in NAMINGS:
        return _named(game, selector, context)  # type: ignore[arg-type]
    test = _test(selector)
    return tuple([thing for thing in _candidates(game, selector, context) if test(game, thing, context)])


def select_lazily(game: Game, selector: Selector, context: Context) -> Iterable[Id]:
    """As `select`, for one who may need only the first few."""
    if type(selector) in NAMINGS:
        return select(game, selector, context)
    test = _test(selector)
    return (thing for thing in _candidates(game, selector, context) if test(game, thing, context))


def present(game: Game, selector: Selector, context: Context) -> Ids:
    """What a selector means, for acting on: objects are followed through moves that the ability has seen."""
    found = []
    for thing in select(game, selector, context):
        while thing in context.moved:
            thing = context.moved[thing]
        if game.exists(thing):
            found.append(thing)
    return tuple(found)


def players_in_order(game: Game, selector: Selector, context: Context) -> Ids:
    chosen = select(game, selector, context)
    return tuple(player for player in game.players if player in chosen)


def _candidates(game: Game, selector: Selector, context: Context) -> Iterable[Id]:
    scopes = scopes_of(selector)
    if len(scopes) == 1 and isinstance(scopes[0], Zone):
        return game.zone(scopes[0])
    things: Ids = ()
    for scope in scopes:
        if isinstance(scope, Zone):
            things += game.zone(scope)
        else:
            things += game.players if isinstance(scope, q.IsPlayer) else _named(game, scope, context)
    return dict.fromkeys(things)


def _named(game: Game, selector: q.Naming, context: Context) -> Ids:
    match selector:
        case q.You():
            return (context.controller,)
        case q.This():
            return (context.source,)
        case q.Recall(memo):
            return context.memos.get(memo, ())
        case q.Target() | q.Targeted():
            return context.targets.get(selector.slot, ())
        case q.Host():
            return _distinct([game.object(context.source).attached_to])
        case q.Noted(last):
            noted = game.object(context.source).noted
            return tuple(filter(game.exists, noted))[-1:] if last else noted
        case q.AnySource():
            state = game.state
            pending = [game.object(thing).context for thing in game.stack]
            pending += [each.context for each in state.delayed] + [each.context for each in state.lasting]
            referred_to = (each.source for each in pending if each)
            return _distinct((*game.battlefield, *game.zone(Zone.COMMAND), *referred_to))
        case q.SourcesOf(pattern):
            return _distinct(event.source for event in game.state.history if fits(game, pattern, event, context))
        case q.Top(count, whose, bottom):
            depth, found = max(0, amount(game, count, context)), []
            for player in players_in_order(game, whose, context):
                library = game.zone(Zone.LIBRARY, player)[:: -1 if bottom else 1]
                found += list(islice((card for card in library if not game.object(card).is_token), depth))
            return tuple(found)
        case q.ControllerOf(what):
            return _distinct(map(game.controller, select(game, what, context)))
        case q.OwnerOf(what):
            return _distinct(game.object(thing).owner for thing in select(game, what, context))
        case q.DefendingPlayer():
            attackers = context.memos.get(Memo.SOURCE, (context.source,))
            return _distinct(game.state.combat.defending.get(attacker, NOBODY) for attacker in attackers)
    assert_never(selector)


def _distinct(things: Iterable[Id]) -> Ids:
    return tuple(thing for thing in dict.fromkeys(things) if thing != NOBODY)


@cache
def _test(selector: Selector) -> Test:
    """A selector as a function. Each is built once, because these run more than anything else in the engine."""
    match selector:
        case q.AllOf((first, *rest)):
            head, tail = _test(first), _test(rest[0] if len(rest) == 1 else q.AllOf(tuple(rest)))
            return lambda game, thing, context: head(game, thing, context) and tail(game, thing, context)
        case q.AnyOf((first, *rest)):
            head, tail = _test(first), _test(rest[0] if len(rest) == 1 else q.AnyOf(tuple(rest)))
            return lambda game, thing, context: head(game, thing, context) or tail(game, thing, context)
        case q.Not(q.This()):  # nor is what the ability has seen its source become "another"
            return lambda game, thing, context: thing != context.source and thing != context.moved.get(context.source)
        case q.Not(part):
            inner = _test(part)
            return lambda game, thing, context: not inner(game, thing, context)
        case q.This():
            return lambda game, thing, context: thing == context.source
        case q.You():
            return lambda game, thing, context: thing == context.controller
        case q.IsPlayer(opponent=False):
            return lambda game, thing, context: is_player(thing)
        case q.IsPlayer():
            return lambda game, thing, context: is_player(thing) and game.are_opponents(thing, context.controller)
        case q.HasType(None):
            return lambda game, thing, context: chosen_type(game, context) in game.traits(thing).type_words
        case q.HasType(word):
            return lambda game, thing, context: word in game.traits(thing).type_words
        case q.HasColor(color):
            return lambda game, thing, context: (
                (color or chosen_color(game, context)) in tuple(game.traits(thing).colors)
            )
        case q.HasKeyword(keyword):
            return lambda game, thing, context: game.has(thing, keyword)
        case q.HasStatus(status):
            has_status = STATUS_TESTS[status]
            return lambda game, thing, context: has_status(game, thing)
        case q.HasProtection(against):
            return lambda game, thing, context: with_choices(against, context) in game.traits(thing).protections
        case q.Marked(mark):
            return lambda game, thing, context: mark in game.object(thing).arrival.marks
        case q.SameAs(trait, other):
            return lambda game, thing, context: any(
                getattr(game.traits(thing), trait) == getattr(game.traits(each), trait)
                for each in select(game, other, context)
            )
        case q.SharesWith(trait, other):
            return lambda game, thing, context: any(
                game.traits(thing).shares(trait, game.traits(each)) for each in select(game, other, context)
            )
        case q.Attacking(whom):
            return lambda game, thing, context: matches(
                game, whom, game.state.combat.attackers.get(thing, NOBODY), context
            )
        case q.Blocking(what):
            return lambda game, thing, context: any(
                attacker in game.state.combat.attackers and matches(game, what, attacker, context)
                for attacker in game.state.combat.blockers.get(thing, ())
            )
        case q.HasCounter(None):
            return lambda game, thing, context: bool(game.counters(thing))
        case q.HasCounter(kind):
            return lambda game, thing, context: kind in game.counters(thing)
        case q.HasStat(which, comparison, limit):
            compare = COMPARISONS[comparison]
            return lambda game, thing, context: compare(stat(game, thing, which), amount(game, limit, context))
        case q.InZone(Zone.BATTLEFIELD):
            return lambda game, thing, context: game.object(thing).zone is Zone.BATTLEFIELD
        case q.InZone(zone):  # only cards count there, not a token that is about to cease to exist
            return lambda game, thing, context: (found := game.object(thing)).zone is zone and not found.is_token
        case q.ControlledBy(who):
            inner = _test(who)
            return lambda game, thing, context: inner(game, game.controller(thing), context)
        case q.OwnedBy(who):
            inner = _test(who)
            return lambda game, thing, context: inner(game, game.object(thing).owner, context)
        case q.CastFrom(zone):
            return lambda game, thing, context: was_cast(game.object(thing), zone, context.controller)
        case q.Targeting():
            return lambda game, thing, context: _is_targeting(game, thing, selector, context)
        case q.Where(condition):
            return lambda game, thing, context: holds(game, condition, context.where(Memo.CANDIDATE, (thing,)))
    assert isinstance(selector, q.Naming), selector
    return lambda game, thing, context: thing in _named(game, selector, context)


def chosen_type(game: Game, context: Context) -> str:
    return context.type_word or game.object(context.source).noted_type


def chosen_color(game: Game, context: Context) -> str:
    return context.color or game.object(context.source).noted_color


def _is_targeting(game: Game, spell: Id, selector: q.Targeting, context: Context) -> bool:
    fits = [matches(game, selector.what, thing, context) for thing in all_targets(game.object(spell).context)]
    return any(fits) and (all(fits) or not selector.only)


def stat(game: Game, thing: Id, which: Stat) -> int:
    match which:
        case Stat.POWER | Stat.TOUGHNESS:
            traits = game.traits(thing)
            if traits.power is None and (size := traits.defined_size):  # 604.3: it works in every zone
                own = Context(thing, game.controller(thing))
                return amount(game, size.power if which is Stat.POWER else size.toughness, own)
            return game.power(thing) if which is Stat.POWER else game.toughness(thing)
        case Stat.COLORS:
            return len(game.traits(thing).colors)
        case Stat.CARD_TYPES:
            return len(game.traits(thing).types)
        case Stat.MANA_SPENT:
            return game.object(thing).arrival.mana_spent
        case Stat.STARTING_LIFE:
            return game.state.players[thing].starting_life if is_player(thing) else 0
        case Stat.LIFE:
            return game.state.players[thing].life if is_player(thing) else 0
        case Stat.MANA_VALUE:
            found = game.object(thing)
            card, real = game.traits(thing), found.printed
            if real and real.back and real.back.name == card.name and not real.is_modal:  # 712.8e
                card = real
            return card.mana_cost.with_x(found.context.x if found.context else 0).value


def amount(game: Game, value: Amount, context: Context) -> int:
    match value:
        case int():
            return value
        case q.Count(q.AllOf((*_, q.Recall(Memo.DEPARTED | Memo.CARDS))) as what):  # wherever they have gone since
            return len(select(game, what, context))
        case q.Count(what):
            return sum(map(game.exists, select(game, what, context)))
        case q.ValueOfX():
            return context.x
        case q.EventAmount():
            return context.event_amount
        case q.ResultAmount():
            return context.result_amount
        case q.ExcessDamage():
            return context.excess_damage
        case q.Variety("powers", what):
            return len({game.power(thing) for thing in select(game, what, context)})
        case q.Variety("colors", what):
            return len({color for thing in select(game, what, context) for color in game.traits(thing).colors})
        case q.Variety("basic land types", what):
            words = {word for thing in select(game, what, context) for word in game.traits(thing).subtypes}
            return len(words & BASIC_LAND_MANA.keys())
        case q.Variety(what=what):
            return len({word for thing in select(game, what, context) for word in game.traits(thing).types})
        case q.Devotion(colors):
            # Not `game.permanents`, which must not be worked out before the layer of control is done.
            own = (thing for thing in game.battlefield if game.controller(thing) == context.controller)
            return sum(not set(pip).isdisjoint(colors) for thing in own for pip in game.traits(thing).mana_cost.pips)
        case q.Negative(inner):
            return -amount(game, inner, context)
        case q.Resolutions():
            return context.resolutions
        case q.StatOf(which, what, combine):
            values = [stat(game, thing, which) for thing in select(game, what, context)] or [0]
            return sum(values) if combine == "total" else max(values) if combine == "greatest" else min(values)
        case q.CountersOn(kind, what):
            return sum(game.counters(thing).get(kind, 0) for thing in select(game, what, context))
        case q.Occurrences():
            return _occurrences(game, value, context)
        case q.TimesMarked(mark):
            return game.object(context.source).arrival.marks.count(mark)
        case q.Activations():
            return game.object(context.source).activations.count((context.ability, game.state.turn))
        case q.NotedNumber():
            return game.object(context.source).noted_number
        case q.EarlierSpells():
            spells = (event.subject for event in game.state.history if event.kind is Happening.CAST)
            return sum(spell < context.source for spell in spells)
        case q.TurnNumber():
            return game.state.turn
        case q.Arithmetic(left, operation, right):
            return max(0, OPERATIONS[operation](amount(game, left, context), amount(game, right, context)))
    assert_never(value)


def amount_for(game: Game, value: Amount, thing: Id, context: Context) -> int:
    """An amount that may differ for each thing that it applies to."""
    return value if isinstance(value, int) else amount(game, value, context.where(Memo.CANDIDATE, (thing,)))


def _occurrences(game: Game, query: q.Occurrences, context: Context) -> int:
    state = game.state
    events = () if query.span == "last turn" else state.history
    if query.span != "this turn":
        for turn in reversed(state.past_turns[-1:] if query.span == "last turn" else state.past_turns):
            if query.span == "since your last turn" and turn.team == game.team_of(context.controller):
                break
            events += turn.events
    fitting = [
        event
        for pattern in query.patterns
        for event in events
        if event.kind is pattern.kind and fits(game, pattern, event, context)
    ]
    if query.measure == "sources":
        return len({event.source for event in fitting})
    if query.measure == "amount for one":
        subjects = {event.subject for event in fitting}
        return max((sum(event.amount for event in fitting if event.subject == each) for each in subjects), default=0)
    return sum(event.amount for event in fitting) if query.measure == "amount" else len(fitting)


def holds(game: Game, condition: Condition | None, context: Context) -> bool:
    """None always holds."""
    match condition:
        case None:
            return True
        case q.Compare(left, comparison, right):
            return COMPARISONS[comparison](amount(game, left, context), amount(game, right, context))
        case q.Is(what, description):
            return any(matches(game, description, thing, context) for thing in select(game, what, context))
        case q.Both(first, second):
            return holds(game, first, context) and holds(game, second, context)
        case q.Either(first, second):
            return holds(game, first, context) or holds(game, second, context)
        case q.Untrue(inner):
            return not holds(game, inner, context)
    assert_never(condition)


def fits(game: Game, pattern: Pattern, event: Event, context: Context) -> bool:
    return (
        pattern.kind is event.kind
        and pattern.origin in (None, event.origin)
        and pattern.destination in (None, event.destination)
        and pattern.cause in (None, event.cause)
        and pattern.detail in (None, event.detail)
        and matches(game, pattern.subject, subject_of(event, pattern.looks_back), context)
        and matches(game, pattern.source, event.source, context)
        and matches(game, pattern.player, event.player, context)
        and holds(game, pattern.given, context)
        and not (pattern.excluding and fits(game, pattern.excluding, event, context))
    )
