"""The parts of a description that go after its noun: "with flying", "that entered this turn"."""

from __future__ import annotations

from dataclasses import replace

from game.abilities import queries as q
from game.abilities.queries import Memo, Selector, Status
from game.abilities.terms import COLOR_NAMES
from game.abilities.wording import amounts, conditions, descriptions, nouns
from game.abilities.wording.english import spaced, with_article
from game.abilities.wording.phrases import Phrase, Scope, WordingError

_TRAITS = {"cost": "mana cost", "card_types": "card types"}
# Stands for "who" or "that" while a Where is tried as a relative clause.
RELATIVE = "<who>"


def protection(against: Selector, scope: Scope) -> str:
    if isinstance(against, q.HasColor):
        return f"protection from {COLOR_NAMES[against.color] if against.color else 'the chosen color'}"
    if (word := descriptions.adjective(against)).endswith("colored"):
        return f"protection from {'each color' if word == 'colored' else word}"
    return f"protection from {nouns.noun(against, scope.aside(), descriptions.EVERY).text}"


def qualifier(part: Selector, scope: Scope, plural: bool) -> str:
    """The part as words that go after the noun."""
    that, one = Phrase("that", plural=plural), descriptions.ONE
    match part:
        case q.HasColor(None):
            return "of the chosen color"
        case q.HasType(None):
            return f"of {scope.chosen_type}"
        case q.HasStatus(Status.NEW_SINCE_UPKEEP):
            return f"that {conditions.NEWCOMER}"
        case q.HasProtection(against):
            return f"with {protection(against, scope)}"
        case q.Marked(mark):
            return f"if {conditions.marked(Phrase('it'), mark)}"
        case q.HasStatus(Status.ODD_POWER):
            return "with odd power"
        case q.Not(q.HasStatus(Status.ODD_POWER)):
            return "with even power"
        case q.HasStat(q.Stat.CARD_TYPES, comparison, amount):
            return f"with {conditions.how_many(comparison, amount, scope)} card types"
        case q.SameAs(trait, other):
            scope.topic = None
            return f"with the same {_TRAITS.get(trait, trait)} as {nouns.noun(other, scope, one).text}"
        case q.SharesWith(trait, other):
            scope.topic = None
            return f"that {'share' if plural else 'shares'} a {trait} with {nouns.noun(other, scope, one).text}"
        case q.Not(q.IsPlayer(opponent=True)):
            return "on your team"
        case q.Not(q.SharesWith(trait, other)):
            return f"that {'share' if plural else 'shares'} no {trait} with {nouns.noun(other, scope, one).text}"
        case q.Attacking(whom):
            return f"attacking {nouns.noun(whom, scope, one).text}"
        case q.Blocking(what):
            return f"blocking {nouns.noun(what, scope, one).text}"
        case q.HasStatus(Status.ACTIVE):
            return "whose turn it is"
        case q.HasKeyword(keyword):
            return f"with {keyword}"
        case q.HasCounter(kind):
            return f"with {with_article(spaced(kind or '', 'counter'))} on {that.pronoun.text}"
        case q.Not(q.HasKeyword() | q.HasCounter() | q.HasProtection() as inner):
            return qualifier(inner, scope, plural).replace("with", "without", 1)
        case q.HasStat(stat, "==", q.StatOf(measured, _, "greatest" | "least") as extreme) if measured is stat:
            return f"with {amounts.value(extreme, scope)}"
        case q.HasStat(stat, comparison, amount):
            scope.topic = None  # "Its" would be taken for the thing being described.
            return f"with {stat} {amounts.compared(comparison, amount, scope)}"
        case q.CastFrom(zone):
            return spaced("you cast", descriptions.cast_from(zone))
        case q.Targeting(what, only):
            return that.does(spaced("target", "only" if only else "", nouns.noun(what, scope, one, in_full=True).text))
        case q.Where(q.Compare(q.CountersOn(kind, q.Recall(Memo.CANDIDATE)), comparison, amount)):
            return f"with {conditions.how_many(comparison, amount, scope)} {kind} counters on {that.pronoun.text}"
        case q.Where(condition):
            return _relative_clause(condition, that, scope)
    raise WordingError(part)


def _relative_clause(condition: q.Condition, that: Phrase, scope: Scope) -> str:
    trial = replace(scope.aside(), topic=None, actor=None)
    trial.remember(Memo.CANDIDATE, replace(that, text=RELATIVE), as_topic=False)
    words = conditions.condition(condition, trial)
    if words.startswith(f"{RELATIVE} ") and words.count(RELATIVE) == 1:
        return words
    scope.remember(Memo.CANDIDATE, that.pronoun)
    return f"if {conditions.condition(condition, scope)}"
