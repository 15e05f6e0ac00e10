"""Grand Scheme, a tabletop for Magic's Archenemy and Vanguard variants.

Programs are offered the names in `__all__` (see docs/python.md), the command line and position files. Every module of
this package is internal, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.cli.api import InputError, check_deck, check_position, describe_card, simulate

__all__ = ["InputError", "check_deck", "check_position", "describe_card", "simulate"]
__version__ = "1.0.0"


def __getattr__(name: str) -> object:
    """Loads the rules only when they are first wanted, so that the window opens sooner."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("game.cli.api"), name)
