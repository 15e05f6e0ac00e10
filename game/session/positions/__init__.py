"""Position files: a board, a script and an expected result. docs/positions.md describes the format."""

from game.session.positions.board import build_game
from game.session.positions.expectations import unmet_expectations
from game.session.positions.format import Position, read_position
from game.session.positions.names import check_spelling
from game.session.positions.script import Script, ScriptError

__all__ = ["Position", "build_game", "check_position", "read_position"]


def check_position(position: Position) -> list[str]:
    """Plays the script, and says what did not go as the position expects."""
    game = build_game(position)
    for step in position.steps:
        for name in step.names:
            check_spelling(game, name)
    try:
        script = Script(game, [seat.choices for seat in position.players.values()])
        for step in position.steps:
            script.take(step)
        script.finish()
    except ScriptError as error:
        return [str(error)]
    return unmet_expectations(game, position)
