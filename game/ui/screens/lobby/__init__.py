"""The lobby, where a game is set up."""

from game.ui.screens.lobby.screen import LobbyScreen

__all__ = ["LobbyScreen"]
