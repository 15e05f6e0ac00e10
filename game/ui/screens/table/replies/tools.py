"""Selecting things for the tools, while a line is played by hand or the sandbox is open."""

from functools import partial

from game.engine.decisions import PASS, Priority, Why
from game.engine.state import NOBODY, Id, Ids
from game.i18n import _
from game.ui.card_words import name_of
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.replies.reply import Button, Mark, Prompt, Reply
from game.ui.screens.table.sandbox.toolbox import Toolbox, has_begun, is_standing_text

MOST_NUMBERED = 3


class ToolsReply(Reply):
    def __init__(self, flow: Flow, question: Priority, toolbox: Toolbox) -> None:
        super().__init__(flow)
        self._question, self._toolbox = question, toolbox

    def prompt(self) -> Prompt:
        question, toolbox = self._question, self._toolbox
        if question.why is Why.LOOK:
            title = _("{player}’s cards").format(player=name_of(self.view, question.subject))
            text = _("Select any of them and use a tool. The rest stay where they are.")
            return Prompt(title, text, Button("done", _("Put them back"), partial(self.flow.answer, PASS)))
        if question.why is Why.BY_HAND:
            return self._line_prompt()
        title = _("Sandbox") if toolbox.source == NOBODY else _("Play it by hand")
        text = _("Click cards or players to select them, then pick a tool. You keep priority.")
        return Prompt(title, text, Button("done", _("Done"), toolbox.close))

    def _line_prompt(self) -> Prompt:
        view, question = self.view, self._question
        done = Button("done", _("Done"), self._finish)
        tools = () if self._toolbox.is_open else (Button("tools", _("Tools"), self._toolbox.ask_for),)
        if is_standing_text(view, question):
            text = _("If this text does nothing now, go on. The card’s badge opens the tools whenever it matters.")
            return Prompt(_("Yours to keep in mind"), text, done, tools)
        text = _("Click cards or players to select them, then pick a tool. Use as many as the line needs.")
        if has_begun(view, question):
            return Prompt(_("Play it by hand"), text, done, tools)
        # Kept off the main button, where a Space pressed out of habit would throw the line away.
        skip = Button("skip", _("Do nothing"), self._finish)
        return Prompt(_("Play it by hand"), text, done._replace(action=None), (*tools, skip))

    def _finish(self) -> None:
        self._toolbox.finish_line()
        self.flow.answer(PASS)

    def click(self, pile: Ids) -> None:
        self.right_click(pile[:1])

    def right_click(self, pile: Ids) -> None:
        if self.view.exists(pile[0]):
            self._toolbox.toggle(pile)

    def back_out(self) -> None:
        toolbox = self._toolbox
        if toolbox.form:
            toolbox.form = ""
        elif toolbox.selected:
            toolbox.clear()
        elif self._question.why is Why.PRIORITY:
            toolbox.close()

    def mark(self, thing: Id) -> Mark | None:
        return Mark.CHOSEN if thing in self._toolbox.selected else None

    def badge(self, thing: Id) -> str:
        selected = self._toolbox.selected
        if thing not in selected:
            return ""
        return str(selected.index(thing) + 1) if 1 < len(selected) <= MOST_NUMBERED else _("Chosen")
