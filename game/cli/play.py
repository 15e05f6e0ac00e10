"""`play`: the table, for a new game, a position or a saved game."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import setup_options
from game.cli.status import Status
from game.errors import InputError
from game.i18n import _
from game.session.positions.saved import open_position
from game.session.saves.shelf import game_to_continue, resume
from game.session.session import Session
from game.session.setup import HUMAN


def summary() -> str:
    return _("Play a game in the window.")


def add_arguments(parser: ArgumentParser) -> None:
    setup_options.add_arguments(parser)
    parser.add_argument("--position", type=Path, metavar="FILE", help=_("Start from the board of a position file."))
    words = _("Go on with a saved game. With no file, the latest unfinished one.")
    parser.add_argument("--resume", nargs="?", const="", metavar="FILE", help=words)


def run(arguments: Namespace) -> Status:
    if arguments.resume is not None:
        return _resume(arguments)
    if arguments.position is None:
        session = Session.start(setup_options.read_setup(arguments, setup_options.read_seed(arguments), HUMAN))
    elif setup_options.any_given(arguments):
        raise InputError(_("A position sets up the whole game, so --position goes with no other option."))
    else:
        session = open_position(arguments.position)

    from game.ui.launch import open_table  # late, so that other commands never load pygame

    open_table(session)
    return Status.OK


def _resume(arguments: Namespace) -> Status:
    if arguments.position is not None or setup_options.any_given(arguments):
        raise InputError(_("A save holds the whole game, so --resume goes with no other option."))
    path = Path(arguments.resume) if arguments.resume else game_to_continue()
    if path is None:
        raise InputError(_("There is no unfinished game to go on with."))
    opened, slot = resume(path)

    from game.ui.launch import open_saved_game

    open_saved_game(path, opened, slot)
    return Status.OK
