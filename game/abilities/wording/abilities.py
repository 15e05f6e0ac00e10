"""Whole abilities, each a paragraph."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import groupby

from game.abilities import changes as c
from game.abilities import definitions as d
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.terms import BEFORE_ATTACKERS, BUYBACK, COMBAT_PHASE, Happening, Keyword, Zone
from game.abilities.vocabulary.keywords import FROM_THE_START
from game.abilities.vocabulary.nouns import DELIRIUM
from game.abilities.vocabulary.verbs import do
from game.abilities.wording import (
    amounts,
    casting,
    conditions,
    continuous,
    descriptions,
    flow,
    keywords,
    nouns,
    qualifiers,
    rules,
    triggers,
)
from game.abilities.wording.english import (
    capitalised,
    listed,
    plural_of,
    prose,
    sentence,
    spaced,
    with_article,
)
from game.abilities.wording.instructions import chained, clauses, dependent, passage, spoken
from game.abilities.wording.phrases import Phrase, Scope, WordingError

# These labels head an ability's text (207.2c). Any other is a keyword, which stands for the text.
ABILITY_WORDS = frozenset({
    "Alliance", "Battalion", "Bloodrush", "Boast", "Channel", "Constellation", "Coven", "Delirium", "Domain", "Eerie",
    "Enrage", "Exhaust", "Ferocious", "Flurry", "Formidable", "Hellbent", "Heroic", "Imprint", "Inspired", "Landfall",
    "Lieutenant", "Magecraft", "Metalcraft", "Morbid", "Raid", "Rally", "Revolt", "Survival", "Threshold", "Valiant",
})  # fmt: skip
# Unlike a keyword, a flavor word (207.2d) has a capital on each of its words.
_FLAVOR_WORD = re.compile(r"[A-Z][a-z]+( [A-Z][a-z]+)+")
_TIMES = {BEFORE_ATTACKERS: "before attackers are declared", COMBAT_PHASE: "during combat"}


def is_heading(label: str) -> bool:
    return label in ABILITY_WORDS or bool(_FLAVOR_WORD.fullmatch(label))


def ability(what: d.Ability, scope: Scope) -> str:
    text = without_reminders(what, scope)
    return f"{text} ({spaced(*dict.fromkeys(scope.reminders))})" if scope.reminders else text


def without_reminders(what: d.Ability, scope: Scope) -> str:
    match what:
        case Keyword():
            return capitalised(what)
        case d.Unread(text) | d.Triggered(effect=e.ByHand(text)) | d.Activated(effect=e.ByHand(text)):
            return text
        case d.Spell(e.Sequence(steps)) if any(isinstance(step, e.ByHand) for step in steps):
            runs = groupby(steps, lambda step: step.text if isinstance(step, e.ByHand) else "")
            return "\n".join(line or _spell(do(*run), scope) for line, run in runs)
        case d.Spell(effect):
            return _spell(effect, scope)
        case d.Static(q.This(), (c.Grant(granted),), q.Is(q.This(), q.Marked(mark)), label, False) if mark == label:
            return f"• {label} — {without_reminders(granted, scope)}"  # an anchor word (614.12c)
        case d.Static():
            return _labelled(what.label, _static(what, scope))
        case d.Triggered((q.Pattern(Happening.CHAPTER),)) if what.label:
            opening, _, chapter = _triggered(what, scope).partition(", ")
            is_plain = re.fullmatch(r"When this Saga reaches chapter \d+", opening)
            return f"{what.label} — {capitalised(chapter) if is_plain else f'{opening}, {chapter}'}"
        case d.Triggered():
            return _labelled(what.label, _triggered(what, scope))
        case d.Activated():
            return _labelled(what.label, _activated(what, scope))
        case d.Enchant(host):
            return f"Enchant {descriptions.describe(host, scope, descriptions.Form('', preposition='in')).text}"
        case d.AdditionalCost(cost):
            text = sentence(f"as an additional cost to cast this spell, {payment(cost, scope)}")
            _remember_paid(scope)
            return text
        case d.AlternativeCost(costs, condition, label):
            proviso = "" if condition is None else f"if {conditions.condition(condition, scope)},"
            paying = listed([payment(cost, scope) for cost in costs] or ["pay {0}"])
            text = sentence(spaced(proviso, "you may", paying, "rather than pay this spell's mana cost"))
            return _labelled(_priced(label, *costs), text)
        case d.OptionalCost(cost, label, False) if label == BUYBACK:
            return (
                f"{label}{_price(cost, scope)} (If you also pay this, the spell returns to your hand as it resolves.)"
            )
        case d.Madness(cost):
            return f"Madness{_price(cost, scope)} (If you discard it, you may cast it for this cost, by way of exile.)"
        case d.Toxic(count):
            return f"Toxic {count}"
        case d.Morph(cost, False, True):
            reminder = "You may cast this for {3} as a face-down 2/2 with ward {2}. Pay this cost to turn it face up."
            return f"Disguise{_price(cost, scope)} ({reminder})"
        case d.OptionalCost(cost, label, repeats):
            how_often = "any number of times" if repeats else ""
            text = sentence(spaced("as you cast this spell, you may also", payment(cost, scope), how_often))
            return _labelled(_priced(f"Multi{label.lower()}" if repeats and label == "Kicker" else label, cost), text)
        case d.Morph(cost, mega, False):
            turning = spaced("Pay this cost to turn it face up", "and put a +1/+1 counter on it" if mega else "")
            name = f"{'Megamorph' if mega else 'Morph'}{_price(cost, scope)}"
            return f"{name} (You may cast this for {{3}} as a face-down 2/2. {turning}.)"
        case d.Miracle(cost):
            reminder = "If it is the first card you draw in a turn, you may reveal it and cast it for this cost."
            return f"Miracle{_price(cost, scope)} ({reminder})"
        case d.Suspend(count, cost):
            return f"Suspend {count}—{cost} ({keywords.suspending(count, cost)})"
        case d.FromGraveyard(instead, extra, label, condition):
            proviso = "" if condition is None else f"as long as {conditions.condition(condition, scope)},"
            paying = casting.manner(instead, extra, Phrase("this card", "card"), scope)
            text = sentence(spaced(proviso, "you may cast this card from your graveyard", paying))
            return _labelled(_priced(label, *instead or ()), text)
        case d.CastOnlyIf(condition):
            return sentence(f"cast this spell only if {conditions.condition(condition, scope)}")
        case d.FlashIfTargeting(target):
            aim = nouns.noun(target, scope, descriptions.ONE).text
            return f"You may cast this spell as though it had flash if it targets {aim}."
        case d.CreatureElsewhere(power, toughness, subtype):
            creature = with_article(f"{power}/{toughness} {subtype} creature")
            return sentence(
                f"as long as {scope.this.text} isn't on the battlefield, it's {creature} in addition to its other types"
            )
        case d.Protection(against):
            return capitalised(qualifiers.protection(against, scope))
        case d.AtStart() if what == FROM_THE_START:
            return "If this card is in your opening hand, you may start the game with it on the battlefield."
        case d.AtStart(effect):
            scope.expect_targets(effect)
            return sentence(f"at the beginning of the game, {passage(effect, scope)}")
        case d.DeckRequirement(types):
            return f"Your starting deck may hold only {listed(map(descriptions.type_word, types))} cards."
    raise WordingError(what)


def _spell(effect: e.Effect, scope: Scope) -> str:
    scope.expect_targets(effect)
    match effect:
        case e.Sequence((*first, e.If(test) as last)) if first and test == DELIRIUM:
            opening = sentence(passage(e.Sequence(tuple(first)), scope))
            return f"{opening}\nDelirium — {sentence(f'then {passage(last, scope)}')}"
    return sentence(passage(effect, scope))


def joint_statics(first: d.Ability, second: d.Ability, scope: Scope) -> str:
    """One paragraph for two static abilities under one heading and one condition. Otherwise nothing."""
    if not (isinstance(first, d.Static) and isinstance(second, d.Static) and is_heading(first.label)):
        return ""
    if first.condition is None or (first.label, first.condition) != (second.label, second.condition):
        return ""
    opening = without_reminders(first, scope)
    rule = dependent(continuous.lasting(second.what, second.changes, None, scope))
    is_plain = opening.endswith(".") and not scope.reminders and not second.defines_size
    return sentence(f"{opening.removesuffix('.')} and {rule}") if is_plain else ""


def _price(cost: e.Effect, scope: Scope) -> str:
    """What follows a keyword."""
    return f" {cost.cost}" if isinstance(cost, e.PayMana) else f"—{sentence(payment(cost, scope))}"


def _priced(label: str, *costs: e.Effect) -> str:
    match costs:
        case (e.PayMana(mana),) if label:
            return f"{label} {mana}"
    return label


def _labelled(label: str, text: str) -> str:
    if not label:
        return text
    return f"{label} — {text}" if is_heading(label) else f"{label} ({text})"


def _static(static: d.Static, scope: Scope) -> str:
    def rule() -> str:
        if static.defines_size:
            return _defined_size(static, scope)
        return dependent(continuous.lasting(static.what, static.changes, None, scope))

    match static.condition:
        case None:
            return sentence(rule())
        case q.Is(who, q.HasStatus(q.Status.ACTIVE)):
            whose, words = nouns.noun(who, scope, descriptions.ONE).possessive, rule()
            if words.endswith(casting.ONCE):
                return sentence(f"once during each of {whose} turns, {words.removesuffix(f' {casting.ONCE}')}")
            return sentence(f"during {whose} turn, {words}")
        case q.Untrue(q.Compare() as condition):
            return sentence(f"{rule()} unless {conditions.condition(condition, scope)}")
        case condition if static.what == q.This() and all(map(_applies_once, static.changes)):
            return sentence(f"{rule()} if {conditions.condition(condition, scope)}")
        case condition:
            return sentence(f"as long as {conditions.condition(condition, scope)}, {rule()}")


def _defined_size(static: d.Static, scope: Scope) -> str:
    whose = nouns.noun(static.what, scope).possessive
    match static.changes:
        case (c.SetSize(power, toughness),) if power == toughness:
            return f"{whose} power and toughness are each equal to {amounts.value(power, scope)}"
        case (c.SetSize(power, int()),):
            return f"{whose} power is equal to {amounts.value(power, scope)}"
        case (c.SetSize(int(), toughness),):
            return f"{whose} toughness is equal to {amounts.value(toughness, scope)}"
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
    opening = triggers.trigger(triggered.events, triggered.batched, scope)
    opening += triggers.grouping(triggered)
    if all(each.subject == q.This() and each.destination is triggered.zone for each in triggered.events):
        scope.unsaid_zone = None  # It has just arrived there.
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
    _remember_paid(scope)
    scope.topic = None
    effect = sentence(passage(activated.effect, scope))
    scope.topic = None
    return f"{costs}: {prose(effect, *_restrictions(activated, scope))}"


def _remember_paid(scope: Scope) -> None:
    if paid := scope.known.get(q.Recall(q.Memo.RESULT)):
        name = spaced("the", paid.fate, plural_of(paid.kind) if paid.plural else paid.kind)
        scope.remember(q.Memo.PAID, replace(paid, text=name))
    elif chosen := scope.known.get(q.Recall(q.Memo.CHOSEN)):
        scope.remember(q.Memo.PAID, chosen.again, as_topic=False)


def _restrictions(activated: d.Activated, scope: Scope) -> list[str]:
    limits = ["as a sorcery"] if activated.as_sorcery and not activated.is_loyalty else []
    if activated.limit:
        limits.append(activated.limit)
    if activated.only_if == q.Is(q.You(), q.HasStatus(q.Status.ACTIVE)):
        limits.append("during your turn")
    elif activated.only_if is not None:
        limits.append(f"if {conditions.condition(activated.only_if, scope)}")
    if activated.steps:
        limits.append(
            _TIMES.get(activated.steps) or f"in the {listed(map(triggers.STEPS.__getitem__, activated.steps), 'or')}"
        )
    if zone := _unsaid_zone(scope):
        limits.append(f"if {zone}")
    said = [f"activate {listed(f'only {limit}' for limit in limits)}"] if limits else []
    if activated.discount:
        said.append(f"this ability costs {rules.discount(activated.discount, 'activate', scope)}")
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
