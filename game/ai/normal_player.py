"""A player who weighs each decision as it comes, without looking ahead."""

from collections import Counter

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.queries import Memo
from game.abilities.terms import COLOR_NAMES
from game.ai.actions import choose_action
from game.ai.appraisal import Appraiser
from game.ai.attacks import choose_attack
from game.ai.blocks import choose_blocks
from game.ai.lands import color_needs, keeps_hand
from game.ai.picks import asking, choose_pick, worse_pile
from game.ai.situation import Situation
from game.engine.decisions import (
    Action,
    Answer,
    Attackers,
    Blockers,
    Confirm,
    Decision,
    Divide,
    IllegalAnswerError,
    Number,
    Option,
    Pick,
    Priority,
    Why,
)
from game.engine.game import Game
from game.engine.state import NOBODY, Id

# An action that leaves the game just as it was has been put back. More than one try lets a human undo and replay.
MOST_TRIES = 4
COLOR_LETTERS = {name: letter for letter, name in COLOR_NAMES.items()}


class NormalPlayer:
    def __init__(self) -> None:
        self._moment: object = None
        self._tries: Counter[Action] = Counter()
        # The source and the value of the last X announced, which a view does not show until the targets are chosen.
        self._announced: tuple[Id, int] = NOBODY, 0

    def decide(self, view: Game, decision: Decision) -> Answer:
        answer = self._answer(Situation(view, decision.player), decision)
        try:
            decision.check(answer)  # type: ignore[arg-type]
        except IllegalAnswerError:
            return decision.default
        return answer

    def _answer(self, situation: Situation, decision: Decision) -> Answer:
        match decision:
            case Priority():
                return self._act(situation, decision)
            case Attackers():
                return choose_attack(situation, decision)
            case Blockers():
                return choose_blocks(situation, decision)
            case Pick():
                source, x = self._announced
                return choose_pick(situation, decision, x if source == decision.source else 0)
            case Number():
                number = _number(situation, decision)
                self._announced = decision.source, number
                return number
            case Confirm():
                return _confirm(situation, decision)
            case Option():
                return _option(situation, decision)
            case Divide():
                return _divide(situation, decision)
        return decision.default

    def _act(self, situation: Situation, decision: Priority) -> Action:
        state = situation.game.state
        moment = state.turn, state.step, state.clock
        if moment != self._moment:
            self._moment, self._tries = moment, Counter()
        action = choose_action(situation, [each for each in decision.actions if self._tries[each] < MOST_TRIES])
        self._tries[action] += 1
        return action


def _number(situation: Situation, decision: Number) -> int:
    """The least that does the most. When none does more than another, the highest X."""
    if decision.why is not Why.X:
        return decision.default
    appraiser, (effect, context) = Appraiser(situation), asking(situation, decision)
    worths = {x: appraiser.best(effect, replace(context, x=x)) for x in range(decision.lowest, decision.highest + 1)}
    return decision.highest if len(set(worths.values())) == 1 else max(worths, key=worths.__getitem__)


def _confirm(situation: Situation, decision: Confirm) -> bool:
    offer = decision.effect
    if not isinstance(offer, e.May):
        return decision.why in (Why.MAY, Why.NEW_TARGETS) or decision.default
    appraiser, (_effect, context) = Appraiser(situation), asking(situation, decision)
    if decision.shown:
        context = context.where(Memo.CARDS, decision.shown)
    accepting, declining = appraiser.accepting(offer, context), appraiser.worth(offer.otherwise, context)
    return accepting > declining or (accepting == declining and situation.is_ours(context.controller))


def _option(situation: Situation, decision: Option) -> str:
    if decision.why is Why.MULLIGAN:
        return "keep" if keeps_hand(situation) else "mulligan"
    appraiser, (effect, context) = Appraiser(situation), asking(situation, decision)
    match decision.why:
        case Why.MODE if all(option.isdigit() for option in decision.options):
            return max(decision.options, key=lambda mode: appraiser.with_mode(effect, int(mode) - 1, context))
        case Why.COLOR:
            return max(
                decision.options,
                key=lambda name: appraiser.worth(effect, replace(context, color=COLOR_LETTERS.get(name, ""))),
            )
        case Why.MANA:
            needs = color_needs(situation, situation.game.permanents(situation.player))
            return max(decision.options, key=lambda name: needs.get(COLOR_LETTERS.get(name, ""), 0.0))
        case Why.PILE:
            return worse_pile(situation, decision.sizes[0], decision.shown)
    return decision.default


def _divide(situation: Situation, decision: Divide) -> tuple[int, ...]:
    if decision.why is Why.DIVIDE_DAMAGE:
        return tuple(Appraiser(situation).shares(decision.recipients, decision.total).values())
    if decision.why is not Why.COMBAT_DAMAGE or sum(decision.lethal) <= decision.total:
        return decision.default
    shares, spare = dict.fromkeys(decision.recipients, 0), decision.total
    lethal = dict(zip(decision.recipients, decision.lethal, strict=False))
    for blocker in sorted(lethal, key=situation.worth, reverse=True):
        if lethal[blocker] <= spare:
            shares[blocker], spare = lethal[blocker], spare - lethal[blocker]
    shares[decision.recipients[0]] += spare
    return tuple(shares.values())
