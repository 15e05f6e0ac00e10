"""Commanders (903), which any variant may give its players."""

from msgspec.structs import replace

from game.abilities.identity import color_identity
from game.abilities.terms import COLOR_NAMES, Cause, Happening, Zone
from game.engine.decisions import Confirm, Steps, Why
from game.engine.game import Game
from game.engine.state import Commander, Event, Id, is_player

TAX = 2
LETHAL_DAMAGE = 21


def designate(game: Game, card: Id) -> None:
    found, state = game.object(card), game.state
    game.update(card, commander=len(state.commanders))
    state.commanders += (Commander(game.real_card(card), found.owner, left_alone=card),)


def identity_of(game: Game, player: Id) -> str:
    """The colours of all their commanders together (702.124c)."""
    colors = "".join(color_identity(each.card) for each in game.state.commanders if each.owner == player)
    return "".join(color for color in COLOR_NAMES if color in colors)


def tax(game: Game, card: Id) -> int:
    """What casting a card costs more, from where it is (903.8)."""
    place = game.object(card).commander
    if place is None or not game.is_in(card, Zone.COMMANDERS):
        return 0
    return TAX * game.state.commanders[place].times_cast


def has_lethal_damage(game: Game, player: Id) -> bool:
    """903.10a."""
    return any(each.damage.get(player, 0) >= LETHAL_DAMAGE for each in game.state.commanders)


def keep_count(game: Game, event: Event) -> None:
    """Records a casting from the command zone, or combat damage to a player."""
    if event.cause is Cause.CAST and event.origin is Zone.COMMANDERS:
        place = game.object(event.subject).commander
        assert place is not None
        _update(game, place, times_cast=game.state.commanders[place].times_cast + 1)
    elif event.kind is Happening.DAMAGE and event.cause is Cause.COMBAT and is_player(event.subject):
        place = game.object(event.source).commander
        if place is not None:
            dealt = game.state.commanders[place].damage
            _update(game, place, damage=dealt | {event.subject: dealt.get(event.subject, 0) + event.amount})


def homecomings(game: Game) -> Steps[list[Id]]:
    """903.9a: the commanders, newly in a graveyard or in exile, that their owners send to the command zone."""
    objects, going = game.state.objects, []
    for card in game.zone(Zone.GRAVEYARD) + game.zone(Zone.EXILE):
        place = objects[card].commander
        if place is not None and game.state.commanders[place].left_alone != card:
            _update(game, place, left_alone=card)
            if (yield _offer(game, card)):
                going.append(card)
    return going


def diverted(game: Game, event: Event) -> Steps[Event]:
    """903.9b: a commander on its way to a hand or a library may go to the command zone instead."""
    leaves_sight = event.destination in (Zone.HAND, Zone.LIBRARY) and event.destination is not event.origin
    if leaves_sight and game.object(event.subject).commander is not None and (yield _offer(game, event.subject)):
        return replace(event, destination=Zone.COMMANDERS)
    return event


def _offer(game: Game, card: Id) -> Confirm:
    return Confirm(why=Why.COMMAND_ZONE, player=game.object(card).owner, source=card, shown=(card,))


def _update(game: Game, place: int, **fields: object) -> None:
    commanders = list(game.state.commanders)
    commanders[place] = replace(commanders[place], **fields)
    game.state.commanders = tuple(commanders)
