"""What effects forbid, require and allow."""

from game.abilities import changes as c
from game.abilities.terms import Deed
from game.engine.game import Game
from game.engine.layers import Rule
from game.engine.selection import matches
from game.engine.state import NOBODY, Id

MAXIMUM_HAND_SIZE = 7


def is_forbidden(game: Game, thing: Id, deed: Deed, what: Id = NOBODY) -> bool:
    for rule in game.board.rules(c.Cannot):
        change = rule.change
        if change.deed is deed and rule.affects(game, thing) and matches(game, change.what, what, rule.context):
            return True
    return False


def requirements(game: Game, thing: Id, deed: Deed) -> list[Rule[c.Must]]:
    return [rule for rule in game.board.rules(c.Must) if rule.change.deed is deed and rule.affects(game, thing)]


def allowances(game: Game, player: Id, deed: Deed) -> list[Rule[c.Can]]:
    return [rule for rule in game.board.rules(c.Can) if rule.change.deed is deed and rule.affects(game, player)]


def land_plays(game: Game, player: Id) -> int:
    return 1 + sum(rule.change.amount for rule in game.board.rules(c.ExtraLands) if rule.affects(game, player))


def maximum_hand_size(game: Game, player: Id) -> int | None:
    unlimited = any(rule.affects(game, player) for rule in game.board.rules(c.NoHandLimit))
    return None if unlimited else MAXIMUM_HAND_SIZE
