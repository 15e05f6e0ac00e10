"""Continuous effects: who is affected, what changes, and for how long."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.abilities import changes as c
from game.abilities import queries as q
from game.abilities.definitions import Ability, Card
from game.abilities.queries import Selector
from game.abilities.terms import COLOR_NAMES, Keyword
from game.abilities.wording import abilities, amounts, conditions, descriptions, nouns, rules
from game.abilities.wording.english import listed, plural_of, spaced, with_article
from game.abilities.wording.instructions import spoken
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, WordingError, clause, verbatim

_PERIODS = {c.Until.END_OF_TURN: "this turn", c.Until.END_OF_COMBAT: "this combat"}
_FORM_CHANGES = (c.AddTypes, c.SetSize, c.SetColors)


def lasting(what: Selector, changes: Sequence[c.Change], duration: c.Duration | None, scope: Scope) -> list[Clause]:
    """A duration of None is that of a static ability."""
    quotes = any(isinstance(change, c.Grant) and not isinstance(change.ability, Keyword) for change in changes)
    if duration not in (None, c.Until.FOREVER) and (quotes or isinstance(duration, c.DuringNextTurn)):
        scope.topic = None
        opening = _duration(duration, changes, scope)
        said = _clauses(what, changes, duration, scope)
        return [verbatim(f"{opening}, {listed(map(spoken, said)).replace(rules.WHEN, '')}")]
    *most, last = _clauses(what, changes, duration, scope)
    ending = _duration(duration, changes, scope)
    *earlier, final = last.predicates
    if most or earlier or rules.WHEN not in final:
        final = spaced(final, ending)
    else:
        final = final.replace(rules.WHEN, f" {ending}" if ending else "")
    last = replace(last, predicates=tuple(each.replace(rules.WHEN, "") for each in (*earlier, final)))
    return [verbatim(listed(map(spoken, (*most, last))).replace(rules.WHEN, ""))] if most else [last]


def _duration(duration: c.Duration | None, changes: Sequence[c.Change], scope: Scope) -> str:
    match duration:
        case None | c.Until.FOREVER:
            return ""
        case c.Until() if duration in _PERIODS and all(isinstance(change, c.RuleChange) for change in changes):
            return _PERIODS[duration]
        case c.Until():
            return f"until {duration}"
        case c.AsLongAs(condition):
            return f"for as long as {conditions.condition(condition, scope)}"
        case c.DuringNextTurn(whose):
            return f"during {nouns.noun(whose, scope).possessive} next turn"
    raise WordingError(duration)


def _clauses(what: Selector, changes: Sequence[c.Change], duration: c.Duration | None, scope: Scope) -> list[Clause]:
    said = []
    predicated = []
    for change in changes:
        if isinstance(change, c.YouControl):
            things = nouns.acted_on(what, scope).text
            said.append(clause(YOU, "gain control of" if duration else "control", things, says_you=duration is None))
        elif isinstance(change, c.Replace) and not rules.changes_entering(change):
            said.append(rules.replacement(what, change, scope))
        else:
            predicated.append(change)
    if predicated:
        subject = _subject(what, predicated, scope)
        predicates = _predicates(subject, predicated, duration, scope)
        if subject.plural and isinstance(what, q.Target):
            predicates[0] = predicates[0] if not predicates[0].startswith("get ") else f"each {predicates[0]}"
        said.append(Clause(subject, tuple(predicates), says_you=True, in_order=False))
    return said


def _subject(what: Selector, changes: Sequence[c.Change], scope: Scope) -> Phrase:
    if not any(isinstance(change, c.ChangeCost) for change in changes):
        return nouns.noun(what, scope, descriptions.EVERY, in_full=what == q.You())
    if what == q.This():
        return replace(scope.this, text="this spell")
    return nouns.noun(what, scope, replace(descriptions.EVERY, head="spell", control="cast"))


def _predicates(subject: Phrase, changes: Sequence[c.Change], duration: c.Duration | None, scope: Scope) -> list[str]:
    is_static = duration is None
    form = [change for change in changes if isinstance(change, _FORM_CHANGES)]
    granted = [change.ability for change in changes if isinstance(change, c.Grant)]
    predicates: list[str] = []
    for change in changes:
        match change:
            case c.AddTypes() | c.SetSize() | c.SetColors():
                if change is form[0]:
                    predicates += _new_form(subject, form, "be" if is_static else "become", scope)
            case c.Grant(ability):
                if ability is granted[0]:
                    predicates.append(f"{'have' if is_static else 'gain'} {_abilities(granted, subject, scope)}")
            case c.ModifySize(power, toughness):
                predicates.append(spaced("get", *amounts.size(power, toughness, scope, signed=True)))
            case c.LoseAbilities():
                predicates.append("lose all abilities")
            case c.CopyOf(original):
                name = original.name if isinstance(original, Card) else nouns.noun(original, scope).text
                predicates.append(
                    f"{'be' if is_static else 'become'} {'copies' if subject.plural else 'a copy'} of {name}"
                )
            case _:
                predicate = rules.rule(change, subject, duration in _PERIODS, scope)
                if predicates and predicate.startswith("can't ") and predicates[-1].startswith("can't "):
                    predicates[-1] += f" or {predicate.partition(' ')[2]}"
                else:
                    predicates.append(predicate)
    return predicates


def _new_form(subject: Phrase, changes: Sequence[c.Change], verb: str, scope: Scope) -> list[str]:
    size = meaning = colors = ""
    types: list[str] = []
    for change in changes:
        match change:
            case c.SetSize(power, toughness):
                size, meaning = amounts.size(power, toughness, scope, signed=False)
            case c.SetColors(letters):
                colors = _colors(letters)
            case c.AddTypes(card_types, subtypes):
                types += [*subtypes, *map(descriptions.type_word, card_types)]
    if not types:
        sized = [spaced("have base power and toughness", size, meaning)] if size else []
        return [f"{verb} {colors}", *sized] if colors else sized
    noun = spaced(size, colors, *types[:-1], plural_of(types[-1]) if subject.plural else types[-1])
    kept = f"in addition to {subject.pronoun.possessive} other types"
    return [spaced(verb, noun if subject.plural else with_article(noun), meaning, kept)]


def _colors(letters: str) -> str:
    return listed(COLOR_NAMES[letter] for letter in letters) if letters else "colorless"


def _abilities(granted: Sequence[Ability], holder: Phrase, scope: Scope) -> str:
    keywords = [ability.value for ability in granted if isinstance(ability, Keyword)]
    quoted = [
        '"{}"'.format(abilities.ability(ability, scope.granted_to(holder)).replace('"', "'"))
        for ability in granted
        if not isinstance(ability, Keyword)
    ]
    return listed([*keywords, *quoted])


def characteristics(token: Card, scope: Scope) -> tuple[str, str]:
    """The words before and after "token"."""
    if token.cost or token.loyalty is not None:
        raise WordingError(token)
    size = "" if token.power is None and token.toughness is None else f"{token.power}/{token.toughness}"
    supertypes, types = (map(descriptions.type_word, words) for words in (token.supertypes, token.types))
    before = spaced(*supertypes, size, _colors(token.colors), *token.subtypes, *types)
    name = "" if token.name == spaced(*token.subtypes, "Token") else f"named {token.name.removesuffix(' Token')}"
    holder = Phrase("", "token")
    return before, spaced(name, f"with {_abilities(token.abilities, holder, scope)}" if token.abilities else "")
