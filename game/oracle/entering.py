"""How permanents enter (614.1c, 614.1d). An <arrival> is the outcomes that follow "enters"."""

from typing import Any

from game.abilities.vocabulary import *
from game.oracle.amounts import times
from game.oracle.binding import Referents, bound_part, with_x
from game.oracle.grammar import rules
from game.oracle.makers import Frame, Maker, together


def _entering(outcomes: Any, condition: Condition | None = None) -> Maker | None:
    def make(frame: Frame) -> tuple[Ability, ...]:
        known = Referents(THIS, has_x=frame.has_x)
        return tuple(
            static(THIS, Replace(ENTERING, bound_part(outcome, known)), condition=bound_part(condition, known))
            for outcome in outcomes
        )

    return None if outcomes is None else make


def _counters(count: Amount | None, kind: str) -> tuple[Outcome] | None:
    return None if count is None else (EnterWithCounters(kind, count),)


def _copy(original: Selector, exceptions: tuple[Any, ...] = ()) -> Maker | None:
    changes = tuple(each for each in exceptions if each != LEGENDARY)
    return _entering((EnterAsCopy(original, changes, LEGENDARY in exceptions),))


def _others(what: Selector, outcomes: tuple[Outcome, ...]) -> Any:
    return None if what in (THIS, HOST) else ((what, tuple(Replace(ENTERING, each) for each in outcomes)),)


rules(
    "first_counters",
    {
        "<count> [additional] <counter> counter|counters on it|them": _counters,
        "<count> [additional] <counter> counter|counters on it <for_each>": lambda count, kind, each: _counters(
            times(count, each), kind
        ),
        "a number of [additional] <counter> counters on it equal to <amount>": lambda kind, count: _counters(
            count, kind
        ),
        "X <counter> counters on it , where X is <amount>": lambda kind, count: with_x(_counters(X, kind), count),
    },
)
rules(
    "arrival",
    {
        "tapped": (EnterTapped(),),
        "with <first_counters>": lambda outcomes: outcomes,
        "tapped with <first_counters>": lambda outcomes: (EnterTapped(), *outcomes),
    },
)
rules(
    "first_choice",
    {
        "choose a creature type": do(ChooseCreatureType(), Remember()),
        "choose a color": do(ChooseColor(), Remember()),
        "choose a color other than <color>": lambda color: do(ChooseColor(other_than=color), Remember()),
    },
)
rules(
    "entering",
    {
        "~ enters <arrival> .": _entering,
        "~ escapes <arrival> .": lambda outcomes: _entering(outcomes, Is(THIS, Marked("Escape"))),
        "~ enters <arrival> if <condition> .": _entering,
        "~ enters <arrival> unless <condition> .": lambda outcomes, condition: _entering(outcomes, Untrue(condition)),
        "if <condition> , ~|it enters <arrival> .": lambda condition, outcomes: _entering(outcomes, condition),
        "as ~|it enters , <first_choice> .": lambda effect: _entering((AsItHappens(effect),)),
        "as ~ enters , you may <cost> . if you don't , it|~ enters tapped .": lambda cost: _entering(
            (EnterTapped(cost),)
        ),
        "you may have ~ enter as a copy of any|a|an <permanent> [on the battlefield] [, except <exceptions>] .": _copy,
    },
)
rules("permanents_line", {"<entering>": lambda make: make, "<entering> <entering>": together})
rules("standing", {"<group> enter|enters <arrival>": _others})
