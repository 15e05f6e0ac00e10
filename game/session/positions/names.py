"""Finding players and objects by the names that a position file gives them."""

from collections.abc import Iterable

from game.engine.game import Game
from game.engine.state import Id, is_player


def _folded(name: str) -> str:
    return name.replace("’", "'").strip().casefold()


def same_name(name: str, other: str) -> bool:
    return _folded(name) == _folded(other)


def full_name(game: Game, thing: Id) -> str:
    """ "Nissa/Forest": the controller, who outside the battlefield and the stack is the owner, and the name."""
    return game.name(thing) if is_player(thing) else f"{game.name(game.controller(thing))}/{game.name(thing)}"


def called(game: Game, name: str, things: Iterable[Id]) -> list[Id]:
    return [thing for thing in things if same_name(name, game.name(thing)) or same_name(name, full_name(game, thing))]
