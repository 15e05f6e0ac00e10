"""Instructions about permanents."""

from dataclasses import replace

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Card
from game.abilities.queries import Choice, Memo, Selector
from game.abilities.terms import ENERGY, POISON
from game.abilities.vocabulary.frames import emblem
from game.abilities.wording import amounts, continuous, descriptions, nouns
from game.abilities.wording.english import listed, prose, spaced, with_article
from game.abilities.wording.instructions import clauses, words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, WordingError, clause

_CHOOSERS = q.ControlledBy(q.Recall(Memo.CHOOSER))


def _plainly(verb: str, what: Selector | Choice, scope: Scope) -> Clause:
    return clause(nouns.doer(what, scope), verb, nouns.acted_on(what, scope).text)


@words_for(e.Destroy)
def _destroy(effect: e.Destroy, scope: Scope) -> Clause | list[Clause]:
    if isinstance(effect.what, Choice) and effect.what.in_turn:
        choosing = clauses(e.Choose(effect.what), scope)
        scope.topic = None
        return choosing + clauses(e.Destroy(q.Recall(Memo.CHOSEN), effect.beyond_regeneration), scope)
    who, things = nouns.doer(effect.what, scope), nouns.acted_on(effect.what, scope)
    scope.remember_result(things, "destroyed", things.kind)
    for_good = things.pronoun.does("can't be regenerated") if effect.beyond_regeneration else ""
    return clause(who, "destroy", prose(things.text, for_good))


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
    return clause(who, "sacrifice", things.text, picker, effect.detail and f"to {effect.detail}")


@words_for(e.Tap)
def _tap(effect: e.Tap, scope: Scope) -> Clause:
    return _plainly("tap", effect.what, scope)


@words_for(e.Untap)
def _untap(effect: e.Untap, scope: Scope) -> Clause:
    return _plainly("untap", effect.what, scope)


@words_for(e.TurnFaceUp)
def _turn_face_up(effect: e.TurnFaceUp, scope: Scope) -> Clause:
    return clause(nouns.doer(effect.what, scope), "turn", nouns.acted_on(effect.what, scope).text, "face up")


@words_for(e.GetEmblem)
def _get_emblem(effect: e.GetEmblem, scope: Scope) -> Clause:
    if not effect.emblem.abilities or effect.emblem != emblem(*effect.emblem.abilities):
        raise WordingError(effect)
    who = nouns.actor(effect.who, scope)
    granted = continuous.granted_abilities(effect.emblem.abilities, Phrase("", "emblem"), scope)
    return clause(who, "get an emblem with", granted, says_you=True)


@words_for(e.Regenerate)
def _regenerate(effect: e.Regenerate, scope: Scope) -> Clause:
    return _plainly("regenerate", effect.what, scope)


@words_for(e.RemoveFromCombat)
def _remove_from_combat(effect: e.RemoveFromCombat, scope: Scope) -> Clause:
    return clause(YOU, "remove", nouns.acted_on(effect.what, scope).text, "from combat")


@words_for(e.ExchangeControl)
def _exchange_control(effect: e.ExchangeControl, scope: Scope) -> Clause:
    sides = (effect.first, effect.second)
    if any(isinstance(side, Choice) and (side.by != q.You() or side.optional) for side in sides):
        raise WordingError(effect)
    return clause(YOU, "exchange control of", listed([nouns.acted_on(side, scope).text for side in sides]))


@words_for(e.Attach)
def _attach(effect: e.Attach, scope: Scope) -> Clause:
    return clause(YOU, "attach", nouns.acted_on(effect.what, scope).text, "to", nouns.noun(effect.to, scope).text)


@words_for(e.Create)
def _create(effect: e.Create, scope: Scope) -> Clause:
    who = YOU if effect.who == q.You() else nouns.actor(effect.who, scope)
    number, tail = amounts.count(effect.count, scope)
    plural = number != "a"
    are_several = effect.count != 1 or effect.against is not None or not isinstance(effect.who, q.Naming)
    if effect.size is not None:
        scope.topic = None  # "Its" would be taken for the token.
    size, meaning = ("", "") if effect.size is None else amounts.lettered(effect.size, scope)
    that = Phrase("that", plural=plural)
    before = ""
    if isinstance(effect.token, Card) and not effect.token.cost:
        before, after = continuous.characteristics(effect.token, size, scope)
    elif size:
        raise WordingError(effect)
    else:
        original = _original(effect.token, scope)
        are_several = are_several or original.plural or original.text.startswith("each ")
        copies = "that are copies of" if plural else "that's a copy of"
        after = f"copy of {nouns.each_of(original)}" if original.plural and not plural else f"{copies} {original.text}"
    states = ["attacking"] if effect.attacking is True else []
    victim = None if isinstance(effect.attacking, bool) else effect.attacking
    for state, other in (("attacking", victim), ("blocking", effect.blocking), ("attached to", effect.attached_to)):
        if other is not None:
            states.append(f"{state} {nouns.noun(other, scope, in_full=True).text}")
    state = that.does(f"be {listed(states)}").replace("that is", "that's") if states else ""
    if state and not before:
        state = f"and {state}"
    exception = f", except {'they are' if plural else 'it is'} not legendary" if effect.not_legendary else ""
    if effect.but:
        copy = that.pronoun
        differences = copy.does(*continuous.predicates_of(copy, effect.but, None, scope))
        exception += f" and {differences}" if exception else f", except {differences}"
    if effect.against is not None:
        foes = nouns.each_of(nouns.noun(effect.against, scope.aside(), descriptions.EVERY))
        duty = (
            "that player or a planeswalker they control" if effect.attacking else "that attacks them this turn if able"
        )
        state = spaced(state, duty, f"(one for {foes})")
    tokens = spaced("tapped" if effect.tapped else "", before, "tokens" if plural else "token", after, state)
    made = replace(Phrase("", "token", are_several).again, fate="created")
    # After several players have made them, "they" would be the players.
    scope.remember(Memo.RESULT, made, as_topic=isinstance(effect.who, q.Naming))
    return clause(who, "create", f"{number} {tokens}" if plural else with_article(tokens), tail, exception, meaning)


def _original(token: Card | Selector, scope: Scope) -> Phrase:
    return Phrase(f"the card {token.name}") if isinstance(token, Card) else nouns.noun(token, scope)


def _bearers(what: Selector, scope: Scope) -> str:
    things = nouns.noun(what, scope)
    return f"each of {things.text}" if things.plural else things.text


@words_for(e.AddCounters)
def _add_counters(effect: e.AddCounters, scope: Scope) -> Clause:
    if effect.kind in (ENERGY, POISON):
        who = nouns.actor(effect.what, scope)
        return clause(who, "get", *amounts.counters(effect.amount, effect.kind, scope), says_you=True)
    bearers = _bearers(effect.what, scope)
    scope.remember(Memo.CANDIDATE, Phrase("it"), as_topic=False)
    counters, tail = amounts.counters(effect.amount, effect.kind, scope)
    return clause(YOU, "put", counters, "on", bearers, tail)


@words_for(e.RemoveCounters)
def _remove_counters(effect: e.RemoveCounters, scope: Scope) -> Clause:
    if (effect.kind, effect.what) == (ENERGY, q.You()):
        return clause(YOU, "pay", *amounts.counted(effect.amount, "energy counter", scope))
    bearers = _bearers(effect.what, scope)
    counters, tail = amounts.counted(effect.amount, f"{effect.kind} counter", scope)
    return clause(YOU, "remove", counters, "from", bearers, tail)


@words_for(e.MoveCounters)
def _move_counters(effect: e.MoveCounters, scope: Scope) -> Clause:
    source, onto = nouns.noun(q.This(), scope), nouns.noun(effect.onto, scope, descriptions.ANY)
    counters = f"any number of {effect.kind} counters"
    if effect.count is not None:
        counters, _ = amounts.counted(effect.count, f"{effect.kind} counter", scope)
    return clause(YOU, "move", counters, "from", source.text, "onto", onto.text)


@words_for(e.Apply)
def _apply(effect: e.Apply, scope: Scope) -> list[Clause]:
    return continuous.lasting(effect.what, effect.changes, effect.duration, scope)


@words_for(e.Transform)
def _transform(effect: e.Transform, scope: Scope) -> Clause:
    return clause(YOU, "transform", nouns.acted_on(effect.what, scope).text)


@words_for(e.PhaseOut)
def _phase_out(effect: e.PhaseOut, scope: Scope) -> Clause:
    return clause(nouns.acted_on(effect.what, scope), "phase out")
