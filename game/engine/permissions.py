"""What effects forbid, require and allow."""

from game.abilities import changes as c
from game.abilities.terms import Deed, Step
from game.engine.board import Rule
from game.engine.game import Game
from game.engine.selection import matches
from game.engine.state import NOBODY, Context, Id

HAND_SIZE = 7


def is_forbidden(game: Game, thing: Id, deed: Deed, what: Id = NOBODY) -> bool:
    for rule in game.board.rules(c.Cannot):
        change = rule.change
        if change.deed is deed and rule.affects(game, thing) and matches(game, change.what, what, rule.context):
            return True
    return False


def is_forbidden_to_team(game: Game, player: Id, deed: Deed) -> bool:
    """Those who share a life total cannot gain life, or lose the game, if one of them cannot (810.8a, 810.9g)."""
    return any(is_forbidden(game, each, deed) for each in game.sharing_life(player))


def requirements(game: Game, thing: Id, deed: Deed) -> list[Rule[c.Must]]:
    return [rule for rule in game.board.rules(c.Must) if rule.change.deed is deed and rule.affects(game, thing)]


def allowances(game: Game, thing: Id, deed: Deed) -> list[Rule[c.Can]]:
    rules = game.board.rules(c.Can)
    return rules and [rule for rule in rules if rule.change.deed is deed and rule.affects(game, thing)]


def land_plays(game: Game, player: Id) -> int:
    return 1 + sum(rule.change.amount for rule in game.board.rules(c.ExtraLands) if rule.affects(game, player))


def maximum_hand_size(game: Game, player: Id) -> int | None:
    unlimited = any(rule.affects(game, player) for rule in game.board.rules(c.NoHandLimit))
    return None if unlimited else hand_size(game, player)


def hand_size(game: Game, player: Id) -> int:
    """Both the starting and the maximum one (902.5)."""
    return max(0, HAND_SIZE + sum(game.traits(each).hand_modifier or 0 for each in game.vanguards(player)))


def is_allowed(game: Game, thing: Id, deed: Deed, what: Id = NOBODY) -> bool:
    return any(matches(game, rule.change.what, what, rule.context) for rule in allowances(game, thing, deed))


def is_protected(game: Game, thing: Id, source: Id) -> bool:
    """702.16."""
    qualities = game.traits(thing).protections
    return any(matches(game, quality, source, Context(thing, game.controller(thing))) for quality in qualities)


def skips(game: Game, step: Step) -> bool:
    """805.8: if one player of a team skips a step, the team does."""
    rules = [rule for rule in game.board.rules(c.SkipStep) if rule.change.step is step]
    return any(rule.affects(game, player) for rule in rules for player in game.active_players)


def is_used_up(game: Game, source: Id, place: int) -> bool:
    """Whether an activated ability has reached its limit."""
    limit = game.traits(source).activated[place].limit
    return limit is not None and any(
        used == place and (limit == "once" or turn == game.state.turn) for used, turn in game.object(source).activations
    )


def record_activation(game: Game, source: Id, place: int) -> None:
    turn = game.state.turn
    for_good = game.traits(source).activated[place].limit == "once"
    kept = tuple(each for each in game.object(source).activations if each[0] != place or each[1] == turn or for_good)
    game.update(source, activations=(*kept, (place, turn)))
