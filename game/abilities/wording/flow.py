"""Instructions that branch, repeat, choose and wait."""

from dataclasses import replace
from itertools import takewhile

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.changes import Until
from game.abilities.definitions import Triggered
from game.abilities.node import walk
from game.abilities.queries import Memo
from game.abilities.terms import BASIC_LAND_MANA, PERMANENT_TYPES
from game.abilities.wording import descriptions, nouns, triggers
from game.abilities.wording.conditions import condition
from game.abilities.wording.english import listed, number_word, prose, sentence, spaced, times
from game.abilities.wording.instructions import (
    chained,
    clauses,
    dependent,
    passage,
    predicate,
    spoken,
    word_apart,
    words_for,
)
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, WordingError, clause, verbatim


@words_for(e.If)
def _if(effect: e.If, scope: Scope) -> Clause:
    if isinstance(effect.then, e.Reflex) and effect.otherwise is None:
        was_done = effect.condition == q.Compare(q.Count(q.Recall(Memo.RESULT)), ">=", 1)
        proviso = "" if was_done else f" and {condition(effect.condition, scope)}"
        return verbatim(f"when you do{proviso}, {consequence(effect.then.trigger, scope)}")
    if (
        effect.otherwise is not None
        and type(effect.otherwise) is type(effect.then)
        and not isinstance(effect.then, e.Move)
    ):
        usually = dependent(clauses(effect.otherwise, scope))
        proviso = condition(effect.condition, scope)
        return verbatim(prose(usually, f"if {proviso}, {_instead(dependent(clauses(effect.then, scope)))}"))
    if scope.opens_trigger is effect and (effect.otherwise is None or isinstance(effect.then, e.Called | e.Draw)):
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


def _instead(words: str) -> str:
    return f"instead {words}" if {",", "."} & set(words) else f"{words} instead"


@words_for(e.May)
def _may(effect: e.May, scope: Scope) -> Clause:
    optional_target = next(
        (each for each in walk(effect.action) if isinstance(each, q.Target) and not each.fewest), None
    )
    is_unless = effect.otherwise is not None and effect.then is None
    opening = ""
    if is_unless and optional_target is not None:
        opening = f"choose {nouns.noun(optional_target, scope).text}"
    is_unless = is_unless and not opening and not isinstance(effect.who, q.Target)
    if effect.otherwise is not None and is_unless:
        penalty = dependent(clauses(effect.otherwise, scope))
        is_same_player = scope.actor is not None and nouns.are_same(effect.who, scope.actor)
        who = nouns.actor(effect.who, scope)
        action, rest = _option(who, effect.action, scope)
        subject = who.pronoun if is_same_player else who
        if isinstance(effect.who, q.ControllerOf) and penalty.endswith(f" to {who.text}"):
            subject = Phrase("that player", "player")
        words = f"{penalty} unless {subject.does(action)}"
    else:
        who = nouns.actor(effect.who, scope)
        action, rest = _option(who, effect.action, scope)
        words = f"{who.subject} may {action}"
        if opening:
            words = prose(opening, words)
            scope.known[effect.who], scope.actor = Phrase("that player", "player", key=effect.who), None
    they = who.pronoun.subject
    if effect.then is not None:
        rest += clauses(effect.then, scope)
    accepted = f"if {they} do, {dependent(rest)}" if rest else ""
    accepted = accepted.replace("if you do, when you do", "when you do")
    declined = ""
    if effect.otherwise is not None and not is_unless:
        scope.topic = None if effect.then is None else scope.topic
        first, *others = clauses(effect.otherwise, scope)
        first = replace(first, says_you=first.says_you or (effect.then is None and not who.is_you))
        declined = f"if {they} don't, {dependent([first, *others])}"
    return verbatim(prose(words, accepted, declined, "do this only once each turn" if effect.once_each_turn else ""))


def _option(who: Phrase, action: e.Effect, scope: Scope) -> tuple[str, list[Clause]]:
    """What somebody may do, starting with a bare verb, and the clauses that follow if they do."""
    scope.remember(Memo.CHOOSER, who.pronoun)
    first, *rest = chained(clauses(action, scope))
    if first.subject is None:
        return f"choose this: {spoken(first)}", rest
    if first.subject.key == who.key or isinstance(action, e.PayMana | e.PayManaTimes):
        return _as_payment(action, first), rest
    return f"have {first.subject.text} {predicate(first).removeprefix('must ')}", rest


def _as_payment(action: e.Effect, said: Clause) -> str:
    return predicate(said).replace("lose", "pay", 1) if isinstance(action, e.LoseLife) else predicate(said)


@words_for(e.Repeat)
def _repeat(effect: e.Repeat, scope: Scope) -> Clause | list[Clause]:
    if isinstance(effect.effect, e.Called) and effect.again_if is None:
        (action,) = clauses(effect.effect, scope)
        return clause(YOU, predicate(action), times(effect.times))
    said = clauses(effect.effect, scope)
    if effect.times != 1:
        more = "once" if effect.times == 2 else f"{number_word(effect.times - 1)} more times"
        said.append(verbatim(f"repeat this process {more}"))
    match effect.effect:
        case e.Sequence((*_, e.If(test, _, None))) if test == effect.again_if and effect.times == 1:
            said[-1] = verbatim(f"{spoken(said[-1])} and repeat this process")
        case _ if effect.again_if is not None:
            said.append(verbatim(f"if {condition(effect.again_if, scope)}, repeat this process"))
    return said


@words_for(e.Called)
def _called(effect: e.Called, scope: Scope) -> Clause:
    """What the words stand for goes in a reminder at the end of the paragraph."""
    doer = YOU if effect.by is None else nouns.noun(effect.by, scope)
    aside = replace(scope.aside(), topic=doer.key if effect.by else None, reminders=[])
    meaning = dependent(clauses(effect.effect, aside))
    purpose = "" if effect.words[-1] in "0123456789X" or effect.by else f"to {effect.words},"
    scope.reminders += [sentence(spaced(purpose, meaning)), *aside.reminders]
    if any(isinstance(node, e.PutFaceDown) for node in walk(effect)):
        scope.remember(Memo.CHOSEN, Phrase("that creature", "creature"), as_topic=False)
    scope.topic = None
    return clause(doer, effect.words)


@words_for(e.ForEach)
def _for_each(effect: e.ForEach, scope: Scope) -> Clause:
    things = nouns.noun(effect.what, scope)
    if isinstance(effect.what, q.ControllerOf) and not things.plural:
        scope.remember(Memo.PLAYER, things)
        return verbatim(dependent(clauses(effect.effect, scope)))
    each = nouns.each_of(things)
    scope.remember(Memo.PLAYER if things.is_player else Memo.SUBJECT, replace(things, plural=False).again)
    words = dependent(clauses(effect.effect, scope))
    if isinstance(effect.effect, e.CopyRandomCard):
        scope.remember(Memo.CARDS, Phrase("the copies", "copy", plural=True), as_topic=False)
        scope.topic = None
    if words.startswith("that player ") and ". " not in words and ", then you " not in words:
        return verbatim(words.replace("that player", each, 1))
    if words.count(", then ") == 1:  # "Then" would seem to come once, after them all.
        words = words.replace(", then you ", " and you ")
    return verbatim(f"for {each}, {words}")


@words_for(e.ForEachType)
def _for_each_type(effect: e.ForEachType, scope: Scope) -> Clause:
    scope.chosen_type = "that type"
    types = f"of the types {listed(map(descriptions.type_word, effect.words))}"
    if set(effect.words) == set(BASIC_LAND_MANA):
        types = "basic land type"
    elif set(effect.words) == PERMANENT_TYPES | {"Kindred"}:
        types = "card type that a permanent can have"
        match effect.effect:
            case e.If(q.Compare(q.Count(q.AllOf((q.HasType(None), *rest))), ">=", 1), then, None) if rest:
                things = descriptions.describe(descriptions.all_of(*rest), scope, descriptions.EVERY)
                if things.kind == "permanent":
                    return verbatim(f"for each card type among {things.text}, {dependent(clauses(then, scope))}")
    return verbatim(f"for each {types}, {dependent(clauses(effect.effect, scope))}")


@words_for(e.OneOf)
def _one_of(effect: e.OneOf, scope: Scope) -> Clause:
    if len(effect.words) != len(effect.effects):
        raise WordingError(effect)
    who = nouns.actor(effect.who, scope)
    if effect.as_cost:
        options = [_option(who, each, scope) for each in effect.effects]
        return clause(who, listed((listed((first, *map(spoken, rest))) for first, rest in options), "or"))
    if effect.effects == tuple(map(e.Mark, effect.words)):  # The abilities that ask are headed by these words.
        return clause(who, "choose", listed(effect.words, "or"))
    match effect.effects:
        case (e.Tap(q.Target() as target), e.Untap(q.Targeted() as same)) if (
            nouns.are_same(target, same) and who.is_you
        ):
            word_apart(effect.effects, scope)
            return clause(who, "tap or untap", nouns.noun(target, scope).text)
    outcomes = []
    for word, outcome in zip(effect.words, effect.effects, strict=True):
        scope.topic = scope.actor = None
        outcomes.append(f"if {who.pronoun.does('choose')} {word}, {dependent(clauses(outcome, scope))}")
    return verbatim(prose(spoken(clause(who, "choose", listed(effect.words, "or"))), *outcomes))


@words_for(e.AtRandom)
def _at_random(effect: e.AtRandom, scope: Scope) -> Clause:
    """The words that all the options start with are said once."""
    options = [dependent(clauses(each, scope.aside())).split(" ") for each in effect.effects]
    columns = zip(*(words[:-1] for words in options), strict=False)
    shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    opening = shared[:-1] if shared and shared[-1] in ("a", "an") else shared
    rests = [" ".join(words[len(opening) :]) for words in options]
    separator = "; " if any("," in rest for rest in rests) else ", "
    verb = " ".join(opening) or "do"
    return verbatim(f"{verb} {number_word(effect.count)} of these, chosen at random: {separator.join(rests)}")


@words_for(e.FlipCoin)
def _flip_coin(effect: e.FlipCoin, scope: Scope) -> Clause:
    outcomes = []
    for verb, outcome in (("win", effect.on_win), ("lose", effect.on_loss)):
        scope.topic = None
        if outcome is not None:
            outcomes.append(f"if you {verb} the flip, {dependent(clauses(outcome, scope))}")
    return clause(YOU, prose("flip a coin", *outcomes))


@words_for(e.Modal)
def _modal(effect: e.Modal, scope: Scope) -> Clause:
    are_two = len(effect.modes) == 2
    number = number_word(effect.count)
    notes = ["you may choose the same mode more than once"] if effect.repeats else []
    if effect.up_to is not None and effect.up_to_if is not None:
        more = "both" if are_two else f"up to {number_word(effect.up_to)}"
        notes.append(f"if {condition(effect.up_to_if, scope)} as you cast this spell, you may choose {more} instead")
    elif effect.up_to is not None and effect.count == 0:
        number = f"up to {number_word(effect.up_to)}"
    elif effect.up_to is not None:
        number += " or both" if are_two and effect.up_to == 2 else f" to {number_word(effect.up_to)}"
    if effect.all_if is not None:
        notes.append(f"if {condition(effect.all_if, scope)}, choose {'both' if are_two else 'them all'} instead")
    if effect.any_number_if is not None:
        notes.append(f"if {condition(effect.any_number_if, scope)}, choose any number instead")
    lines = [prose(f"choose {number}", *notes) if notes else f"choose {number} —"]
    for mode in effect.modes:
        scope.topic = scope.actor = None
        lines.append(f"• {sentence(passage(mode, scope))}")
    return verbatim("\n".join(lines))


@words_for(e.Delay)
def _delay(effect: e.Delay, scope: Scope) -> Clause:
    later = effect.trigger
    opening = triggers.trigger(later.events, later.batched, scope, delayed=effect.until is None)
    opening += triggers.grouping(later)
    words = consequence(later, scope)
    if effect.until is not None:
        period = "from now on" if effect.until is Until.FOREVER else f"until {effect.until}"
        return verbatim(f"{period}, {opening}, {words}")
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
    limit = "this ability triggers only once each turn" if ability.once_each_turn else ""
    return prose(spaced(proviso, passage(ability.effect, scope)), limit)


@words_for(e.ByHand)
def _by_hand(effect: e.ByHand, scope: Scope) -> Clause:
    return verbatim(effect.text.removesuffix("."))
