"""Whole abilities, each a paragraph."""

from __future__ import annotations

from dataclasses import replace

from game.abilities import changes as c
from game.abilities import definitions as d
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.terms import Keyword, Zone
from game.abilities.wording import amounts, conditions, continuous, descriptions, events, flow, nouns, rules
from game.abilities.wording.english import capitalised, listed, plural_of, prose, sentence, spaced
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
            return sentence(f"as an additional cost to cast this spell, {payment(cost, scope)}")
        case d.AlternativeCost(costs, condition, label):
            proviso = "" if condition is None else f"if {conditions.condition(condition, scope)},"
            paying = listed([payment(cost, scope) for cost in costs] or ["pay {0}"])
            text = sentence(spaced(proviso, "you may", paying, "rather than pay this spell's mana cost"))
            return _labelled(_priced(label, *costs), text)
        case d.OptionalCost(cost, label, repeats):
            how_often = "any number of times" if repeats else ""
            text = sentence(spaced("as you cast this spell, you may also", payment(cost, scope), how_often))
            return _labelled(_priced(f"Multi{label.lower()}" if repeats else label, cost), text)
        case d.Morph(cost):
            price = f" {cost.cost}" if isinstance(cost, e.PayMana) else f"—{sentence(payment(cost, scope))}"
            return f"Morph{price} (You may cast this for {{3}} as a face-down 2/2. Pay this cost to turn it face up.)"
        case d.Protection(against):
            return capitalised(descriptions.protection(against, scope))
        case d.AtStart(effect):
            scope.expect_targets(effect)
            return sentence(f"at the beginning of the game, {passage(effect, scope)}")
        case d.DeckRequirement(types):
            return f"Your starting deck may hold only {listed(map(descriptions.type_word, types))} cards."
    raise WordingError(what)


def _priced(label: str, *costs: e.Effect) -> str:
    match costs:
        case (e.PayMana(mana),) if label:
            return f"{label} {mana}"
    return label


def _labelled(label: str, text: str) -> str:
    if not label:
        return text
    return f"{label} — {text}" if label in ABILITY_WORDS else f"{label} ({text})"


def _static(static: d.Static, scope: Scope) -> str:
    def rule() -> str:
        if static.defines_size:
            return _defined_size(static, scope)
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


def _defined_size(static: d.Static, scope: Scope) -> str:
    whose = nouns.noun(static.what, scope).possessive
    match static.changes:
        case (c.SetSize(power, toughness),) if power == toughness:
            return f"{whose} power and toughness are each equal to {amounts.value(power, scope)}"
        case (c.SetSize(power, toughness),):
            first, second = amounts.value(power, scope), amounts.value(toughness, scope)
            return f"{whose} power is equal to {first} and its toughness is equal to {second}"
    raise WordingError(static)


def _applies_once(change: c.Change) -> bool:
    return isinstance(change, c.ChangeCost) or (isinstance(change, c.Replace) and rules.changes_entering(change))


def _work_from(zone: Zone, scope: Scope) -> None:
    if zone is not Zone.BATTLEFIELD:
        kind = "spell" if zone is Zone.STACK else "card"
        scope.this = replace(scope.this, text=f"this {kind}", kind=kind, owner=q.You(), zone=zone)
        scope.known[q.This()] = scope.this
        scope.unsaid_zone = None if zone is Zone.STACK else zone


def _unsaid_zone(scope: Scope) -> str:
    return f"this card is in {descriptions.place(scope.unsaid_zone, 'your')}" if scope.unsaid_zone else ""


def _triggered(triggered: d.Triggered, scope: Scope) -> str:
    _work_from(triggered.zone, scope)
    opening = events.trigger(triggered.events, triggered.batched, scope)
    steps = triggered.effect.effects if isinstance(triggered.effect, e.Sequence) else (triggered.effect,)
    if e.Abandon() in steps:
        opening = opening.replace("whenever", "when", 1)  # It will not be there a second time.
    consequence = flow.consequence(triggered, scope)
    zone = _unsaid_zone(scope)
    return sentence(f"{opening}{f' while {zone}' if zone else ''}, {consequence}")


def _activated(activated: d.Activated, scope: Scope) -> str:
    _work_from(activated.zone, scope)
    scope.expect_targets(activated.effect)
    costs = ", ".join(_cost(cost, scope) for cost in activated.costs) or "{0}"
    if paid := scope.known.get(q.Recall(q.Memo.RESULT)):
        name = spaced("the", paid.fate, plural_of(paid.kind) if paid.plural else paid.kind)
        scope.remember(q.Memo.PAID, replace(paid, text=name))
    scope.topic = None
    effect = sentence(passage(activated.effect, scope))
    scope.topic = None
    return f"{costs}: {prose(effect, *_restrictions(activated, scope))}"


def _restrictions(activated: d.Activated, scope: Scope) -> list[str]:
    limits = ["as a sorcery"] if activated.as_sorcery and not activated.is_loyalty else []
    if activated.limit:
        limits.append(activated.limit)
    if activated.only_if == q.Is(q.You(), q.HasStatus(q.Status.ACTIVE)):
        limits.append("during your turn")
    elif activated.only_if is not None:
        limits.append(f"if {conditions.condition(activated.only_if, scope)}")
    if zone := _unsaid_zone(scope):
        limits.append(f"if {zone}")
    said = [f"activate {listed(f'only {limit}' for limit in limits)}"] if limits else []
    if activated.least_x:
        said.append("X can't be 0" if activated.least_x == 1 else f"X can't be less than {activated.least_x}")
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
    return capitalised(payment(cost, scope))


def payment(cost: e.Effect, scope: Scope) -> str:
    said = [replace(each, says_you=False) for each in chained(clauses(cost, scope))]
    words = listed(map(spoken, said))
    return words.replace("lose", "pay", 1) if isinstance(cost, e.LoseLife) else words
