"""Yes or no, and one of some words."""

from functools import partial

from game.abilities.effects import Modal
from game.abilities.terms import COLOR_NAMES
from game.abilities.wording import effect_text
from game.engine.decisions import Confirm, Option, Why
from game.i18n import _, ngettext
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.replies.reply import Button, Menu, Prompt, Reply
from game.ui.screens.table.replies.words import explanation, title_of


class ConfirmReply(Reply):
    def __init__(self, flow: Flow, question: Confirm) -> None:
        super().__init__(flow)
        self._question = question

    def prompt(self) -> Prompt:
        yes = Button("yes", _("Yes"), partial(self.flow.answer, True))
        no = Button("no", _("No"), partial(self.flow.answer, False))
        return Prompt(title_of(self._question), explanation(self.view, self._question), yes, (no,))


class OptionReply(Reply):
    def __init__(self, flow: Flow, question: Option) -> None:
        super().__init__(flow)
        self._question = question
        self._buttons = tuple(
            Button(option, self._label(option), partial(flow.answer, option)) for option in question.options
        )
        if question.why is not Why.MULLIGAN:
            self.menu = Menu(title_of(question), self._buttons)

    def prompt(self) -> Prompt:
        prompt = Prompt(title_of(self._question), explanation(self.view, self._question))
        return prompt if self.menu else prompt._replace(main=self._buttons[0], others=self._buttons[1:])

    def _label(self, option: str) -> str:
        question = self._question
        if question.why is Why.MODE and isinstance(question.effect, Modal):
            words = effect_text(question.effect.modes[int(option) - 1], self.view.traits(question.source))
            return words[:1].upper() + words[1:]
        if question.why is Why.PILE:
            size = question.sizes[question.options.index(option)]
            if option == "face-up":
                words = ngettext("The face-up pile: {count} card", "The face-up pile: {count} cards", size)
            else:
                words = ngettext("The face-down pile: {count} card", "The face-down pile: {count} cards", size)
            return words.format(count=size)
        if question.why is Why.MANA and option.isupper():
            return "".join(f"{{{letter}}}" for letter in option)
        return _known_words().get(option, option)


def _known_words() -> dict[str, str]:
    colors = {"W": _("White"), "U": _("Blue"), "B": _("Black"), "R": _("Red"), "G": _("Green")}
    words = {COLOR_NAMES[letter]: f"{{{letter}}} {name}" for letter, name in colors.items()}
    return {**words, "colorless": "{C} " + _("Colorless"), "keep": _("Keep"), "mulligan": _("Mulligan")}
