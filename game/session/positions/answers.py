"""Turning a position's `choices` into answers."""

from collections import deque
from collections.abc import Sequence
from itertools import combinations

from game.abilities.effects import Modal
from game.engine.decisions import Answer, Confirm, Divide, IllegalAnswerError, Number, Option, Pick, Why
from game.engine.game import Game
from game.engine.state import Id, Ids
from game.engine.targeting import DONE
from game.i18n import _
from game.session.positions.format import Choice, expand
from game.session.positions.names import called, full_name

Asked = Pick | Confirm | Number | Option | Divide
TAKE_DEFAULT = frozenset({Why.TRIGGER_ORDER, Why.REPLACEMENT_ORDER, Why.LIBRARY_ORDER, Why.COMBAT_DAMAGE, Why.TEAMMATE})


class NoAnswerError(IllegalAnswerError):
    pass


class Answers:
    """Each player's written choices, used up in order. A missing or unfitting one is an IllegalAnswerError."""

    def __init__(self, game: Game, choices: Sequence[Sequence[Choice]]) -> None:
        self.game = game
        self.left = [deque(written) for written in choices]

    def answer(self, question: Asked) -> Answer:
        if question.why in TAKE_DEFAULT or self._has_one_answer(question):
            return question.default
        waiting = self.left[question.player]
        if question.why is Why.MULLIGAN and not (waiting and waiting[0] in ("keep", "mulligan")):
            return question.default
        if isinstance(question, Divide):
            return self._shares(question)
        if isinstance(question, Option) and question.why is Why.MODE:
            return self._mode(question)
        choice = self.take(question)
        match question, choice:
            case Pick(), str() | list():
                return self._pick(question, [choice] if isinstance(choice, str) else [*map(str, choice)])
            case Confirm(), bool():
                return choice
            case Number(), int() if not isinstance(choice, bool):
                return choice
            case Option(), str() | int():
                return str(choice)
        raise self.unfitting(question, choice)

    def take(self, question: Asked) -> Choice:
        team = self.game.members(self.game.team_of(question.player))
        for player in team if question.together else (question.player,):
            if self.left[player]:
                return self.left[player].popleft()
        raise NoAnswerError(_("No answer is left for {decision}.").format(decision=self.describe(question)))

    def unfitting(self, question: Asked, choice: Choice) -> IllegalAnswerError:
        message = _("{answer!r} does not answer {decision}.")
        return IllegalAnswerError(message.format(answer=choice, decision=self.describe(question)))

    def describe(self, question: Asked) -> str:
        details = [question.why.value, self.game.name(question.source)]
        if isinstance(question, Pick):
            details.append(" | ".join(dict.fromkeys(full_name(self.game, thing) for thing in question.options)))
        elif isinstance(question, Option):
            details.append(" | ".join(question.options))
        player = self.game.name(question.player)
        return _("{player}'s decision ({details})").format(player=player, details=", ".join(filter(None, details)))

    def _has_one_answer(self, question: Asked) -> bool:
        """Answers that differ only among equal names of one player count as one."""
        if isinstance(question, Divide):
            spare = question.total - question.least * len(question.recipients)
            return spare == 1 and not question.up_to and self._all_alike(question.recipients)
        if not isinstance(question, Pick) or question.why is Why.SEARCH:
            return False
        if question.groups:
            return question.fewest == len(question.groups) and all(map(self._all_alike, question.groups))
        if question.total is not None:
            # Weights of one sign only grow with the pick, so it is enough to try leaving out one option.
            weights = question.weights
            return all(sum(fewer) < question.total for fewer in combinations(weights, len(weights) - 1))
        return question.fewest == question.most and self._all_alike(question.options)

    def _all_alike(self, things: Ids) -> bool:
        return len({full_name(self.game, thing) for thing in things}) == 1

    def _mode(self, question: Option) -> str:
        """Several modes are a list of numbers, or numbers one after another."""
        waiting = self.left[question.player]
        upcoming = waiting[0] if waiting else None
        numbers = upcoming if isinstance(upcoming, list) else [upcoming]
        is_first = isinstance(question.effect, Modal) and len(question.options) > len(question.effect.modes)
        if DONE in question.options and not (all(type(each) is int for each in numbers) and (numbers or is_first)):
            return DONE
        choice = self.take(question)
        if choice == []:
            return DONE
        if isinstance(choice, list) and choice:
            waiting.extendleft(reversed(choice[1:]))
            choice = choice[0]
        return str(choice)

    def _pick(self, question: Pick, written: list[str]) -> Ids:
        """Where a card asks for one thing of each kind, that may be written as one list or as one answer each."""
        names = [name for text in written for name in expand(text)]
        waiting = self.left[question.player]
        one_each = len(names) == 1 and (question.fewest > 1 or question.why is Why.SEARCH)
        while one_each and len(names) < question.most and waiting and self._is_in_a_group(question, waiting[0]):
            names.append(str(waiting.popleft()))
        if question.repeats and len(names) > question.most:
            waiting.appendleft([*names[question.most :]])
            del names[question.most :]
        picked: list[Id] = []
        for name in names:
            found = [thing for thing in called(self.game, name, question.options) if thing not in picked]
            if not found:
                raise self.unfitting(question, name)
            picked.append(found[0])
        if question.fewest == len(question.groups):
            unasked = (group for group in question.groups if self._all_alike(group) and set(group).isdisjoint(picked))
            picked += [group[0] for group in unasked]
        return tuple(picked)

    def _is_in_a_group(self, question: Pick, choice: Choice) -> bool:
        return bool(question.groups) and isinstance(choice, str) and bool(called(self.game, choice, question.options))

    def _shares(self, question: Divide) -> tuple[int, ...]:
        """A number for each recipient in turn, except where only one number would do."""
        shares: list[int] = []
        for after in reversed(range(len(question.recipients))):
            most = question.total - sum(shares) - question.least * after
            if most == question.least or (after == 0 and not question.up_to):
                shares.append(most)
                waiting = self.left[question.player]
                # Whoever has written the other shares may write the last one too.
                if after == 0 and len(shares) > 1 and waiting and type(waiting[0]) is int and waiting[0] == most:
                    waiting.popleft()
            elif type(choice := self.take(question)) is int:
                shares.append(choice)
            else:
                raise self.unfitting(question, choice)
        return tuple(shares)
