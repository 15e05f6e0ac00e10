"""Amounts. Where one is a pair of strings, the second is words that go at the end of the clause."""

from __future__ import annotations

from dataclasses import replace

from game.abilities import queries as q
from game.abilities.queries import Amount, Comparison
from game.abilities.terms import COLOR_NAMES, FINALITY, STUN, Zone
from game.abilities.wording import conditions, descriptions, events, nouns
from game.abilities.wording.english import listed, number_word, plural_of, spaced, with_article
from game.abilities.wording.phrases import Scope, WordingError

WHERE = ", where "
_COUNTER_RULES = {
    STUN: "A permanent that would untap loses a stun counter instead.",
    FINALITY: "A permanent with a finality counter is exiled rather than put into a graveyard.",
}
_RELATIONS = {
    "<": "less than",
    "<=": "less than or equal to",
    "==": "equal to",
    "!=": "other than",
    ">=": "greater than or equal to",
    ">": "greater than",
}


def value(amount: Amount, scope: Scope) -> str:
    """The amount standing alone: "the number of lands you control"."""
    match amount:
        case int():
            return str(amount)
        case q.ValueOfX():
            return "X"
        case q.EventAmount():
            return scope.event_amount
        case q.ResultAmount():
            return f"the {scope.toll} this way"
        case q.Count(q.Targeted()) if len(scope.targets) <= 1:
            return "the number of targets"
        case q.Count(q.AllOf((q.Targeted() as targets, q.InZone(Zone.BATTLEFIELD)))):
            return f"the number of {nouns.noun(targets, scope, in_full=True).text} still on the battlefield"
        case q.Count(what):
            form = replace(descriptions.EVERY, joiner="and/or")
            return f"the number of {descriptions.describe(what, scope, form).text}"
        case q.CountersOn(kind, what):
            return f"the number of {kind} counters on {nouns.noun(what, scope, descriptions.EVERY).text}"
        case q.ExcessDamage():
            return "the excess damage dealt this way"
        case q.Variety():
            return f"the number of {variety(amount, scope)}"
        case q.Devotion(colors):
            return f"your devotion to {listed(COLOR_NAMES[color] for color in colors)}"
        case q.Resolutions():
            return "the number of times this ability has resolved this turn"
        case q.Occurrences(measure="amount"):
            return f"the total amount of {events.life_so_far(amount, scope)}"
        case q.StatOf(q.Stat.MANA_SPENT, what, "total"):
            return f"the amount of mana spent to cast {nouns.noun(what, scope).text}"
        case q.StatOf(stat, what, combine):
            things = nouns.noun(what, scope, descriptions.EVERY)
            if combine != "total":
                return f"the {'lowest' if combine == 'least' else combine} {stat} among {things.text}"
            are_several = things.plural and not (things.is_player and things.is_pronoun)
            return f"the total {stat} of {things.text}" if are_several else f"{things.possessive} {stat}"
        case q.Occurrences(measure="events"):
            return f"the number of times {events.in_the_past(amount, scope)}"
        case q.TimesMarked(mark):
            return f"the number of times {conditions.marked(nouns.noun(q.This(), scope), mark)}"
        case q.Activations():
            return "the number of times this ability has been activated this turn"
        case q.NotedNumber():
            return "the noted number"
        case q.EarlierSpells():
            return "the number of spells cast before it this turn"
        case q.TurnNumber():
            return "the number of this turn"
        case q.Arithmetic(left, "plus", 0):  # which only keeps it from being negative
            return value(left, scope)
        case q.Arithmetic(left, "plus" | "minus" | "times" as operation, right):
            return f"{value(left, scope)} {operation} {_operand(right, scope)}"
        case q.Arithmetic(left, operation, right):
            rounded = f"rounded {operation.rpartition(' ')[2]}"
            if right == 2:
                return f"half {_operand(left, scope)}, {rounded}"
            return f"{_operand(left, scope)} divided by {_operand(right, scope)}, {rounded}"
    raise WordingError(amount)


def variety(amount: q.Variety, scope: Scope, *, plural: bool = True) -> str:
    trait = "different powers" if amount.trait == "powers" else amount.trait
    things = nouns.noun(amount.what, scope, descriptions.EVERY, in_full=True)
    scope.topic = None
    return f"{trait if plural else trait.removesuffix('s')} among {things.text}"


def _operand(amount: Amount, scope: Scope) -> str:
    return f"({value(amount, scope)})" if isinstance(amount, q.Arithmetic) else value(amount, scope)


def lettered(amount: Amount, scope: Scope) -> tuple[str, str]:
    """For where only a figure or a letter will do."""
    words = value(amount, scope)
    return (words, "") if isinstance(amount, int) or words == "X" else ("X", f"{WHERE}X is {words}")


def for_each(amount: Amount, scope: Scope) -> str:
    """The amount as "for each ...", or nothing if it is not one that counts things."""
    match amount:
        case q.Count(q.Targeted()) if len(scope.targets) <= 1:
            return "for each target"
        case q.Arithmetic(q.Count() as things, "minus", 1) if isinstance(things.what, q.Targeted):
            return f"{for_each(things, scope)} beyond the first"
        case q.StatOf(q.Stat.COLORS, what, "total"):
            return f"for each of {nouns.noun(what, scope).possessive} colors"
        case q.TimesMarked(mark):
            return f"for each time {conditions.marked(nouns.noun(q.This(), scope), mark)}"
        case q.Count(what):
            return f"for {descriptions.describe(what, scope, replace(descriptions.EACH, joiner='or')).text}".replace(
                " or each ", " and each "
            )
        case q.CountersOn(kind, what):
            return f"for each {kind} counter on {nouns.noun(what, scope, descriptions.EVERY).text}"
        case q.ResultAmount():
            return f"for each 1 {scope.toll} this way"
        case q.Variety():
            return f"for each {variety(amount, scope, plural=False)}"
        case q.Occurrences(measure="amount"):
            return f"for each 1 {events.life_so_far(amount, scope)}"
    return ""


def count(amount: Amount, scope: Scope) -> tuple[str, str]:
    """The word that goes before a countable noun. It is "a" for the singular."""
    match amount:
        case int():
            return "a" if amount == 1 else number_word(amount), ""
        case q.ValueOfX():
            return "X", ""
        case q.EventAmount():
            return "that many", ""
        case q.Arithmetic(2, "times", q.ValueOfX()):
            return "twice X", ""
        case q.Arithmetic(int(factor), "times", things) if each := for_each(things, scope):
            return count(factor, scope)[0], each
    if each := for_each(amount, scope):
        return "a", each
    return "a number of", f"equal to {value(amount, scope)}"


def counted(amount: Amount, noun: str, scope: Scope) -> tuple[str, str]:
    number, tail = count(amount, scope)
    if noun == "card" and tail.startswith("equal to the number of"):
        return "cards", tail
    return with_article(noun) if number == "a" else f"{number} {plural_of(noun)}", tail


def counters(amount: Amount, kind: str, scope: Scope) -> tuple[str, str]:
    if kind in _COUNTER_RULES:
        scope.reminders.append(_COUNTER_RULES[kind])
    return counted(amount, f"{kind} counter", scope)


def how_many(amount: Amount | None, up_to: bool, scope: Scope) -> tuple[str, bool, str]:
    """For things that are picked: the quantity, whether it takes a plural, and the words for the end."""
    if amount is None:
        return "any number of", True, ""
    number, tail = count(amount, scope)
    if up_to and tail:
        letter, meaning = lettered(amount, scope)
        return f"up to {letter}", True, meaning
    return f"up to {'one' if number == 'a' else number}" if up_to else number, number != "a", tail


def measured(amount: Amount, stuff: str, scope: Scope) -> str:
    """So much life or damage."""
    if isinstance(amount, int | q.ValueOfX):
        return f"{value(amount, scope)} {stuff}"
    if isinstance(amount, q.EventAmount):
        return f"that much {stuff}"
    return f"{stuff} equal to {value(amount, scope)}"


def compared(comparison: Comparison, amount: Amount, scope: Scope) -> str:
    if isinstance(amount, int | q.ValueOfX) and comparison in ("<=", "==", ">="):
        return spaced(value(amount, scope), {"<=": "or less", "==": "", ">=": "or greater"}[comparison])
    return f"{_RELATIONS[comparison]} {value(amount, scope)}"


def size(power: Amount, toughness: Amount, scope: Scope, *, signed: bool) -> tuple[str, str]:
    """Power and toughness, or with `signed` a change to them; then "for each ..." or what the letters mean."""
    losses = {each.amount for each in (power, toughness) if isinstance(each, q.Negative)}
    if signed and len(losses) == 1:
        (lost,) = losses
        letter, meaning = lettered(lost, scope)
        figures = {q.Negative(lost): f"-{letter}", lost: f"+{letter}", 0: "-0"}
        if power in figures and toughness in figures:
            return f"{figures[power]}/{figures[toughness]}", meaning
    varying = [each for each in dict.fromkeys((power, toughness)) if not isinstance(each, int | q.ValueOfX)]
    if signed and len(varying) == 1 and {power, toughness} <= {0, *varying} and (each := for_each(varying[0], scope)):
        return f"+{int(power != 0)}/+{int(toughness != 0)}", each
    free_letters = "YZ" if q.ValueOfX() in (power, toughness) else "XY"
    letters = dict[Amount, str](zip(varying, free_letters, strict=False))
    is_loss = any(isinstance(each, int) and each < 0 for each in (power, toughness))

    def figure(amount: Amount) -> str:
        digits = letters.get(amount) or value(amount, scope)
        if not signed or digits.startswith("-"):
            return digits
        return f"-{digits}" if amount == 0 and is_loss else f"+{digits}"

    meanings = " and ".join(f"{letter} is {value(amount, scope)}" for amount, letter in letters.items())
    return f"{figure(power)}/{figure(toughness)}", f"{WHERE}{meanings}" if meanings else ""
