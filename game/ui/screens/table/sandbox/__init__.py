"""The sandbox: tools that stand outside the rules."""

from game.ui.screens.table.sandbox.screen import SandboxScreen

__all__ = ["SandboxScreen"]
