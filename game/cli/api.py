"""The commands as functions, which `game` offers to programs. docs/python.md describes them."""

from argparse import Namespace
from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from game.cli import card, deck, setup_options
from game.cli import simulate as simulating
from game.errors import InputError
from game.i18n import _
from game.session import positions

__all__ = ["InputError", "check_deck", "check_position", "describe_card", "simulate"]


def describe_card(name: str) -> dict[str, Any]:
    """What `card NAME --json` prints."""
    return card.facts(name)


def check_deck(path: str | PathLike[str], *, variant: str | None = None) -> dict[str, Any]:
    """What `deck FILE --json` prints."""
    return deck.check(fspath(path), variant, None).facts


def check_position(path: str | PathLike[str]) -> list[str]:
    """Plays a position file, and says what did not go as it expects."""
    return positions.check_position(positions.read_position(Path(path)))


def simulate(
    *,
    variant: str | None = None,
    seats: Sequence[str] = (),
    games: int = simulating.DEFAULT_GAMES,
    seed: int | None = None,
) -> dict[str, Any]:
    """What `simulate --json` prints. Each seat is WHO:DECK, and the games are played in this process."""
    if not 1 <= games <= simulating.MOST_GAMES:
        raise InputError(
            _("{text!r} is not a whole number from 1 to {most}").format(text=games, most=simulating.MOST_GAMES)
        )
    given = {"variant": variant, "seat": list(seats), "seed": seed}
    return simulating.facts(Namespace(**dict.fromkeys(setup_options.OPTIONS) | given), games)
