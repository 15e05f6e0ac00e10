"""Cards and their abilities."""

from __future__ import annotations

from functools import cached_property
from typing import ClassVar

from game.abilities import changes as continuous
from game.abilities import effects
from game.abilities.mana import ManaCost, parse_cost
from game.abilities.node import Node, walk
from game.abilities.queries import Condition, Pattern, Selector, Target, You
from game.abilities.terms import BASIC_LAND_MANA, PERMANENT_TYPES, Keyword, Zone


class AbilityNode(Node, frozen=True, dict=True):
    self_contained: ClassVar[bool] = True


class Spell(AbilityNode, frozen=True):
    """What an instant or sorcery does."""

    effect: effects.Effect


class Static(AbilityNode, frozen=True):
    """`label`, here and below, is a keyword or ability word that stands for the ability, such as "Equip {2}"."""

    what: Selector
    changes: tuple[continuous.Change, ...]
    condition: Condition | None = None
    label: str = ""


class Triggered(AbilityNode, frozen=True):
    """`condition` is an intervening "if". With `batched`, events that happen together trigger it once."""

    events: tuple[Pattern, ...]
    effect: effects.Effect
    condition: Condition | None = None
    batched: bool = False
    zone: Zone = Zone.BATTLEFIELD
    label: str = ""


class Activated(AbilityNode, frozen=True):
    costs: tuple[effects.Effect, ...]
    effect: effects.Effect
    only_if: Condition | None = None
    as_sorcery: bool = False
    activator: Selector = You()
    zone: Zone = Zone.BATTLEFIELD
    label: str = ""

    @cached_property
    def is_controllers_alone(self) -> bool:
        return self.activator == You()

    @cached_property
    def is_loyalty(self) -> bool:
        return any(isinstance(cost, effects.Loyalty) for cost in self.costs)

    @cached_property
    def mana_added(self) -> effects.AddMana | None:
        """What it adds, if it is a mana ability (605.1a)."""
        nodes = list(walk(self.effect))
        if self.is_loyalty or any(isinstance(node, Target) for node in nodes):
            return None
        return next((node for node in nodes if isinstance(node, effects.AddMana)), None)


class Enchant(AbilityNode, frozen=True):
    what: Selector


class AdditionalCost(AbilityNode, frozen=True):
    cost: effects.Effect


class AlternativeCost(AbilityNode, frozen=True):
    costs: tuple[effects.Effect, ...]
    condition: Condition | None = None


Ability = Keyword | Spell | Static | Triggered | Activated | Enchant | AdditionalCost | AlternativeCost


class Card(Node, frozen=True, dict=True):
    """A set of characteristics: those printed on a card, or those that an object has after the layers."""

    self_contained: ClassVar[bool] = True

    name: str
    cost: str = ""
    colors: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    abilities: tuple[Ability, ...] = ()

    @cached_property
    def type_words(self) -> frozenset[str]:
        return frozenset((*self.supertypes, *self.types, *self.subtypes))

    @property
    def type_line(self) -> str:
        left = " ".join((*self.supertypes, *self.types))
        return f"{left} — {' '.join(self.subtypes)}" if self.subtypes else left

    @cached_property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.types)

    @cached_property
    def mana_cost(self) -> ManaCost:
        return parse_cost(self.cost)

    @cached_property
    def keywords(self) -> frozenset[Keyword]:
        return frozenset(ability for ability in self.abilities if isinstance(ability, Keyword))

    @cached_property
    def statics(self) -> tuple[Static, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, Static))

    @cached_property
    def triggers(self) -> tuple[Triggered, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, Triggered))

    @cached_property
    def activated(self) -> tuple[Activated, ...]:
        """In printed order, after the mana abilities that basic land types give (305.6)."""
        intrinsic = [
            Activated((effects.TapSymbol(),), effects.AddMana((BASIC_LAND_MANA[subtype],)))
            for subtype in self.subtypes
            if subtype in BASIC_LAND_MANA
        ]
        return (*intrinsic, *(ability for ability in self.abilities if isinstance(ability, Activated)))

    @cached_property
    def alternative_costs(self) -> tuple[AlternativeCost, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, AlternativeCost))

    @cached_property
    def additional_costs(self) -> tuple[effects.Effect, ...]:
        return tuple(ability.cost for ability in self.abilities if isinstance(ability, AdditionalCost))

    @cached_property
    def enchants(self) -> Selector | None:
        return next((ability.what for ability in self.abilities if isinstance(ability, Enchant)), None)

    @cached_property
    def spell_effect(self) -> effects.Effect:
        """What it does, and so what it targets, as a spell."""
        if self.enchants is not None:
            return effects.Attach(Target(self.enchants))
        nothing = effects.Sequence(())
        return next((ability.effect for ability in self.abilities if isinstance(ability, Spell)), nothing)
