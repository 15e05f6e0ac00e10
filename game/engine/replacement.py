"""Replacement and prevention effects (614, 615, 616)."""

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities.effects import Effect
from game.abilities.terms import Cause, Happening, Zone
from game.engine.decisions import Option, Steps, Why, ask_option
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.layers import Rule, own_rules
from game.engine.selection import about, amount, fits
from game.engine.state import NOBODY, Event, Id, Lasting

Replacement = Rule[c.Replace]
# Whatever order these are applied in, the result is the same, so nobody is asked.
ORDER_FREE = (c.EnterTapped, c.EnterWithCounters, c.AsItHappens)


def replaced(game: Game, event: Event) -> Steps[list[Event]]:
    """What happens in the event's place: usually the event itself."""
    if event.cause is Cause.LEAVE_GAME:
        return [event]
    extra: list[Event] = []
    used: list[Replacement] = []
    while options := _applicable(game, event, used):
        rule = yield from _choose(game, event, options)
        used.append(rule)
        if rule.change.once and isinstance(rule.origin, Lasting):
            game.state.lasting = tuple(other for other in game.state.lasting if other is not rule.origin)
            game.changed()
        context = about(event, rule.context)
        match rule.change.outcome:
            case c.EnterTapped():
                event = replace(event, tapped=True)
            case c.EnterWithCounters(kind, count):
                event = replace(event, counters=(*event.counters, (kind, amount(game, count, context))))
            case c.AsItHappens(effect):
                yield from run(game, effect, context)
            case c.Prevent(limit):
                stopped = event.amount if limit is None else min(event.amount, amount(game, limit, context))
                extra.append(replace(event, kind=Happening.PREVENT, amount=stopped))
                event = replace(event, amount=event.amount - stopped)
                if event.amount == 0:
                    return extra
            case c.Regenerated():
                return [*extra, Event(Happening.TAP, event.subject), Event(Happening.REGENERATE, event.subject)]
            case c.Instead(effect):
                yield from _run_instead(game, rule, effect, event)
                return extra
    return [*extra, event]


def _run_instead(game: Game, rule: Replacement, effect: Effect, event: Event) -> Steps[None]:
    # 614.5: the effect does not apply to the events that it makes itself.
    game.replacing.append(rule)
    try:
        yield from run(game, effect, about(event, rule.context))
    finally:
        game.replacing.remove(rule)


def _applicable(game: Game, event: Event, used: list[Replacement]) -> list[Replacement]:
    rules = game.board.rules(c.Replace)
    arrives = event.destination is Zone.BATTLEFIELD or event.kind is Happening.SET_IN_MOTION
    if arrives:
        rules = own_rules(game, event.subject, event.player, c.Replace) + rules
    return [
        rule
        for rule in rules
        if fits(game, rule.change.event, event, rule.context)
        and rule.affects(game, _affected(event))
        and rule not in used
        and rule not in game.replacing
    ]


def _affected(event: Event) -> Id:
    return event.player if event.subject == NOBODY else event.subject


def _choose(game: Game, event: Event, options: list[Replacement]) -> Steps[Replacement]:
    """616.1: the affected player picks which applies first."""
    outcomes = {rule.change.outcome for rule in options}
    if len(outcomes) == 1 or all(isinstance(outcome, ORDER_FREE) for outcome in outcomes):
        return options[0]
    by_name = {game.name(rule.context.source): rule for rule in reversed(options)}
    player = game.controller(_affected(event))
    question = Option(why=Why.REPLACEMENT_ORDER, player=player, source=event.subject, options=tuple(by_name))
    return by_name[(yield from ask_option(question))]
