"""Continuous effects: who is affected, what changes, and for how long."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.abilities import changes as c
from game.abilities import queries as q
from game.abilities.definitions import Ability, Activated, Card, Protection, Static, Triggered
from game.abilities.queries import Selector
from game.abilities.terms import COLOR_NAMES, Deed, Keyword, Zone
from game.abilities.wording import abilities, amounts, conditions, descriptions, nouns, rules
from game.abilities.wording.english import listed, plural_of, spaced, uncapitalised, with_article
from game.abilities.wording.instructions import spoken
from game.abilities.wording.phrases import (
    YOU,
    Clause,
    Phrase,
    Scope,
    WordingError,
    clause,
    mentions_candidate,
    verbatim,
)

_PERIODS = {c.Until.END_OF_TURN: "this turn", c.Until.END_OF_COMBAT: "this combat"}
_FORM_CHANGES = (c.AddTypes, c.SetSize, c.SetColors)


def lasting(what: Selector, changes: Sequence[c.Change], duration: c.Duration | None, scope: Scope) -> list[Clause]:
    """A duration of None is that of a static ability."""
    if duration is c.Until.NEXT_UNTAP_STEP and tuple(changes) == (c.Cannot(Deed.UNTAP),):
        things = nouns.noun(what, scope, descriptions.EVERY)
        return [clause(things, f"don't untap during {things.pronoun.possessive} controller's next untap step")]
    quotes = any(isinstance(change, c.Grant) and not _is_keyword(change.ability) for change in changes)
    rule_changes = sum(isinstance(change, c.RuleChange) for change in changes)
    is_intricate = 0 < rule_changes < len(changes) or (rule_changes and duration is c.Until.YOUR_NEXT_TURN)
    if duration not in (None, c.Until.FOREVER) and (quotes or is_intricate or isinstance(duration, c.DuringNextTurn)):
        scope.topic = None
        opening = _duration(duration, changes, scope)
        said = _clauses(what, changes, duration, scope)
        return [verbatim(f"{opening}, {listed(map(spoken, said)).replace(rules.WHEN, '')}")]
    *most, last = _clauses(what, changes, duration, scope)
    ending = _duration(duration, changes, scope)
    *earlier, final = last.predicates
    if rules.WHEN not in final or ((most or earlier) and amounts.WHERE not in final):
        final = spaced(final, ending)
    else:
        final = final.replace(rules.WHEN, f" {ending}" if ending else "")
    last = replace(last, predicates=tuple(each.replace(rules.WHEN, "") for each in (*earlier, final)))
    return [verbatim(listed(map(spoken, (*most, last))).replace(rules.WHEN, ""))] if most else [last]


def _duration(duration: c.Duration | None, changes: Sequence[c.Change], scope: Scope) -> str:
    match duration:
        case c.Until.FOREVER if tuple(changes) == (c.Goaded(),):
            return "for the rest of the game"
        case c.Until.FOREVER if cards := _exiled_cards(changes, scope):
            return f"for as long as {cards.pronoun.does('remain')} exiled"
        case None | c.Until.FOREVER:
            return ""
        case c.Until() if duration in _PERIODS and all(isinstance(change, c.RuleChange) for change in changes):
            return _PERIODS[duration]
        case c.Until():
            return f"until {duration}"
        case c.AsLongAs(q.Is(q.Recall(q.Memo.RESULT) as result, q.ControlledBy(q.You()))) if (
            result in scope.known and scope.known[result].kind == "spell"
        ):
            return f"for as long as you control {scope.known[result].pronoun.text}"  # as permanents too (400.7a)
        case c.AsLongAs(condition):
            return f"for as long as {conditions.condition(condition, scope)}"
        case c.DuringNextTurn(whose):
            return f"during {nouns.noun(whose, scope).possessive} next turn"
    raise WordingError(duration)


def _exiled_cards(changes: Sequence[c.Change], scope: Scope) -> Phrase | None:
    """Those that the changes let you cast. A card that leaves exile is a new object (400.7)."""
    match changes:
        case (c.MayCast(q.Recall() as what),) if what in scope.known and scope.known[what].zone is Zone.EXILE:
            return scope.known[what]
    return None


def _clauses(what: Selector, changes: Sequence[c.Change], duration: c.Duration | None, scope: Scope) -> list[Clause]:
    said = []
    predicated = []
    for change in changes:
        if isinstance(change, c.YouControl):
            things = nouns.acted_on(what, scope)
            _remember_affected(things, scope)
            said.append(clause(YOU, "gain control of" if duration else "control", things.text, says_you=not duration))
        elif isinstance(change, c.Can) and change.deed is Deed.LOOK and change.what and what == q.IsPlayer():
            said.append(rules.revealed(change.what, scope))
        elif tuple(changes) == (c.Cannot(Deed.ATTACK),) and (player := _controller_of_creatures(what)):
            who = nouns.noun(player, scope, descriptions.EVERY)
            said.append(clause(who, "can't attack with creatures", says_you=True))
        elif change == c.Cannot(Deed.LOSE_STUN_COUNTERS):
            said.append(
                verbatim(f"stun counters can't be removed from {nouns.noun(what, scope, descriptions.EVERY).text}")
            )
        elif isinstance(change, c.ExtraMana) and change.then is not None and change.mana is None:
            said.append(rules.extra_mana_and(what, change.then, scope))
        elif isinstance(change, c.ExtraTrigger):
            said.append(rules.extra_trigger(what, change, scope))
        elif isinstance(change, c.Replace) and not rules.changes_entering(change):
            said.append(rules.replacement(what, change, scope))
        else:
            predicated.append(change)
    if predicated:
        subject = _subject(what, predicated, scope)
        if duration and isinstance(what, q.HasType) and subject.plural and isinstance(predicated[0], c.ModifySize):
            subject = replace(subject, text=f"all {subject.text}")
        scope.take_in_turn(subject)
        predicates = predicates_of(subject, predicated, duration, scope)
        if subject.plural and isinstance(what, q.Target):
            predicates[0] = predicates[0] if not predicates[0].startswith("get ") else f"each {predicates[0]}"
        _remember_affected(subject, scope)
        said.append(Clause(subject, tuple(predicates), says_you=True, in_order=False))
    return said


def _controller_of_creatures(what: Selector) -> Selector | None:
    match what:
        case q.AllOf((q.HasType("Creature"), q.ControlledBy(who))):
            return who
    return None


def _remember_affected(things: Phrase, scope: Scope) -> None:
    result = q.Recall(q.Memo.RESULT)
    if things.key != result and not things.is_player:
        scope.known[result] = replace(things, fate="affected").again


def _subject(what: Selector, changes: Sequence[c.Change], scope: Scope) -> Phrase:
    if mentions_candidate(what, *changes) and not any(isinstance(change, c.ChangeCost) for change in changes):
        things = nouns.noun(what, scope)
        return replace(things, text=nouns.each_of(things), plural=False) if things.plural else things
    if not any(isinstance(change, c.ChangeCost) or change == c.Cannot(Deed.BE_COUNTERED) for change in changes):
        return nouns.noun(what, scope, descriptions.EVERY, in_full=what == q.You())
    if what == q.This():
        return replace(scope.this, text="this spell")
    return nouns.noun(what, scope, replace(descriptions.EVERY, head="spell", control="cast"))


def predicates_of(subject: Phrase, changes: Sequence[c.Change], duration: c.Duration | None, scope: Scope) -> list[str]:
    is_static = duration is None
    form = [change for change in changes if isinstance(change, _FORM_CHANGES)]
    granted = [change.ability for change in changes if isinstance(change, c.Grant)]
    predicates: list[str] = []
    be, have = ("be", "have") if is_static else ("become", "gain")
    if isinstance(duration, c.AsLongAs) and not all(map(_is_keyword, granted)):
        have = "have"
    for change in changes:
        match change:
            case c.AddTypes() | c.SetSize() | c.SetColors():
                if change is form[0]:
                    predicates += _new_form(subject, form, be, scope)
            case c.Grant(ability):
                if ability is granted[0]:
                    predicates.append(f"{have} {granted_abilities(granted, subject, scope)}")
            case c.ModifySize(power, toughness):
                predicates.append(spaced("get", *amounts.size(power, toughness, scope, signed=True)))
            case c.SetTypes(types):
                kind = spaced(*map(descriptions.type_word, types))
                kind = plural_of(kind) if subject.plural else with_article(kind)
                predicates.append(f"{be} {kind} instead of {subject.pronoun.possessive} other card types")
            case c.StopBeingCreature():
                predicates.append("be not creatures" if subject.plural else "be not a creature")
            case c.CannotHave(keyword):
                predicates += [f"lose {keyword}", f"can't have or gain {keyword}"]
            case c.LoseManaCost():
                predicates.append("have no mana cost")
            case c.LoseKeyword(keyword):
                predicates.append(f"lose {keyword}")
            case c.LoseAbilities():
                predicates.append("lose all abilities")
            case c.CopyOf(original, keeps_name):
                name = original.name if isinstance(original, Card) else nouns.noun(original, scope).text
                exception = f"except for {subject.pronoun.possessive} name" if keeps_name else ""
                predicates.append(spaced(be, "copies of" if subject.plural else "a copy of", name, exception))
            case c.AddChosenType():
                predicates.append(f"{have} {scope.chosen_type} in addition to {subject.pronoun.possessive} other types")
            case c.AddEveryCreatureType():
                predicates.append(f"{have} all creature types")
            case c.SetCreatureTypes(subtypes, like):
                predicates.append(f"{be} {_creature_types(subtypes, like, subject, scope)}")
            case _:
                predicate = rules.rule(change, subject, duration in _PERIODS, scope)
                if predicates and predicate.startswith("can't ") and predicates[-1].startswith("can't "):
                    predicates[-1] += f" or {predicate.partition(' ')[2]}"
                else:
                    predicates.append(predicate)
    return _with_meanings_last(predicates)


def _with_meanings_last(predicates: list[str]) -> list[str]:
    """Moves "where X is ..." to the end, after the duration."""
    halves = [(each, "", "") if '"' in each else each.partition(amounts.WHERE) for each in predicates]
    *most, last = (words for words, _, _ in halves)
    if meanings := " and ".join(meaning for _, _, meaning in halves if meaning):
        last += f"{'' if rules.WHEN in last else rules.WHEN}{amounts.WHERE}{meanings}"
    return [*most, last]


def _creature_types(subtypes: tuple[str, ...], like: Selector | None, subject: Phrase, scope: Scope) -> str:
    names = spaced(*subtypes) or "creature"
    borrowed = "" if like is None else f"with {nouns.noun(like, scope).possessive} creature types"
    return spaced(plural_of(names) if subject.plural else with_article(names), borrowed)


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
    return [spaced(verb, noun if subject.plural else with_article(noun), kept, meaning)]


def _colors(letters: str) -> str:
    return listed(COLOR_NAMES[letter] for letter in letters) if letters else "colorless"


def _is_keyword(ability: Ability) -> bool:
    if isinstance(ability, Static | Triggered | Activated):
        return bool(ability.label) and not abilities.is_heading(ability.label)
    return isinstance(ability, Keyword | Protection)


def granted_abilities(granted: Sequence[Ability], holder: Phrase, scope: Scope) -> str:
    keywords = [
        uncapitalised(abilities.without_reminders(each, scope.granted_to(holder)))
        for each in granted
        if _is_keyword(each)
    ]
    quoted = [
        '"{}"'.format(abilities.without_reminders(ability, scope.granted_to(holder)).replace('"', "'"))
        for ability in granted
        if not _is_keyword(ability)
    ]
    return listed([*keywords, *quoted])


def characteristics(token: Card, letter: str, scope: Scope) -> tuple[str, str]:
    """The words before and after "token". `letter` stands for the size of one that is defined as 0/0."""
    is_altered = token.lost_abilities or token.every_creature_type != (Keyword.CHANGELING in token.abilities)
    if is_altered or token.loyalty is not None or (letter and (token.power, token.toughness) != (0, 0)):
        raise WordingError(token)
    if token in scope.described_tokens and token.subtypes and not letter:
        return spaced(*token.subtypes), ""
    scope.described_tokens += (token,)
    size = "" if token.power is None and token.toughness is None else f"{token.power}/{token.toughness}"
    size = f"{letter}/{letter}" if letter else size
    supertypes, types = (map(descriptions.type_word, words) for words in (token.supertypes, token.types))
    before = spaced(*supertypes, size, _colors(token.colors), *token.subtypes, *types)
    name = "" if token.name == spaced(*token.subtypes, "Token") else f"named {token.name.removesuffix(' Token')}"
    holder = Phrase("", "token")
    return before, spaced(name, f"with {granted_abilities(token.abilities, holder, scope)}" if token.abilities else "")
