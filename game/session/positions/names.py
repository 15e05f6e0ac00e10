"""Finding players and objects by the names that a position file gives them."""

from collections.abc import Iterable

from game.abilities.terms import Zone
from game.decks.finding import find_playable
from game.engine.game import Game
from game.engine.state import Id, is_player
from game.errors import InputError
from game.i18n import _


def _folded(name: str) -> str:
    return name.replace("’", "'").strip().casefold()


def same_name(name: str, other: str) -> bool:
    return _folded(name) == _folded(other)


def known_name(game: Game, thing: Id) -> str:
    """A position hides nothing, so a face-down card goes by its real name."""
    return game.real_card(thing).name if game.object(thing).face_down else game.name(thing)


def full_name(game: Game, thing: Id) -> str:
    """ "Nissa/Forest": the controller or, outside the battlefield, the owner; and the name."""
    if is_player(thing):
        return game.name(thing)
    player = game.controller(thing) if game.is_in(thing, Zone.BATTLEFIELD) else game.object(thing).owner
    return f"{game.name(player)}/{known_name(game, thing)}"


def called(game: Game, name: str, things: Iterable[Id]) -> list[Id]:
    def names(thing: Id) -> list[str]:
        real = game.real_card(thing)
        aliases = real.names if real.halves or real.adventure or real.is_modal else ()
        return [known_name(game, thing), full_name(game, thing), *aliases]

    return [thing for thing in things if any(same_name(name, each) for each in names(thing))]


def check_spelling(game: Game, name: str) -> None:
    """Raises InputError for a name that nothing could have. Otherwise a misspelt step would count as refused."""
    players = [player.name for player in game.state.players]
    owner, _slash, bare = name.partition("/")
    if not any(same_name(owner, player) for player in players):
        bare = name
    if not bare or _folded(bare).endswith(" token") or any(same_name(name, player) for player in players):
        return
    if called(game, bare, game.state.objects):
        return
    card = find_playable(bare)
    if not any(same_name(bare, each) for each in card.names):
        raise InputError(
            _("There is no card called “{name}”. Did you mean “{near}”?").format(name=bare, near=card.name)
        )
