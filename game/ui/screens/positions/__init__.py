"""Saving a board as a position, and opening one."""

from game.ui.screens.positions.opening import OpenPositionScreen, open_file
from game.ui.screens.positions.saving import SavePositionScreen

__all__ = ["OpenPositionScreen", "SavePositionScreen", "open_file"]
