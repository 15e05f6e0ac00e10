"""Whether the tools are out, for which card's line, and what is selected for them."""

import re

from game.abilities.definitions import Unread
from game.abilities.effects import ByHand
from game.abilities.terms import Happening
from game.engine.decisions import Decision, IllegalAnswerError, Priority, Why
from game.engine.game import Game
from game.engine.state import NOBODY, Id, Ids
from game.engine.tool import Tool
from game.i18n import _
from game.ui.screens.table.flow import Flow


class Toolbox:
    """`source` is the assisted card whose `lines` are being played, or NOBODY while the sandbox is used freely."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self.is_offered = flow.is_practice or any(c.assisted_lines for deck in flow.session.deck_lists for c in deck)
        self.is_open = False
        self.source: Id = NOBODY
        self.lines: tuple[str, ...] = ()
        self.selected: Ids = ()
        # The name of the tool whose form is being filled in.
        self.form = ""
        self._wanted: Id | None = None
        self._asked: tuple[Id, str] | None = None
        self._team = flow.viewer

    @property
    def can_work(self) -> bool:
        return isinstance(self._flow.question, Priority) and not self._flow.gate

    @property
    def you(self) -> Id:
        """Whom "you" means in the line."""
        view, question = self._flow.view, self._flow.question
        assert question is not None
        controller = view.controller(self.source)
        return controller if view.exists(controller) else question.player

    @property
    def x(self) -> int:
        """What was chosen for X, if the line is that of a resolving spell or ability."""
        view = self._flow.view
        context = view.object(view.stack[-1]).context if self._asked and view.stack else None
        return context.x if context and context.source == self.source else 0

    @property
    def text(self) -> str:
        """What the tools take their first values from."""
        text = "\n".join(self.lines)
        return re.sub(r"\bX\b", str(self.x), text) if self.x else text

    def ask_for(self, source: Id = NOBODY) -> None:
        """It opens as soon as tools can be used."""
        self._wanted = source
        if not self.can_work:
            self._flow.hold_priority()

    def close(self) -> None:
        self.is_open, self._wanted = False, None
        self.clear()

    def clear(self) -> None:
        self.selected, self.form = (), ""

    def finish_line(self) -> None:
        self._asked = None
        self.close()

    def toggle(self, things: Ids) -> None:
        if things[0] in self.selected:
            self.select(tuple(thing for thing in self.selected if thing not in things))
        else:
            self.select((*self.selected, *things))

    def select(self, things: Ids) -> None:
        self.is_open, self.selected = True, things

    def use(self, tool: Tool) -> None:
        session = self._flow.session
        start = session.log_length
        self._flow.use_tool(tool)
        self.clear()
        # Its own event is all that there is, and it has asked nothing.
        if session.log_length == start + 1 and isinstance(session.match.decision, Priority):
            raise IllegalAnswerError(_("That changed nothing. The rules, or a card, did not allow it."))

    def follow(self) -> None:
        """Call it whenever the game may have moved, or the tools have been asked for."""
        flow, question = self._flow, self._flow.question
        if flow.session.is_over or flow.viewer != self._team:
            self._team, self._asked, self.is_open = flow.viewer, None, False
            self.clear()
        if question is None or not self.can_work:
            return
        view = flow.view
        self.selected = tuple(filter(view.exists, self.selected))
        if line := line_of(question):
            if self._asked != (question.source, line):
                self._asked, self.source, self.lines = (question.source, line), question.source, tuple(line.split("\n"))
                self.is_open |= not is_standing_text(view, question) or has_begun(view, question)
                self.clear()
        elif question.why is Why.LOOK:
            self.is_open = True
        elif self._asked:
            self.finish_line()
        if self._wanted is not None:
            if question.why is Why.PRIORITY:
                self.source, self.lines = self._wanted, view.traits(self._wanted).assisted_lines
            self.is_open, self._wanted = True, None


def line_of(question: Decision | None) -> str:
    """The text that is to be played by hand, if that is what is asked."""
    is_asked = question and question.why is Why.BY_HAND
    return question.effect.text if is_asked and question and isinstance(question.effect, ByHand) else ""


def is_standing_text(view: Game, question: Decision) -> bool:
    """Whether the line is shown only in case it matters, which it often does not just then."""
    return line_of(question) == "\n".join(each.text for each in view.traits(question.source).having(Unread))


def has_begun(view: Game, question: Decision) -> bool:
    """Whether a tool has been used since the line came up."""
    kinds = (Happening.BY_HAND, Happening.SANDBOX)
    events = (each for each in reversed(view.state.history) if each.kind in kinds and each.source == question.source)
    return next((event.kind is Happening.SANDBOX for event in events), False)
