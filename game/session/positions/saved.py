"""The player's saved positions, and games that are opened from one."""

import random
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.abilities.terms import Step, Zone
from game.engine.game import Game
from game.errors import InputError
from game.folders import data_folder
from game.i18n import _
from game.session.positions.board import build_game
from game.session.positions.capture import capture
from game.session.positions.format import FORMAT_VERSION, Position, read_position
from game.session.positions.losses import losses
from game.session.session import Session
from game.session.setup import AUTOMATON_SEAT, HUMAN
from game.storage import dated_name, latest_first, write_whole

LONGEST_TITLE = 60


class PositionSession(Session):
    """With a `shuffle`, which is a seed, libraries and scheme decks are not in the position's order.

    `game` is one that began from the position earlier.
    """

    def __init__(self, position: Position, shuffle: int | None = None, game: Game | None = None) -> None:
        self.position, self.shuffle = position, shuffle
        if game is None:
            game = build_game(position)
            if shuffle is not None:
                _reshuffle(game, shuffle)
        who = [
            AUTOMATON_SEAT.who if seat.who == HUMAN and not game.variant.has_library(place) else seat.who
            for place, seat in enumerate(position.players.values())
        ]
        super().__init__(game, who)

    def again(self, same_shuffle: bool) -> "PositionSession":
        return PositionSession(self.position, self.shuffle if same_shuffle else random.randrange(2**32))


def is_practice(session: Session) -> bool:
    """Whether it has the sandbox and the quick keys."""
    return isinstance(session, PositionSession) or (session.setup is not None and session.setup.is_solo)


def _reshuffle(game: Game, seed: int) -> None:
    game.state.seed = seed
    for zones in (*game.state.owned, game.state.shared):
        for zone in filter(zones.__contains__, (Zone.LIBRARY, Zone.SCHEME_DECK, Zone.COMMON_DECK)):
            zones[zone] = game.shuffled(zones[zone])
    game.changed()


def open_position(path: Path) -> PositionSession:
    try:
        return PositionSession(read_position(path))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def can_capture(session: Session) -> bool:
    return not session.is_over and session.match.checkpoint.state.step is not Step.PREGAME


def capture_session(session: Session) -> tuple[Position, list[str]]:
    """The board at the last moment of priority, and a sentence for each thing that cannot be kept."""
    checkpoint, live = session.match.checkpoint, session.match.game
    game = Game(checkpoint.state.copy(), live.variant, live.pool)
    try:
        position = msgspec.convert(msgspec.to_builtins(capture(game, session.who)), Position)
    except msgspec.ValidationError as error:
        raise InputError(_("This board is past what a position can hold: {reason}").format(reason=error)) from error
    earlier = [_("The board is saved as it was a moment ago, before the present question.")]
    return position, earlier * bool(checkpoint.answers) + losses(game, position)


def positions_folder() -> Path:
    return data_folder() / "positions"


def save_position(position: Position) -> Path:
    path = positions_folder() / dated_name(".toml")
    write_whole(path, msgspec.toml.encode({"version": FORMAT_VERSION, **msgspec.to_builtins(position)}))
    return path


class SavedPosition(NamedTuple):
    """One with no `position` has a `fault`."""

    path: Path
    position: Position | None
    fault: str = ""


def saved_positions() -> list[SavedPosition]:
    """The latest first."""
    saved = []
    for path in latest_first(positions_folder(), ".toml"):
        try:
            saved.append(SavedPosition(path, read_position(path)))
        except InputError as error:
            saved.append(SavedPosition(path, None, str(error)))
    return saved
