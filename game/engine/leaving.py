"""Losing, leaving the game (800.4) and the game's end (104)."""

from game.abilities.terms import Cause, Happening, Zone
from game.engine.decisions import Steps
from game.engine.events import perform
from game.engine.game import Game
from game.engine.outcomes import as_last_known, move
from game.engine.state import Event, Id
from game.engine.statuses import crowns


def lose(game: Game, losers: dict[Id, Cause]) -> Steps[None]:
    """Players lose at the same time, and leave."""
    losers = {each: losers.get(each, Cause.TEAMMATE_LOST) for loser in losers for each in game.sharing_life(loser)}
    yield from game.variant.before_leaving(game, tuple(losers))
    ends = len({game.team_of(player) for player in game.players if player not in losers}) <= 1
    # 708.9
    hidden = [thing for thing in game.battlefield + game.stack if game.object(thing).face_down]
    shown = [thing for thing in hidden if ends or game.object(thing).owner in losers]
    yield from perform(game, [Event(Happening.REVEAL, thing, game.object(thing).owner) for thing in shown])
    is_throne_left = any(game.object(crown).owner in losers for crown in crowns(game))
    owned = [thing for thing, found in game.state.objects.items() if found.owner in losers]
    permanents = [thing for thing in owned if game.is_in(thing, Zone.BATTLEFIELD)]
    for thing in owned:
        if not game.is_in(thing, Zone.BATTLEFIELD):
            if game.object(thing).zone in (Zone.STACK, Zone.COMMAND):
                game.state.last_known[thing] = as_last_known(game, thing)
            game.remove(thing)
    # Permanents leave by an event, since that can trigger other players' abilities (603.6c).
    events = [Event(Happening.LOSE_GAME, player, cause=cause) for player, cause in losers.items()]
    yield from perform(game, events + [move(game, thing, Zone.NOWHERE, Cause.LEAVE_GAME) for thing in permanents])
    left_behind = [thing for thing in game.battlefield + game.stack if game.controller(thing) in losers]
    yield from perform(game, [move(game, thing, Zone.EXILE, Cause.LEAVE_GAME) for thing in left_behind])
    if len(game.teams) <= 1:
        # 104.2c: the fallen share their team's win.
        game.state.winners = tuple(seat for seat, player in enumerate(game.state.players) if player.team in game.teams)
    elif is_throne_left:  # 725.4
        yield from perform(game, [Event(Happening.BECOME_MONARCH, player=game.players[0])])
