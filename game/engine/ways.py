"""The ways in which a card can be cast: as what, by whose leave, and for which cost (118.9, 601.3, 702.37, 709.3)."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.abilities.changes import MayCast, OfferCost
from game.abilities.definitions import FACE_DOWN_CREATURE, Card, FromGraveyard
from game.abilities.effects import Effect, PayMana
from game.abilities.queries import Condition, Selector
from game.abilities.terms import Deed, Zone
from game.abilities.vocabulary import ward
from game.engine.board import Rule
from game.engine.commanders import tax
from game.engine.game import Game
from game.engine.layers import with_spell_types
from game.engine.permissions import allowances
from game.engine.selection import holds, matches, present
from game.engine.state import Arrival, Context, Id, Ids

MORPH = "Morph"
ONCE = "cast once"
DISGUISED = replace(FACE_DOWN_CREATURE, abilities=(ward("{2}"),))  # 702.168a


class Way(NamedTuple):
    face: Card
    # In place of the mana cost. None is the mana cost itself.
    costs: tuple[Effect, ...] | None = None
    condition: Condition | None = None
    label: str = ""
    # On top of the mana cost, or of `costs`.
    extra: tuple[Effect, ...] = ()
    with_any_color: bool = False
    # What it uses up for the turn: see `State.uses`.
    uses: tuple[tuple[Id, str], ...] = ()
    # It is cast at a time that only such a target allows.
    must_target: Selector | None = None

    @property
    def is_face_down(self) -> bool:
        return self.face.name == FACE_DOWN_CREATURE.name


def as_spell(game: Game, player: Id, card: Id, way: Way) -> AbstractContextManager[None]:
    spell = {"zone": Zone.STACK, "controller": player, "card": way.face, "arrival": _arrival(way.label)}
    if game.board.on_spells:
        with game.imagining(card, **spell):
            spell["card"] = with_spell_types(game, card)
    return game.imagining(card, **spell)


@cache
def _arrival(label: str) -> Arrival:
    return Arrival(marks=(label,) if label else ())


def plainly_playable(game: Game, player: Id) -> Ids:
    """The cards that a player may play as they would from their hand."""
    cards = game.zone(Zone.HAND, player) + game.zone(Zone.COMMANDERS, player)
    for rule in allowances(game, player, Deed.PLAY):
        if rule.change.what is not None:
            cards += tuple(card for card in present(game, rule.change.what, rule.context) if card not in cards)
    return cards


def specially_castable(game: Game, player: Id) -> Ids:
    """The cards that a player may cast on terms of their own."""
    objects = game.state.objects
    cards = tuple(card for card in game.zone(Zone.GRAVEYARD, player) if objects[card].card.is_castable_when_buried)
    return cards + tuple(
        card for rule in _leaves(game, player) for card in present(game, rule.change.what, rule.context)
    )


def ways_to_cast(game: Game, player: Id, card: Id) -> tuple[Way, ...]:
    """The ordinary way, or a split card's halves, come first."""
    real = game.real_card(card)
    printed = printed_ways(real)
    is_plain = game.is_in(card, Zone.HAND) and game.object(card).owner == player
    if is_plain and len(printed) == 1 and not game.board.has_rules(MayCast, OfferCost):
        return printed
    ways = printed if is_plain or card in plainly_playable(game, player) else ()
    for face in (real, *real.halves) if card in game.zone(Zone.GRAVEYARD, player) else ():
        for ability in face.having(FromGraveyard):
            if holds(game, ability.condition, Context(card, player)):
                ways += _on_terms(printed_ways(face), ability.instead, ability.extra, ability.label)
    for rule in _leaves(game, player):
        if card in present(game, rule.change.what, rule.context):
            ways += tuple(_by_leave(game, player, card, rule))
    for offer in game.board.rules(OfferCost):
        if offer.affects(game, player):
            ways += tuple(_by_offer(game, player, card, ways, offer))
    if due := tax(game, card):
        ways = tuple(way._replace(extra=(*way.extra, PayMana(f"{{{due}}}"))) for way in ways)
    return ways if len(ways) < 2 else tuple(dict.fromkeys(ways))


def free_ways(game: Game, card: Id, paying: tuple[Effect, ...] = ()) -> tuple[Way, ...]:
    """Without paying its mana cost, which is itself an alternative cost (118.9a)."""
    return _on_terms(printed_ways(game.real_card(card)), paying)


@cache
def printed_ways(card: Card) -> tuple[Way, ...]:
    faces = (*(card.halves or (card,)), card.adventure, card.back if card.is_modal else None)
    ways = [Way(face.face_in(Zone.STACK)) for face in faces if face and "Land" not in face.types]
    ways += [Way(card, each.costs, each.condition, each.label) for each in card.alternative_costs]
    if card.morph:
        ways.append(Way(DISGUISED if card.morph.disguise else FACE_DOWN_CREATURE, (PayMana("{3}"),), label=MORPH))
    return tuple(ways)


def _leaves(game: Game, player: Id) -> list[Rule[MayCast]]:
    return [rule for rule in game.board.rules(MayCast) if rule.affects(game, player)]


def _on_terms(
    ways: tuple[Way, ...], instead: tuple[Effect, ...] | None, extra: tuple[Effect, ...] = (), label: str = ""
) -> tuple[Way, ...]:
    """118.9a: there is room for only one alternative cost."""
    return tuple(
        way._replace(costs=way.costs if instead is None else instead, extra=way.extra + extra, label=way.label or label)
        for way in ways
        if instead is None or way.costs is None
    )


def _by_leave(game: Game, player: Id, card: Id, rule: Rule[MayCast]) -> Iterator[Way]:
    leave, source = rule.change, rule.context.source
    for way in _on_terms(printed_ways(game.real_card(card)), leave.instead, leave.extra, leave.label):
        if leave.limit == "once for each card type":
            cast = [use.split() for user, use in game.state.uses if user == source]
            is_left, use = _each_has_its_own([*cast, list(way.face.types)]), " ".join(way.face.types)
        else:
            is_left, use = (source, ONCE) not in game.state.uses or not leave.limit, ONCE
        is_barred = "Adventure" in way.face.subtypes and not leave.as_adventure
        if is_left and not is_barred and _would_be(game, player, card, way, leave.spell, rule.context):
            yield way._replace(with_any_color=leave.with_any_color, uses=((source, use),) if leave.limit else ())


def _each_has_its_own(types: list[list[str]], taken: frozenset[str] = frozenset()) -> bool:
    """Whether each spell can count as a different one of its types. Nobody need say which in advance."""
    return not types or any(_each_has_its_own(types[1:], taken | {word}) for word in types[0] if word not in taken)


def _by_offer(game: Game, player: Id, card: Id, ways: tuple[Way, ...], rule: Rule[OfferCost]) -> Iterator[Way]:
    offer, use = rule.change, (rule.context.source, ONCE)
    cost = PayMana(offer.cost) if isinstance(offer.cost, str) else offer.cost
    for way in () if use in game.state.uses else _on_terms(ways, (cost,)):
        if _would_be(game, player, card, way, offer.spell, rule.context):
            yield way._replace(uses=(*way.uses, use)) if offer.once_each_turn else way


def _would_be(game: Game, player: Id, card: Id, way: Way, spell: Selector | None, context: Context) -> bool:
    if spell is None:
        return True
    with as_spell(game, player, card, way):
        return matches(game, spell, card, context)
