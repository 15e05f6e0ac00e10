"""The table: `flow` runs the game, `layout` places it, `paint` draws it, and `replies` turns clicks into answers."""

from game.ui.screens.table.screen import TableScreen

__all__ = ["TableScreen"]
