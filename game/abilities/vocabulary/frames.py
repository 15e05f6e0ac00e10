"""Whole abilities and whole cards."""

import msgspec

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities.definitions import Ability, Activated, Card, Enchant, Spell, Static, Triggered
from game.abilities.effects import Effect
from game.abilities.mana import parse_cost
from game.abilities.node import walk
from game.abilities.queries import Amount, Condition, Pattern, Selector
from game.abilities.targets import number_targets
from game.abilities.terms import PLUS_ONE, SUPERTYPES, Happening, Zone
from game.abilities.vocabulary.events import you_set_in_motion
from game.abilities.vocabulary.nouns import THAT_PLAYER, THIS, YOU
from game.abilities.vocabulary.verbs import TAP, add, do

_ENTERING = Pattern(Happening.MOVE, destination=Zone.BATTLEFIELD)


def static(what: Selector, *changes: c.Change, condition: Condition | None = None) -> Static:
    return Static(what, changes, condition)


def when(
    event: Pattern | tuple[Pattern, ...],
    *effects: Effect,
    only_if: Condition | None = None,
    zone: Zone = Zone.BATTLEFIELD,
    label: str = "",
) -> Triggered:
    events = event if isinstance(event, tuple) else (event,)
    effect = number_targets(do(*effects))
    # 805.4d: in a team's step it triggers once, unless it speaks of "that player".
    per_player = any(THAT_PLAYER in walk(part) for part in (effect, only_if) if part is not None)
    batched = events[0].kind is Happening.BEGIN_STEP and not per_player
    return Triggered(events, effect, only_if, batched, zone, label)


def in_motion(*effects: Effect, only_if: Condition | None = None) -> Triggered:
    return when(you_set_in_motion(), *effects, only_if=only_if)


def activated(
    cost: str | Effect | tuple[str | Effect, ...],
    *effects: Effect,
    only_if: Condition | None = None,
    as_sorcery: bool = False,
    activator: Selector = YOU,
    zone: Zone = Zone.BATTLEFIELD,
    label: str = "",
) -> Activated:
    """A string among the costs is mana."""
    parts = cost if isinstance(cost, tuple) else (cost,)
    costs = tuple(e.PayMana(part) if isinstance(part, str) else part for part in parts)
    return Activated(costs, number_targets(do(*effects)), only_if, as_sorcery, activator, zone, label)


def loyalty(change: int, *effects: Effect) -> Activated:
    return activated(e.Loyalty(change), *effects, as_sorcery=True)


def taps_for(*options: str) -> Activated:
    return activated(TAP, add(*options))


def spell(*effects: Effect) -> Spell:
    return Spell(number_targets(do(*effects)))


def enters_tapped(condition: Condition | None = None) -> Static:
    return static(THIS, c.Replace(_ENTERING, c.EnterTapped()), condition=condition)


def enters_with(amount: Amount, kind: str = PLUS_ONE, condition: Condition | None = None) -> Static:
    return static(THIS, c.Replace(_ENTERING, c.EnterWithCounters(kind, amount)), condition=condition)


def as_set_in_motion(effect: Effect) -> Static:
    return static(THIS, c.Replace(Pattern(Happening.SET_IN_MOTION), c.AsItHappens(effect)))


def card(name: str, cost: str, type_line: str, *abilities: Ability) -> Card:
    left, _, right = type_line.partition(" — ")
    return Card(
        name,
        cost,
        parse_cost(cost).colors,
        supertypes=tuple(word for word in left.split() if word in SUPERTYPES),
        types=tuple(word for word in left.split() if word not in SUPERTYPES),
        subtypes=tuple(right.split()),
        abilities=abilities,
    )


def creature(
    name: str, cost: str, subtypes: str, power: int, toughness: int, *abilities: Ability, also: str = ""
) -> Card:
    """`also` holds the words that come before "Creature" on the type line."""
    base = card(name, cost, f"{also} Creature — {subtypes}", *abilities)
    return msgspec.structs.replace(base, power=power, toughness=toughness)


def token(subtypes: str, colors: str, power: int, toughness: int, *abilities: Ability, also: str = "") -> Card:
    base = creature(f"{subtypes} Token", "", subtypes, power, toughness, *abilities, also=also)
    return msgspec.structs.replace(base, colors=colors)


def planeswalker(name: str, cost: str, subtype: str, starting_loyalty: int, *abilities: Ability) -> Card:
    base = card(name, cost, f"Legendary Planeswalker — {subtype}", *abilities)
    return msgspec.structs.replace(base, loyalty=starting_loyalty)


def instant(name: str, cost: str, *effects: Effect) -> Card:
    return card(name, cost, "Instant", spell(*effects))


def sorcery(name: str, cost: str, *effects: Effect) -> Card:
    return card(name, cost, "Sorcery", spell(*effects))


def aura(name: str, cost: str, enchants: Selector, *abilities: Ability) -> Card:
    return card(name, cost, "Enchantment — Aura", Enchant(enchants), *abilities)


def land(name: str, *abilities: Ability) -> Card:
    return card(name, "", "Land", *abilities)


def scheme(name: str, *abilities: Ability, ongoing: bool = False) -> Card:
    return card(name, "", "Ongoing Scheme" if ongoing else "Scheme", *abilities)
