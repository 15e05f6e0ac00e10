"""The few answers that are worth trying out besides the one that a normal player would give."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from math import inf
from typing import cast

from game.abilities.terms import Step
from game.ai.actions import best_plan, candidates, is_a_moment_to_act
from game.ai.attacks import ranked_attacks
from game.ai.blocks import choose_blocks
from game.ai.computer import is_legal
from game.ai.fights import FIGHTING
from game.ai.picks import FAIR_TARGET, ranked_targets
from game.ai.situation import Situation
from game.ai.timing import face_of
from game.engine.decisions import (
    PASS,
    Action,
    Answer,
    Attackers,
    Blockers,
    Decision,
    Pairs,
    Pick,
    Priority,
    Why,
)
from game.engine.state import Id, Ids, is_player

MOST_ACTIONS, MOST_ATTACKS, MOST_BLOCKS, MOST_TARGETS = 3, 4, 3, 2
# An action that seems to lose more than this is not tried.
LEAST_PROMISE = -5.0
# Besides a point for each mana left, what a spell or ability may add to an attack.
REACH = 3
# Other views of what life is worth beside creatures, each of which may lead to other blocks.
FEARS = (0.0, 2.5, 6.0)


def alternatives(situation: Situation, decision: Decision, usual: Answer) -> list[Answer]:
    """Legal, different from each other, and the most promising first."""
    match decision:
        case Priority() if isinstance(usual, Action):
            return list(_actions(situation, decision, usual))
        case Attackers() if decision.options:
            return _distinct(situation, decision, usual, _attacks(situation, decision), MOST_ATTACKS)
        case Blockers() if decision.options and situation.is_ours(next(iter(decision.options))):
            return _distinct(situation, decision, usual, _blocks(situation, decision), MOST_BLOCKS)
        case Pick(why=Why.TARGET, repeats=False) if situation.game.stack:
            is_close = _is_decisive(situation, situation.wallet.most + REACH)
            share, most = (0.0, 2 * MOST_TARGETS) if is_close else (FAIR_TARGET, MOST_TARGETS)
            targets = ((each,) for each in ranked_targets(situation, decision, share))
            return _distinct(situation, decision, usual, targets, most)
    return []


def _actions(situation: Situation, decision: Priority, usual: Action) -> Iterator[Action]:
    if usual.kind == "play" or not is_a_moment_to_act(situation.game, situation.player):
        return
    found = candidates(situation, decision.actions)
    # What is going to be done anyway could only be done in another order.
    planned = {usual, *(each.action for each in best_plan(situation, found))}
    least = -inf if _is_decisive(situation) else LEAST_PROMISE
    others = (each for each in found if each.action not in planned and each.gain > least)
    if usual != PASS or situation.is_our_main_phase or _is_urgent(situation):
        yield from (each.action for each in islice(others, MOST_ACTIONS))
    if usual != PASS and not _is_plainly_good(situation, usual):
        yield PASS


def _is_decisive(situation: Situation, more_damage: int = 0) -> bool:
    """Whether this turn's attack could kill somebody, so that a move which looks wasteful may be right."""
    game = situation.game
    attackers = game.state.combat.attackers if situation.step in FIGHTING else situation.ready_attackers
    power = sum(map(game.power, attackers))
    defenders = (each for each in game.players if each not in game.active_players)
    return power > 0 and any(situation.life(each) <= power + more_damage for each in defenders)


def _is_urgent(situation: Situation) -> bool:
    is_their_end = situation.step is Step.END and not situation.is_our_turn
    return bool(situation.game.stack or situation.game.state.combat.attackers) or is_their_end


def _is_plainly_good(situation: Situation, action: Action) -> bool:
    """A permanent is better cast than held, unless it might be better still after the attack."""
    card = face_of(situation, action)
    return action.kind == "cast" and card.is_permanent and not (card.triggers and situation.ready_attackers)


def _attacks(situation: Situation, decision: Attackers) -> Iterator[Pairs]:
    ranked = ranked_attacks(situation, decision)
    yield from ranked[:3]
    yield max(ranked, key=lambda attack: sum(is_player(defender) for _creature, defender in attack))
    yield decision.default
    yield from ranked[3:]


def _blocks(situation: Situation, decision: Blockers) -> Iterator[Pairs]:
    yield decision.default
    for fear in FEARS:
        yield choose_blocks(situation, decision, fear)
    usual = choose_blocks(situation, decision)
    for spared in sorted((blocker for blocker, _attacker in usual), key=situation.worth, reverse=True):
        yield tuple(block for block in usual if block[0] != spared)


def _distinct(
    situation: Situation, decision: Decision, usual: Answer, answers: Iterable[Answer], most: int
) -> list[Answer]:
    found = {_likeness(situation, usual): usual}
    for answer in answers:
        if is_legal(decision, answer):
            found.setdefault(_likeness(situation, answer), answer)
        if len(found) > most:
            break
    return list(found.values())[1:]


def _likeness(situation: Situation, answer: Answer) -> Hashable:
    """The same for answers that differ only in which of two like objects they name."""
    game = situation.game

    def sort_of(part: Id | Ids) -> tuple[tuple[str, int, float], ...]:
        things = part if isinstance(part, tuple) else (part,)
        return tuple((game.name(each), game.controller(each), situation.worth(each)) for each in things)

    return tuple(sorted(map(sort_of, cast(Ids | Pairs, answer))))
