"""Continuous effects (611, 613): the characteristics and rule changes that follow from a state."""

from __future__ import annotations

from collections import Counter
from enum import IntEnum
from functools import cache, lru_cache, reduce
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.definitions import Card, Static
from game.abilities.node import Node, walk
from game.abilities.queries import HasKeyword, HasProtection, This
from game.abilities.terms import Deed, Happening, Zone
from game.engine.anthems import Anthem, as_anthem, reads_size
from game.engine.board import Board, R, Rule, minded_by
from game.engine.characteristics import with_change
from game.engine.counters import COUNTER_EFFECTS, size_bonus
from game.engine.scopes import reaches_stack
from game.engine.selection import amount_for, chosen_type, holds, matches, select
from game.engine.state import Context, Id, Ids, Lasting, is_player

if TYPE_CHECKING:
    from game.engine.game import Game


class Layer(IntEnum):
    COPY = 1
    CONTROL = 2
    TYPE = 4
    COLOR = 5
    ABILITY = 6
    # Strictly a part of the layer of abilities, in which it wins over every other effect.
    CANNOT_HAVE = 7
    SET_SIZE = 8
    MODIFY_SIZE = 9


LAYERS = tuple(Layer)
LAYER_OF: dict[type, Layer] = {
    c.CopyOf: Layer.COPY,
    c.YouControl: Layer.CONTROL,
    c.AddTypes: Layer.TYPE,
    c.SetTypes: Layer.TYPE,
    c.StopBeingCreature: Layer.TYPE,
    c.AddChosenType: Layer.TYPE,
    c.AddEveryCreatureType: Layer.TYPE,
    c.SetCreatureTypes: Layer.TYPE,
    c.SetColors: Layer.COLOR,
    c.Grant: Layer.ABILITY,
    c.LoseAbilities: Layer.ABILITY,
    c.LoseKeyword: Layer.ABILITY,
    c.CannotHave: Layer.CANNOT_HAVE,
    c.SetSize: Layer.SET_SIZE,
    c.ModifySize: Layer.MODIFY_SIZE,
}


class Continuous:
    """One effect on its way through the layers."""

    def __init__(self, timestamp: int, source: Id, origin: Static | Lasting) -> None:
        # 613.4a: an ability that defines a size comes before any that sets one.
        self.timestamp = 0 if isinstance(origin, Static) and origin.defines_size else timestamp
        self.source = source
        self.origin = origin
        self.parts: tuple[Node, ...] = (origin,) if isinstance(origin, Static) else origin.changes
        self.layers = layers_of(origin.changes)
        # 613.6: once it has begun to apply, it keeps to the same objects in later layers.
        self.fixed = origin.affected if isinstance(origin, Lasting) and isinstance(origin.affected, tuple) else None

    def context(self, game: Game) -> Context:
        if isinstance(self.origin, Lasting):
            return self.origin.context
        return Context(self.source, game.controller(self.source))

    def is_on(self, game: Game, context: Context) -> bool:
        ability = self.origin
        return isinstance(ability, Lasting) or (
            ability in game.traits(self.source).statics and holds(game, ability.condition, context)
        )

    def affected(self, game: Game) -> Ids:
        if self.fixed is not None:
            return self.fixed
        assert isinstance(self.origin, Static)
        context = self.context(game)
        return select(game, self.origin.what, context) if self.is_on(game, context) else ()


def derive(game: Game) -> Board:
    # Selectors asked along the way see the board as far as it has been built.
    board = game.derived = Board()
    effects = [
        Continuous(lasting.timestamp, lasting.context.source, lasting)
        for lasting in game.state.lasting
        if lasting.dormant_until is None
    ]
    objects = game.state.objects
    for thing in game.battlefield + game.state.shared[Zone.COMMAND]:
        found = objects[thing]
        if found.card.statics:
            effects += [Continuous(found.timestamp, thing, ability) for ability in _statics_in_play(found.card)]
        for kind in found.counters:
            if kind in COUNTER_EFFECTS:
                timestamp = found.counter_timestamps.get(kind, thing)
                context = Context(thing, found.held_by)
                lasting = Lasting(timestamp, (thing,), (COUNTER_EFFECTS[kind],), c.Until.FOREVER, context)
                effects.append(Continuous(timestamp, thing, lasting))
    for thing in game.zone(Zone.GRAVEYARD):
        for ability in objects[thing].card.buried_statics:
            effects.append(Continuous(objects[thing].timestamp, thing, ability))
    if any(effect.layers for effect in effects):
        _apply_layers(game, effects)
        board.on_spells = [each for each in effects if isinstance(each.origin, Static) and _changes_spells(each.origin)]
    _apply_counters(game)
    for effect in effects:
        _add_rules(game, effect)
        if minded := minded_by(effect.parts):
            board.ignores = board.ignores - minded
    return board


@lru_cache(maxsize=10_000)
def _statics_in_play(card: Card) -> tuple[Static, ...]:
    return tuple(ability for ability in card.statics if not works_elsewhere(ability))


@cache
def _changes_spells(ability: Static) -> bool:
    return Layer.TYPE in layers_of(ability.changes) and reaches_stack(ability.what)


def with_spell_types(game: Game, spell: Id) -> Card:
    """A card that is imagined as a spell, with the types that static abilities would give it there."""
    card = game.traits(spell)
    for effect in game.board.on_spells:
        context, ability = effect.context(game), effect.origin
        if isinstance(ability, Static) and effect.is_on(game, context) and matches(game, ability.what, spell, context):
            card = reduce(with_change, ability.changes, card)
    return card


@cache
def works_elsewhere(ability: Static) -> bool:
    """Whether it is about its own object's casting or arrival, and so works before it is here (113.6d, 113.6h)."""
    return ability.what == This() and all(
        isinstance(change, c.ChangeCost)
        or change == c.Cannot(Deed.BE_COUNTERED)
        or (
            isinstance(change, c.Replace)
            and (
                change.event.destination is Zone.BATTLEFIELD
                or change.event.origin is Zone.STACK
                or change.event.kind is Happening.SET_IN_MOTION
            )
        )
        for change in ability.changes
    )


def own_rules(game: Game, thing: Id, controller: Id, kind: type[R], face: Card | None = None) -> list[Rule[R]]:
    """The rule changes by which an object affects its own casting or arrival, as itself or with another `face`."""
    rules: list[Rule[R]] = []
    for ability in (face or game.traits(thing)).statics:
        if works_elsewhere(ability):
            context = game.object(thing).context or Context(thing, controller)
            for change in ability.changes:
                if isinstance(change, kind) and holds(game, ability.condition, context):
                    rules.append(Rule(change, (thing,), context, ability))
    return rules


@cache
def layers_of(changes: tuple[c.Change, ...]) -> frozenset[Layer]:
    return frozenset(LAYER_OF[type(change)] for change in changes if type(change) in LAYER_OF)


def _apply_layers(game: Game, effects: list[Continuous]) -> None:
    used = {layer for effect in effects for layer in effect.layers}
    for layer in LAYERS:
        if layer not in used:
            continue
        waiting = [effect for effect in effects if layer in effect.layers]
        if layer is Layer.MODIFY_SIZE and len(waiting) > 1 and not any(reads_size(each.parts) for each in waiting):
            waiting = _apply_anthems(game, waiting)
        waiting.sort(key=lambda effect: effect.timestamp)
        while waiting:
            effect = _next_to_apply(game, waiting, layer)
            waiting.remove(effect)
            effect.fixed = effect.affected(game)
            _apply(game, effect, effect.fixed, layer)
            gained = _gained_statics(game, effect, layer) if layer < Layer.SET_SIZE else []
            if layer is Layer.COPY:
                # A copy's own abilities are gone, even where the original has the very same ones.
                effects[:] = [
                    each for each in effects if isinstance(each.origin, Lasting) or each.source not in effect.fixed
                ]
            effects += gained
            for each in gained:
                used |= each.layers
                waiting += [each] if layer in each.layers else []


def _apply_anthems(game: Game, effects: list[Continuous]) -> list[Continuous]:
    """Gives the other effects."""
    others = []
    sources: dict[tuple[Anthem, Id], list[Id]] = {}
    for effect in effects:
        if not (isinstance(effect.origin, Static) and (anthem := as_anthem(effect.origin))):
            others.append(effect)
        elif effect.is_on(game, context := effect.context(game)):
            sources.setdefault((anthem, context.controller), []).append(effect.source)
    for ((what, power, toughness, spares_itself), player), alike in sources.items():
        spared = Counter(alike if spares_itself else ())
        for thing in select(game, what, Context(alike[0], player)):
            if times := len(alike) - spared[thing]:
                growth = c.ModifySize(power * times, toughness * times)
                game.board.traits[thing] = with_change(game.traits(thing), growth)
    return others


def _gained_statics(game: Game, effect: Continuous, layer: Layer) -> list[Continuous]:
    """The effects of static abilities that this one has just given. They are at least as new as it is (613.7a)."""
    gained: list[Continuous] = []
    for change in effect.origin.changes:
        abilities: tuple[Static, ...] = ()
        if layer is Layer.ABILITY and isinstance(change, c.Grant) and isinstance(change.ability, Static):
            abilities = (change.ability,)
        elif layer is Layer.COPY and isinstance(change, c.CopyOf) and isinstance(change.original, Card):
            abilities = change.original.statics
        gained += [
            Continuous(max(effect.timestamp, game.object(thing).timestamp), thing, ability)
            for ability in abilities
            for thing in effect.fixed or ()
            if game.is_in(thing, Zone.BATTLEFIELD) and not works_elsewhere(ability)
        ]
    return gained


def _next_to_apply(game: Game, waiting: list[Continuous], layer: Layer) -> Continuous:
    """The earliest effect that depends on no other; in a loop of dependencies, simply the earliest (613.8b)."""
    if len(waiting) == 1 or layer >= Layer.SET_SIZE:
        return waiting[0]
    for effect in waiting:
        if effect.fixed is not None or not any(_depends(game, effect, other, layer) for other in waiting):
            return effect
    return waiting[0]


def _depends(game: Game, effect: Continuous, other: Continuous, layer: Layer) -> bool:
    """Whether applying the other first changes what this affects, or for whom (613.8a)."""
    # A granted ability could matter only to a selector that asks about abilities.
    if other is effect or (layer is Layer.ABILITY and _only_grants(other.origin.changes) and not _asks(effect.origin)):
        return False
    board = game.board
    traits, controllers = dict(board.traits), dict(board.controllers)
    before = effect.affected(game), game.controller(effect.source)
    _apply(game, other, other.affected(game), layer)
    after = effect.affected(game), game.controller(effect.source)
    board.traits, board.controllers = traits, controllers
    return before != after


@cache
def _only_grants(changes: tuple[c.Change, ...]) -> bool:
    return c.LoseAbilities() not in changes


def _asks(origin: Static | Lasting) -> bool:
    return isinstance(origin, Static) and any(isinstance(node, HasKeyword | HasProtection) for node in walk(origin))


def _apply(game: Game, effect: Continuous, affected: Ids, layer: Layer) -> None:
    context = effect.context(game)
    for change in effect.origin.changes:
        if LAYER_OF.get(type(change)) is not layer:
            continue
        for thing in affected:
            if thing not in game.state.objects and not is_player(thing):
                continue
            if not isinstance(change, c.YouControl):
                game.board.traits[thing] = _changed(game, thing, change, context)
            elif game.exists(context.controller):  # 800.4a
                game.board.controllers[thing] = context.controller


def _changed(game: Game, thing: Id, change: c.Change, context: Context) -> Card:
    card = game.traits(thing)
    match change:
        case c.ModifySize(power, toughness) | c.SetSize(power, toughness):
            change = type(change)(amount_for(game, power, thing, context), amount_for(game, toughness, thing, context))
        case c.AddChosenType():
            change = c.AddTypes((), tuple(filter(None, [chosen_type(game, context)])))
        case c.SetCreatureTypes(subtypes, like) if like is not None:
            models = [game.traits(each) for each in select(game, like, context)]
            words = [word for model in models for word in model.subtypes if word in CREATURE_TYPES]
            card = with_change(card, c.SetCreatureTypes((*words, *subtypes)))
            return replace(card, every_creature_type=any(model.every_creature_type for model in models))
    return with_change(card, change)


def _apply_counters(game: Game) -> None:
    objects = game.state.objects
    for thing in game.battlefield:
        if objects[thing].counters:
            for kind, count in objects[thing].counters.items():
                if bonus := size_bonus(kind):
                    growth = c.ModifySize(bonus[0] * count, bonus[1] * count)
                    game.board.traits[thing] = with_change(game.traits(thing), growth)


def _add_rules(game: Game, effect: Continuous) -> None:
    origin = effect.origin
    changes = [change for change in origin.changes if type(change) not in LAYER_OF]
    if changes and effect.is_on(game, context := effect.context(game)):
        affected = origin.what if isinstance(origin, Static) else origin.affected
        for change in changes:
            assert isinstance(change, c.RuleChange)
            game.board.add_rule(Rule(change, affected, context, origin))


def copiable_values(game: Game, thing: Id) -> Card:
    """What a copy of the object would be (707.2)."""
    card = game.object(thing).copiable or game.object(thing).card
    for lasting in game.state.lasting:
        if isinstance(lasting.affected, tuple) and thing in lasting.affected:
            for change in lasting.changes:
                if isinstance(change, c.CopyOf):
                    card = with_change(card, change)
    return card
