"""Instructions about permanents."""

from dataclasses import replace

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Card
from game.abilities.queries import Choice, Memo, Selector
from game.abilities.wording import amounts, continuous, descriptions, nouns
from game.abilities.wording.english import spaced, with_article
from game.abilities.wording.instructions import words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, clause

_CHOOSERS = q.ControlledBy(q.Recall(Memo.CHOOSER))


def _plainly(verb: str, what: Selector | Choice, scope: Scope) -> Clause:
    return clause(nouns.doer(what, scope), verb, nouns.acted_on(what, scope).text)


@words_for(e.Destroy)
def _destroy(effect: e.Destroy, scope: Scope) -> Clause:
    who, things = nouns.doer(effect.what, scope), nouns.acted_on(effect.what, scope)
    scope.remember_result(things, "destroyed", things.kind)
    return clause(who, "destroy", things.text)


@words_for(e.Sacrifice)
def _sacrifice(effect: e.Sacrifice, scope: Scope) -> Clause:
    who, what = nouns.actor(effect.who, scope), effect.what
    picker = ""
    if isinstance(what, Choice):
        is_own = nouns.are_same(what.by, effect.who)
        things = nouns.acted_on(what, scope, *([_CHOOSERS] if is_own else []))
        picker = "" if is_own else f"of {nouns.whose(what.by, scope)} choice"
    else:
        things = nouns.acted_on(what, scope)
    scope.remember_result(things, "sacrificed", things.kind)
    return clause(who, "sacrifice", things.text, picker)


@words_for(e.Tap)
def _tap(effect: e.Tap, scope: Scope) -> Clause:
    return _plainly("tap", effect.what, scope)


@words_for(e.Untap)
def _untap(effect: e.Untap, scope: Scope) -> Clause:
    return _plainly("untap", effect.what, scope)


@words_for(e.Regenerate)
def _regenerate(effect: e.Regenerate, scope: Scope) -> Clause:
    return _plainly("regenerate", effect.what, scope)


@words_for(e.Attach)
def _attach(effect: e.Attach, scope: Scope) -> Clause:
    return clause(YOU, "attach", nouns.acted_on(effect.what, scope).text, "to", nouns.noun(effect.to, scope).text)


@words_for(e.Create)
def _create(effect: e.Create, scope: Scope) -> Clause:
    number, tail = amounts.count(effect.count, scope)
    plural = number != "a"
    if isinstance(effect.token, Card):
        before, after = continuous.characteristics(effect.token, scope)
    else:
        original = nouns.noun(effect.token, scope).text
        before, after = "", f"that are copies of {original}" if plural else f"that's a copy of {original}"
    tokens = spaced("tapped" if effect.tapped else "", before, "tokens" if plural else "token", after)
    scope.remember(Memo.RESULT, replace(Phrase("", "token", effect.count != 1).again, fate="created"))
    return clause(YOU, "create", f"{number} {tokens}" if plural else with_article(tokens), tail)


def _bearers(what: Selector, scope: Scope) -> str:
    things = nouns.noun(what, scope)
    return f"each of {things.text}" if things.plural else things.text


@words_for(e.AddCounters)
def _add_counters(effect: e.AddCounters, scope: Scope) -> Clause:
    bearers = _bearers(effect.what, scope)
    counters, tail = amounts.counted(effect.amount, f"{effect.kind} counter", scope)
    return clause(YOU, "put", counters, "on", bearers, tail)


@words_for(e.RemoveCounters)
def _remove_counters(effect: e.RemoveCounters, scope: Scope) -> Clause:
    bearers = _bearers(effect.what, scope)
    counters, tail = amounts.counted(effect.amount, f"{effect.kind} counter", scope)
    return clause(YOU, "remove", counters, "from", bearers, tail)


@words_for(e.MoveCounters)
def _move_counters(effect: e.MoveCounters, scope: Scope) -> Clause:
    source, onto = nouns.noun(q.This(), scope), nouns.noun(effect.onto, scope, descriptions.ANY)
    return clause(YOU, f"move any number of {effect.kind} counters from", source.text, "onto", onto.text)


@words_for(e.Apply)
def _apply(effect: e.Apply, scope: Scope) -> list[Clause]:
    return continuous.lasting(effect.what, effect.changes, effect.duration, scope)
