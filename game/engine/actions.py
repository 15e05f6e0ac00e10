"""Keyword actions (701) and other deeds that both rules and cards call for."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.abilities.terms import Cause, Deed, Happening, Keyword, Zone
from game.engine.decisions import Steps
from game.engine.events import perform
from game.engine.game import Game
from game.engine.outcomes import move
from game.engine.permissions import is_forbidden, is_protected
from game.engine.replacement import replaced
from game.engine.selection import matches
from game.engine.state import NOBODY, Context, Event, Id, is_player


def draw(game: Game, player: Id, count: int, source: Id = NOBODY) -> Steps[None]:
    if count > 0:
        for several in (yield from replaced(game, Event(Happening.DRAW_SEVERAL, player, player, source, count))):
            for _card in range(several.amount):  # 121.2
                yield from perform(game, [Event(Happening.DRAW, player=player, source=source)])


def destruction(game: Game, things: Iterable[Id], source: Id = NOBODY) -> list[Event]:
    return [
        move(game, thing, Zone.GRAVEYARD, Cause.DESTROY, source)
        for thing in things
        if game.is_in(thing, Zone.BATTLEFIELD) and not game.has(thing, Keyword.INDESTRUCTIBLE)
    ]


def damage(game: Game, source: Id, shares: Iterable[tuple[Id, int]], cause: Cause | None = None) -> list[Event]:
    return [
        Event(Happening.DAMAGE, thing, game.controller(source), source, amount, cause)
        for thing, amount in shares
        if amount > 0 and _can_be_damaged(game, thing)
    ]


def _can_be_damaged(game: Game, thing: Id) -> bool:
    if is_player(thing):
        return game.exists(thing)
    return game.is_in(thing, Zone.BATTLEFIELD) and (game.is_a(thing, "Creature") or game.is_a(thing, "Planeswalker"))


def can_attach(game: Game, attachment: Id, host: Id, controller: Id) -> bool:
    """303.4d, 301.5c."""
    if host == attachment or game.is_a(attachment, "Creature") or not game.exists(host):
        return False
    if is_protected(game, host, attachment):
        return False
    enchants = game.traits(attachment).enchants
    if enchants is not None:
        return matches(game, enchants, host, Context(attachment, controller))
    return game.is_a(attachment, "Equipment") and game.is_in(host, Zone.BATTLEFIELD) and game.is_a(host, "Creature")


def set_in_motion(game: Game, player: Id, scheme: Id | None = None) -> Steps[None]:
    """A face-up scheme again, or with None the top one of the player's deck (701.32b)."""
    schemes = game.variant.scheme_deck(game, player) if scheme is None else (scheme,)
    if schemes and not is_forbidden(game, player, Deed.SET_IN_MOTION):
        yield from perform(game, [Event(Happening.SET_IN_MOTION, schemes[0], player)])


def under_scheme_deck(game: Game, scheme: Id, cause: Cause) -> Event:
    return replace(move(game, scheme, game.variant.spent_schemes_zone(game), cause), bottom=True)
