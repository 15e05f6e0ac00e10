"""How to play."""

from game.ui.screens.help.pages import COMPANION, KEYS
from game.ui.screens.help.screen import HelpScreen

__all__ = ["COMPANION", "KEYS", "HelpScreen"]
