"""Screens, which the application keeps on a stack."""

from abc import ABC, abstractmethod

import pygame

from game.ui.widgets import Canvas


class Screen(ABC):
    """Only the top screen is updated and takes input. One that is not `opaque` is drawn over the screen below."""

    opaque = True
    most_zoom = 1.0  # the largest interface scale at which everything still fits

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Paint everything and register its controls. Called only when something has changed."""

    def may_quit(self) -> bool:
        """The window is being closed. A screen that objects must ask the player, and quit if they agree."""
        return True

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass. Returns whether the screen must be drawn again."""
        return False

    def handle(self, event: pygame.Event) -> bool:
        """Receive an event that no control used. Returns whether the screen must be drawn again."""
        return False

    def recover(self, error: Exception) -> bool:
        """A frame has raised while this screen was on the stack. Returns whether the program can go on."""
        return False

    def close(self) -> None:  # noqa: B027
        """It has left the stack."""
