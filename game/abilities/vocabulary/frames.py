"""Whole abilities and whole cards."""

from typing import Literal

import msgspec

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities.definitions import Ability, Activated, AtStart, Card, Enchant, Spell, Static, Triggered
from game.abilities.effects import Effect
from game.abilities.mana import parse_cost
from game.abilities.node import walk
from game.abilities.queries import Amount, Condition, Pattern, Selector
from game.abilities.targets import number_targets
from game.abilities.terms import PLUS_ONE, SUPERTYPES, Happening, Keyword, Zone
from game.abilities.vocabulary.events import you_set_in_motion
from game.abilities.vocabulary.nouns import THAT_PLAYER, THIS, YOU
from game.abilities.vocabulary.verbs import TAP, add, do

ENTERING = Pattern(Happening.MOVE, destination=Zone.BATTLEFIELD)
NUMERALS = ("I", "II", "III", "IV", "V", "VI")


def static(what: Selector, *changes: c.Change, condition: Condition | None = None, label: str = "") -> Static:
    return Static(what, changes, condition, label)


def when(
    event: Pattern | tuple[Pattern, ...],
    *effects: Effect,
    only_if: Condition | None = None,
    batched: bool = False,
    zone: Zone = Zone.BATTLEFIELD,
    label: str = "",
    per_subject: bool = False,
    once_each_turn: bool = False,
) -> Triggered:
    events = event if isinstance(event, tuple) else (event,)
    effect = number_targets(do(*effects))
    # 805.4d: in a team's step it triggers once, unless it speaks of "that player".
    per_player = any(THAT_PLAYER in walk(part) for part in (effect, only_if) if part is not None)
    batched = batched or per_subject or (events[0].kind is Happening.BEGIN_STEP and not per_player)
    return Triggered(events, effect, only_if, batched, zone, label, per_subject, once_each_turn)


def in_motion(*effects: Effect, only_if: Condition | None = None) -> Triggered:
    return when(you_set_in_motion(), *effects, only_if=only_if)


def activated(
    cost: str | Effect | tuple[str | Effect, ...],
    *effects: Effect,
    only_if: Condition | None = None,
    as_sorcery: bool = False,
    activator: Selector = YOU,
    limit: Literal["once each turn", "once"] | None = None,
    least_x: int = 0,
    zone: Zone = Zone.BATTLEFIELD,
    label: str = "",
) -> Activated:
    """A string among the costs is mana."""
    parts = cost if isinstance(cost, tuple) else (cost,)
    costs = tuple(e.PayMana(part) if isinstance(part, str) else part for part in parts)
    return Activated(costs, number_targets(do(*effects)), only_if, as_sorcery, activator, limit, least_x, zone, label)


def loyalty(change: int, *effects: Effect) -> Activated:
    return activated(e.Loyalty(change), *effects, as_sorcery=True)


def taps_for(*options: str) -> Activated:
    return activated(TAP, add(*options))


def spell(*effects: Effect) -> Spell:
    return Spell(number_targets(do(*effects)))


def at_start(*effects: Effect) -> AtStart:
    return AtStart(number_targets(do(*effects)))


def size_equal_to(amount: Amount) -> Static:
    return Static(THIS, (c.SetSize(amount, amount),), defines_size=True)


def enters_tapped(condition: Condition | None = None) -> Static:
    return static(THIS, c.Replace(ENTERING, c.EnterTapped()), condition=condition)


def enters_with(
    amount: Amount, kind: str = PLUS_ONE, condition: Condition | None = None, after: Effect | None = None
) -> Static:
    return static(THIS, c.Replace(ENTERING, c.EnterWithCounters(kind, amount, after)), condition=condition)


def as_it_enters(*effects: Effect, condition: Condition | None = None) -> Static:
    return static(THIS, c.Replace(ENTERING, c.AsItHappens(do(*effects))), condition=condition)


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
        every_creature_type=Keyword.CHANGELING in abilities,
    )


def creature(
    name: str, cost: str, subtypes: str, power: int | None, toughness: int | None, *abilities: Ability, also: str = ""
) -> Card:
    """`also` holds the words that come before "Creature" on the type line. A size of None is a printed *."""
    base = card(name, cost, f"{also} Creature — {subtypes}", *abilities)
    return msgspec.structs.replace(base, power=power, toughness=toughness)


def token(
    subtypes: str, colors: str, power: int | None, toughness: int | None, *abilities: Ability, also: str = ""
) -> Card:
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


def enchantment(name: str, cost: str, *abilities: Ability) -> Card:
    return card(name, cost, "Enchantment", *abilities)


def artifact(name: str, cost: str, *abilities: Ability) -> Card:
    return card(name, cost, "Artifact", *abilities)


def saga(name: str, cost: str, *chapters: Effect) -> Card:
    abilities = (
        when(Pattern(Happening.CHAPTER, THIS, detail=str(number)), effect, label=numeral)
        for number, (numeral, effect) in enumerate(zip(NUMERALS, chapters, strict=False), 1)
    )
    return card(name, cost, "Enchantment — Saga", *abilities)


def door(name: str, cost: str, *abilities: Ability, on_unlock: Effect | None = None) -> Card:
    """Half of a Room, which `split` makes of two."""
    unlocking = () if on_unlock is None else (when(Pattern(Happening.UNLOCK, THIS, detail=name), on_unlock),)
    return card(name, cost, "Enchantment — Room", *unlocking, *abilities)


def adventurer(base: Card, adventure: Card) -> Card:
    return msgspec.structs.replace(base, adventure=msgspec.structs.replace(adventure, subtypes=("Adventure",)))


def emblem(*abilities: Ability) -> Card:
    return Card("Emblem", types=("Emblem",), abilities=abilities)


def land(name: str, *abilities: Ability) -> Card:
    return card(name, "", "Land", *abilities)


def scheme(name: str, *abilities: Ability, ongoing: bool = False) -> Card:
    return card(name, "", "Ongoing Scheme" if ongoing else "Scheme", *abilities)


def split(left: Card, right: Card) -> Card:
    whole = card(f"{left.name} // {right.name}", left.cost + right.cost, "")
    types, subtypes = dict.fromkeys(left.types + right.types), dict.fromkeys(left.subtypes + right.subtypes)
    return msgspec.structs.replace(whole, types=tuple(types), subtypes=tuple(subtypes), halves=(left, right))


def vanguard(name: str, hand: int, life: int, *abilities: Ability) -> Card:
    return Card(name, types=("Vanguard",), abilities=abilities, hand_modifier=hand, life_modifier=life)


def avatar(name: str, hand: int, life: int, *abilities: Ability) -> Card:
    return vanguard(f"{name} Avatar", hand, life, *abilities)
