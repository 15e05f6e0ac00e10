"""The deck screen: importing, checking, changing and keeping decks."""

from game.ui.screens.decks.desk import Desk
from game.ui.screens.decks.screen import DeckScreen, is_paste, is_position_file

__all__ = ["DeckScreen", "Desk", "is_paste", "is_position_file"]
