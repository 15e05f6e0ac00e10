"""Cards and their abilities."""

from __future__ import annotations

from functools import cached_property
from typing import ClassVar, Literal, TypeVar

from msgspec.structs import replace

from game.abilities import changes as continuous
from game.abilities import effects
from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.mana import ManaCost, parse_cost
from game.abilities.node import Node, walk
from game.abilities.queries import Amount, Condition, InZone, Is, OwnedBy, Pattern, Selector, Target, This, Top, You
from game.abilities.terms import BASIC_LAND_MANA, PERMANENT_TYPES, Happening, Keyword, Step, Zone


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
    defines_size: bool = False


class Triggered(AbilityNode, frozen=True):
    """`condition` is an intervening "if". With `batched`, events that happen together trigger it once.

    With `per_subject` too, they trigger it once for each player or object that they happen to.

    With Zone.STACK or Zone.HAND, it triggers only on its own card's casting or activation there.
    """

    events: tuple[Pattern, ...]
    effect: effects.Effect
    condition: Condition | None = None
    batched: bool = False
    zone: Zone = Zone.BATTLEFIELD
    label: str = ""
    per_subject: bool = False
    once_each_turn: bool = False


class Activated(AbilityNode, frozen=True):
    costs: tuple[effects.Effect, ...]
    effect: effects.Effect
    only_if: Condition | None = None
    as_sorcery: bool = False
    activator: Selector = You()
    limit: Literal["once each turn", "once"] | None = None
    least_x: int = 0
    zone: Zone = Zone.BATTLEFIELD
    label: str = ""
    # The only steps in which it can be activated.
    steps: tuple[Step, ...] = ()
    # It costs this much less generic mana.
    discount: Amount = 0

    @cached_property
    def is_controllers_alone(self) -> bool:
        return self.activator == You()

    @cached_property
    def taps(self) -> bool:
        return effects.TapSymbol() in self.costs

    @cached_property
    def only_taps_for_mana(self) -> bool:
        """Whether it is a mana ability with no other cost, and with no condition or limit."""
        is_free = self.costs == (effects.TapSymbol(),) and self.only_if is None and self.limit is None
        return is_free and self.mana_added is not None

    @cached_property
    def is_loyalty(self) -> bool:
        return any(isinstance(cost, effects.Loyalty) for cost in self.costs)

    @cached_property
    def mana_added(self) -> effects.AddMana | None:
        """What it adds, if it is a mana ability (605.1a)."""
        nodes = list(walk(self.effect))
        if self.is_loyalty or any(isinstance(node, Target) for node in nodes):
            return None
        if any(map(_moves_a_library_card, (*nodes, *self.costs))):
            return None
        return next((node for node in nodes if isinstance(node, effects.AddMana)), None)


def _moves_a_library_card(node: Node) -> bool:
    if isinstance(node, effects.Move):
        return node.to is Zone.LIBRARY or isinstance(node.what, Top)
    return isinstance(node, effects.Draw | effects.Search | effects.ShuffleIn | effects.Surveil)


class Enchant(AbilityNode, frozen=True):
    what: Selector


class AdditionalCost(AbilityNode, frozen=True):
    cost: effects.Effect


class AlternativeCost(AbilityNode, frozen=True):
    """Paying it marks the spell with its label."""

    costs: tuple[effects.Effect, ...]
    condition: Condition | None = None
    label: str = ""


class OptionalCost(AbilityNode, frozen=True):
    """An additional cost that may be paid, such as kicker. Each payment marks the spell with its label."""

    cost: effects.Effect
    label: str
    repeats: bool = False


class Morph(AbilityNode, frozen=True):
    cost: effects.Effect
    mega: bool = False
    disguise: bool = False


class FromGraveyard(AbilityNode, frozen=True):
    """Its owner may cast it from their graveyard, for the costs that MayCast describes. The label marks the spell."""

    instead: tuple[effects.Effect, ...] | None = None
    extra: tuple[effects.Effect, ...] = ()
    label: str = ""
    condition: Condition | None = None


class Miracle(AbilityNode, frozen=True):
    cost: effects.Effect


class Madness(AbilityNode, frozen=True):
    cost: effects.Effect


class Toxic(AbilityNode, frozen=True):
    count: int


class Suspend(AbilityNode, frozen=True):
    """The special action (702.62a). The keyword's two triggered abilities are ordinary ones."""

    count: int
    cost: str


class CastOnlyIf(AbilityNode, frozen=True):
    condition: Condition


class FlashIfTargeting(AbilityNode, frozen=True):
    what: Selector


class CreatureElsewhere(AbilityNode, frozen=True):
    """Anywhere but on the battlefield, it is such a creature too."""

    power: int
    toughness: int
    subtype: str


class Protection(Node, frozen=True):
    against: Selector


class AtStart(AbilityNode, frozen=True):
    """What a vanguard, or a card in an opening hand, does as the game begins, after mulligans."""

    effect: effects.Effect


class DeckRequirement(AbilityNode, frozen=True):
    """A vanguard may be used only if every card in the starting deck has one of these types."""

    types: tuple[str, ...]


class Unread(AbilityNode, frozen=True):
    """A line, or a printed fact, of which the engine cannot even tell when it matters. See ByHand."""

    text: str


Ability = (
    Keyword | Spell | Static | Triggered | Activated | Enchant | AdditionalCost | AlternativeCost | OptionalCost
    | Morph | Protection | AtStart | DeckRequirement | FromGraveyard | Miracle | Suspend | CastOnlyIf
    | FlashIfTargeting | CreatureElsewhere | Unread | Madness | Toxic
)  # fmt: skip
A = TypeVar("A", bound=AbilityNode)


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
    # A split card's. The whole has their costs, colours and types together (709.4).
    halves: tuple[Card, ...] = ()
    # A Room's, on the battlefield: the places of the halves that are unlocked (709.5).
    unlocked: tuple[int, ...] | None = None
    adventure: Card | None = None
    # A two-sided card's other face, which can be played from the hand only if the card `is_modal` (712).
    back: Card | None = None
    is_modal: bool = False
    hand_modifier: int | None = None
    life_modifier: int | None = None
    every_creature_type: bool = False
    # Then not even basic land types give it any.
    lost_abilities: bool = False
    barred_keywords: tuple[Keyword, ...] = ()

    @cached_property
    def type_words(self) -> frozenset[str]:
        words = frozenset((*self.supertypes, *self.types, *self.subtypes))
        return words | CREATURE_TYPES if self.every_creature_type else words

    @cached_property
    def card_types(self) -> frozenset[str]:
        return frozenset(self.types)

    def shares(self, trait: Literal["creature type", "color", "card type"], other: Card) -> bool:
        if trait == "card type":
            return not self.card_types.isdisjoint(other.types)
        if trait == "color":
            return not set(self.colors).isdisjoint(other.colors)
        return not CREATURE_TYPES.isdisjoint(self.type_words & other.type_words)

    @property
    def names(self) -> tuple[str, ...]:
        """What it may be called: also by a half, its Adventure or its back, or by both as deck lists write it."""
        if other := self.adventure or self.back:
            return self.name, other.name, f"{self.name} // {other.name}"
        return self.name, *(half.name for half in self.halves)

    @cached_property
    def assisted_lines(self) -> tuple[str, ...]:
        """What its player must carry out by hand, on any of its faces."""
        parts = (part for ability in self.abilities if isinstance(ability, Node) for part in walk(ability))
        lines = [part.text for part in parts if isinstance(part, Unread | effects.ByHand)]
        return tuple(dict.fromkeys((*lines, *(line for face in self.parts for line in face.assisted_lines))))

    @property
    def parts(self) -> tuple[Card, ...]:
        """Its halves, its Adventure or its back."""
        return *self.halves, *filter(None, (self.adventure, self.back))

    @property
    def is_room(self) -> bool:
        return bool(self.halves) and self.is_permanent

    def with_unlocked(self, doors: tuple[int, ...]) -> Card:
        """A Room has the costs and abilities of its unlocked halves only. It keeps its whole name, to be known by."""
        halves = [half for door, half in enumerate(self.halves) if door in doors]
        cost = "".join(half.cost for half in halves)
        abilities = tuple(ability for half in halves for ability in half.abilities)
        return replace(self, cost=cost, colors=parse_cost(cost).colors, abilities=abilities, unlocked=doors)

    def face_in(self, zone: Zone) -> Card:
        """What the card is as it arrives in a zone."""
        if zone is not Zone.BATTLEFIELD:
            return self._elsewhere
        return self.with_unlocked(()) if self.is_room else self

    @cached_property
    def _elsewhere(self) -> Card:
        for ability in self.having(CreatureElsewhere) if "Creature" not in self.types else ():
            types, subtypes = (*self.types, "Creature"), (*self.subtypes, ability.subtype)
            return replace(self, types=types, subtypes=subtypes, power=ability.power, toughness=ability.toughness)
        return self

    def having(self, kind: type[A]) -> tuple[A, ...]:
        return self._by_kind.get(kind, ())  # type: ignore[return-value]

    @cached_property
    def _by_kind(self) -> dict[type, tuple[Ability, ...]]:
        kinds = {type(ability) for ability in self.abilities}
        return {kind: tuple(each for each in self.abilities if type(each) is kind) for kind in kinds}

    @cached_property
    def final_chapter(self) -> int:
        """714.2d."""
        patterns = (pattern for trigger in self.triggers for pattern in trigger.events)
        return max((int(each.detail or 0) for each in patterns if each.kind is Happening.CHAPTER), default=0)

    @property
    def printed_cost(self) -> str:
        return " // ".join(half.cost for half in self.halves) or self.cost

    @property
    def type_line(self) -> str:
        if self.halves:
            return " // ".join(half.type_line for half in self.halves)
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
    def buried_statics(self) -> tuple[Static, ...]:
        """Those that say that they work in a graveyard (113.6b)."""
        buried = Is(This(), InZone(Zone.GRAVEYARD) & OwnedBy(You()))
        return tuple(each for each in self.statics if each.condition is not None and buried in walk(each.condition))

    @cached_property
    def is_castable_when_buried(self) -> bool:
        return any(face.having(FromGraveyard) for face in (self, *self.halves))

    @cached_property
    def defined_size(self) -> continuous.SetSize | None:
        """The ability that a printed */* stands for (604.3)."""
        changes = (each for ability in self.statics if ability.defines_size for each in ability.changes)
        return next((change for change in changes if isinstance(change, continuous.SetSize)), None)

    @cached_property
    def triggers(self) -> tuple[Triggered, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, Triggered))

    @cached_property
    def activated(self) -> tuple[Activated, ...]:
        """In printed order, after one mana ability for all that basic land types give (305.6), as cards print it."""
        colors = tuple(BASIC_LAND_MANA[subtype] for subtype in self.subtypes if subtype in BASIC_LAND_MANA)
        is_given = colors and not self.lost_abilities
        intrinsic = [Activated((effects.TapSymbol(),), effects.AddMana(colors))] if is_given else []
        return (*intrinsic, *(ability for ability in self.abilities if isinstance(ability, Activated)))

    @cached_property
    def does_more_than_make_mana(self) -> bool:
        """With its activated abilities."""
        return any(ability.mana_added is None for ability in self.activated)

    @cached_property
    def alternative_costs(self) -> tuple[AlternativeCost, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, AlternativeCost))

    @cached_property
    def additional_costs(self) -> tuple[effects.Effect, ...]:
        return tuple(ability.cost for ability in self.abilities if isinstance(ability, AdditionalCost))

    @cached_property
    def optional_costs(self) -> tuple[OptionalCost, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, OptionalCost))

    @cached_property
    def morph(self) -> Morph | None:
        return next((ability for ability in self.abilities if isinstance(ability, Morph)), None)

    @cached_property
    def protections(self) -> tuple[Selector, ...]:
        return tuple(ability.against for ability in self.abilities if isinstance(ability, Protection))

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


FACE_DOWN_CREATURE = Card("Face-down creature", types=("Creature",), power=2, toughness=2)
FACE_DOWN_CARD = Card("Face-down card")
