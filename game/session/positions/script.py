"""Playing a position's script."""

from collections import deque
from collections.abc import Callable, Sequence
from types import UnionType

import msgspec

from game.abilities.terms import Cause, Happening, Step
from game.engine.decisions import (
    AS_BACK,
    Action,
    Attackers,
    Blockers,
    Confirm,
    IllegalAnswerError,
    Priority,
    Why,
)
from game.engine.game import Game
from game.engine.match import Match
from game.engine.state import Id
from game.engine.ways import ways_to_cast
from game.i18n import _
from game.session.positions.answers import Answers, NoAnswerError
from game.session.positions.format import Choice, ScriptStep
from game.session.positions.names import called, same_name
from game.session.positions.pairing import pair_up

# A step that waits longer than this is waiting for something that will not come.
MOST_DECISIONS = 5_000
# The decisions that steps answer. All others take the players' choices.
Pause = Priority | Attackers | Blockers
ANNOUNCEMENTS = (Happening.CAST, Happening.ACTIVATE, Happening.TURN_FACE_UP, Happening.UNLOCK)


class ScriptError(Exception):
    """The script cannot be played as written."""


class _RefusedError(Exception):
    """The rules do not allow the step itself."""


class Script:
    def __init__(self, game: Game, choices: Sequence[Sequence[Choice]]) -> None:
        self.game = game
        self.match = Match(game)
        self.answers = Answers(game, choices)
        self._seats = {player.name: seat for seat, player in enumerate(game.state.players)}
        self._taken = 0
        try:
            self._pass_until(lambda: True)
        except IllegalAnswerError as error:
            raise ScriptError(_("Before the first step: {problem}").format(problem=error)) from error

    def take(self, step: ScriptStep) -> None:
        self._taken += 1
        if self.game.is_over:
            return
        before, unused = self.match.checkpoint, [deque(left) for left in self.answers.left]
        try:
            self._take(step)
        except _RefusedError as refusal:
            if not step.refused:
                raise self._error(step, str(refusal)) from refusal
            self.match.restore(before)
            self.answers.left = unused
        except IllegalAnswerError as error:
            raise self._error(step, str(error)) from error
        else:
            if step.refused:
                raise self._error(step, _("Expected it to be refused, but it is legal."))

    def finish(self) -> None:
        for seat, left in enumerate(self.answers.left):
            if left:
                message = _("{player} has answers left over: {answers}")
                raise ScriptError(message.format(player=self.game.name(seat), answers=list(left)))

    def _error(self, step: ScriptStep, problem: str) -> ScriptError:
        written = msgspec.json.encode(step).decode()
        return ScriptError(
            _("Step {number} {step}: {problem}").format(number=self._taken, step=written, problem=problem)
        )

    def _take(self, step: ScriptStep) -> None:
        if step.player is not None:
            self._act(step, self._seats[step.player])
        elif step.attack is not None:
            self._declare(step, step.attack, Attackers)
        elif step.block is not None:
            self._declare(step, step.block, Blockers)
        elif step.until is not None:
            self._wait_for(step.until, step.of)
        elif step.resolve == "all":
            self._pass_until(lambda: not self.game.stack)
        elif stack := self.game.stack:
            self._pass_until(lambda: stack[-1] not in self.game.stack)

    def _pass_until(self, arrived: Callable[[], bool], kind: type | UnionType = Priority) -> None:
        """Everybody passes until a decision of this kind at which `arrived` holds, or the game's end."""
        for _decision in range(MOST_DECISIONS):
            decision = self.match.decision
            if decision is None or (isinstance(decision, kind) and arrived()):
                return
            if isinstance(decision, Pause):
                self.match.answer(decision.default)
            else:
                self.match.answer(self.answers.answer(decision))
        raise IllegalAnswerError(_("The game never gets there."))

    def _wait_for(self, step: Step, of: str | None) -> None:
        left_this_step = False
        now = self._moment()

        def arrived() -> bool:
            nonlocal left_this_step
            left_this_step = left_this_step or self._moment() != now
            state = self.game.state
            right_turn = of is None or self.game.team_of(self._seats[of]) == state.active_team
            return left_this_step and state.step is step and right_turn

        self._pass_until(arrived)

    def _moment(self) -> tuple[int, Step]:
        return self.game.state.turn, self.game.state.step

    def _act(self, step: ScriptStep, player: Id) -> None:
        if not self.game.exists(player):
            raise _RefusedError(_("That player has left the game."))
        if step.concede:
            self.match.answer(Action("concede", player))
        else:
            self._pass_until(lambda: self.game.state.priority_team == self.game.team_of(player))
            actions = self._actions(step, player)
            if not actions:
                raise _RefusedError(_("The rules do not allow it now."))
            try:
                self._carry_out(actions)
            except IllegalAnswerError as error:
                # Written answers can make a step illegal. A lack of them cannot.
                if step.refused and not isinstance(error, NoAnswerError):
                    raise _RefusedError(str(error)) from error
                if not step.refused:
                    raise
        if not step.refused:
            self._pass_until(lambda: True)

    def _carry_out(self, actions: list[Action]) -> None:
        """Takes the action and answers its own questions, but not those of what it triggers."""
        action, log_length = self._way_to_pay(actions), len(self.game.log)
        self.match.answer(action)
        while (decision := self.match.decision) and not isinstance(decision, Pause):
            events = [record.event for record in self.game.log[log_length:]]
            if any(event.kind in ANNOUNCEMENTS or event.cause in (Cause.PLAY, Cause.SUSPEND) for event in events):
                return
            self.match.answer(self.answers.answer(decision))
        if len(self.game.log) == log_length:
            raise _RefusedError(_("Its cost cannot be paid with those choices."))

    def _actions(self, step: ScriptStep, player: Id) -> list[Action]:
        """The ways to take the step, with the first card of that name that has any."""
        decision = self.match.decision
        assert isinstance(decision, Priority)
        names = {"play": step.play, "cast": step.cast, "activate": step.activate, "turn up": step.turn_up}
        names |= {"mana": step.activate, "unlock": step.unlock, "suspend": step.suspend}
        actions = [
            action
            for action in decision.actions
            if action.player == player
            and called(self.game, names[action.kind] or "", [action.card])
            and (step.activate is None or action.way == step.ability - 1)
            and not self._is_other_half(action, step.cast or step.unlock or step.play)
        ]
        return [action for action in actions if action.card == actions[0].card]

    def _is_other_half(self, action: Action, name: str | None) -> bool:
        real = self.game.real_card(action.card)
        other = real.adventure or real.back
        halves = (real, other) if other else real.halves
        if name is None or not any(same_name(name, half.name) for half in halves):
            return False
        if action.kind == "play":
            return (action.way == AS_BACK) == same_name(name, real.name)
        if action.kind == "unlock":
            return not same_name(name, halves[action.way].name)
        return not same_name(name, ways_to_cast(self.game, action.player, action.card)[action.way].face.name)

    def _way_to_pay(self, actions: list[Action]) -> Action:
        """An alternative cost is a "may", when the ordinary one could be paid too."""
        first = actions[0]
        question = Confirm(why=Why.MAY, player=first.player, source=first.card)
        return next((other for other in actions[1:] if self.answers.answer(question)), first)

    def _declare(self, step: ScriptStep, written: list[tuple[str, str]], kind: type[Attackers | Blockers]) -> None:
        turn = self.game.state.turn

        def arrived() -> bool:
            state = self.game.state
            # When every attacker is gone, nobody is asked to block.
            unasked = kind is Blockers and state.step is Step.BLOCKERS and self._moment() != start
            return isinstance(self.match.decision, kind) or state.turn != turn or unasked

        start = self._moment()
        self._pass_until(arrived, Pause)
        if self.game.state.turn != turn:
            raise _RefusedError(_("No such declaration is left in this turn."))
        left = written
        # In a free-for-all, each defending player declares in turn.
        while isinstance(decision := self.match.decision, kind):
            try:
                pairs, left = pair_up(self.game, left, decision)
            except IllegalAnswerError as error:
                raise _RefusedError(str(error)) from error
            self.match.answer(pairs)
        if left and not self.game.is_over:
            message = _("The rules do not allow {creature} against {other}.")
            raise _RefusedError(message.format(creature=left[0][0], other=left[0][1]))
        if not step.refused:
            self._pass_until(lambda: True)
