"""What every computer player can do."""

from typing import Protocol

from game.engine.decisions import Answer, Decision
from game.engine.game import Game


class Computer(Protocol):
    def decide(self, view: Game, decision: Decision) -> Answer:
        """A legal answer for `decision.player`. A Priority holds only that player's actions."""
