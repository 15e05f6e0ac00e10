"""Choosing among a few answers by playing each of them out in the same guessed games."""

import random
from collections.abc import Sequence
from math import exp
from statistics import fmean

from game.ai.computer import DeckLists
from game.ai.guessing import guess_game
from game.ai.rollout import Rollout
from game.ai.situation import Situation
from game.ai.standing import standing
from game.engine.decisions import Answer, Decision
from game.engine.game import Game

# No new guess is begun once a decision has taken this many steps.
BUDGET = 2500
# After each guess, the mean gain in the chance of winning that keeps an answer in the running against the usual one.
NEEDED = (-0.04, -0.005, 0.004, 0.008, 0.008, 0.008)
# After three guesses, an answer that gains this much needs no more.
CLEAR_GAIN, ENOUGH_GUESSES = 0.08, 3
# An answer that falls this far behind the best is given up.
HOPELESS = 0.1
# However far ahead or behind a team is, it plays as if by no more than this, and so goes on trying.
MOST_LEAD = 1.5
# Short of the end, each side keeps this chance. An end is less sure the later it comes, so a win is taken soon.
OPEN_GAME, DOUBT_PER_TURN = 0.04, 0.02
MOST_ODDS = 6.0
DRAW = 0.25
# An answer that changes no more than this leads to the same game.
SAME = 1e-9


class Lookahead:
    def __init__(self, situation: Situation, decision: Decision, deck_lists: DeckLists, chance: random.Random) -> None:
        self._situation = situation
        self._decision = decision
        self._deck_lists = deck_lists
        self._chance = chance
        self._steps = 0.0

    def best(self, usual: Answer, others: Sequence[Answer]) -> Answer:
        """The usual answer, unless another does better."""
        gains: dict[Answer, list[float]] = {answer: [] for answer in others}
        for guesses, needed in enumerate(NEEDED, 1):
            guess = guess_game(self._situation.game, self._deck_lists, self._chance)
            before = self._standing(guess)
            handicap = before - max(-MOST_LEAD, min(MOST_LEAD, before))
            if (plain := self._chance_of_winning(guess, usual, handicap)) is None:
                return usual
            for answer, found in gains.items():
                # On a crowded table the budget may not even reach to one try of each.
                is_tried = found or self._steps <= BUDGET
                chance = self._chance_of_winning(guess, answer, handicap) if is_tried else None
                found.append((chance or 0.0) - plain)
            means = {answer: fmean(found) for answer, found in gains.items()}
            leader = max(means, key=means.__getitem__)
            least = max(needed, means[leader] - HOPELESS * ENOUGH_GUESSES / guesses)
            gains = {answer: gains[answer] for answer, mean in means.items() if mean >= least and abs(mean) > SAME}
            is_clear = guesses >= ENOUGH_GUESSES and len(gains) == 1 and means[leader] > CLEAR_GAIN
            if not gains or is_clear or self._steps > BUDGET:
                break
        # The fewer the guesses, the more of a gain may be luck.
        return leader if means[leader] * guesses >= NEEDED[-1] * len(NEEDED) else usual

    def _chance_of_winning(self, guess: Game, answer: Answer, handicap: float) -> float | None:
        """None if the copy could not be brought to the decision."""
        game = Game(guess.state.copy(), guess.variant, guess.pool)
        rollout = Rollout(game, self._decision, answer)
        rollout.play(self._is_far_enough)
        self._steps += rollout.steps
        if not rollout.is_answered:
            return None
        if game.state.winners == ():
            return DRAW
        if game.is_over or not game.members(self._situation.team):
            has_won = any(game.team_of(each) == self._situation.team for each in game.state.winners or ())
            doubt = DOUBT_PER_TURN * (game.state.turn - self._situation.game.state.turn)
            return 1 - doubt if has_won else doubt
        odds = max(-MOST_ODDS, min(MOST_ODDS, self._standing(game) - handicap))
        return OPEN_GAME + (1 - 2 * OPEN_GAME) / (1 + exp(-odds))

    def _standing(self, game: Game) -> float:
        return standing(game, game.members(self._situation.team)[0], self._situation)

    def _is_far_enough(self, game: Game) -> bool:
        """Once the next turn is over, and from our own turn once every opponent has had theirs."""
        situation = self._situation
        turns = len(situation.game.teams) if situation.is_our_turn else 2
        is_due = game.state.turn >= situation.game.state.turn + turns
        return is_due or not game.members(situation.team)
