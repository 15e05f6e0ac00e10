"""Instructions that sequence, branch, choose and wait."""

from dataclasses import replace

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Triggered
from game.abilities.node import walk
from game.abilities.queries import Memo
from game.abilities.wording import events, nouns
from game.abilities.wording.conditions import condition
from game.abilities.wording.english import number_word, prose, sentence, spaced
from game.abilities.wording.instructions import chained, clauses, dependent, passage, predicate, spoken, words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, clause, verbatim


@words_for(e.Sequence)
def _sequence(effect: e.Sequence, scope: Scope) -> list[Clause]:
    return [each for part in effect.effects for each in clauses(part, scope)]


@words_for(e.If)
def _if(effect: e.If, scope: Scope) -> Clause:
    if scope.opens_trigger is effect:
        # Straight after a trigger, "if" would read as an intervening one (603.4).
        then = dependent(clauses(effect.then, scope))
        first, _, rest = (then, "", "") if '"' in then else then.partition(". ")
        words = prose(f"{first} if {condition(effect.condition, scope)}", rest)
    else:
        words = f"if {condition(effect.condition, scope)}, {dependent(clauses(effect.then, scope))}"
    if effect.otherwise is None:
        return verbatim(words)
    scope.topic = None
    return verbatim(prose(words, f"otherwise, {dependent(clauses(effect.otherwise, scope))}"))


@words_for(e.May)
def _may(effect: e.May, scope: Scope) -> Clause:
    if effect.otherwise is not None and effect.then is None:
        penalty = dependent(clauses(effect.otherwise, scope))
        is_same_player = scope.actor is not None and nouns.are_same(effect.who, scope.actor)
        who = nouns.actor(effect.who, scope)
        action, rest = _option(who, effect.action, scope)
        subject = who.pronoun if is_same_player else who
        words = f"{penalty} unless {subject.does(action)}"
    else:
        who = nouns.actor(effect.who, scope)
        action, rest = _option(who, effect.action, scope)
        words = f"{who.subject} may {action}"
    they = who.pronoun.subject
    if effect.then is not None:
        rest += clauses(effect.then, scope)
    accepted = f"if {they} do, {dependent(rest)}" if rest else ""
    declined = ""
    if effect.then is not None and effect.otherwise is not None:
        declined = f"if {they} don't, {dependent(clauses(effect.otherwise, scope))}"
    return verbatim(prose(words, accepted, declined))


def _option(who: Phrase, action: e.Effect, scope: Scope) -> tuple[str, list[Clause]]:
    """What somebody may do, starting with a bare verb, and the clauses that follow if they do."""
    scope.remember(Memo.CHOOSER, who.pronoun)
    first, *rest = chained(clauses(action, scope))
    if first.subject is None:
        return f"choose this: {spoken(first)}", rest
    if first.subject.key == who.key or isinstance(action, e.PayMana):
        return predicate(first), rest
    return f"have {first.subject.text} {predicate(first)}", rest


@words_for(e.ForEach)
def _for_each(effect: e.ForEach, scope: Scope) -> Clause:
    things = nouns.noun(effect.what, scope)
    each = things.text if things.text.startswith("each ") else f"each of {things.text}"
    scope.remember(Memo.PLAYER if things.is_player else Memo.SUBJECT, replace(things, plural=False).again)
    return verbatim(f"for {each}, {dependent(clauses(effect.effect, scope))}")


@words_for(e.Modal)
def _modal(effect: e.Modal, scope: Scope) -> Clause:
    lines = [f"choose {number_word(effect.count)} —"]
    for mode in effect.modes:
        scope.topic = scope.actor = None
        lines.append(f"• {sentence(passage(mode, scope))}")
    return verbatim("\n".join(lines))


@words_for(e.Delay)
def _delay(effect: e.Delay, scope: Scope) -> Clause:
    later = effect.trigger
    opening = events.trigger(later.events, later.batched, scope, delayed=True)
    words = consequence(later, scope)
    is_short = opening.startswith("at ") and not {",", "."} & set(words)
    return verbatim(f"{words} {opening}" if is_short else f"{opening}, {words}")


@words_for(e.Reflex)
def _reflex(effect: e.Reflex, scope: Scope) -> Clause:
    return verbatim(f"when you do, {consequence(effect.trigger, scope)}")


def consequence(ability: Triggered, scope: Scope) -> str:
    """A triggered ability from its first comma on."""
    scope.expect_targets(ability.effect)
    scope.opens_trigger = next(node for node in walk(ability.effect) if not isinstance(node, e.Sequence))
    proviso = "" if ability.condition is None else f"if {condition(ability.condition, scope)},"
    return spaced(proviso, passage(ability.effect, scope))


@words_for(e.Choose)
def _choose(effect: e.Choose, scope: Scope) -> Clause:
    return clause(nouns.doer(effect.what, scope), "choose", nouns.acted_on(effect.what, scope).text)


@words_for(e.ChooseColor)
def _choose_color(effect: e.ChooseColor, scope: Scope) -> Clause:
    return clause(YOU, "choose a color")


@words_for(e.Note)
def _note(effect: e.Note, scope: Scope) -> Clause:
    who, things = nouns.doer(effect.what, scope), nouns.acted_on(effect.what, scope)
    is_choice = isinstance(effect.what, q.Choice)
    name = things.again.text.partition(" ")[2]
    scope.known[q.Noted()] = replace(things, text=f"the {'chosen' if is_choice else 'noted'} {name}", key=q.Noted())
    return clause(who, "choose" if is_choice else "note", things.text)
