"""Continuous changes to the rules, and replacement effects."""

from __future__ import annotations

from dataclasses import replace

import msgspec

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.queries import Pattern, Selector
from game.abilities.terms import Cause, Deed, Happening, Zone
from game.abilities.wording import abilities, amounts, casting, continuous, descriptions, events, nouns, triggers
from game.abilities.wording.english import prose, spaced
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
    Deed.BLOCK_ANOTHER: ("block an additional creature each combat", "", ""),
    Deed.UNTAP_WITH_OPPONENTS: ("untap during each opponent's untap step", "", ""),
    Deed.CAST_WITH_FLASH: ("cast spells as though they had flash", "cast {} as though they had flash", "spell"),
    Deed.PLAY_AS_BASIC_LAND: ("", "play {} as random basic lands that make mana of one of their colors", "card"),
    Deed.BE_COUNTERED: ("be countered", "", ""),
    Deed.DRAW: ("draw cards", "", ""),
    Deed.SET_IN_MOTION: ("set schemes in motion", "", ""),
    Deed.GAIN_LIFE: ("gain life", "", ""),
    Deed.HAVE_DAMAGE_PREVENTED: ("have damage from their sources prevented", "", ""),
    Deed.LOSE: ("lose the game", "", ""),
    Deed.WIN: ("win the game", "", ""),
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
        case c.Must(Deed.BE_BLOCKED | Deed.BLOCK as deed, what) if what is not None or deed is Deed.BE_BLOCKED:
            return f"must {_deed(deed, what, descriptions.ONE, scope)}{WHEN} if able"
        case c.Must(deed, what):
            action = _deed(deed, what, descriptions.ONE, scope).replace("another player", "a player other than you")
            return f"{action}{WHEN} if able" if is_brief else f"{action} each combat if able"
        case c.Can(Deed.CHOOSE_BLOCKS | Deed.UNTAP_WITH_OPPONENTS as deed, what):
            return _deed(deed, what, descriptions.ANY, scope)
        case c.Can(Deed.BLOCK_ANOTHER as deed, what):
            return f"can {_deed(deed, what, descriptions.ANY, scope)}"
        case c.Can(Deed.PLAY_LAND, what) if what and (place := descriptions.whole_place(what, scope)):
            return f"may play lands from {place}"
        case c.Can(deed, what):
            return spaced("may", _deed(deed, what, descriptions.ANY, scope), "any time" if deed is Deed.LOOK else "")
        case c.ChangeCost(int(amount), color):
            mana = f"{{{color}}}" * abs(amount) if color else f"{{{abs(amount)}}}"
            # Left unsaid, what the cost lacks of that colour would come off its generic part (118.7b).
            limit = "(never reducing generic mana)" if color and amount < 0 else ""
            return spaced("cost", mana, "less" if amount < 0 else "more", "to cast", limit)
        case c.ChangeCost(q.Negative(amount), "") if each := amounts.for_each(amount, scope):
            is_bare = isinstance(amount, q.Count) and isinstance(amount.what, q.HasType)
            return spaced("cost {1} less to cast", each, "on the battlefield" if is_bare else "")
        case c.ChangeCost(q.Negative(amount), ""):
            return f"cost {discount(amount, 'cast', scope)}"
        case c.ChangeCost(q.Negative()):
            pass
        case c.ChangeCost(amount, color):
            each = amounts.for_each(amount, scope) or f"a number of times equal to {amounts.value(amount, scope)}"
            return f"cost {{{color or 1}}} more to cast {each}"
        case c.OfferCost():
            return casting.offer(change, subject, scope)
        case c.MayCast():
            return casting.permission(change, scope)
        case c.Goaded():
            scope.reminders.append("A goaded creature must attack each combat, and a player other than you, if able.")
            return "be goaded"
        case c.AttackCost(amount):
            letter, meaning = amounts.lettered(amount, scope)
            return f"can't be attacked by creatures unless their controller pays {{{letter}}} for each of them{meaning}"
        case c.ExtraMana(None, e.AddMana() as mana):
            added = dependent(clauses(mana, scope.aside())).removeprefix("add ")
            return f"produce an additional {added} when tapped for mana"
        case c.ExtraMana(None):
            return f"produce one additional mana of a type {subject.pronoun.subject} produced when tapped for mana"
        case c.AnyColorMana():
            return f"produce mana of a color of {their} controller's choice instead of any other type"
        case c.SkipStep(step) if step in triggers.STEPS:
            return f"skip {their} {triggers.STEPS[step]}"
        case c.ExtraLands(amount):
            lands, _ = amounts.counted(amount, "additional land", scope)
            return spaced("may play", lands, "" if is_brief else f"on each of {their} turns")
        case c.NoHandLimit():
            return "have no maximum hand size"
        case c.Replace(_, c.EnterTapped(None)):
            return "enter tapped"
        case c.Replace(_, c.EnterTapped(unless)) if unless and subject.key == q.This():
            return f"enter tapped unless you {abilities.payment(unless, scope)}"
        case c.Replace(_, c.EnterAsCopy(among, but, not_legendary)):
            original = nouns.noun(among, scope, replace(descriptions.ONE, quantity="any"))
            differences = ["be not legendary"] * not_legendary
            differences += continuous.predicates_of(subject.pronoun, but, None, scope) if but else []
            exception = f", except {subject.pronoun.does(*differences)}" if differences else ""
            return f"may enter as a copy of {original.text} on the battlefield{exception}"
        case c.Replace(_, c.EnterWithCounters(kind, amount, None)):
            counters, tail = amounts.counted(
                amount, spaced("additional" if subject.plural else "", kind, "counter"), scope
            )
            return spaced("enter with", counters, "on", subject.pronoun.text, tail)
    raise WordingError(change)


def discount(amount: q.Amount, verb: str, scope: Scope) -> str:
    if each := amounts.for_each(amount, scope):
        return f"{{1}} less to {verb} {each}"
    letter, meaning = amounts.lettered(amount, scope)
    return f"{{{letter}}} less to {verb}{meaning}"


def _deed(deed: Deed, what: Selector | None, form: descriptions.Form, scope: Scope) -> str:
    alone, with_object, head = _DEEDS.get(deed, ("", "", ""))
    words = alone if what is None else with_object
    if not words:
        raise WordingError(deed)
    return words if what is None else words.format(nouns.noun(what, scope, replace(form, head=head)).text)


def changes_entering(change: c.Replace) -> bool:
    is_plain = change.event == _ENTERING and not change.once
    match change.outcome:
        case c.EnterTapped() | c.EnterAsCopy() | c.EnterWithCounters(after=None):
            return is_plain
    return False


def revealed(what: Selector, scope: Scope) -> Clause:
    """What every player may look at."""
    zones, owner = descriptions.whole_zones(what)
    if zones and owner is not None:
        who = nouns.noun(owner, scope)
        return clause(who, "play with", who.pronoun.possessive, zones, "revealed")
    return clause(YOU, "play with", nouns.noun(what, scope, descriptions.EVERY).text, "revealed")


def extra_mana_and(what: Selector, then: e.Effect, scope: Scope) -> Clause:
    land = nouns.noun(what, scope, descriptions.ONE)
    scope.remember(q.Memo.SUBJECT, land.again, as_topic=False)
    scope.topic = None
    adding = f"that player adds one mana of any type {land.again.text} produced"
    return verbatim(
        prose(f"whenever a player taps {land.text} for mana, {adding}", f"then {dependent(clauses(then, scope))}")
    )


def extra_trigger(what: Selector, change: c.ExtraTrigger, scope: Scope) -> Clause:
    causes = change.causes and events.alternatives(
        change.causes, scope.aside(), descriptions.ONE, events.Telling.EACH_TIME
    )
    bearer = nouns.noun(what, scope, descriptions.ONE).text
    because = f" because {causes}" if causes else ""
    return verbatim(f"if an ability of {bearer} triggers{because}, it triggers an additional time")


def replacement(what: Selector, change: c.Replace, scope: Scope) -> Clause:
    if change.outcome == c.Prevent() and not change.once and (said := _prevent_all(what, change.event, scope)):
        return said
    if isinstance(change.outcome, c.Shield) and change == c.Replace(Pattern(Happening.DAMAGE), change.outcome):
        damage, things = amounts.measured(change.outcome.amount, "damage", scope), nouns.noun(what, scope)
        shielded = nouns.each_of(things) if things.plural else things.text
        return clause(YOU, "prevent the next", damage, "that would be dealt to", shielded)
    subject, predicate = events.event(_befalling(what, change.event), scope)
    opening = f"{'the next time' if change.once else 'if'} {subject.subject} would {predicate}{WHEN}"
    match change.outcome:
        case c.AsItHappens(effect):
            opening = f"{'the next time' if change.once else 'as'} {subject.does(predicate)}{WHEN}"
            return verbatim(f"{opening}, {dependent(clauses(effect, scope))}")
        case c.Instead(effect):
            return verbatim(f"{opening}, instead {dependent(clauses(effect, scope))}")
        case c.EnterWithCounters(kind, amount, after) if after and change.event == _ENTERING and not change.once:
            first = f"as {subject.does(predicate)}{WHEN}, {dependent(clauses(after, scope))}"
            entering = c.Replace(_ENTERING, c.EnterWithCounters(kind, amount))
            return verbatim(prose(first, subject.pronoun.does(rule(entering, subject, False, scope))))
        case c.Prevent(amount, then):
            damage = "that damage" if amount is None else amounts.measured(amount, "of that damage", scope)
            scope.topic = None
            sequel = "" if then is None else f"if damage is prevented this way, {dependent(clauses(then, scope))}"
            return verbatim(prose(f"{opening}, prevent {damage}", sequel))
        case c.Redirect(amount, to):
            return verbatim(f"{opening}, {amount} of that damage is dealt to {nouns.noun(to, scope).text} instead")
        case c.Scale() as scale:
            return verbatim(f"{opening}, {_scaled(scale, change.event, subject.pronoun, predicate)} instead")
        case c.GoTo(Zone.EXILE):
            return verbatim(f"{opening}, exile it instead")
        case c.GoTo(zone):
            destination = descriptions.place(zone, "its owner's")
            return verbatim(f"{opening}, put it into {destination} instead")
        case c.Regenerated():
            return verbatim(f"{opening}, regenerate it")
    raise WordingError(change)


def _scaled(scale: c.Scale, pattern: Pattern, subject: Phrase, predicate: str) -> str:
    factor = {1: "", 2: "twice"}.get(scale.times, f"{scale.times} times")
    extra = f"{'plus' if scale.plus > 0 else 'minus'} {abs(scale.plus)}" if scale.plus else ""
    match pattern.kind:
        case Happening.DAMAGE:
            verb = "be dealt" if predicate.startswith("be ") else "deal"
            return subject.does(spaced(verb, factor, "that much damage", extra))
        case Happening.CREATE:
            return subject.does(spaced("create", factor, "that many of those tokens", extra))
        case Happening.ADD_COUNTERS:
            return subject.does(spaced("get", factor, "that many", extra))
        case Happening.DRAW_SEVERAL:
            return subject.does(spaced("draw", factor, "that many cards", extra))
        case Happening.GAIN_LIFE | Happening.LOSE_LIFE:
            return subject.does(spaced(predicate.partition(" ")[0], factor, "that much life", extra))
    raise WordingError(scale)


def _befalling(what: Selector, pattern: Pattern) -> Pattern:
    """The pattern, narrowed to the things that the effect is on."""
    if pattern.kind is Happening.DAMAGE and descriptions.is_anything(what):
        return pattern
    if pattern.kind in (Happening.DRAW, Happening.DRAW_SEVERAL):
        return msgspec.structs.replace(pattern, player=descriptions.all_of(what, pattern.player))
    if pattern.kind is Happening.SET_IN_MOTION and what == q.This() and pattern.player is None:
        pattern = msgspec.structs.replace(pattern, player=q.You())
    return msgspec.structs.replace(pattern, subject=descriptions.all_of(what, pattern.subject))


def _prevent_all(what: Selector, pattern: Pattern, scope: Scope) -> Clause | None:
    is_combat = pattern.cause is Cause.COMBAT
    if pattern != Pattern(Happening.DAMAGE, source=pattern.source, cause=Cause.COMBAT if is_combat else None):
        return None
    shielded = "" if descriptions.is_anything(what) else f"to {nouns.noun(what, scope, descriptions.EVERY).text}"
    by = "" if pattern.source is None else f"by {nouns.noun(pattern.source, scope, descriptions.EVERY).text}"
    return clause(YOU, "prevent all", "combat" if is_combat else "", "damage that would be dealt", shielded, by)
