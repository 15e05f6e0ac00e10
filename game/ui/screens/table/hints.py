"""What the hard computer player would answer, worked out beside the window."""

from concurrent.futures import Future

from game.engine.decisions import Answer, Priority
from game.i18n import _
from game.ui.screens.table import thinking
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.hint_words import Advice, advise
from game.ui.screens.table.passing import has_priority
from game.ui.screens.table.replies.reply import Reply


class Hints:
    """`advice` is for the present question. Call `forget` when the game moves."""

    def __init__(self, flow: Flow) -> None:
        self.advice = Advice()
        self._flow = flow
        self._thought: Future[Answer | None] | None = None

    @property
    def can_ask(self) -> bool:
        """Not over the public table, where it would give a hand away, nor for a line that no computer plays."""
        flow = self._flow
        is_by_hand = isinstance(flow.question, Priority) and not has_priority(flow.question)
        return flow.question is not None and not is_by_hand and flow.gate is None and flow.viewer == flow.team

    def toggle(self) -> None:
        if self.advice.words:
            self.forget()
        else:
            self._thought = thinking.hint_later(self._flow.session)
            self.advice = Advice(_("Thinking…"))

    def forget(self) -> None:
        if self._thought:
            self._thought.cancel()
        self.advice, self._thought = Advice(), None

    def has_arrived(self, reply: Reply) -> bool:
        """True once for each hint."""
        if self._thought is None or not thinking.is_done(self._thought):
            return False
        assert self._flow.question is not None
        self.advice, self._thought = advise(reply, self._flow.question, self._thought.result()), None
        return True
