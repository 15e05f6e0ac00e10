"""Games between computer players, in bulk."""

import multiprocessing
import random
import signal
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from statistics import fmean

from msgspec import Struct

from game.engine.state import Ids
from game.session.session import Session
from game.session.setup import Setup

TURN_LIMIT = 200
# For players who go round in circles within one turn.
DECISION_LIMIT = 50_000


class Outcome(Struct, frozen=True):
    seed: int | None
    turns: int = 0
    # None if the game did not finish; empty after a draw.
    winners: Ids | None = None
    # A traceback.
    error: str = ""


class Summary(Struct, frozen=True):
    """The fields are the keys of `simulate --json`."""

    games: int
    finished: int
    errors: int
    wins: list[int]
    mean_turns: float | None


def game_seeds(seed: int, count: int) -> Iterator[int]:
    """The first is `seed` itself, so that any game can be repeated alone. Nearby seeds share no games."""
    yield seed
    for number in range(1, count):
        yield random.Random(f"{seed}/game {number}").randrange(2**32)


def play_out(session: Session) -> Outcome:
    """Plays until the game ends or reaches a limit."""
    game = session.match.game
    for _decision in range(DECISION_LIMIT):
        if game.state.turn > TURN_LIMIT or not session.play_computer():
            break
    return Outcome(game.state.seed, game.state.turn, game.state.winners)


def play_game(setup: Setup) -> Outcome:
    try:
        return play_out(Session.start(setup))
    except Exception:  # finding these is what simulations are for
        return Outcome(setup.seed, error=traceback.format_exc())


@contextmanager
def play_games(setups: Iterable[Setup], jobs: int) -> Iterator[Iterator[Outcome]]:
    """The outcomes, in order, as they come. Leaving the block stops the games."""
    if jobs == 1:
        yield map(play_game, setups)
    else:
        # Ctrl+C is left to the parent process.
        with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield pool.imap(play_game, setups)


def summarize(outcomes: Sequence[Outcome], seats: int) -> Summary:
    turns = [outcome.turns for outcome in outcomes if outcome.winners is not None]
    return Summary(
        games=len(outcomes),
        finished=len(turns),
        errors=sum(bool(outcome.error) for outcome in outcomes),
        wins=[sum(seat in (outcome.winners or ()) for outcome in outcomes) for seat in range(seats)],
        mean_turns=round(fmean(turns), 2) if turns else None,
    )
