"""Each deck's results."""

from game.ui.screens.records.screen import RecordsScreen, show_notice

__all__ = ["RecordsScreen", "show_notice"]
