"""Which permanents lie together."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from game.abilities.node import Node, walk
from game.abilities.queries import Target, Targeted
from game.abilities.terms import TIME, Zone
from game.engine.contexts import all_targets
from game.engine.game import Game
from game.engine.state import Id, Ids
from game.engine.ways import plainly_playable, specially_castable, ways_to_cast
from game.ui.screens.table.markers import markers


class Pile(NamedTuple):
    """Permanents that nothing tells apart, or one with what is attached to it."""

    things: Ids
    tapped: bool = False
    attached: Ids = ()


class Rows(NamedTuple):
    fighters: list[Pile]
    supports: list[Pile]


def targets_of(view: Game, thing: Id) -> Ids:
    """A delayed ability remembers the targets of what made it, which matter only if it speaks of them."""
    found = view.object(thing)
    targets = all_targets(found.context)
    return targets if not (targets and found.ability) or _speaks_of_targets(found.ability) else ()


@lru_cache(maxsize=256)
def _speaks_of_targets(ability: Node) -> bool:
    return any(isinstance(node, Target | Targeted) for node in walk(ability))


def rows_of(view: Game, seat: Id, tag: Callable[[Id], Hashable]) -> Rows:
    """Creatures and planeswalkers, then lands and the rest. Permanents pile only if their `tag` is equal too."""
    attached: dict[Id, Ids] = {}
    for thing in view.battlefield:
        host = view.object(thing).attached_to
        if _lies_on_host(view, thing):
            attached[host] = (*attached.get(host, ()), thing)
    targeted = {target for thing in view.stack for target in targets_of(view, thing)}
    groups: dict[Hashable, list[Id]] = {}
    for thing in view.permanents(seat):
        if not _lies_on_host(view, thing):
            common = view.object(thing).is_token or view.is_a(thing, "Land")
            piles = common and not view.object(thing).face_down and thing not in attached and thing not in targeted
            groups.setdefault((_condition(view, thing), tag(thing)) if piles else thing, []).append(thing)

    groups |= {thing: [thing] for thing in view.zone(Zone.PHASED_OUT) if view.object(thing).held_by == seat}

    rows = Rows([], [])
    for things in groups.values():
        first = things[0]
        fights = view.is_a(first, "Creature") or view.is_a(first, "Planeswalker")
        pile = Pile(tuple(things), view.object(first).tapped, attached.get(first, ()))
        (rows.fighters if fights else rows.supports).append(pile)
    rows.supports.sort(key=lambda pile: (not view.is_a(pile.things[0], "Land"), view.name(pile.things[0]), pile.tapped))
    return rows


def beside_the_hand(view: Game, seat: Id) -> Ids:
    """What a player has leave to play from a graveyard or exile, payable or not, and their suspended cards."""
    cards: dict[Hashable, Id] = {}
    plain = plainly_playable(view, seat)
    for card in (*plain, *specially_castable(view, seat)):
        zone, real = view.object(card).zone, view.real_card(card)
        if zone in (Zone.GRAVEYARD, Zone.EXILE) and (
            card in plain or ("Land" not in real.types and ways_to_cast(view, seat, card))
        ):
            cards.setdefault(real.name if zone is Zone.GRAVEYARD else card, card)
    return (*cards.values(), *(card for card in view.zone(Zone.EXILE, seat) if TIME in view.object(card).counters))


def _lies_on_host(view: Game, thing: Id) -> bool:
    """What is attached to an attachment lies by itself."""
    host = view.object(view.object(thing).attached_to)
    return host.zone is Zone.BATTLEFIELD and not view.is_in(host.attached_to, Zone.BATTLEFIELD)


def _condition(view: Game, thing: Id) -> Hashable:
    found = view.object(thing)
    counters = tuple(sorted(found.counters.items()))
    marked = markers(view, thing)
    return view.traits(thing), found.owner, found.tapped, found.damage, counters, view.is_summoning_sick(thing), marked
