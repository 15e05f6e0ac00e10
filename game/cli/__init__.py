"""The command line, one module per command. docs/command-line.md describes it."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NoReturn

from game.cli import card, coverage, deck, lobby, play, position, replay, simulate, sync
from game.cli.status import Status
from game.errors import InputError
from game.i18n import ENGLISH, LANGUAGES, _, language, set_language
from game.session.settings import saved_language

COMMANDS = {
    "play": play,
    "simulate": simulate,
    "position": position,
    "replay": replay,
    "card": card,
    "deck": deck,
    "sync": sync,
    "coverage": coverage,
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(_("{problem} (see “{command} --help”)").format(problem=message, command=self.prog))


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    _choose_language()
    try:
        arguments = _parser().parse_args(argv)
        status: Status = arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return Status.BAD_INPUT
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except BrokenPipeError:
        # Otherwise Python tries the closed pipe once more as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.PIPE_CLOSED
    return status


def _choose_language() -> None:
    """English if the terminal lacks the language's letters. A window chooses again for itself."""
    set_language(saved_language())
    try:
        LANGUAGES[language()].encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        set_language(ENGLISH)


def _parser() -> ArgumentParser:
    # No abbreviations: a new flag would break those that people had come to use.
    parser = _Parser(
        description=_("A tabletop for Magic's Archenemy and Vanguard variants. With no command, it opens the lobby."),
        allow_abbrev=False,
    )
    parser.set_defaults(run=lobby.run)
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=module.summary(), description=module.summary(), allow_abbrev=False)
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    return parser
