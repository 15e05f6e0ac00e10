"""Playing cards, activating abilities and passing."""

from collections.abc import Callable
from functools import partial

from game.abilities.terms import Step
from game.engine.casting import planned_taps
from game.engine.combat.attacking import attack_question
from game.engine.decisions import PASS, Action, IllegalAnswerError, Priority
from game.engine.game import Game
from game.engine.legality import Refusal, conceivable_actions, has_sorcery_timing, refusal
from game.engine.mana import Wallet
from game.engine.state import Id, Ids
from game.i18n import _
from game.ui.card_words import name_of
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.passing import has_floating_mana
from game.ui.screens.table.replies.reply import Button, Mark, Menu, Prompt, Reply
from game.ui.screens.table.replies.ways import action_text, refusal_text, short_refusal, why_idle


class PriorityReply(Reply):
    def __init__(self, flow: Flow, question: Priority) -> None:
        super().__init__(flow)
        self._question = question
        self._actions: dict[Id, list[Action]] = {}
        for action in question.actions:
            self._actions.setdefault(action.card, []).append(action)
        self._entries: dict[str, Action] = {}
        self._taps: dict[Action, Ids] = {}
        self._warning: Prompt | None = None
        self._usual = self._usual_prompt()

    def prompt(self) -> Prompt:
        return self._warning or self._usual

    def mark(self, thing: Id) -> Mark | None:
        return Mark.PLAYABLE if any(action.kind != "mana" for action in self._actions.get(thing, ())) else None

    def taps_for(self, thing: Id, entry: str = "") -> Ids:
        paid = (action for action in self._actions.get(thing, ()) if action.kind != "mana")
        action = self._entries.get(entry) or next(paid, None)
        if action is None:
            return ()
        if action not in self._taps:
            self._taps[action] = planned_taps(self.view, action)
        return self._taps[action]

    def click(self, pile: Ids) -> None:
        view, thing = self.view, pile[0]
        actions = self._actions.get(thing, [])
        if len(actions) == 1 and _is_obvious(view, actions[0]):
            self.flow.answer(actions[0])
            return
        refusals = self._refusals(thing)
        if actions or len(set(refusals.values())) > 1:
            self._open_menu(thing, actions, refusals)
        elif refusals:
            raise IllegalAnswerError(refusal_text(view, *next(iter(refusals.items()))))
        elif words := why_idle(view, thing, self.flow.own_seats):
            raise IllegalAnswerError(words)

    def back_out(self) -> None:
        self._warning = self.menu = None

    def _usual_prompt(self) -> Prompt:
        view, player = self.view, self._question.player
        own_turn = view.team_of(player) == view.state.active_team
        skip = Button("skip", _("End turn") if own_turn else _("Pass turn"), partial(self._leave, True))
        go_on = partial(self._leave, False)
        if view.stack:
            return Prompt(_("Respond?"), situation(view), Button("pass", _("Let it resolve"), go_on), (skip,))
        if not has_sorcery_timing(view, player):
            text = situation(view) or _("You may cast instants and activate abilities.")
            return Prompt(_("Act, or go on"), text, Button("pass", _("Continue"), go_on), (skip,))
        advice = _("Click a card outlined in green to play it. Lands are tapped for you.")
        if view.state.step is Step.MAIN2:
            return Prompt(_("Second main phase"), advice, skip)
        if attack_question(view).options:
            return Prompt(_("Main phase"), advice, Button("pass", _("To combat"), go_on), (skip,))
        return Prompt(_("Main phase"), advice, skip)

    def _leave(self, whole_turn: bool) -> None:
        view = self.view
        leave: Callable[[], None] = self.flow.skip_turn if whole_turn else partial(self.flow.answer, PASS)
        landless = [action.player for action in self._question.actions if action.kind == "play"]
        floating = [seat for seat in self.flow.own_seats if has_floating_mana(view, seat)]
        if floating and (whole_turn or not view.stack):
            title, text = _("Lose unspent mana?"), _("{player} has mana that will be lost.")
            self._warn(title, text.format(player=name_of(view, floating[0])), leave)
        elif landless and whole_turn:
            title, text = _("End without a land?"), _("{player} can still play a land this turn.")
            self._warn(title, text.format(player=name_of(view, landless[0])), leave)
        else:
            leave()

    def _warn(self, title: str, text: str, leave: Callable[[], None]) -> None:
        back = Button("back", _("Go back"), self.back_out)
        self._warning = Prompt(title, text, Button("anyway", _("Go on anyway"), leave), (back,))

    def _describe(self, action: Action, with_player: bool) -> str:
        words = action_text(self.view, action)
        if with_player:
            return _("{player}: {action}").format(player=name_of(self.view, action.player), action=words)
        return words

    def _open_menu(self, thing: Id, actions: list[Action], refusals: dict[Action, Refusal]) -> None:
        view, shared = self.view, len({action.player for action in actions}) > 1
        # Two that read the same do the same.
        offered = {self._describe(action, shared): action for action in actions}
        self._entries = {str(place): action for place, action in enumerate(offered.values())}
        entries = tuple(
            Button(name, label, partial(self.flow.answer, action))
            for label, (name, action) in zip(offered, self._entries.items(), strict=True)
        )
        refused = {
            words: short_refusal(reason)
            for action, reason in refusals.items()
            if (words := action_text(view, action)) not in offered
        }
        self.menu = Menu(name_of(view, thing), entries, thing, tuple(refused.items()))

    def _refusals(self, thing: Id) -> dict[Action, Refusal]:
        view = self.view
        return {
            action: reason
            for seat in self.flow.own_seats
            for action in conceivable_actions(view, seat)
            if action.card == thing and (reason := refusal(view, action, Wallet(view, seat)))
        }


def _is_obvious(view: Game, action: Action) -> bool:
    """Whether a click on the card can mean nothing else, and so needs no menu."""
    if action.kind == "activate":
        return view.is_a(action.card, "Vanguard") and len(view.traits(action.card).activated) == 1
    if action.kind in ("cast", "play"):
        real = view.real_card(action.card)
        return not (action.way or real.halves or real.adventure or real.is_modal)
    return action.kind == "mana"


def situation(view: Game) -> str:
    """What there is to respond to."""
    if view.stack:
        top = view.stack[-1]
        words = _("An ability of {card} is on the stack.") if view.object(top).ability else _("{player} casts {card}.")
        return words.format(player=name_of(view, view.controller(top)), card=name_of(view, top))
    if view.state.step is Step.ATTACKERS and view.state.combat.attackers:
        return _("Attackers are declared. Blocks come next.")
    if view.state.step is Step.BLOCKERS:
        return _("Blocks are declared. Damage comes next.")
    return ""
