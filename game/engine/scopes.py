"""Where to look for what a selector may mean."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from game.abilities import queries as q
from game.abilities.queries import Selector, Status
from game.abilities.terms import Zone

if TYPE_CHECKING:
    pass


@cache
def is_named(selector: Selector) -> bool:
    """Whether it means particular things, rather than whatever fits a description."""
    return any(isinstance(scope, q.Naming) for scope in scopes_of(selector))


def reaches_stack(selector: Selector) -> bool:
    return Zone.STACK in scopes_of(selector)


@cache
def scopes_of(selector: Selector) -> tuple[q.Naming | q.IsPlayer | Zone, ...]:
    """Where to look for what may fit."""
    match selector:
        case q.IsPlayer():
            return (q.IsPlayer(),)
        case q.InZone(zone):
            return (zone,)
        case q.HasStatus(Status.SPELL):
            return (Zone.STACK,)
        case q.HasStatus(Status.COMMANDER):
            return tuple(Zone)
        case q.AnyOf(parts):
            return tuple(dict.fromkeys(scope for part in parts for scope in scopes_of(part)))
        case q.AllOf(parts):
            narrowing = [scopes_of(part) for part in parts if scopes_of(part) != (Zone.BATTLEFIELD,)]
            if q.InZone(Zone.BATTLEFIELD) in parts:
                narrowing.insert(0, (Zone.BATTLEFIELD,))
            named = [scopes for scopes in narrowing if isinstance(scopes[0], q.Naming)]
            return (named or narrowing or [(Zone.BATTLEFIELD,)])[0]
    return (selector,) if isinstance(selector, q.Naming) else (Zone.BATTLEFIELD,)
