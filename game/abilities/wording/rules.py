"""Continuous changes to the rules, and replacement effects."""

from __future__ import annotations

from dataclasses import replace

import msgspec

from game.abilities import changes as c
from game.abilities import queries as q
from game.abilities.queries import Pattern, Selector
from game.abilities.terms import Cause, Deed, Happening, Zone
from game.abilities.wording import amounts, descriptions, events, nouns
from game.abilities.wording.english import spaced
from game.abilities.wording.instructions import clauses, dependent
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, WordingError, clause, verbatim

# Marks where the duration goes, in a clause that does not end with it.
WHEN = "<when>"
_ENTERING = Pattern(Happening.MOVE, destination=Zone.BATTLEFIELD)
# For each deed: its words alone, its words with an object, and the noun that the object takes.
_DEEDS = {
    Deed.ATTACK: ("attack", "attack {}", ""),
    Deed.BLOCK: ("block", "block {}", ""),
    Deed.BE_BLOCKED: ("be blocked", "be blocked by {}", ""),
    Deed.BE_TARGETED: ("be the target of spells or abilities", "be the target of {}", "source"),
    Deed.CAST: ("cast spells", "cast {}", "spell"),
    Deed.ACTIVATE: ("activate abilities", "activate abilities of {}", ""),
    Deed.PLAY: ("play cards", "play {}", "card"),
    Deed.LOOK: ("look at any card", "look at {}", "card"),
    Deed.CHOOSE_BLOCKS: (f"choose which creatures block{WHEN} and how they block", "", ""),
}


def rule(change: c.Change, subject: Phrase, is_brief: bool, scope: Scope) -> str:
    """A predicate. `is_brief` tells that it lasts for this turn at most."""
    their = subject.pronoun.possessive
    match change:
        case c.Cannot(Deed.UNTAP, None):
            controllers = "controllers' untap steps" if subject.plural else "controller's untap step"
            return f"don't untap during {their} {controllers}"
        case c.Cannot(deed, what):
            return f"can't {_deed(deed, what, descriptions.ANY, scope)}"
        case c.Must(deed, what):
            action = _deed(deed, what, descriptions.ONE, scope)
            return f"{action}{WHEN} if able" if is_brief else f"{action} each combat if able"
        case c.Can(Deed.CHOOSE_BLOCKS as deed, what):
            return _deed(deed, what, descriptions.ANY, scope)
        case c.Can(deed, what):
            return spaced("may", _deed(deed, what, descriptions.ANY, scope), "any time" if deed is Deed.LOOK else "")
        case c.ChangeCost(int(amount)):
            return f"cost {{{abs(amount)}}} {'less' if amount < 0 else 'more'} to cast"
        case c.ChangeCost(amount):
            each = amounts.for_each(amount, scope)
            return f"cost {{1}} more to cast {each}" if each else f"cost more to cast by {amounts.value(amount, scope)}"
        case c.ExtraLands(amount):
            lands, _ = amounts.counted(amount, "additional land", scope)
            return spaced("may play", lands, "" if is_brief else f"on each of {their} turns")
        case c.NoHandLimit():
            return "have no maximum hand size"
        case c.Replace(_, c.EnterTapped()):
            return "enter tapped"
        case c.Replace(_, c.EnterWithCounters(kind, amount)):
            counters, tail = amounts.counted(amount, f"{kind} counter", scope)
            return spaced("enter with", counters, "on", subject.pronoun.text, tail)
    raise WordingError(change)


def _deed(deed: Deed, what: Selector | None, form: descriptions.Form, scope: Scope) -> str:
    alone, with_object, head = _DEEDS.get(deed, ("", "", ""))
    words = alone if what is None else with_object
    if not words:
        raise WordingError(deed)
    return words if what is None else words.format(nouns.noun(what, scope, replace(form, head=head)).text)


def changes_entering(change: c.Replace) -> bool:
    is_plain = change.event == _ENTERING and not change.once
    return is_plain and isinstance(change.outcome, c.EnterTapped | c.EnterWithCounters)


def replacement(what: Selector, change: c.Replace, scope: Scope) -> Clause:
    if change.outcome == c.Prevent() and not change.once and (said := _prevent_all(what, change.event, scope)):
        return said
    subject, predicate = events.event(_befalling(what, change.event), scope)
    opening = f"{'the next time' if change.once else 'if'} {subject.subject} would {predicate}{WHEN}"
    match change.outcome:
        case c.AsItHappens(effect):
            opening = f"{'the next time' if change.once else 'as'} {subject.does(predicate)}{WHEN}"
            return verbatim(f"{opening}, {dependent(clauses(effect, scope))}")
        case c.Instead(effect):
            return verbatim(f"{opening}, instead {dependent(clauses(effect, scope))}")
        case c.Prevent(None):
            return verbatim(f"{opening}, prevent that damage")
        case c.Prevent(amount) if amount is not None:
            return verbatim(f"{opening}, prevent {amounts.measured(amount, 'of that damage', scope)}")
        case c.Regenerated():
            return verbatim(f"{opening}, regenerate it")
    raise WordingError(change)


def _befalling(what: Selector, pattern: Pattern) -> Pattern:
    """The pattern, narrowed to the things that the effect is on."""
    if pattern.kind is Happening.DRAW:
        return msgspec.structs.replace(pattern, player=descriptions.all_of(what, pattern.player))
    if pattern.kind is Happening.SET_IN_MOTION and what == q.This() and pattern.player is None:
        pattern = msgspec.structs.replace(pattern, player=q.You())
    return msgspec.structs.replace(pattern, subject=descriptions.all_of(what, pattern.subject))


def _prevent_all(what: Selector, pattern: Pattern, scope: Scope) -> Clause | None:
    is_combat = pattern.cause is Cause.COMBAT
    if pattern != Pattern(Happening.DAMAGE, source=pattern.source, cause=Cause.COMBAT if is_combat else None):
        return None
    shielded = nouns.noun(what, scope, descriptions.EVERY).text
    by = "" if pattern.source is None else f"by {nouns.noun(pattern.source, scope, descriptions.EVERY).text}"
    return clause(YOU, "prevent all", "combat" if is_combat else "", "damage that would be dealt to", shielded, by)
