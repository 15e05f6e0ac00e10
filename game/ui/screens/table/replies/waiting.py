"""The prompt while nobody can act on the cards."""

from functools import partial

from game.engine.decisions import PASS
from game.engine.game import Game
from game.i18n import _
from game.ui.card_words import name_of
from game.ui.screens.table.replies.priority import situation
from game.ui.screens.table.replies.reply import Button, Prompt, Reply
from game.ui.screens.table.replies.words import turn_name


class Waiting(Reply):
    def prompt(self) -> Prompt:
        view = self.view
        if view.is_over:
            return Prompt(outcome(view), _("The game is over."))
        return Prompt(turn_name(view) if view.state.turn else _("Opening hands"), situation(view))


class RespondReply(Reply):
    def prompt(self) -> Prompt:
        decline = Button("pass", _("No, go on"), partial(self.flow.answer, PASS))
        respond = Button("respond", _("Respond"), self.flow.ask_for_cards)
        return Prompt(_("Respond?"), situation(self.view), decline, (respond,))


class ResumeReply(Reply):
    def prompt(self) -> Prompt:
        show = Button("show", _("Show my cards"), self.flow.show_cards)
        return Prompt(_("Back to you"), _("Go on when your opponents have looked away."), show)


def outcome(view: Game) -> str:
    winners = view.state.winners or ()
    if len(winners) == 1:
        return _("{player} wins").format(player=name_of(view, winners[0]))
    return _("The heroes win") if winners else _("The game is a draw")
