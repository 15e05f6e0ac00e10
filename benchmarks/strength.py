"""How the computer players fare against each other: `python -m benchmarks.strength`."""

import multiprocessing
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from functools import partial
from statistics import fmean
from typing import NamedTuple

from benchmarks.report import judge, percentile
from game.cards import POOL, find_card
from game.decks import built_in_decks
from game.engine.decisions import Answer
from game.engine.starting import Entrant, new_game
from game.engine.variant import Variant
from game.session.rates import win_rate
from game.session.session import Session
from game.session.setup import default_setup
from game.session.simulation import play_out

# Each match-up's levels, and the share of the duels that the first should win.
DUELS = {"random": ("normal", "random", 0.95), "easy": ("normal", "easy", 0.65), "hard": ("hard", "normal", 0.60)}
# Each side of the Bolas game: its first seat, and the levels of Bolas and of the heroes when it is the hard one.
SIDES = {"bolas": (0, ("hard", "normal")), "heroes": (1, ("normal", "hard"))}
DUEL_GAMES, BOLAS_GAMES = 400, 80
DECK_SIZE = 60
DECISION_SECONDS = 1.0
# Anything quicker was decided without looking ahead.
LOOKING_AHEAD = 0.02


class Played(NamedTuple):
    # A draw and an unfinished game count as not won.
    won: bool
    finished: bool
    seconds: float
    # The CPU time of each answer that a hard player gave.
    decisions: list[float]


class TimedSession(Session):
    decisions: list[float]

    def think(self) -> Answer | None:
        decision, start = self.match.decision, time.process_time()
        answer = super().think()
        if decision is not None and self.who[decision.player] == "hard":
            self.decisions.append(time.process_time() - start)
        return answer


def play(session: TimedSession, seat: int) -> Played:
    session.decisions, start = [], time.process_time()
    winners = play_out(session).winners
    game = session.match.game
    won = any(not game.are_opponents(seat, winner) for winner in winners or ())
    return Played(won, winners is not None, time.process_time() - start, session.decisions)


def duel(level: str, rival: str, first_seed: int, number: int) -> Played:
    """Two games in a row have the same shuffles, with the players in each other's seats."""
    pair, seat = divmod(number, 2)
    decks = [deck for deck in built_in_decks() if deck.card_count == DECK_SIZE]
    cards = [find_card(name) for name, count in decks[pair % len(decks)].cards.items() for _copy in range(count)]
    game = new_game(Variant(), [Entrant("First", cards), Entrant("Second", cards)], first_seed + pair, POOL)
    return play(TimedSession(game, (rival, level) if seat else (level, rival)), seat)


def bolas_game(archenemy: str, heroes: str, seat: int, seed: int) -> Played:
    session = TimedSession.start(default_setup(archenemy, heroes, seed))
    assert isinstance(session, TimedSession)
    return play(session, seat)


def play_all(game: Callable[[int], Played], numbers: Iterable[int], jobs: int) -> list[Played]:
    if jobs == 1:
        return list(map(game, numbers))
    with multiprocessing.Pool(jobs) as pool:
        return pool.map(game, numbers, chunksize=1)


def describe(title: str, games: list[Played]) -> float:
    """Prints the share won with its 95% interval, and gives the share."""
    wins, count = sum(game.won for game in games), len(games)
    rate, unfinished = win_rate(wins, count), sum(not game.finished for game in games)
    seconds = fmean(game.seconds for game in games)
    print(f"{title}: won {wins} of {count}, {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})", end="; ")
    print(f"{unfinished} unfinished; {seconds:.2f} CPU-seconds a game", flush=True)
    return rate.value


def is_quick(games: list[Played]) -> bool:
    times = [seconds for game in games for seconds in game.decisions]
    if not times:
        return True
    long = [seconds for seconds in times if seconds > LOOKING_AHEAD]
    print(f"  {len(times)} decisions of hard, the longest {max(times):.2f} s")
    if len(long) > 1:
        print(f"  95% of the {len(long)} that took over {LOOKING_AHEAD} s: {percentile(long, 95):.2f} s")
    return judge("  95% of all", percentile(times, 95), DECISION_SECONDS, "s")


def run_duels(name: str, count: int, seed: int, jobs: int) -> bool:
    level, rival, target = DUELS[name]
    games = play_all(partial(duel, level, rival, seed), range(count), jobs)
    met = describe(f"{level} against {rival}", games) >= target
    print(f"  target {target:.0%} {'met' if met else 'MISSED'}")
    return is_quick(games) and met


def run_bolas(side: str, count: int, seed: int, jobs: int) -> bool:
    seeds, (seat, levels) = range(seed, seed + count), SIDES[side]
    plain = play_all(partial(bolas_game, "normal", "normal", seat), seeds, jobs)
    games = play_all(partial(bolas_game, *levels, seat), seeds, jobs)
    met = describe(f"normal as {side}", plain) < describe(f"hard as {side}", games)
    changes = [game.won - other.won for game, other in zip(games, plain, strict=True)]
    print(f"  only hard won {changes.count(1)}, only normal {changes.count(-1)}: {'met' if met else 'MISSED'}")
    return is_quick(games) and met


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[*DUELS, *SIDES], help="one match-up")
    parser.add_argument("--games", type=int, help=f"for each match-up: {DUEL_GAMES} duels, {BOLAS_GAMES} Bolas games")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1, help="games played at once")
    options = parser.parse_args()
    if options.jobs < 1 or (options.games is not None and options.games < 1):
        parser.error("--games and --jobs must be 1 or more")
    met = [
        run_bolas(name, options.games or BOLAS_GAMES, options.seed, options.jobs)
        if name in SIDES
        else run_duels(name, options.games or DUEL_GAMES, options.seed, options.jobs)
        for name in ([options.only] if options.only else [*DUELS, *SIDES])
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
