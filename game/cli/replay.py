"""`replay`: does again what a fault's report says went wrong."""

import traceback
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.status import Status
from game.errors import InputError
from game.i18n import _
from game.session.saves.reports import reproduce
from game.session.saves.unpacking import open_save
from game.session.session import Session


def summary() -> str:
    return _("Repeat the fault in a report, with no window.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(arguments: Namespace) -> Status:
    game, notices, fault = open_save(arguments.file)
    if fault is None or not isinstance(game, Session):
        raise InputError(_("{path} is a saved game, not the report of a fault.").format(path=arguments.file))
    for notice in notices:
        print(notice)
    try:
        reproduce(game, fault)
    except Exception:
        print(_("The fault happens again:"), traceback.format_exc(), sep="\n", end="")
        return Status.FAILED
    print(_("The fault does not happen here. If it was the window’s, open the report with “play --resume”."))
    return Status.OK
