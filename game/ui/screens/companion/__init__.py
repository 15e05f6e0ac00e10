"""The companion, which stands in for the oversized cards in a game played on paper."""

from game.ui.screens.companion.setup import CompanionSetupScreen

__all__ = ["CompanionSetupScreen"]
