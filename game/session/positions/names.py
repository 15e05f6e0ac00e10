"""Finding players and objects by the names that a position file gives them."""

from collections.abc import Iterable

from game.cards import find_card
from game.engine.game import Game
from game.engine.state import Id, is_player
from game.errors import InputError
from game.i18n import _


def _folded(name: str) -> str:
    return name.replace("’", "'").strip().casefold()


def same_name(name: str, other: str) -> bool:
    return _folded(name) == _folded(other)


def full_name(game: Game, thing: Id) -> str:
    """ "Nissa/Forest": the controller, who outside the battlefield and the stack is the owner, and the name."""
    return game.name(thing) if is_player(thing) else f"{game.name(game.controller(thing))}/{game.name(thing)}"


def called(game: Game, name: str, things: Iterable[Id]) -> list[Id]:
    return [thing for thing in things if same_name(name, game.name(thing)) or same_name(name, full_name(game, thing))]


def check_spelling(game: Game, name: str) -> None:
    """Raises InputError for a name that nothing could have. Otherwise a misspelt step would count as refused."""
    players = [player.name for player in game.state.players]
    owner, _slash, bare = name.partition("/")
    if not any(same_name(owner, player) for player in players):
        bare = name
    if not bare or _folded(bare).endswith(" token") or any(same_name(name, player) for player in players):
        return
    if not same_name(bare, real := find_card(bare).name):
        raise InputError(_("There is no card called “{name}”. Did you mean “{near}”?").format(name=bare, near=real))
