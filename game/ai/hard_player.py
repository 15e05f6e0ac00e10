"""A player who checks a normal player's answer against a few others by looking ahead."""

from msgspec.structs import replace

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

    def _reconsider(self, situation: Situation, decision: Decision, usual: Answer) -> Answer:
        others = alternatives(situation, decision, usual)
        if not others:
            return usual
        state = situation.game.state
        matter = repr((state.turn, state.step, situation.game.stack, usual, others))
        if usual == PASS and matter == self.memory.declined:
            return usual
        lookahead = Lookahead(situation, decision, self._deck_lists, chance_at(self._seed, situation.game))
        answer = lookahead.best(usual, others)
        if answer == PASS:
            self.memory = replace(self.memory, declined=matter)
        return answer
