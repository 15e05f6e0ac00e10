"""Instructions about players' standing in the game."""

from game.abilities import effects as e
from game.abilities.terms import Cause, Deed, Happening
from game.engine.decisions import Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.leaving import lose
from game.engine.permissions import is_forbidden_to_team
from game.engine.selection import players_in_order
from game.engine.state import Context, Event
from game.engine.statuses import crowns


@carries_out(e.Proliferate)
def proliferate(game: Game, effect: e.Proliferate, context: Context) -> Steps[None]:
    """701.34a."""
    player, source = context.controller, context.source
    options = tuple(filter(game.counters, game.players + game.battlefield))
    chosen = yield from ask_pick(
        Pick(why=Why.PROLIFERATE, player=player, source=source, options=options, fewest=0, most=len(options))
    )
    kinds = [(thing, kind) for thing in chosen for kind in game.counters(thing)]
    yield from perform(
        game, [Event(Happening.ADD_COUNTERS, each, player, source, 1, detail=kind) for each, kind in kinds]
    )


@carries_out(e.BecomeMonarch)
def become_monarch(game: Game, effect: e.BecomeMonarch, context: Context) -> Steps[None]:
    monarchs = [game.object(crown).owner for crown in crowns(game)]
    heirs = [player for player in players_in_order(game, effect.who, context)[:1] if player not in monarchs]
    yield from perform(game, [Event(Happening.BECOME_MONARCH, player=heir) for heir in heirs])


@carries_out(e.WinGame)
def win_game(game: Game, effect: e.WinGame, context: Context) -> Steps[None]:
    for player in players_in_order(game, effect.who, context)[:1]:
        if not is_forbidden_to_team(game, player, Deed.WIN):
            yield from lose(game, dict.fromkeys(game.opponents(player), Cause.EFFECT))


@carries_out(e.LoseGame)
def lose_game(game: Game, effect: e.LoseGame, context: Context) -> Steps[None]:
    players = players_in_order(game, effect.who, context)
    if losers := [player for player in players if not is_forbidden_to_team(game, player, Deed.LOSE)]:
        yield from lose(game, dict.fromkeys(losers, Cause.EFFECT))
