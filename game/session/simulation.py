"""Games between computer players, in bulk."""

import multiprocessing
import random
import signal
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from statistics import fmean, median

from msgspec import Struct

from game.abilities.terms import Zone
from game.engine.state import Ids
from game.session.harm import own_turns
from game.session.rates import Estimate, win_rate
from game.session.scheme_effects import Opening, SchemeEffect, common_openings, own_openings, scheme_effects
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
    # How many of the turns were the winners' own.
    winning_turn: int = 0
    openings: tuple[Opening, ...] = ()


class Summary(Struct, frozen=True):
    """The fields are the keys of `simulate --json`."""

    games: int
    finished: int
    errors: int
    wins: list[int]
    mean_turns: float | None
    median_turns: float | None
    fewest_turns: int | None
    most_turns: int | None
    win_rates: list[Estimate | None]
    mean_winning_turns: list[float | None]
    schemes: list[SchemeEffect]


def game_seeds(seed: int, count: int) -> Iterator[int]:
    """The first is `seed` itself, so that any game can be repeated alone. Nearby seeds share no games."""
    yield seed
    for number in range(1, count):
        yield random.Random(f"{seed}/game {number}").randrange(2**32)


def play_out(session: Session) -> Outcome:
    """Plays until the game ends or reaches a limit."""
    game = session.match.game
    openings, has_common_deck = own_openings(game), bool(game.zone(Zone.COMMON_DECK))
    for _decision in range(DECISION_LIMIT):
        if game.state.turn > TURN_LIMIT or not session.play_computer():
            break
    if has_common_deck:
        openings = common_openings(game)
    winners = game.state.winners
    winning_turn = own_turns(game, winners[0]) if winners else 0
    return Outcome(game.state.seed, game.state.turn, winners, winning_turn=winning_turn, openings=tuple(openings))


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


def summarize(outcomes: Sequence[Outcome], seats: Iterable[int]) -> Summary:
    """Its lists have an item for each of `seats`. Rates are among the finished games."""
    finished = [outcome for outcome in outcomes if outcome.winners is not None]
    turns = [outcome.turns for outcome in finished]
    won = [[each.winning_turn for each in finished if seat in (each.winners or ())] for seat in seats]
    openings = ((opening, opening.seat in (each.winners or ())) for each in finished for opening in each.openings)
    return Summary(
        games=len(outcomes),
        finished=len(finished),
        errors=sum(bool(outcome.error) for outcome in outcomes),
        wins=list(map(len, won)),
        mean_turns=_mean(turns),
        median_turns=median(turns) if turns else None,
        fewest_turns=min(turns, default=None),
        most_turns=max(turns, default=None),
        win_rates=[win_rate(len(wins), len(finished)) if finished else None for wins in won],
        mean_winning_turns=list(map(_mean, won)),
        schemes=scheme_effects(openings),
    )


def _mean(turns: Sequence[int]) -> float | None:
    return round(fmean(turns), 2) if turns else None
