"""What every computer player can do."""

import random
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from game.abilities.definitions import Card
from game.engine.decisions import Action, Answer, Decision, IllegalAnswerError
from game.engine.game import Game
from game.engine.state import NOBODY, Id

# The cards that each seat began with, and then those of any common deck, in an order that tells nothing.
DeckLists = Sequence[Sequence[Card]]


class Memory(Struct, frozen=True, omit_defaults=True):
    """All that a computer player carries from one decision to the next, so that a reopened game goes on the same."""

    # The turn, step and clock at which the actions in `tried` were taken.
    moment: tuple[int, str, int] = (0, "", 0)
    tried: tuple[Action, ...] = ()
    # The source and the value of the last X announced, which a view does not show until the targets are chosen.
    announced: tuple[Id, int] = (NOBODY, 0)
    # The modes given so far in answer to one run of questions.
    modes: tuple[str, ...] = ()
    # Teammates' actions hand priority back again and again, and `hard` weighs the same waiting only once.
    declined: str = ""
    # How often `random` has been asked.
    rolls: int = 0


class Computer(Protocol):
    memory: Memory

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
