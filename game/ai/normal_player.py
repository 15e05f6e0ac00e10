"""A player who weighs each decision as it comes, without looking ahead."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.definitions import Activated
from game.abilities.node import walk
from game.abilities.queries import Choice, Memo, Recall
from game.abilities.terms import COLOR_NAMES, Zone
from game.ai.actions import choose_action
from game.ai.appraisal import Appraiser, chosen_x
from game.ai.attacks import choose_attack
from game.ai.blocks import choose_blocks
from game.ai.commanders import goes_home
from game.ai.computer import Memory, is_legal
from game.ai.devouring import meal_gains
from game.ai.gains import activation_gain, pays_extra, spell_gain
from game.ai.impact import subject_of
from game.ai.lands import color_needs, keeps_hand
from game.ai.offers import is_worth_its_price, takes_part
from game.ai.picks import asking, choose_pick, free_cast_gain, worse_pile
from game.ai.situation import Situation
from game.engine.decisions import (
    PASS,
    Action,
    Answer,
    Attackers,
    Blockers,
    Confirm,
    Decision,
    Divide,
    Number,
    Option,
    Pick,
    Priority,
    Why,
)
from game.engine.game import Game
from game.engine.state import Context
from game.engine.targeting import DONE
from game.engine.ways import free_ways

# An action that leaves the game just as it was has been put back. More than one try lets a human undo and replay.
MOST_TRIES = 4
COLOR_LETTERS = {name: letter for letter, name in COLOR_NAMES.items()}
# After so many events in one turn, options must be triggering each other, and are declined.
ENDLESS_TURN = 600


class NormalPlayer:
    def __init__(self) -> None:
        self.memory = Memory()

    def decide(self, view: Game, decision: Decision) -> Answer:
        situation = Situation(view, decision.player)
        if isinstance(decision, Priority) and (tried := self._tried(view)):
            actions = tuple(each for each in decision.actions if tried.count(each) < MOST_TRIES)
            decision = replace(decision, actions=actions)
        if not is_legal(decision, usual := self._answer(situation, decision)):
            usual = decision.default
        if not is_legal(decision, answer := self._reconsider(situation, decision, usual)):
            answer = usual
        if isinstance(answer, Action) and answer != PASS:
            self.memory = replace(self.memory, moment=_moment(view), tried=(*self._tried(view), answer))
        return answer

    def _reconsider(self, situation: Situation, decision: Decision, usual: Answer) -> Answer:
        """Where the other levels differ."""
        return usual

    def _answer(self, situation: Situation, decision: Decision) -> Answer:
        if decision.why is not Why.MODE and self.memory.modes:
            self.memory = replace(self.memory, modes=())
        match decision:
            case Priority():
                return choose_action(situation, decision.actions)
            case Attackers():
                return choose_attack(situation, decision)
            case Blockers():
                return choose_blocks(situation, decision)
            case Pick():
                source, x = self.memory.announced
                x = x if source == decision.source else _likely_x(situation, decision)
                return choose_pick(situation, decision, x)
            case Number(why=Why.X):
                return self._announce(situation, decision, range(decision.lowest, decision.highest + 1))
            case Option(why=Why.X):
                return str(self._announce(situation, decision, [int(each) for each in decision.options]))
            case Number(why=Why.EXTRA_COST):
                return decision.highest
            case Option(why=Why.MODE, effect=e.Modal() as modal):
                return self._mode(situation, decision, modal)
            case Confirm():
                return _confirm(situation, decision)
            case Option():
                return _option(situation, decision)
            case Divide():
                return _divide(situation, decision)
        return decision.default

    def _announce(self, situation: Situation, decision: Decision, values: Sequence[int]) -> int:
        x = _best_x(situation, decision, values)
        self.memory = replace(self.memory, announced=(decision.source, x))
        return x

    def _mode(self, situation: Situation, decision: Option, modal: e.Modal) -> str:
        effect, context = asking(situation, decision)
        wanted = Counter(str(mode + 1) for mode in Appraiser(situation).modes(effect, modal, context))
        given = self.memory.modes
        left = [mode for mode in (*(wanted - Counter(given)), DONE, *wanted) if mode in decision.options]
        self.memory = replace(self.memory, modes=(*given, left[0] if left else decision.default))
        return self.memory.modes[-1]

    def _tried(self, view: Game) -> tuple[Action, ...]:
        return self.memory.tried if self.memory.moment == _moment(view) else ()


def _moment(view: Game) -> tuple[int, str, int]:
    return view.state.turn, view.state.step, view.state.clock


def _likely_x(situation: Situation, pick: Pick) -> int:
    """For a spell whose X somebody else has announced, as when a hint is asked for."""
    game = situation.game
    if pick.why is not Why.TARGET or not game.is_in(pick.source, Zone.STACK):
        return 0
    cost = game.traits(pick.source).mana_cost
    return situation.wallet.highest_x(cost) if cost.x_count and game.object(pick.source).context is None else 0


def _best_x(situation: Situation, decision: Decision, values: Sequence[int]) -> int:
    """The least that does the most. When none does more than another, the highest."""
    if isinstance(decision.effect, e.ChooseX):
        return chosen_x(decision.effect, values[-1])
    appraiser, (effect, context) = Appraiser(situation), asking(situation, decision)
    game = situation.game
    offer = next((node for node in walk(effect) if isinstance(node, e.May) and node.action == decision.effect), None)
    ability = game.object(game.stack[-1]).ability if game.stack else None

    def worth(x: int) -> float:
        with_x = replace(context, x=x)
        if offer:
            return appraiser.paying(offer, with_x)
        if isinstance(ability, Activated):
            return activation_gain(appraiser, ability, with_x)
        return appraiser.best(effect, with_x)

    worths = {x: worth(x) for x in values}
    return values[-1] if len(set(worths.values())) == 1 else max(worths, key=worths.__getitem__)


def _confirm(situation: Situation, decision: Confirm) -> bool:
    offer, appraiser = decision.effect, Appraiser(situation)
    if decision.why is Why.MAY and len(situation.game.state.history) > ENDLESS_TURN:
        return False
    if decision.why is Why.EXTRA_COST:
        return pays_extra(situation, decision.source, offer)
    if decision.why is Why.COMMAND_ZONE:
        return goes_home(situation, decision.source)
    if isinstance(offer, e.CastFree) and offer.paying:
        return any(is_worth_its_price(appraiser, card, offer.paying) for card in decision.shown or (decision.source,))
    if isinstance(offer, e.CastFree):
        return any(free_cast_gain(appraiser, card) > 0 for card in decision.shown)
    if not isinstance(offer, e.May):
        return decision.why in (Why.MAY, Why.NEW_TARGETS, Why.SET_IN_MOTION, Why.TAKE_SCHEME)
    if isinstance(choice := subject_of(offer.action), Choice) and choice.optional:
        return takes_part(situation, decision, offer.action, choice)
    if (meals := meal_gains(appraiser, decision)) is not None:
        return any(gain > 0 for gain in meals.values())
    appraiser.whole, context = asking(situation, decision)
    if offer.who == Recall(Memo.PLAYER):
        context = context.where(Memo.PLAYER, (decision.player,))
    if decision.shown:
        context = context.where(Memo.CARDS, decision.shown)
    accepting, declining = appraiser.accepting(offer, context), appraiser.worth(offer.otherwise, context)
    return accepting > declining or (accepting == declining and situation.is_ours(context.controller))


def _option(situation: Situation, decision: Option) -> str:
    if decision.why is Why.MULLIGAN:
        return "keep" if keeps_hand(situation) else "mulligan"
    appraiser, (effect, context) = Appraiser(situation), asking(situation, decision)
    match decision.why:
        case Why.ONE_OF if isinstance(decision.effect, e.OneOf):
            effects = dict(zip(decision.effect.words, decision.effect.effects, strict=True))
            return max(decision.options, key=lambda word: appraiser.worth(effects[word], context))
        case Why.LIFE_TOTAL:
            return (max if situation.is_ours(decision.subject) else min)(decision.options, key=int)
        case Why.WAY_TO_CAST:
            ways = {way.face.name: way for way in free_ways(situation.game, decision.source)}
            context = Context(decision.source, decision.player)
            return max(decision.options, key=lambda name: spell_gain(appraiser, ways[name], context))
        case Why.COLOR if not situation.game.is_a(decision.source, "Land"):
            return max(
                decision.options,
                key=lambda name: appraiser.worth(effect, replace(context, color=COLOR_LETTERS.get(name, ""))),
            )
        case Why.MANA | Why.COLOR:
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
