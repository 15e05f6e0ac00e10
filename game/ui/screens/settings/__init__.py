"""The settings, and the notice that says what went wrong."""

from game.ui.screens.settings.notice import NoticeScreen
from game.ui.screens.settings.screen import SettingsScreen

__all__ = ["NoticeScreen", "SettingsScreen"]
