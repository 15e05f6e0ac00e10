"""What Gladiator adds to a paper game: turns, trials ticked by hand, and schemes that change hands."""

import random
from collections.abc import Collection

from msgspec.structs import replace

from game.abilities.node import Node, walk
from game.abilities.queries import Noted
from game.session.companion import Companion, Entry, Scheme, finish, with_player
from game.variants.trials import Trial


def tick(game: Companion, trial: Trial) -> Companion:
    """Or takes the tick away."""
    return replace(game, ticked=game.ticked ^ {trial})


def end_turn(game: Companion, *, again: bool = False) -> Companion:
    """With `again`, an extra turn follows. The turn stays open while schemes are `owed`."""
    game, seat = finish(game), game.next_seat
    earned, player = game.common[: len(game.ticked)], game.players[seat]
    game = replace(
        with_player(game, seat, replace(player, deck=player.deck + earned)),
        common=game.common[len(earned) :],
        history=(*game.history, Entry("earns", seat, count=len(earned))) if earned else game.history,
        ticked=frozenset(),
        owed=len(game.ticked) - len(earned),
        goes_again=again,
    )
    return _go_on(game)


def rivals_with_schemes(game: Companion) -> list[int]:
    return [seat for seat, player in enumerate(game.players) if player.deck and seat != game.next_seat]


def take_from(game: Companion, rival: int) -> Companion:
    """For one scheme that the common deck could not supply."""
    seat = game.next_seat
    taker, giver = game.players[seat], game.players[rival]
    game = with_player(game, rival, replace(giver, deck=giver.deck[1:]))
    game = with_player(game, seat, replace(taker, deck=(*taker.deck, giver.deck[0])))
    return _go_on(replace(game, owed=game.owed - 1, history=(*game.history, Entry("takes", seat, rival=rival))))


def take_no_more(game: Companion) -> Companion:
    return _go_on(replace(game, owed=0))


def may_refer_to(game: Companion, seat: int) -> list[Scheme]:
    """The others' ongoing schemes that remember a choice. Only the players know what it was."""
    return [
        scheme
        for scheme in game.face_up
        if scheme.seat != seat
        and scheme.is_ongoing
        and any(Noted() in walk(ability) for ability in scheme.card.abilities if isinstance(ability, Node))
    ]


def leave(game: Companion, seat: int, referring: Collection[Scheme], chance: random.Random) -> Companion:
    """Their schemes, and those `referring` to them, go under the common deck in random order."""
    player = game.players[seat]
    going = [scheme for scheme in game.face_up if scheme.seat == seat or scheme in referring]
    names = [*player.deck, *(scheme.name for scheme in going)]
    chance.shuffle(names)
    game = replace(
        with_player(game, seat, replace(player, deck=(), has_left=True)),
        common=(*game.common, *names),
        face_up=tuple(scheme for scheme in game.face_up if scheme not in going),
        history=(*game.history, Entry("leaves", seat)),
    )
    return _go_on(replace(game, ticked=frozenset())) if seat == game.next_seat else game


def _go_on(game: Companion) -> Companion:
    if game.owed and rivals_with_schemes(game):
        return game
    seat = game.next_seat
    player = game.players[seat]
    following = seat if game.goes_again else min(game.seats_left, key=lambda other: (other <= seat, other))
    game = with_player(game, seat, replace(player, turns_ended=player.turns_ended + 1))
    return replace(game, next_seat=following, owed=0, goes_again=False)
