"""`simulate`: games between computer players, with no window."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

import msgspec
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from game.cli import setup_options
from game.cli.status import Status
from game.errors import InputError
from game.i18n import _
from game.session.setup import Setup
from game.session.simulation import Outcome, Summary, game_seeds, play_games, summarize

SUMMARY = _("Play games between computer players, with no window.")
DEFAULT_LEVEL = "normal"
DEFAULT_GAMES = 10
MOST_GAMES = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    setup_options.add_arguments(parser)
    games_help = _("How many games to play. The default is {count}.").format(count=DEFAULT_GAMES)
    parser.add_argument("--games", type=_count, default=DEFAULT_GAMES, metavar="N", help=games_help)
    parser.add_argument("--jobs", type=_count, metavar="J", help=_("How many at once. The default is one per core."))
    parser.add_argument("--json", action="store_true", help=_("Print one JSON object."))


def run(arguments: Namespace) -> Status:
    seed = setup_options.read_seed(arguments)
    setup = setup_options.read_setup(arguments, seed, DEFAULT_LEVEL)
    if any(seat.is_human for seat in setup.seats):
        raise InputError(_("A simulation has no human seats. Seat a computer player, or use the play command."))
    summary = summarize(_play(arguments, setup, seed), len(setup.seats))
    if arguments.json:
        print(json.dumps({**msgspec.structs.asdict(summary), "seed": seed}))
    else:
        _print_table(summary, setup)
    return Status.FAILED if summary.errors else Status.OK


def _count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_GAMES):
        message = _("{text!r} is not a whole number from 1 to {most}")
        raise ArgumentTypeError(message.format(text=text, most=MOST_GAMES))
    return int(text)


def _play(arguments: Namespace, setup: Setup, seed: int) -> list[Outcome]:
    setups = (msgspec.structs.replace(setup, seed=each) for each in game_seeds(seed, arguments.games))
    cores = os.cpu_count() or 1
    outcomes = []
    with play_games(setups, min(arguments.jobs or cores, arguments.games, cores)) as played:
        console, silent = Console(stderr=True), not sys.stderr.isatty()
        for outcome in track(played, _("Playing"), arguments.games, console=console, transient=True, disable=silent):
            if outcome.error:
                message = _("A game stopped on an error. Repeat it with the same setup and --seed {seed} --games 1.")
                print(message.format(seed=outcome.seed), outcome.error, sep="\n", file=sys.stderr)
            outcomes.append(outcome)
    return outcomes


def _print_table(summary: Summary, setup: Setup) -> None:
    table = Table(_("Seat"), _("Played by"), Column(_("Wins"), justify="right"), Column(_("Share"), justify="right"))
    for name, seat, wins in zip(setup.names, setup.seats, summary.wins, strict=True):
        table.add_row(name, seat.who, str(wins), f"{wins / summary.games:.0%}")
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(table)
    totals = _("Games: {games}. Finished: {finished}. Errors: {errors}. Seed: {seed}.")
    console.print(totals.format(games=summary.games, finished=summary.finished, errors=summary.errors, seed=setup.seed))
    if summary.mean_turns is not None:
        console.print(_("Mean turns in a finished game: {turns:.1f}.").format(turns=summary.mean_turns))
