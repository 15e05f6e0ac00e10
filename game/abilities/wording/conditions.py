"""Conditions, as the words that follow "if" or "as long as"."""

from __future__ import annotations

from dataclasses import replace

from game.abilities import queries as q
from game.abilities.queries import Comparison, Condition, Memo, Selector, Status
from game.abilities.terms import Zone
from game.abilities.wording import amounts, descriptions, events, nouns
from game.abilities.wording.english import listed, number_word, spaced
from game.abilities.wording.phrases import Scope, WordingError

_QUANTITIES = {"<": "fewer than {}", "<=": "{} or fewer", "==": "exactly {}", ">=": "{} or more", ">": "more than {}"}
_RESULT = q.Recall(Memo.RESULT)


def condition(test: Condition, scope: Scope) -> str:
    match test:
        case q.Both(first, second):
            return f"{condition(first, scope)} and {condition(second, scope)}"
        case q.Is(what, description):
            return _fits(what, description, scope)
        case q.Compare(q.Count(what), comparison, int(number)):
            return _there_are(what, _quantity(comparison, number), scope)
        case q.Compare(q.Occurrences(patterns), comparison, int(number)):
            return f"{events.in_the_past(patterns, scope, _quantity(comparison, number))} this turn"
        case q.Compare(left, comparison, right):
            return f"{amounts.value(left, scope)} is {amounts.compared(comparison, right, scope)}"
    raise WordingError(test)


def _quantity(comparison: Comparison, number: int) -> descriptions.Form:
    if (comparison, number) == (">=", 1):
        return descriptions.ONE
    quantity = "no" if (comparison, number) == ("==", 0) else _QUANTITIES[comparison].format(number_word(number))
    return descriptions.Form(quantity, plural=number != 1 or quantity.startswith("one or"))


def _there_are(what: Selector, form: descriptions.Form, scope: Scope) -> str:
    is_any = form == descriptions.ONE
    form = replace(form, preposition="in")
    parts = descriptions.parts_of(what)
    if _RESULT in parts and _RESULT in scope.known:
        result = scope.known[_RESULT]
        things = descriptions.describe(descriptions.without(what, _RESULT), scope, replace(form, head=result.kind))
        return things.does(f"be {result.fate} this way")
    for part in parts:
        rest = descriptions.without(what, part)
        if isinstance(part, q.Naming) and is_any and len(parts) > 1:
            return _fits(part, rest, scope)
        if isinstance(part, q.Where) and is_any:
            scope.remember(Memo.CANDIDATE, descriptions.describe(rest, scope, form), as_topic=False)
            return condition(part.condition, scope)
    for part in parts:
        if isinstance(part, q.ControlledBy):
            # A count runs over everybody who fits, so "an opponent" would be wrong for more than one thing.
            who = nouns.noun(part.who, scope, descriptions.ONE if is_any else descriptions.EVERY)
            return who.does(f"control {descriptions.describe(descriptions.without(what, part), scope, form).text}")
    things = descriptions.describe(what, scope, form)
    where = "" if things.is_player or things.kind in ("card", "spell") else "on the battlefield"
    return spaced("there are" if things.plural else "there is", things.text, where)


def _fits(what: Selector, description: Selector, scope: Scope) -> str:
    thing = nouns.noun(what, scope, descriptions.ONE, in_full=what != q.This())
    match description:
        case q.HasStatus(Status.ACTIVE):
            return f"it's {thing.possessive} turn"
        case q.ControlledBy(who):
            return nouns.noun(who, scope, descriptions.ONE).does(f"control {thing.text}")
        case q.CastFrom(zone):
            return thing.subject + f" {'were' if thing.plural else 'was'} cast from {descriptions.place(zone)}"
        case q.InZone(zone):
            return thing.does(
                f"be {'on' if zone in (Zone.BATTLEFIELD, Zone.STACK) else 'in'} {descriptions.place(zone)}"
            )
        case q.HasCounter() | q.HasKeyword() | q.HasStat():
            return thing.does(descriptions.qualifier(description, scope, thing.plural).replace("with", "have", 1))
    adjectives = [descriptions.adjective(part) for part in descriptions.parts_of(description)]
    if all(adjectives):
        return thing.does(f"be {listed(adjectives)}")
    return thing.does(f"be {nouns.noun(description, scope, replace(descriptions.ONE, preposition='in')).text}")
