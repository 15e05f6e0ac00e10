"""A player who does legal things by chance. It is an opponent, and the engine's hardest test."""

import random

from msgspec.structs import replace

from game.ai.computer import Memory, is_legal
from game.engine.decisions import (
    PASS,
    Answer,
    Attackers,
    Blockers,
    Confirm,
    Decision,
    Divide,
    Number,
    Option,
    Pairs,
    Pick,
    Priority,
    Why,
)
from game.engine.game import Game
from game.engine.state import Id, Ids

MULLIGAN_CHANCE = 0.15
TRIES = 10
# The taller the stack, the likelier a pass, or free abilities would pile up faster than they resolve.
PASSING_PER_STACKED = 2


class RandomPlayer:
    def __init__(self, seed: str) -> None:
        self.memory = Memory()
        self.chance = random.Random(seed)
        self._seed = seed

    def decide(self, view: Game, decision: Decision) -> Answer:
        self.memory = replace(self.memory, rolls=self.memory.rolls + 1)
        self.chance.seed(f"{self._seed}/{self.memory.rolls}")
        pass_chance = 1 - 1 / (1 + PASSING_PER_STACKED * len(view.stack))
        for _try in range(TRIES):
            if is_legal(decision, answer := self._guess(decision, pass_chance)):
                return answer
        return decision.default

    def _guess(self, decision: Decision, pass_chance: float) -> Answer:
        chance = self.chance
        match decision:
            case Priority():
                actions = [action for action in decision.actions if action.kind != "mana"]
                return PASS if chance.random() < pass_chance else chance.choice([PASS, *actions])
            case Pick():
                return tuple(chance.sample(decision.options, chance.randint(decision.fewest, decision.most)))
            case Confirm():
                return chance.random() < 0.5
            case Number():
                return chance.randint(decision.lowest, decision.highest)
            case Option(why=Why.MULLIGAN):
                return "mulligan" if chance.random() < MULLIGAN_CHANCE else "keep"
            case Option():
                return chance.choice(decision.options)
            case Divide():
                shares = [decision.least] * len(decision.recipients)
                for _point in range(decision.total - sum(shares)):
                    shares[chance.randrange(len(shares))] += 1
                return tuple(shares)
            case Attackers() | Blockers():
                return self._some_pairs(decision.options, decision.default)

    def _some_pairs(self, options: dict[Id, Ids], required: Pairs) -> Pairs:
        pairs = {each: self.chance.choice(others) for each, others in options.items() if self.chance.random() < 0.5}
        return tuple({**pairs, **dict(required)}.items())
