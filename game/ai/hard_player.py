"""A player who checks a normal player's answer against a few others by looking ahead."""

from game.ai.alternatives import alternatives
from game.ai.computer import DeckLists, chance_at
from game.ai.lookahead import Lookahead
from game.ai.normal_player import NormalPlayer
from game.ai.situation import Situation
from game.engine.decisions import PASS, Answer, Decision


class HardPlayer(NormalPlayer):
    def __init__(self, seed: str, deck_lists: DeckLists) -> None:
        super().__init__()
        self._seed = seed
        self._deck_lists = deck_lists
        # Teammates' actions hand priority back again and again, and the same waiting is weighed only once.
        self._declined: object = None

    def _reconsider(self, situation: Situation, decision: Decision, usual: Answer) -> Answer:
        others = alternatives(situation, decision, usual)
        state = situation.game.state
        matter = state.turn, state.step, situation.game.stack, usual, others
        if not others or (usual == PASS and matter == self._declined):
            return usual
        lookahead = Lookahead(situation, decision, self._deck_lists, chance_at(self._seed, situation.game))
        answer = lookahead.best(usual, others)
        if answer == PASS:
            self._declined = matter
        return answer
