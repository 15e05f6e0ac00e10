"""Yes or no, and one of some words."""

from functools import partial

from msgspec.structs import replace

from game.abilities import effects
from game.abilities.definitions import Card
from game.abilities.effects import Effect, Modal, OneOf
from game.abilities.terms import COLOR_NAMES, Zone
from game.abilities.wording import ability_text
from game.engine.decisions import Confirm, Option, Why
from game.engine.state import Id
from game.engine.targeting import DONE
from game.i18n import _, ngettext
from game.ui import glossary
from game.ui.card_words import card_name, keyword_name, type_name
from game.ui.faces import text_of
from game.ui.quoting import quoted
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.replies.reply import Button, Mark, Menu, Prompt, Reply
from game.ui.screens.table.replies.ways import life_text
from game.ui.screens.table.replies.words import explanation, instruction, title_of, yes_and_no


class ConfirmReply(Reply):
    def __init__(self, flow: Flow, question: Confirm) -> None:
        super().__init__(flow)
        self._question = question
        if question.why is Why.MIRACLE:
            self.tray = (question.source,)

    def mark(self, thing: Id) -> Mark | None:
        return Mark.OPTION if self._question.why is Why.MAY and thing == self._question.subject else None

    def prompt(self) -> Prompt:
        agree, decline = yes_and_no(self._question)
        yes = Button("yes", agree, partial(self.flow.answer, True))
        no = Button("no", decline, partial(self.flow.answer, False))
        return Prompt(title_of(self.view, self._question), explanation(self.view, self._question), yes, (no,))


class OptionReply(Reply):
    def __init__(self, flow: Flow, question: Option) -> None:
        super().__init__(flow)
        self._question = question
        options = _rest_in_order(question.options) if question.why is Why.CREATURE_TYPE else question.options
        self._buttons = tuple(Button(option, self.label(option), partial(flow.answer, option)) for option in options)
        if question.why is Why.MULLIGAN:
            self.tray = tuple(self.view.zone(Zone.HAND, question.player))
        else:
            self.menu = Menu(title_of(self.view, question), self._buttons)

    def prompt(self) -> Prompt:
        prompt = Prompt(title_of(self.view, self._question), explanation(self.view, self._question))
        return prompt if self.menu else prompt._replace(main=self._buttons[0], others=self._buttons[1:])

    def label(self, option: str) -> str:
        question, effect, source = self._question, self._question.effect, self.view.traits(self._question.source)
        if question.why is Why.MODE and isinstance(effect, Modal):
            return _("No more modes") if option == DONE else instruction(effect.modes[int(option) - 1], source)
        if question.why is Why.ONE_OF and isinstance(effect, OneOf):
            outcome = _outcome(effect.effects[effect.words.index(option)], source)
            return _("{word}: {outcome}").format(word=_known_words().get(option, option), outcome=outcome)
        if question.why is Why.WAY_TO_CAST:
            real = self.view.real_card(question.source)
            part = next(each for each in (*real.parts, real) if each.name == option)
            return _("{word}: {outcome}").format(word=card_name(option), outcome=text_of(replace(part, adventure=None)))
        if question.why is Why.X:
            return _("X = {number}").format(number=option)
        if question.why in (Why.LIFE_TOTAL, Why.PAY_LIFE):
            return life_text(int(option))
        if question.why is Why.PILE:
            size = question.sizes[question.options.index(option)]
            if option == "face-up":
                words = ngettext("The face-up pile: {count} card", "The face-up pile: {count} cards", size)
            else:
                words = ngettext("The face-down pile: {count} card", "The face-down pile: {count} cards", size)
            return words.format(count=size)
        if question.why is Why.MANA and option.isupper():
            return "".join(f"{{{letter}}}" for letter in option)
        return _known_words().get(option) or type_name(keyword_name(option))


def _rest_in_order(types: tuple[str, ...]) -> tuple[str, ...]:
    """After the player's own types, the rest come by name, with any that have no translation last."""
    start = max((place for place in range(1, len(types)) if types[place] < types[place - 1]), default=0)
    return *types[:start], *sorted(types[start:], key=lambda word: (type_name(word) == word, type_name(word)))


def _outcome(effect: Effect, source: Card) -> str:
    """A word that only marks the card stands for the ability that it switches on."""
    if isinstance(effect, effects.Mark):
        for ability in source.statics:
            if ability.label == effect.mark:
                return quoted(ability_text(ability, source), source).partition(" — ")[2]
    return instruction(effect, source)


def _known_words() -> dict[str, str]:
    words = {COLOR_NAMES[letter]: f"{{{letter}}} {name}" for letter, name in glossary.color_names().items()}
    return words | {
        "colorless": "{C} " + _("Colorless"),
        "keep": _("Keep"),
        "mulligan": _("Mulligan"),
        "self": _("Self"),
        "others": _("Others"),
        "discard": _("Discard"),
        "life": _("Life"),
        "counter": _("Counter"),
        "odd": _("Odd"),
        "even": _("Even"),
        "tap": _("Tap"),
        "untap": _("Untap"),
        "face up": _("Face up"),
        "face down": _("Face down"),
    }
