"""Running a game one answer at a time."""

from typing import Any, NamedTuple

import msgspec

from game.engine import decisions
from game.engine.decisions import Action, Answer, Decision, IllegalAnswerError, Pairs, Priority, Steps, Tool, Why
from game.engine.game import Game
from game.engine.priority import act, advance
from game.engine.state import Ids, State
from game.engine.tool_checks import tool_problem
from game.i18n import _

_ANSWER_TYPES: dict[type, tuple[Any, ...]] = {
    Priority: (Action, Tool),
    decisions.Pick: (Ids,),
    decisions.Confirm: (bool,),
    decisions.Number: (int,),
    decisions.Option: (str,),
    decisions.Divide: (Ids,),
    decisions.Attackers: (Pairs,),
    decisions.Blockers: (Pairs,),
}


class Checkpoint(NamedTuple):
    """A moment of the game: the state when a team was last about to get priority, and the answers since."""

    state: State
    log_length: int
    answers: tuple[Answer, ...] = ()


class Match:
    """`decision` is what the game is waiting for, or None once it is over.

    `priority` is the decision with which the checkpoint begins, unless that is before the first turn.
    """

    decision: Decision | None
    checkpoint: Checkpoint
    priority: Priority | None
    _steps: Steps[None]

    def __init__(self, game: Game) -> None:
        self.game = game
        self._begin()

    def answer(self, answer: Answer) -> None:
        """Raises IllegalAnswerError, and changes nothing, if the rules do not allow it."""
        assert self.decision is not None, "the game is over"
        unchecked: Any = answer
        self.decision.check(unchecked)
        self.checkpoint = self.checkpoint._replace(answers=(*self.checkpoint.answers, answer))
        try:
            self.decision = self._steps.send(answer)
        except StopIteration:
            self._begin()

    def answer_again(self, answer: object) -> None:
        """For an answer that was read from a file, or given before the game changed: it may be of any kind."""
        for kind in _ANSWER_TYPES.get(type(self.decision), ()):
            try:
                typed = msgspec.convert(answer, kind)
            except msgspec.ValidationError:
                continue
            if not (isinstance(typed, Tool) and tool_problem(self.game, typed)):
                return self.answer(typed)
        raise IllegalAnswerError(_("That cannot be done now."))

    def restore(self, checkpoint: Checkpoint, priority: Priority | None = None) -> None:
        """Given the checkpoint's `priority`, it need not work out again what is legal, which is slow in a crowd."""
        self._steps.close()
        self.game.replacing.clear()
        self.game.restore(checkpoint.state, checkpoint.log_length)
        self._begin(priority)
        self.checkpoint = checkpoint._replace(answers=())
        for answer in checkpoint.answers:
            self.answer(answer)

    def _begin(self, priority: Priority | None = None) -> None:
        self.checkpoint = Checkpoint(self.game.state.copy(), len(self.game.log))
        self._steps = _advance_from(self.game, priority) if priority else advance(self.game)
        self.decision = None if self.game.is_over else next(self._steps)
        first = self.decision
        self.priority = first if isinstance(first, Priority) and first.why is Why.PRIORITY else None


def _advance_from(game: Game, priority: Priority) -> Steps[None]:
    yield from act(game, (yield priority))
