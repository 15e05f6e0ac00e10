"""Playing cards, activating abilities and passing."""

from collections.abc import Callable
from functools import partial

from game.abilities.terms import Step, Zone
from game.abilities.wording import ability_text
from game.engine.casting import planned_taps
from game.engine.combat.attacking import attack_question
from game.engine.decisions import PASS, Action, IllegalAnswerError, Priority
from game.engine.game import Game
from game.engine.legality import Refusal, conceivable_actions, has_sorcery_timing, refusal
from game.engine.mana import Wallet
from game.engine.state import Id, Ids
from game.i18n import _
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.replies.reply import Button, Mark, Menu, Prompt, Reply


class PriorityReply(Reply):
    def __init__(self, flow: Flow, question: Priority) -> None:
        super().__init__(flow)
        self._question = question
        self._actions: dict[Id, list[Action]] = {}
        for action in question.actions:
            self._actions.setdefault(action.card, []).append(action)
        self._taps: dict[Id, Ids] = {}
        self._warning: Prompt | None = None
        self._usual = self._usual_prompt()

    def prompt(self) -> Prompt:
        return self._warning or self._usual

    def mark(self, thing: Id) -> Mark | None:
        return Mark.PLAYABLE if any(action.kind != "mana" for action in self._actions.get(thing, ())) else None

    def taps_for(self, thing: Id) -> Ids:
        if thing not in self._taps:
            paid = [action for action in self._actions.get(thing, ()) if action.kind != "mana"]
            self._taps[thing] = planned_taps(self.view, paid[0]) if paid else ()
        return self._taps[thing]

    def click(self, pile: Ids) -> None:
        thing = pile[0]
        actions = self._actions.get(thing, [])
        if not actions:
            self._explain(thing)
        elif len(actions) == 1 and actions[0].kind != "activate" and not (actions[0].kind == "cast" and actions[0].way):
            self.flow.answer(actions[0])
        else:
            shared = len({action.player for action in actions}) > 1
            entries = tuple(
                Button(str(place), self._describe(action, shared), partial(self.flow.answer, action))
                for place, action in enumerate(actions)
            )
            self.menu = Menu(self.view.name(thing), entries, thing)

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
        floating = [seat for seat in self.flow.own_seats if view.state.players[seat].pool]
        if floating and (whole_turn or not view.stack):
            title, text = _("Lose unspent mana?"), _("{player} has mana that will be lost.")
            self._warn(title, text.format(player=view.name(floating[0])), leave)
        elif landless and whole_turn:
            title, text = _("End without a land?"), _("{player} can still play a land this turn.")
            self._warn(title, text.format(player=view.name(landless[0])), leave)
        else:
            leave()

    def _warn(self, title: str, text: str, leave: Callable[[], None]) -> None:
        back = Button("back", _("Go back"), self.back_out)
        self._warning = Prompt(title, text, Button("anyway", _("Go on anyway"), leave), (back,))

    def _describe(self, action: Action, with_player: bool) -> str:
        card = self.view.traits(action.card)
        if action.kind == "play":
            words = _("Play this land")
        elif action.kind != "cast":
            words = ability_text(card.activated[action.way], card)
        elif action.way:
            words = ability_text(card.alternative_costs[action.way - 1], card)
        else:
            words = _("Cast for {cost}").format(cost=card.cost)
        if with_player:
            return _("{player}: {action}").format(player=self.view.name(action.player), action=words)
        return words

    def _explain(self, thing: Id) -> None:
        view = self.view
        for seat in self.flow.own_seats:
            for action in conceivable_actions(view, seat):
                if action.card == thing and (reason := refusal(view, action, Wallet(view, seat))):
                    raise IllegalAnswerError(_refusal_text(reason).format(card=view.name(thing)))
        if view.is_in(thing, Zone.HAND):
            raise IllegalAnswerError(_("The computer plays this hand."))
        if view.is_a(thing, "Creature") and view.controller(thing) in self.flow.own_seats:
            raise IllegalAnswerError(_("{card} has no ability to activate.").format(card=view.name(thing)))


def _refusal_text(reason: Refusal) -> str:
    return {
        Refusal.TIMING: _("{card} must wait for your main phase, with the stack empty."),
        Refusal.NO_LAND_PLAY: _("You have already played a land this turn."),
        Refusal.FORBIDDEN: _("An effect forbids using {card} now."),
        Refusal.NOT_ENOUGH_MANA: _("You do not have the mana for {card}."),
        Refusal.CANNOT_PAY: _("The cost of {card} cannot be paid now."),
        Refusal.NO_TARGETS: _("{card} has no legal target."),
        Refusal.CONDITION: _("The condition on {card} is not met."),
        Refusal.LOYALTY_USED: _("{card} has already used a loyalty ability this turn."),
    }.get(reason, _("{card} cannot be used now."))


def situation(view: Game) -> str:
    """What there is to respond to."""
    if view.stack:
        top = view.stack[-1]
        words = _("An ability of {card} is on the stack.") if view.object(top).ability else _("{player} casts {card}.")
        return words.format(player=view.name(view.controller(top)), card=view.name(top))
    if view.state.step is Step.ATTACKERS and view.state.combat.attackers:
        return _("Attackers are declared. Blocks come next.")
    if view.state.step is Step.BLOCKERS:
        return _("Blocks are declared. Damage comes next.")
    return ""
