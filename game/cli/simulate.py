"""`simulate`: games between computer players, with no window."""

import json
import os
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from msgspec.structs import replace
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from game.cli import setup_options
from game.cli.simulate_report import print_report
from game.cli.status import Status
from game.errors import InputError
from game.i18n import _
from game.session.setup import USUAL_LEVEL, Setup
from game.session.simulation import Outcome, game_seeds, play_game, play_games, summarize
from game.variants.solo import AUTOMATON

DEFAULT_GAMES = 10
MOST_GAMES = 1_000_000
MOST_JOBS = 60 if sys.platform == "win32" else MOST_GAMES  # Windows cannot wait on many more processes at once
PROGRESS_LINE_EVERY = 10  # seconds, where there is no terminal to draw a bar on


def summary() -> str:
    return _("Play games between computer players, with no window.")


def add_arguments(parser: ArgumentParser) -> None:
    setup_options.add_arguments(parser)
    games_help = _("How many games to play. The default is {count}.").format(count=DEFAULT_GAMES)
    parser.add_argument("--games", type=_count, default=DEFAULT_GAMES, metavar="N", help=games_help)
    parser.add_argument("--jobs", type=_count, metavar="J", help=_("How many at once. The default is one per core."))
    parser.add_argument("--json", action="store_true", help=_("Print one JSON object."))


def run(arguments: Namespace) -> Status:
    seed, setup = _read_setup(arguments)
    notes = list(setup_options.assisted_notes(setup))  # first, so that forked jobs find the cards compiled
    outcomes = _play(arguments, setup, seed)
    summary = summarize(outcomes, setup.player_seats)
    interrupted = summary.games < arguments.games
    if interrupted:
        message = _("Stopped after {done} of {games} games. These are the results so far.")
        print(message.format(done=summary.games, games=arguments.games), file=sys.stderr)
    if arguments.json:
        print(json.dumps(_facts(setup, outcomes, arguments.games)))
    else:
        names = [setup.names[seat] for seat in setup.player_seats]
        print_report(summary, names, [setup.seats[seat].who for seat in setup.player_seats], seed)
        for note in notes:
            print(note)
    return Status.INTERRUPTED if interrupted else Status.FAILED if summary.errors else Status.OK


def facts(arguments: Namespace, games: int) -> dict[str, Any]:
    """Of games that are played here and now, with no progress shown."""
    seed, setup = _read_setup(arguments)
    return _facts(setup, [play_game(replace(setup, seed=each)) for each in game_seeds(seed, games)], games)


def _read_setup(arguments: Namespace) -> tuple[int, Setup]:
    seed = setup_options.read_seed(arguments)
    setup = setup_options.read_setup(arguments, seed, USUAL_LEVEL)
    if any(seat.is_human for seat in setup.seats):
        raise InputError(_("A simulation has no human seats. Seat a computer player, or use the play command."))
    return seed, setup


def _facts(setup: Setup, outcomes: list[Outcome], wanted: int) -> dict[str, Any]:
    summary = summarize(outcomes, setup.player_seats)
    found: dict[str, Any] = msgspec.to_builtins(summary) | {
        "names": [setup.names[seat] for seat in setup.player_seats],
        "interrupted": summary.games < wanted,
        "seed": setup.seed,
        "assisted": [sum(setup.seats[seat].deck.assisted.values()) for seat in setup.player_seats],
    }
    if setup.is_solo:
        found["automaton_wins"] = sum(AUTOMATON in (each.winners or ()) for each in outcomes)
        found["mean_score"] = summary.mean_winning_turns[0]
    return found


def _count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_GAMES):
        message = _("{text!r} is not a whole number from 1 to {most}")
        raise ArgumentTypeError(message.format(text=text, most=MOST_GAMES))
    return int(text)


def _play(arguments: Namespace, setup: Setup, seed: int) -> list[Outcome]:
    """After Ctrl+C, the first so many games: those that end early are not favoured."""
    setups = (replace(setup, seed=each) for each in game_seeds(seed, arguments.games))
    cores = os.cpu_count() or 1
    jobs = min(arguments.jobs or cores, arguments.games, cores, MOST_JOBS)
    outcomes = []
    with suppress(KeyboardInterrupt), play_games(setups, jobs) as played, _progress(arguments.games) as show_done:
        for outcome in played:
            if outcome.error:
                message = _("A game stopped on an error. Repeat it with the same setup and --seed {seed} --games 1.")
                print(message.format(seed=outcome.seed), outcome.error, sep="\n", file=sys.stderr)
            outcomes.append(outcome)
            show_done(len(outcomes))
    return outcomes


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    last_line = time.monotonic()

    def print_a_line(done: int) -> None:
        nonlocal last_line
        if time.monotonic() - last_line >= PROGRESS_LINE_EVERY:
            last_line = time.monotonic()
            print(_("Played {done} of {games} games.").format(done=done, games=games), file=sys.stderr)

    console = Console(stderr=True)
    if not console.is_interactive:
        yield print_a_line
        return
    columns = _("Playing"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), _("Ctrl+C: results so far")
    with Progress(*columns, console=console, transient=True, refresh_per_second=2) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)
