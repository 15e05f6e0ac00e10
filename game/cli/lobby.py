"""No command: the lobby."""

from argparse import Namespace

from game.cli.status import Status


def run(arguments: Namespace) -> Status:
    from game.ui.launch import open_lobby  # late, so that other commands never load pygame

    open_lobby()
    return Status.OK
