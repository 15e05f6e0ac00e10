"""Keyword actions (701) and other deeds that both rules and cards call for."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.abilities.definitions import Miracle, Triggered
from game.abilities.effects import CastFree
from game.abilities.queries import This
from game.abilities.terms import Cause, Deed, Happening, Keyword, Zone
from game.engine.decisions import Confirm, Steps, Why
from game.engine.events import perform
from game.engine.game import Game
from game.engine.outcomes import move
from game.engine.permissions import is_forbidden
from game.engine.replacement import replaced
from game.engine.state import NOBODY, Context, Event, Id, is_player
from game.engine.triggers import trigger


def draw(game: Game, player: Id, count: int, source: Id = NOBODY) -> Steps[None]:
    if count > 0:
        for several in (yield from replaced(game, Event(Happening.DRAW_SEVERAL, player, player, source, count))):
            for _card in range(several.amount):  # 121.2
                for event in (yield from perform(game, [Event(Happening.DRAW, player=player, source=source)])):
                    if event.cause is Cause.DRAW:
                        yield from _offer_miracles(game, player, event.became)


def _offer_miracles(game: Game, player: Id, card: Id) -> Steps[None]:
    """702.94a."""
    for miracle in game.traits(card).having(Miracle) if game.is_in(card, Zone.HAND) else ():
        draws = sum(event.kind is Happening.DRAW and event.player == player for event in game.state.history)
        casting = CastFree(This(), 1, paying=(miracle.cost,))
        if draws == 1 and (yield Confirm(why=Why.MIRACLE, player=player, source=card, effect=casting)):
            yield from perform(game, [Event(Happening.REVEAL, card, player)])
            trigger(game, Triggered((), casting, label="Miracle"), Context(card, player))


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


def turning_face_up(game: Game, thing: Id, player: Id) -> Event:
    """An instant or a sorcery is only revealed (701.40g)."""
    return Event(Happening.TURN_FACE_UP if game.real_card(thing).is_permanent else Happening.REVEAL, thing, player)


def set_in_motion(game: Game, player: Id, scheme: Id | None = None) -> Steps[None]:
    """A face-up scheme again, or with None the top one of the player's deck (701.32b)."""
    schemes = game.variant.scheme_deck(game, player) if scheme is None else (scheme,)
    if schemes and not is_forbidden(game, player, Deed.SET_IN_MOTION):
        yield from perform(game, [Event(Happening.SET_IN_MOTION, schemes[0], player)])


def under_scheme_deck(game: Game, scheme: Id, cause: Cause) -> Event:
    return replace(move(game, scheme, game.variant.spent_schemes_zone(game), cause), bottom=True)


def phasing_out(game: Game, things: Iterable[Id]) -> list[Event]:
    """702.26g: what is attached goes and comes along with its host."""
    going = dict.fromkeys(things, NOBODY)
    going |= {each: host for each in game.battlefield if going and (host := game.object(each).attached_to) in going}
    return [Event(Happening.PHASE_OUT, thing, source=host) for thing, host in going.items()]
