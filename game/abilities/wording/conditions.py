"""Conditions, as the words that follow "if" or "as long as"."""

from __future__ import annotations

import re
from dataclasses import replace

from game.abilities import queries as q
from game.abilities.queries import Comparison, Condition, Memo, Selector, Status
from game.abilities.terms import Zone
from game.abilities.wording import amounts, descriptions, events, nouns, qualifiers
from game.abilities.wording.english import listed, number_word, ordinal, past, plural_of, spaced
from game.abilities.wording.phrases import Phrase, Scope, WordingError

_QUANTITIES = {"<": "fewer than {}", "<=": "{} or fewer", "==": "exactly {}", ">=": "{} or more", ">": "more than {}",
               "!=": "more or fewer than {}"}  # fmt: skip
_RESULT = q.Recall(Memo.RESULT)
_YOUR_OWN = q.OwnedBy(q.You())
# Marks that have a verb of their own.
PARTICIPLES = {"Kicker": "kicked", "Unearth": "unearthed"}
NEWCOMER = "came under its controller's control since their last upkeep began"


def condition(test: Condition, scope: Scope) -> str:
    match test:
        case q.Both() | q.Either():
            return _joined(test, scope)
        case q.Untrue(q.Is(q.This() | q.You() as what, description)):
            return _fits(what, ~description, scope)
        case q.Untrue(q.Compare(q.Count() as count, ">=", 1)) if ~q.This() in descriptions.parts_of(count.what):
            return condition(q.Compare(count, "==", 0), scope)
        case q.Untrue(inner):
            return f"it isn't true that {condition(inner, scope)}"
        case q.Is(what, description):
            return _fits(what, description, scope)
        case q.Compare(
            q.Count(q.AllOf((kind, q.ControlledBy(one)))), ">", q.Count(q.AllOf((same, q.ControlledBy(other))))
        ) if kind == same:
            things = descriptions.describe(kind, scope, descriptions.EVERY).text
            return nouns.noun(one, scope, descriptions.ONE).does(
                f"control more {things} than {nouns.noun(other, scope).text}"
            )
        case q.Compare(q.Count(what), comparison, int(number)):
            return _there_are(what, _quantity(comparison, number), scope)
        case q.Compare(q.Occurrences(measure="amount" | "amount for one") as occurrences, comparison, int(number)):
            so_much = descriptions.Form(_QUANTITIES[comparison].format(number))
            return events.in_the_past(occurrences, scope, so_much)
        case q.Compare(q.Occurrences() as occurrences, comparison, int(number)):
            return events.in_the_past(occurrences, scope, _quantity(comparison, number))
        case q.Compare(q.Activations(), comparison, int(number)):
            scope.topic = None
            return f"this ability has been activated {how_many(comparison, number, scope)} times this turn"
        case q.Compare(q.Variety() as variety, comparison, int(number)):
            return f"there are {how_many(comparison, number, scope)} {amounts.variety(variety, scope)}"
        case q.Compare(q.Resolutions(), "==", int(number)):
            return f"this is the {ordinal(number)} time this ability has resolved this turn"
        case q.Compare(q.TurnNumber(), ">", 1):
            return "it's not the first turn of the game"
        case q.Compare(q.StatOf() as left, comparison, q.StatOf() as right):
            words = f"{amounts.value(left, scope)} is {amounts.compared(comparison, right, scope)}"
            scope.topic = None  # "It" could be either.
            return words
        case q.Compare(left, comparison, right):
            return f"{amounts.value(left, scope)} is {amounts.compared(comparison, right, scope)}"
    raise WordingError(test)


def _joined(test: q.Both | q.Either, scope: Scope) -> str:
    """A shared opening is said once: "you control an artifact and a land"."""

    def members(part: Condition) -> list[Condition]:
        if isinstance(part, q.Both | q.Either) and type(part) is type(test):
            return members(part.first) + members(part.second)
        return [part]

    parts = members(test)
    first, *others = (condition(part, scope) for part in parts)
    opening = re.match(r".*? (controls?|has|have) ", first)
    is_mixed = any(isinstance(part, q.Both | q.Either) for part in parts)
    if opening and not is_mixed and all(other.startswith(opening[0]) for other in others):
        others = [other.removeprefix(opening[0]) for other in others]
    joiner = "and" if isinstance(test, q.Both) else "or"
    return f", {joiner} ".join((first, *others)) if is_mixed else listed((first, *others), joiner)


def how_many(comparison: Comparison, amount: q.Amount, scope: Scope) -> str:
    number = number_word(amount) if isinstance(amount, int) else amounts.value(amount, scope)
    return _QUANTITIES[comparison].format(number)


def marked(thing: Phrase, mark: str, was: str = "was") -> str:
    if thing.key == q.This() and thing.kind == "spell" and not thing.is_pronoun:
        thing = replace(thing, text="this spell")
    if mark.startswith("{"):
        return f"{mark} {was} spent to cast {thing.text}"
    if mark in PARTICIPLES:
        return f"{thing.subject} {was} {PARTICIPLES[mark]}"
    if mark.islower():  # A state, such as "monstrous". The marks of costs are their keywords.
        return thing.does(f"be {mark}" if was == "was" else f"be not {mark}")
    return f"{thing.possessive} {mark.lower()} cost {was} paid"


def _quantity(comparison: Comparison, number: int) -> descriptions.Form:
    if (comparison, number) == (">=", 1):
        return descriptions.ONE
    quantity = "no" if (comparison, number) == ("==", 0) else _QUANTITIES[comparison].format(number_word(number))
    return descriptions.Form(quantity, plural=number != 1 or quantity.startswith("one or"))


def _there_are(what: Selector, form: descriptions.Form, scope: Scope) -> str:
    is_any = form == descriptions.ONE
    form = replace(form, preposition="in")
    parts = descriptions.parts_of(what)
    match parts:
        case (q.Recall() as thing, q.HasCounter() as counter) if is_any:
            return _fits(thing, counter, scope)
        case (q.InZone(Zone.HAND), q.OwnedBy(owner)) if isinstance(owner, q.Naming):
            cards = descriptions.describe(q.HasStatus(Status.CARD), scope, form)
            return nouns.noun(owner, scope).does(f"have {cards.text} in hand")
    if _RESULT in parts and _RESULT in scope.known:
        result = scope.known[_RESULT]
        rest, form = descriptions.without(what, _RESULT), replace(form, head=result.kind)
        if result.fate == "discarded" and _YOUR_OWN in parts:
            cards = descriptions.describe(descriptions.without(rest, _YOUR_OWN), scope, form)
            return f"you discarded {cards.text} this way"
        things = descriptions.describe(rest, scope, form)
        return spaced(things.subject, past(f"be {result.fate} this way", things.plural))
    if isinstance(what, q.Recall) and is_any:
        return f"there are any {plural_of(nouns.noun(what, scope).kind)}"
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
    is_attacking = any(isinstance(part, q.Attacking) for part in parts)
    where = "" if is_attacking or things.is_player or things.kind in ("card", "spell") else "on the battlefield"
    return spaced("there are" if things.plural else "there is", things.text, where)


def _fits(what: Selector, description: Selector, scope: Scope) -> str:
    if what == _RESULT and description == q.HasStatus(Status.CARD) and what in scope.known:
        return _there_are(description & what, descriptions.ONE, scope)
    match description:
        case q.Where(q.Compare(q.Count(q.AllOf((among, q.SameAs("card_types", other)))), ">=", int(number))) if (
            among == what == _RESULT and other == q.Recall(Memo.CANDIDATE) and what in scope.known
        ):
            return (
                f"{number_word(number)} cards with exactly the same card types were {scope.known[what].fate} this way"
            )
    is_in_view = what in (q.This(), q.Recall(Memo.CARDS), q.Recall(Memo.CHOSEN)) or isinstance(description, q.Marked)
    thing = nouns.noun(what, scope, descriptions.ONE, in_full=not is_in_view)
    if thing.plural and not thing.is_player:
        thing = replace(thing, text=f"any of {thing.text}", plural=False)
    match description:
        case q.You():
            return f"you're {'the ' if what == q.DefendingPlayer() else ''}{thing.text}"
        case q.Marked(mark):
            return marked(thing, mark)
        case q.Not(q.Marked(mark)):
            return marked(thing, mark, "wasn't")
        case q.HasStatus(Status.NEW_SINCE_UPKEEP):
            return f"{thing.subject} {NEWCOMER}"
        case q.HasStatus(Status.CAST_IN_MAIN_PHASE) if what == q.This():
            return "you cast this spell during your main phase"
        case q.HasStatus(Status.MONARCH):
            return thing.does("be the monarch")
        case q.HasStatus(Status.ODD_POWER):
            return f"{thing.possessive} power is odd"
        case q.Not(q.HasStatus(Status.ODD_POWER)):
            return f"{thing.possessive} power is even"
        case q.Not(q.HasType(str()) as lacked) if thing.kind == "card" and not thing.text.startswith("any of "):
            return thing.does(
                f"be not {descriptions.describe(lacked, scope.aside(), descriptions.Form(head='card')).text}"
            )
        case q.Not(q.HasStatus(Status.ACTIVE)):
            return f"it's not {thing.possessive} turn"
        case q.Not(q.HasCounter() | q.HasKeyword() | q.HasProtection() as inner):
            return thing.does(qualifiers.qualifier(inner, scope, thing.plural).replace("with", "don't have", 1))
        case q.HasStatus(Status.ACTIVE):
            return f"it's {thing.possessive} turn"
        case q.ControlledBy(who):
            return nouns.noun(who, scope, descriptions.ONE).does(f"control {thing.text}")
        case q.CastFrom(zone):
            return spaced("you cast", thing.text, descriptions.cast_from(zone))
        case q.InZone(zone):
            return thing.does(
                f"be {'on' if zone in (Zone.BATTLEFIELD, Zone.STACK) else 'in'} {descriptions.place(zone)}"
            )
        case q.HasCounter() | q.HasKeyword() | q.HasStat() | q.HasProtection():
            return thing.does(qualifiers.qualifier(description, scope, thing.plural).replace("with", "have", 1))
    adjectives = [descriptions.adjective(part) for part in descriptions.parts_of(description)]
    if all(adjectives):
        return thing.does(f"be {listed(adjectives)}")
    form = replace(descriptions.ONE, preposition="in", head="card" if thing.kind in ("card", "copy") else "")
    kind = nouns.noun(description, scope.aside(), form)
    return f"it's {kind.text}" if thing.text == "it" else thing.does(f"be {kind.text}")
