"""Playing a copy of the game on for a while, quickly, with a normal player in every seat."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.definitions import Triggered
from game.abilities.terms import Keyword, Step, Zone
from game.ai.normal_player import NormalPlayer
from game.engine.combat.attacking import declare_attackers
from game.engine.combat.blocking import declare_blockers
from game.engine.contexts import all_targets
from game.engine.decisions import PASS, Action, Answer, Attackers, Blockers, Decision, Pick, Priority, Steps, Why
from game.engine.game import Game
from game.engine.legality import has_sorcery_timing, promising_actions, refusal
from game.engine.mana import Wallet
from game.engine.priority import act, then_priority
from game.engine.state import NOBODY, Id
from game.engine.ways import ways_to_cast

# A step counts double with this many permanents about, since it then takes twice as long.
CROWD = 25
# Ends a rollout on a very crowded table, or one in which the players go round in circles.
MOST_STEPS = 1200


class Rollout:
    """One way for the game to go on from an answer. `steps` is the work that it took."""

    def __init__(self, game: Game, decision: Decision, answer: Answer) -> None:
        self.game = game
        self.steps = 0.0
        self._policy = NormalPlayer()
        self._decision = decision
        self._answer = answer
        # False until the copy has asked the decision again and been given the answer.
        self.is_answered = isinstance(decision, Priority)
        # A player who has passed does nothing more in that step, though teammates may.
        self._idle = decision.player if answer == PASS else NOBODY

    def play(self, is_far_enough: Callable[[Game], bool]) -> None:
        game, first_step = self.game, self.game.state.step
        if self._answer != PASS:
            self._run(_asking_again(game, self._decision, self._answer))
        while self.is_answered and not (game.is_over or is_far_enough(game)) and self.steps < MOST_STEPS:
            if game.state.step is not first_step:
                self._idle = NOBODY
            self._run(act(game, self._action()))

    def _run(self, steps: Steps[None]) -> None:
        answer: Answer | None = None
        try:
            while True:
                self._count()
                answer = self._reply(steps.send(answer))
        except StopIteration:
            return

    def _count(self) -> None:
        self.steps += 1 + len(self.game.battlefield) / CROWD

    def _reply(self, decision: Decision) -> Answer:
        if not self.is_answered and _is_same(decision, self._decision):
            self.is_answered = True
            return self._answer
        return self._policy.decide(self.game, decision)

    def _action(self) -> Action:
        game = self.game
        if not _is_worth_a_thought(game):
            return PASS
        for player in game.members(game.state.priority_team):
            if player != self._idle and (actions := _actions(game, player)):
                self._count()
                question = Priority(why=Why.PRIORITY, player=player, actions=actions, in_game=())
                action = self._policy.decide(game, question)
                if isinstance(action, Action) and action != PASS:
                    return action
        return PASS


def _is_worth_a_thought(game: Game) -> bool:
    state = game.state
    if game.stack:
        top = game.object(game.stack[-1])
        aimed_at = {game.controller(each) for each in all_targets(top.context)}
        team = game.members(state.priority_team)
        return top.controller not in team and not aimed_at.isdisjoint(team)
    if state.priority_team == state.active_team:
        return state.step in (Step.MAIN1, Step.BLOCKERS, Step.MAIN2)
    if state.step is Step.ATTACKERS:
        return bool(state.combat.attackers)
    return state.step in (Step.COMBAT, Step.BLOCKERS, Step.END)


def _actions(game: Game, player: Id) -> tuple[Action, ...]:
    """The legal ones but for making mana, with the cheap tests first."""
    is_main = has_sorcery_timing(game, player)
    wallet = Wallet(game, player)
    actions = [
        action
        for action in promising_actions(game, player, wallet, with_mana=False)
        if is_main or action.kind not in ("play", "cast") or _is_fast(game, action.card)
    ]
    return tuple(action for action in actions if refusal(game, action, wallet) is None)


def _is_fast(game: Game, card: Id) -> bool:
    return game.is_a(card, "Instant") or game.has(card, Keyword.FLASH)


def _is_same(asked: Decision, original: Decision) -> bool:
    if isinstance(original, Pick):
        return replace(asked, source=original.source) == original
    return replace(asked, player=original.player) == original


def _asking_again(game: Game, decision: Decision, answer: Answer) -> Steps[None]:
    """The state alone says what follows priority. For any other decision, what led up to it is begun anew."""
    match decision:
        case Attackers():
            return then_priority(game, declare_attackers(game))
        case Blockers():
            return then_priority(game, declare_blockers(game))
        case Pick():
            return _announcing_again(game)
    assert isinstance(answer, Action)
    return act(game, answer)


def _announcing_again(game: Game) -> Steps[None]:
    """Takes back the spell or ability whose targets are being chosen, and puts it on the stack once more."""
    top = game.object(game.stack[-1])
    if isinstance(top.ability, Triggered):
        game.relocate(top.id, Zone.WAITING)
        yield from then_priority(game, _nothing())
    elif top.ability is not None and top.context is not None:
        game.remove(top.id)
        yield from act(game, Action("activate", top.controller, top.context.source, top.context.ability))
    elif top.arrival.cast_from is Zone.HAND:
        game.remove(top.id)
        card = game.create(top.printed or top.card, top.owner, Zone.HAND, commander=top.commander)
        wallet = Wallet(game, top.controller)
        for place, way in enumerate(ways_to_cast(game, top.controller, card)):
            action = Action("cast", top.controller, card, place)
            if way.face == top.card and refusal(game, action, wallet) is None:
                yield from act(game, action)
                return


def _nothing() -> Steps[None]:
    yield from ()
