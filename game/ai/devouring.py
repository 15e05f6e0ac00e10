"""Sacrificing creatures so that another enters with counters."""

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities.node import walk
from game.abilities.queries import Choice, Memo
from game.abilities.terms import PLUS_ONE, Cause
from game.ai.abandonment import going_to_graveyard
from game.ai.appraisal import Appraiser
from game.ai.card_worth import POWER, TOUGHNESS
from game.ai.impact import removal
from game.engine.contexts import about
from game.engine.decisions import Question
from game.engine.selection import amount, fits, holds, present
from game.engine.state import Context, Event, Id
from game.engine.triggers import watchers


def meal_gains(appraiser: Appraiser, question: Question) -> dict[Id, float] | None:
    """What each creature would gain us by being devoured. None if that is not the question."""
    game, context = appraiser.game, Context(question.source, question.player)
    meal = question.effect.action if isinstance(question.effect, e.May) else question.effect
    if not isinstance(meal, e.Sacrifice) or not isinstance(meal.what, Choice):
        return None
    for node in (node for ability in game.traits(question.source).statics for node in walk(ability)):
        if isinstance(node, c.EnterWithCounters) and node.kind == PLUS_ONE and node.after and meal in walk(node.after):
            return {
                each: (POWER + TOUGHNESS) * amount(game, node.amount, context.where(Memo.RESULT, (each,)))
                + removal(appraiser.situation, each)
                + _triggered(
                    appraiser, replace(going_to_graveyard(game, each), cause=Cause.SACRIFICE, detail=meal.detail)
                )
                for each in present(game, meal.what.among, context)
            }
    return None


def _triggered(appraiser: Appraiser, event: Event) -> float:
    """The worth of our abilities that an event would trigger."""
    game, total = appraiser.game, 0.0
    for trigger, source, _again in watchers(game):
        context = Context(source, game.controller(source))
        if appraiser.situation.is_ours(source) and any(fits(game, each, event, context) for each in trigger.events):
            context = about(event, context)
            total += max(0.0, appraiser.best(trigger.effect, context)) * holds(game, trigger.condition, context)
    return total
