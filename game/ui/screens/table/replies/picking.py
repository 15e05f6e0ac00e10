"""Choosing players and objects, or putting them in order."""

from functools import partial

from msgspec.structs import replace

from game.abilities.terms import Zone
from game.engine.decisions import ORDERINGS, IllegalAnswerError, Pick, Why
from game.engine.state import Id, Ids, is_player
from game.i18n import _
from game.ui.card_words import name_of
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.replies.reply import Button, Mark, Prompt, Reply
from game.ui.screens.table.replies.words import explanation, title_of

ON_TABLE = (Zone.BATTLEFIELD, Zone.STACK, Zone.COMMAND)
TOP_CARDS = (Why.SCRY, Why.SURVEIL)


class PickReply(Reply):
    def __init__(self, flow: Flow, question: Pick) -> None:
        super().__init__(flow)
        self._question = question
        self._chosen: list[Id] = []
        self._is_ordering = question.why in ORDERINGS or question.fewest == len(question.options) > 1
        if question.shown or not all(map(self._is_in_sight, question.options)):
            options = self.view.one_of_each_first(question.options) if question.why is Why.SEARCH else question.options
            self.tray = tuple(dict.fromkeys((*options, *question.shown)))

    def prompt(self) -> Prompt:
        question, chosen = self._question, tuple(self._chosen)
        answer = tuple(dict.fromkeys((*chosen, *question.options))) if self._is_ordering else chosen
        title, text = title_of(self.view, question), explanation(self.view, question)
        if question.options and not (answer or question.fewest or question.total or question.why in TOP_CARDS):
            # Kept off the main button, where a Space pressed out of habit would throw the choice away.
            none = Button("none", _("Choose none"), partial(self.flow.answer, ()))
            return Prompt(title, text, Button("confirm", _("Confirm"), None), (none,), self._tally())
        if self._is_ordering:
            label = _("Use this order")
        elif chosen or question.fewest or question.total:
            label = _("Confirm")
        else:
            label = _("Keep on top") if question.why in TOP_CARDS else _("Choose none")
        is_enough = len(answer) >= question.fewest and len(self._kinds()) >= question.variety
        is_strong = question.total is None or self._power() >= question.total
        submit = partial(self.flow.answer, answer) if is_enough and is_strong else None
        return Prompt(title, text, Button("confirm", label, submit), tally=self._tally())

    def mark(self, thing: Id) -> Mark | None:
        if thing in self._chosen:
            return Mark.CHOSEN
        return Mark.OPTION if thing in self._question.options else None

    def badge(self, thing: Id) -> str:
        if thing not in self._chosen:
            return ""
        if self._is_ordering or self._question.why is Why.CAST:
            return str(self._chosen.index(thing) + 1)
        fates = {
            Why.SCRY: _("Bottom"),
            Why.SURVEIL: _("Graveyard"),
            Why.DELVE: _("Exile"),
            Why.FACE_DOWN_PILE: _("Face down"),
        }
        return fates.get(self._question.why, _("Chosen"))

    def click(self, pile: Ids) -> None:
        question, thing = self._question, pile[0]
        if thing in self._chosen:
            self._chosen.remove(thing)
            return
        if thing not in question.options:
            words = _("{name} is not a legal target.") if question.why is Why.TARGET else _("{name} cannot be chosen.")
            raise IllegalAnswerError(words.format(name=name_of(self.view, thing)))
        if question.most == 1:
            self._chosen.clear()
        replace(question, fewest=0, total=None, variety=0).check((*self._chosen, thing))
        self._chosen.append(thing)
        if question.why is Why.TARGET and len(self._chosen) == question.most:
            self.flow.answer(tuple(self._chosen))

    def _is_in_sight(self, thing: Id) -> bool:
        found = self.view.object(thing)
        in_own_hand = found.zone is Zone.HAND and found.owner == self._question.player
        return is_player(thing) or (found.zone in ON_TABLE and self.view.exists(thing)) or in_own_hand

    def _kinds(self) -> set[str]:
        kinds = dict(zip(self._question.options, self._question.kinds, strict=False))
        return {word for thing in self._chosen for word in kinds.get(thing, ())}

    def _power(self) -> int:
        return sum(self._question.weights[self._question.options.index(thing)] for thing in self._chosen)

    def _tally(self) -> str:
        question = self._question
        if question.variety:
            return _("Card types: {count} of {total}").format(count=len(self._kinds()), total=question.variety)
        if question.alike:
            return _("{count} of up to {most}, alike").format(count=len(self._chosen), most=question.most)
        if question.why is Why.DELVE and 0 < question.fewest < question.most:
            return _("{count} of {fewest} or more").format(count=len(self._chosen), fewest=question.fewest)
        if question.total is not None:
            return _("Power {count} of {total}").format(count=self._power(), total=question.total)
        if question.groups:
            return _("{count} of {most}, one of each kind").format(count=len(self._chosen), most=question.most)
        words = _("{count} of {most}") if question.fewest == question.most else _("{count} of up to {most}")
        return words.format(count=len(self._chosen), most=question.most)
