"""The settings, and word of what went wrong with their file."""

from game.ui.screens.settings.notice import NoticeScreen
from game.ui.screens.settings.screen import SettingsScreen

__all__ = ["NoticeScreen", "SettingsScreen"]
