"""Instructions that choose something for later ones to use."""

from dataclasses import replace

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.queries import Choice, Memo
from game.abilities.terms import COLOR_NAMES
from game.abilities.wording import amounts, nouns
from game.abilities.wording.conditions import condition
from game.abilities.wording.english import listed, plural_of
from game.abilities.wording.instructions import words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, clause


@words_for(e.Choose)
def _choose(effect: e.Choose, scope: Scope) -> Clause:
    who, things = nouns.doer(effect.what, scope), nouns.acted_on(effect.what, scope)
    if things.is_player:
        scope.topic = None
    if not isinstance(effect.what, Choice):
        scope.remember(Memo.CHOSEN, replace(things, fate="chosen").again)
    return clause(who, "choose", things.text.replace("chosen at random", "at random"))


@words_for(e.ChooseColor)
def _choose_color(effect: e.ChooseColor, scope: Scope) -> Clause:
    limit = "" if effect.such_that is None else f"such that {condition(effect.such_that, scope)}"
    limit = limit.replace("the chosen color", "that color")
    other = effect.other_than and f"other than {listed(COLOR_NAMES[color] for color in effect.other_than)}"
    return clause(YOU, "choose a color", other, "at random" if effect.at_random else "", limit)


@words_for(e.ChooseCreatureType)
def _choose_creature_type(effect: e.ChooseCreatureType, scope: Scope) -> Clause:
    scope.chosen_type = "the chosen type"
    return clause(YOU, "choose a creature type")


@words_for(e.ChooseX)
def _choose_x(effect: e.ChooseX, scope: Scope) -> Clause:
    which = "a new value for X" if effect.highest == q.ValueOfX() else "a number X"
    highest = amounts.value(effect.highest, scope)
    scope.topic = None
    return clause(YOU, "choose", which, "at random" if effect.at_random else "", "from 0 to", highest)


@words_for(e.Remember)
def _remember(effect: e.Remember, scope: Scope) -> Clause:
    return clause(YOU, "note your choice", follows=True)


@words_for(e.Mark)
def _mark(effect: e.Mark, scope: Scope) -> Clause:
    state = effect.mark if effect.mark.islower() else f"marked with {effect.mark}"
    return clause(nouns.noun(q.This(), scope), "become", state)


@words_for(e.Note)
def _note(effect: e.Note, scope: Scope) -> list[Clause]:
    result = scope.known.get(q.Recall(Memo.RESULT))
    if result is not None and effect.what == q.Recall(Memo.RESULT):
        # This needs no words here: the ability that uses the cards says "exiled with this" (607.2a).
        fate = f"{result.fate} with {scope.this.text}"
        text = f"the {plural_of(result.kind)} {fate}"
        scope.known[q.Noted()] = Phrase(text, result.kind, True, q.Noted(), zone=result.zone, fate=fate)
        return []
    who, things = nouns.doer(effect.what, scope), nouns.acted_on(effect.what, scope)
    is_choice = isinstance(effect.what, Choice)
    name = f"the {'chosen' if is_choice else 'noted'} {things.again.text.partition(' ')[2]}"
    scope.known[q.Noted()] = replace(things, text=name, key=q.Noted(), fate="")
    return [clause(who, "choose" if is_choice else "note", things.text)]
