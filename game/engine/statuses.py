"""Plain facts about one object, for selectors to ask."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.abilities.queries import Status
from game.abilities.terms import Step, Zone
from game.abilities.vocabulary.mechanics import CROWN
from game.engine.state import OWNED_ZONES, GameObject, Id, is_player

if TYPE_CHECKING:
    from game.engine.game import Game


def was_cast(found: GameObject, zone: Zone | None, player: Id) -> bool:
    from_there = zone is None or (
        found.arrival.cast_from is zone and (zone not in OWNED_ZONES or found.owner == player)
    )
    return found.arrival.cast_by == player and from_there


def _is_card(game: Game, thing: Id) -> bool:
    found = game.object(thing)
    return not (is_player(thing) or found.is_token or found.is_copy or found.ability)


def _is_equipped(game: Game, thing: Id) -> bool:
    return any(game.object(each).attached_to == thing and game.is_a(each, "Equipment") for each in game.battlefield)


def _is_new(game: Game, thing: Id) -> bool:
    return game.object(thing).held_since > game.state.players[game.controller(thing)].upkeeps[0]


def _is_unblocked(game: Game, thing: Id) -> bool:
    """509.1h."""
    combat = game.state.combat
    return thing in combat.attackers and thing not in combat.blocked and game.state.step is not Step.ATTACKERS


def _left_as(game: Game, thing: Id, role: Status) -> bool:
    """608.2h."""
    return thing not in game.state.objects and game.object(thing).fought_as is role


def crowns(game: Game) -> list[Id]:
    """The emblem that stands for being the monarch, if anybody is."""
    return [thing for thing in game.zone(Zone.COMMAND) if game.object(thing).card.name == CROWN.name]


STATUS_TESTS: dict[Status, Callable[[Game, Id], bool]] = {
    Status.CARD: _is_card,
    Status.COMMANDER: lambda game, thing: game.object(thing).commander is not None,
    Status.FACE_DOWN: lambda game, thing: game.object(thing).face_down,
    Status.ODD_POWER: lambda game, thing: game.power(thing) % 2 == 1,
    Status.CAST_IN_MAIN_PHASE: lambda game, thing: game.object(thing).arrival.in_main_phase,
    Status.EQUIPPED: _is_equipped,
    Status.NEW_SINCE_UPKEEP: _is_new,
    Status.TAPPED: lambda game, thing: game.object(thing).tapped,
    Status.ATTACKING: lambda game, thing: (
        thing in game.state.combat.attackers or _left_as(game, thing, Status.ATTACKING)
    ),
    Status.BLOCKING: lambda game, thing: thing in game.state.combat.blockers or _left_as(game, thing, Status.BLOCKING),
    Status.TOKEN: lambda game, thing: game.object(thing).is_token,
    Status.SPELL: lambda game, thing: game.object(thing).zone is Zone.STACK and game.object(thing).ability is None,
    Status.UNBLOCKED: _is_unblocked,
    Status.MONARCH: lambda game, thing: any(game.object(each).owner == thing for each in crowns(game)),
    Status.ACTIVE: lambda game, thing: is_player(thing) and game.team_of(thing) == game.state.active_team,
}
