"""Replacement and prevention effects (614, 615, 616)."""

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities.definitions import Card, Madness
from game.abilities.effects import Choose, Effect, May
from game.abilities.queries import Choice, Memo
from game.abilities.terms import Cause, Deed, Happening, Zone
from game.engine.attaching import host_question
from game.engine.board import Rule
from game.engine.characteristics import as_copied
from game.engine.commanders import diverted
from game.engine.contexts import about
from game.engine.decisions import Option, Steps, Why, ask_option, ask_pick
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.layers import copiable_values, own_rules
from game.engine.permissions import is_forbidden, is_protected
from game.engine.selection import amount, fits, present
from game.engine.state import NOBODY, Context, Event, Id

Replacement = Rule[c.Replace]
# Whatever order these are applied in, the result is the same, so nobody is asked.
ORDER_FREE = (c.EnterTapped, c.EnterWithCounters, c.AsItHappens)


def replaced(game: Game, event: Event, used: tuple[Replacement, ...] = ()) -> Steps[list[Event]]:
    """What happens in the event's place: usually the event itself. No effect applies twice (614.5)."""
    if event.cause is Cause.LEAVE_GAME:
        return [event]
    options = _applicable(game, event, used)
    if event.kind is Happening.DAMAGE:
        if is_forbidden(game, event.player, Deed.HAVE_DAMAGE_PREVENTED):
            options = [rule for rule in options if not isinstance(rule.change.outcome, c.Prevent | c.Shield)]
        elif is_protected(game, event.subject, event.source):
            return [replace(event, kind=Happening.PREVENT)]
    if event.cause is Cause.DISCARD and game.traits(event.subject).having(Madness):  # 702.35a
        return [replace(event, destination=Zone.EXILE)]
    if not options:
        return [(yield from diverted(game, event))] if game.state.commanders else [event]
    rule = yield from _choose(game, event, options)
    if rule.change.once:
        game.state.lasting = tuple(other for other in game.state.lasting if other is not rule.origin)
        game.changed()
    final = []
    for result in (yield from _outcome(game, rule, event)):
        final += yield from replaced(game, result, (*used, rule))
    return final


def _outcome(game: Game, rule: Replacement, event: Event) -> Steps[list[Event]]:
    context = about(event, rule.context)
    match rule.change.outcome:
        case c.EnterTapped(None):
            return [replace(event, tapped=True)]
        case c.EnterTapped(unless):
            assert unless is not None
            yield from run(game, May(unless), context)
            return [replace(event, tapped=event.tapped or bool(context.memos[Memo.DECLINERS]))]
        case c.EnterAsCopy(among) as copying:
            yield from run(game, May(Choose(Choice(among))), context)
            if context.memos[Memo.DECLINERS]:
                return [event]
            original = copiable_values(game, context.memos[Memo.CHOSEN][0])
            return (yield from _as_copy(game, event, as_copied(original, copying.but, copying.not_legendary)))
        case c.EnterWithCounters(kind, count, after):
            yield from run(game, after, context)
            return [replace(event, counters=(*event.counters, (kind, amount(game, count, context))))]
        case c.AsItHappens(effect):
            yield from run(game, effect, context)
            return [event]
        case c.Scale(times, plus) if event.kind is Happening.MOVE:
            scaled = rule.change.event.detail or ""
            more = _arriving_with(event, scaled) * (times - 1) + plus
            return [replace(event, counters=(*event.counters, (scaled, more)))]
        case c.Scale(times, plus):
            return [replace(event, amount=event.amount * times + plus)]
        case c.GoTo(zone):
            return [replace(event, destination=zone)]
        case c.Prevent(limit, then):
            stopped = event.amount if limit is None else min(event.amount, amount(game, limit, context))
            context.event_amount = stopped
            yield from _run_without(game, rule, then, context)
            return [replace(event, kind=Happening.PREVENT, amount=stopped), *_reduced(event, stopped)]
        case c.Shield(size):
            stopped = min(event.amount, amount(game, size, context))
            _wear_down(game, rule, amount(game, size, context) - stopped)
            return [replace(event, kind=Happening.PREVENT, amount=stopped)] * (stopped > 0) + _reduced(event, stopped)
        case c.Redirect(limit, to):
            recipients = present(game, to, context)[:1]
            moved = min(event.amount, limit) if recipients else 0
            return [*(replace(event, subject=each, amount=moved) for each in recipients), *_reduced(event, moved)]
        case c.Regenerated():
            return [Event(Happening.TAP, event.subject), Event(Happening.REGENERATE, event.subject)]
        case c.Instead(effect):
            yield from _run_without(game, rule, effect, context)
            return []


def _wear_down(game: Game, shield: Replacement, left: int) -> None:
    worn = (replace(shield.change, outcome=c.Shield(left)),)
    kept = (each for each in game.state.lasting if left or each is not shield.origin)
    game.state.lasting = tuple(replace(each, changes=worn) if each is shield.origin else each for each in kept)
    game.changed()


def _as_copy(game: Game, event: Event, face: Card) -> Steps[list[Event]]:
    if face.enchants is None:
        return [replace(event, face=face)]
    with game.imagining(event.subject, card=face):
        question = host_question(game, event.subject, event.player)
    if hosts := (yield from ask_pick(question)):
        return [replace(event, face=face, attached_to=hosts[0])]
    return [replace(event, destination=Zone.GRAVEYARD)] if event.origin is Zone.STACK else []  # 303.4g


def _reduced(event: Event, by: int) -> list[Event]:
    return [replace(event, amount=event.amount - by)] if event.amount > by else []


def _run_without(game: Game, rule: Replacement, effect: Effect | None, context: Context) -> Steps[None]:
    # 614.5: the effect does not apply to the events that it makes itself.
    game.replacing.append(rule)
    try:
        yield from run(game, effect, context)
    finally:
        game.replacing.remove(rule)


def _applicable(game: Game, event: Event, used: tuple[Replacement, ...]) -> list[Replacement]:
    rules = game.board.rules(c.Replace)
    if event.destination is Zone.BATTLEFIELD or event.origin is Zone.STACK or event.kind is Happening.SET_IN_MOTION:
        rules = own_rules(game, event.subject, event.player, c.Replace, event.face) + rules
    if not rules:
        return rules
    rules = [rule for rule in rules if _is_about(rule.change, event) and rule not in (*used, *game.replacing)]
    if rules and event.destination is Zone.BATTLEFIELD:
        # 614.12: what matters is the permanent as it will be.
        face = event.face or game.object(event.subject).card
        with game.imagining(event.subject, zone=Zone.BATTLEFIELD, controller=event.player, card=face):
            return _fitting(game, event, rules)
    return _fitting(game, event, rules)


def _is_about(change: c.Replace, event: Event) -> bool:
    """122.6: the counters that a permanent enters with are put on it too."""
    if change.event.kind is not Happening.ADD_COUNTERS or not isinstance(change.outcome, c.Scale):
        return change.event.kind is event.kind
    if event.destination is Zone.BATTLEFIELD:
        return _arriving_with(event, change.event.detail or "") > 0
    return event.kind is Happening.ADD_COUNTERS and event.amount > 0


def _arriving_with(event: Event, kind: str) -> int:
    return sum(count for each, count in event.counters if each == kind)


def _fitting(game: Game, event: Event, rules: list[Replacement]) -> list[Replacement]:
    return [
        rule
        for rule in rules
        if (rule.change.event.kind is not event.kind or fits(game, rule.change.event, event, rule.context))
        and rule.affects(game, _affected(event))
    ]


def _affected(event: Event) -> Id:
    return event.player if event.subject == NOBODY else event.subject


def _choose(game: Game, event: Event, options: list[Replacement]) -> Steps[Replacement]:
    """616.1: the affected player picks which applies first."""
    if copying := [rule for rule in options if isinstance(rule.change.outcome, c.EnterAsCopy)]:
        return copying[0]  # 616.1c
    adding = [rule for rule in options if isinstance(rule.change.outcome, c.EnterWithCounters)]
    if adding and any(isinstance(rule.change.outcome, c.Scale) for rule in options):
        return adding[0]  # so that all the counters are multiplied
    outcomes = {rule.change.outcome for rule in options}
    if len(outcomes) == 1 or all(isinstance(outcome, ORDER_FREE) for outcome in outcomes):
        return options[0]
    by_name = {game.name(rule.context.source): rule for rule in reversed(options)}
    player = game.controller(_affected(event))
    question = Option(why=Why.REPLACEMENT_ORDER, player=player, source=event.subject, options=tuple(by_name))
    return by_name[(yield from ask_option(question))]
