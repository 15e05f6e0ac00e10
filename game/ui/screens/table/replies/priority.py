"""Playing cards, activating abilities and passing."""

from collections.abc import Callable
from functools import partial

from game.abilities.effects import PayMana
from game.abilities.terms import Step, Zone
from game.abilities.wording import ability_text
from game.engine.casting import planned_taps
from game.engine.combat.attacking import attack_question
from game.engine.decisions import PASS, Action, IllegalAnswerError, Priority
from game.engine.game import Game
from game.engine.legality import Refusal, conceivable_actions, has_sorcery_timing, refusal
from game.engine.mana import Wallet
from game.engine.state import Id, Ids
from game.engine.ways import ways_to_cast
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
        elif len(actions) == 1 and _is_obvious(self.view, actions[0]):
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
        words = action_text(self.view, action)
        if with_player:
            return _("{player}: {action}").format(player=self.view.name(action.player), action=words)
        return words

    def _explain(self, thing: Id) -> None:
        view = self.view
        for seat in self.flow.own_seats:
            for action in conceivable_actions(view, seat):
                if action.card == thing and (reason := refusal(view, action, Wallet(view, seat))):
                    raise IllegalAnswerError(_refusal_text(reason).format(card=view.name(thing)))
        if view.is_in(thing, Zone.PHASED_OUT):
            raise IllegalAnswerError(_("{card} is phased out.").format(card=view.name(thing)))
        if view.is_in(thing, Zone.HAND):
            raise IllegalAnswerError(_("The computer plays this hand."))
        might_have_one = view.is_a(thing, "Creature") or view.is_a(thing, "Vanguard")
        if might_have_one and view.controller(thing) in self.flow.own_seats:
            raise IllegalAnswerError(_("{card} has no ability to activate.").format(card=view.name(thing)))


def _is_obvious(view: Game, action: Action) -> bool:
    """Whether a click on the card can mean nothing else, and so needs no menu."""
    if action.kind == "activate":
        return view.is_a(action.card, "Vanguard") and len(view.traits(action.card).activated) == 1
    if action.kind in ("cast", "play"):
        return not (action.way or view.real_card(action.card).halves)
    return action.kind == "mana"


def action_text(view: Game, action: Action) -> str:
    card, real = view.traits(action.card), view.real_card(action.card)
    if action.kind == "play":
        return _("Play as a random basic land of its colors") if action.way else _("Play this land")
    if action.kind == "turn up" and real.morph:
        return _("Turn {card} face up. {cost}").format(card=real.name, cost=ability_text(real.morph, real))
    if action.kind != "cast":
        return ability_text(card.activated[action.way], card)
    way = ways_to_cast(view, action.player, action.card)[action.way]
    for alternative in real.alternative_costs:
        if alternative.costs == way.costs:
            return ability_text(alternative, real)
    cost = "".join(each.cost for each in way.costs or () if isinstance(each, PayMana)) or way.face.cost
    words = _("Morph: cast face down for {cost}") if way.is_face_down else _("Cast {card} for {cost}")
    return words.format(card=way.face.name, cost=cost)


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
        Refusal.USED_UP: _("That ability of {card} has been used as often as it may be."),
    }[reason]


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
