"""A beginner: one who knows what the cards are for, but does not plan and often misses a chance."""

import random

from msgspec.structs import replace

from game.abilities.terms import Happening, Zone
from game.ai.actions import LEAST_GAIN, candidates
from game.ai.attacks import choose_attack
from game.ai.blocks import choose_blocks
from game.ai.commanders import blow
from game.ai.computer import chance_at
from game.ai.normal_player import NormalPlayer
from game.ai.picks import ranked_targets
from game.ai.situation import ELIMINATION, Situation
from game.engine.decisions import PASS, Action, Answer, Attackers, Blockers, Decision, Pairs, Pick, Priority, Why
from game.engine.state import Ids, is_player

# How often each mistake is made, when there is the chance.
# In an inattentive turn, one spell is cast in the main phase and all else is forgotten.
IS_INATTENTIVE = 0.8
KEEPS_A_CREATURE_HOME = 0.6
OVERLOOKS_A_BLOCKER = 0.7
AIMS_AT_THE_LESSER_THREAT = 0.7
# A beginner blocks as if life were worth this much more.
FEAR = 2.5


class EasyPlayer(NormalPlayer):
    """No mistake is made when a player's life plainly hangs on the answer."""

    def __init__(self, seed: str) -> None:
        super().__init__()
        self._seed = seed

    def _reconsider(self, situation: Situation, decision: Decision, usual: Answer) -> Answer:
        chance = chance_at(self._seed, situation.game)
        match decision:
            case Priority() if isinstance(usual, Action) and usual != PASS:
                return self._action(situation, decision, usual, chance)
            case Attackers():
                return _timid_attack(situation, decision, usual, chance)  # type: ignore[arg-type]
            case Blockers() if decision.options and not _is_deadly(situation, _attacks(situation)):
                return _careless_blocks(situation, decision, chance)
            case Pick(why=Why.TARGET, most=1) if usual and chance.random() < AIMS_AT_THE_LESSER_THREAT:
                return _lesser_target(situation, decision, usual)  # type: ignore[arg-type]
        if decision.why is Why.MULLIGAN:
            has_both = 0 < situation.lands(decision.player) < len(situation.game.zone(Zone.HAND, decision.player))
            return "keep" if has_both else usual
        return usual

    def _action(self, situation: Situation, decision: Priority, usual: Action, chance: random.Random) -> Action:
        """Any land, and any useful spell, without a thought for the rest of the turn's mana."""
        if usual.kind == "play":
            lands = [each for each in decision.actions if each.kind == "play" and not each.way]
            return chance.choice(lands) if situation.game.permanents(usual.player) and not usual.way else usual
        useful = [each for each in candidates(situation, decision.actions) if each.gain > LEAST_GAIN]
        if not useful or useful[0].gain > ELIMINATION / 2:
            return usual
        # The same for a whole turn, or the next chance to act would make up for it.
        if random.Random(f"{self._seed}/{situation.game.state.turn}").random() < IS_INATTENTIVE:
            history = situation.game.state.history
            has_cast = any(event.kind is Happening.CAST and event.player == usual.player for event in history)
            may_cast = situation.is_our_main_phase and not has_cast
            useful = [each for each in useful if may_cast and each.action.kind == "cast"]
        return chance.choice(useful).action if useful else PASS


def _attacks(situation: Situation) -> Pairs:
    return tuple(situation.game.state.combat.attackers.items())


def _is_deadly(situation: Situation, attacks: Pairs) -> bool:
    game = situation.game
    return any(
        sum(blow(game, each, aim, game.power(each)) for each, aim in attacks if aim in game.sharing_life(defender))
        >= situation.life(defender)
        for _creature, defender in attacks
        if is_player(defender)
    )


def _timid_attack(situation: Situation, decision: Attackers, usual: Pairs, chance: random.Random) -> Pairs:
    if _is_deadly(situation, usual):
        return usual
    willing = {
        creature: defenders
        for creature, defenders in decision.options.items()
        if creature in decision.required or chance.random() >= KEEPS_A_CREATURE_HOME
    }
    return choose_attack(situation, replace(decision, options=willing))


def _careless_blocks(situation: Situation, decision: Blockers, chance: random.Random) -> Pairs:
    required = dict(decision.default)
    noticed = {
        blocker: attackers
        for blocker, attackers in decision.options.items()
        if blocker in required or chance.random() >= OVERLOOKS_A_BLOCKER
    }
    return choose_blocks(situation, replace(decision, options=noticed), FEAR)


def _lesser_target(situation: Situation, pick: Pick, usual: Ids) -> Ids:
    """In place of one creature, the next best."""
    creatures = [each for each in ranked_targets(situation, pick) if situation.game.is_a(each, "Creature")]
    return (creatures[1],) if len(creatures) > 1 and creatures[0] in usual else usual
