"""Whole abilities, each a paragraph."""

from __future__ import annotations

from dataclasses import replace

from game.abilities import changes as c
from game.abilities import definitions as d
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.terms import Keyword, Zone
from game.abilities.wording import conditions, continuous, descriptions, events, flow, nouns, rules
from game.abilities.wording.english import capitalised, listed, prose, sentence, spaced
from game.abilities.wording.instructions import chained, clauses, dependent, passage, spoken
from game.abilities.wording.phrases import Scope, WordingError

# These labels head an ability's text (207.2c). Any other is a keyword, which stands for the text.
ABILITY_WORDS = frozenset({"Channel", "Domain", "Hellbent", "Imprint", "Landfall", "Metalcraft", "Morbid", "Threshold"})


def ability(what: d.Ability, scope: Scope) -> str:
    match what:
        case Keyword():
            return capitalised(what)
        case d.Spell(effect):
            scope.expect_targets(effect)
            return sentence(passage(effect, scope))
        case d.Static():
            return _labelled(what.label, _static(what, scope))
        case d.Triggered():
            return _labelled(what.label, _triggered(what, scope))
        case d.Activated():
            return _labelled(what.label, _activated(what, scope))
        case d.Enchant(host):
            return f"Enchant {descriptions.describe(host, scope, descriptions.Form('', preposition='in')).text}"
        case d.AdditionalCost(cost):
            return sentence(f"as an additional cost to cast this spell, {_payment(cost, scope)}")
        case d.AlternativeCost(costs, condition):
            proviso = "" if condition is None else f"if {conditions.condition(condition, scope)},"
            payment = listed([_payment(cost, scope) for cost in costs] or ["pay {0}"])
            return sentence(spaced(proviso, "you may", payment, "rather than pay this spell's mana cost"))
    raise WordingError(what)


def _labelled(label: str, text: str) -> str:
    if not label:
        return text
    return f"{label} — {text}" if label in ABILITY_WORDS else f"{label} ({text})"


def _static(static: d.Static, scope: Scope) -> str:
    def rule() -> str:
        return dependent(continuous.lasting(static.what, static.changes, None, scope))

    match static.condition:
        case None:
            return sentence(rule())
        case q.Is(who, q.HasStatus(q.Status.ACTIVE)):
            return sentence(f"during {nouns.noun(who, scope, descriptions.ONE).possessive} turn, {rule()}")
        case condition if static.what == q.This() and all(map(_applies_once, static.changes)):
            return sentence(f"{rule()} if {conditions.condition(condition, scope)}")
        case condition:
            return sentence(f"as long as {conditions.condition(condition, scope)}, {rule()}")


def _applies_once(change: c.Change) -> bool:
    return isinstance(change, c.ChangeCost) or (isinstance(change, c.Replace) and rules.changes_entering(change))


def _work_from(zone: Zone, scope: Scope) -> None:
    if zone is not Zone.BATTLEFIELD:
        scope.this = replace(scope.this, text="this card", kind="card", owner=q.You(), zone=zone)
        scope.known[q.This()] = scope.this
        scope.unsaid_zone = zone


def _unsaid_zone(scope: Scope) -> str:
    return f"this card is in {descriptions.place(scope.unsaid_zone, 'your')}" if scope.unsaid_zone else ""


def _triggered(triggered: d.Triggered, scope: Scope) -> str:
    _work_from(triggered.zone, scope)
    opening = events.trigger(triggered.events, triggered.batched, scope)
    consequence = flow.consequence(triggered, scope)
    zone = _unsaid_zone(scope)
    return sentence(f"{opening}{f' while {zone}' if zone else ''}, {consequence}")


def _activated(activated: d.Activated, scope: Scope) -> str:
    _work_from(activated.zone, scope)
    scope.expect_targets(activated.effect)
    costs = ", ".join(_cost(cost, scope) for cost in activated.costs) or "{0}"
    scope.topic = None
    effect = sentence(passage(activated.effect, scope))
    scope.topic = None
    return f"{costs}: {prose(effect, *_restrictions(activated, scope))}"


def _restrictions(activated: d.Activated, scope: Scope) -> list[str]:
    limits = ["as a sorcery"] if activated.as_sorcery and not activated.is_loyalty else []
    if activated.only_if == q.Is(q.You(), q.HasStatus(q.Status.ACTIVE)):
        limits.append("during your turn")
    elif activated.only_if is not None:
        limits.append(f"if {conditions.condition(activated.only_if, scope)}")
    if zone := _unsaid_zone(scope):
        limits.append(f"if {zone}")
    said = [f"activate {listed(f'only {limit}' for limit in limits)}"] if limits else []
    if activated.is_loyalty and not activated.as_sorcery:
        said.append("you may activate this ability any time you could cast an instant")
    if activated.activator == q.IsPlayer():
        said.append("any player may activate this ability")
    elif not activated.is_controllers_alone:
        said.append(f"only {nouns.noun(activated.activator, scope, descriptions.EVERY).text} may activate this ability")
    return said


def _cost(cost: e.Effect, scope: Scope) -> str:
    match cost:
        case e.PayMana(mana):
            return mana
        case e.TapSymbol():
            return "{T}"
        case e.Loyalty(change):
            return f"{change:+}".replace("-", "−") if change else "0"
    return capitalised(_payment(cost, scope))


def _payment(cost: e.Effect, scope: Scope) -> str:
    said = [replace(each, says_you=False) for each in chained(clauses(cost, scope))]
    words = listed(map(spoken, said))
    return words.replace("lose", "pay", 1) if isinstance(cost, e.LoseLife) else words
