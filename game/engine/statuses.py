"""Plain facts about one object, for selectors to ask."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.abilities.queries import Status
from game.abilities.terms import Zone
from game.engine.state import OWNED_ZONES, GameObject, Id, is_player

if TYPE_CHECKING:
    from game.engine.game import Game


def was_cast(found: GameObject, zone: Zone | None, player: Id) -> bool:
    from_there = zone is None or (
        found.arrival.cast_from is zone and (zone not in OWNED_ZONES or found.owner == player)
    )
    return found.arrival.cast_by == player and from_there


def has_status(game: Game, thing: Id, status: Status) -> bool:
    found = game.object(thing)
    match status:
        case Status.CARD:
            return not (is_player(thing) or found.is_token or found.is_copy or found.ability)
        case Status.COMMANDER:
            return found.commander is not None
        case Status.FACE_DOWN:
            return found.face_down
        case Status.ODD_POWER:
            return game.power(thing) % 2 == 1
        case Status.CAST_IN_MAIN_PHASE:
            return found.arrival.in_main_phase
        case Status.EQUIPPED:
            return any(
                game.object(each).attached_to == thing and game.is_a(each, "Equipment") for each in game.battlefield
            )
        case Status.NEW_SINCE_UPKEEP:
            return found.held_since > game.state.players[game.controller(thing)].upkeeps[0]
        case Status.TAPPED:
            return found.tapped
        case Status.ATTACKING:
            return thing in game.state.combat.attackers
        case Status.BLOCKING:
            return thing in game.state.combat.blockers
        case Status.TOKEN:
            return found.is_token
        case Status.SPELL:
            return found.zone is Zone.STACK and found.ability is None
        case Status.ACTIVE:
            return is_player(thing) and game.team_of(thing) == game.state.active_team
