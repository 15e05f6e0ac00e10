"""Choosing a number, and sharing one out."""

from functools import partial

from game.engine.decisions import Divide, Number
from game.engine.state import Id, Ids
from game.i18n import _
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.replies.reply import Button, Mark, Prompt, Reply
from game.ui.screens.table.replies.words import explanation, title_of


class NumberReply(Reply):
    def __init__(self, flow: Flow, question: Number) -> None:
        super().__init__(flow)
        self._question = question
        self._value = question.highest

    def prompt(self) -> Prompt:
        question, value = self._question, self._value
        less = Button("less", "−", partial(self._change, -1) if value > question.lowest else None)
        more = Button("more", "+", partial(self._change, 1) if value < question.highest else None)
        main = Button("confirm", _("Choose {number}").format(number=value), partial(self.flow.answer, value))
        tally = _("{lowest} to {highest}").format(lowest=question.lowest, highest=question.highest)
        return Prompt(title_of(self.view, question), explanation(self.view, question), main, (less, more), tally)

    def _change(self, by: int) -> None:
        self._value += by


class DivideReply(Reply):
    def __init__(self, flow: Flow, question: Divide) -> None:
        super().__init__(flow)
        self._question = question
        self._shares = dict(zip(question.recipients, question.default, strict=True))
        self.tray = question.recipients

    def prompt(self) -> Prompt:
        question, shares = self._question, tuple(self._shares.values())
        main = Button("confirm", _("Confirm"), partial(self.flow.answer, shares))
        tally = _("{count} of {most}").format(count=sum(shares), most=question.total)
        return Prompt(title_of(self.view, question), explanation(self.view, question), main, tally=tally)

    def mark(self, thing: Id) -> Mark | None:
        return Mark.OPTION if thing in self._shares else None

    def badge(self, thing: Id) -> str:
        lethal = dict(zip(self._question.recipients, self._question.lethal, strict=False))
        if thing in lethal and self._shares[thing] >= lethal[thing]:
            return _("{count}: lethal").format(count=self._shares[thing])
        return str(self._shares.get(thing, ""))

    def steppers(self, thing: Id) -> tuple[Button, ...]:
        if thing not in self._shares:
            return ()
        can_spare = self._shares[thing] > self._question.least
        less = Button("less", "−", partial(self._take_from, thing) if can_spare else None)
        return less, Button("more", "+", partial(self.click, (thing,)))

    def click(self, pile: Ids) -> None:
        """Gives one more. If none is left, it comes from whoever else has most."""
        thing, shares = pile[0], self._shares
        if thing not in shares:
            return
        if sum(shares.values()) == self._question.total:
            donors = [other for other in shares if other != thing and shares[other] > self._question.least]
            if not donors:
                return
            self._take_from(max(donors, key=shares.__getitem__))
        shares[thing] += 1

    def _take_from(self, thing: Id) -> None:
        self._shares[thing] -= 1
