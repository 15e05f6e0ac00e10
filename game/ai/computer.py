"""What every computer player can do."""

import random
from collections.abc import Sequence
from typing import Protocol

from game.abilities.definitions import Card
from game.engine.decisions import Answer, Decision, IllegalAnswerError
from game.engine.game import Game

# The cards that each seat began with, and then those of any common deck, in an order that tells nothing.
DeckLists = Sequence[Sequence[Card]]


class Computer(Protocol):
    def decide(self, view: Game, decision: Decision) -> Answer:
        """A legal answer for `decision.player`. A Priority holds only that player's actions."""


def is_legal(decision: Decision, answer: Answer) -> bool:
    try:
        decision.check(answer)  # type: ignore[arg-type]
    except IllegalAnswerError:
        return False
    return True


def chance_at(seed: str, view: Game) -> random.Random:
    """Chance that depends only on the moment, so that a move is the same after an undo or in a reopened game."""
    state = view.state
    return random.Random(f"{seed}/{state.turn}/{state.step}/{len(state.history)}")
