"""`position`: plays position files with no window."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.status import Status
from game.errors import InputError
from game.i18n import _
from game.session.positions import check_position, read_position


def summary() -> str:
    return _("Play position files and check what they expect.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")


def run(arguments: Namespace) -> Status:
    return max(map(_check, arguments.files))


def _check(path: Path) -> Status:
    try:
        problems = check_position(read_position(path))
    except InputError as error:
        print(_("ERROR {file}: {problem}").format(file=path, problem=error), file=sys.stderr)
        return Status.BAD_INPUT
    if problems:
        print(_("FAIL {file}: {problems}").format(file=path, problems="; ".join(problems)), flush=True)
        return Status.FAILED
    print(_("PASS {file}").format(file=path), flush=True)
    return Status.OK
