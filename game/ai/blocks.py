"""Choosing blocks, for our team or as we expect an opponent to."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import ceil
from typing import NamedTuple

from game.abilities.terms import Cause, Keyword
from game.ai.commanders import blow
from game.ai.fights import Fighter, Result, fight, fighter
from game.ai.situation import Situation
from game.engine.combat.blocking import blockable
from game.engine.decisions import Blockers, Pairs
from game.engine.permissions import is_protected
from game.engine.state import NOBODY, Id, Ids, is_player

# When a player is about to die, each point of damage beyond what they can take weighs this much.
OVERKILL = 30.0
# Then each blocker used weighs this much, since it might have saved somebody else.
SCARCE_BLOCKER = 8.0
# Two blockers at once are looked for among this many of the strongest.
GANG_CANDIDATES = 4
# Past this many blockers, only so many are thought of for each attacker.
CROWD, SHARE_OF_A_CROWD = 40, 15


class Defence(NamedTuple):
    # Each attacker's blockers, what it gains or loses by them, and the life or loyalty that each life holder loses.
    blocks: dict[Id, Ids]
    results: dict[Id, Result]
    damage: Counter[Id]


def _able_blockers(attackers: Iterable[Id], options: dict[Id, Ids]) -> dict[Id, list[Id]]:
    """Who can block each attacker. In a crowd, each is given a share of them, from the strongest to the weakest."""
    if len(options) <= CROWD:
        return {each: [blocker for blocker, able in options.items() if each in able] for each in attackers}
    shares = ceil(len(options) / SHARE_OF_A_CROWD)
    blockers = list(options.items())
    return {
        each: [blocker for blocker, able in blockers[place % shares :: shares] if each in able]
        for place, each in enumerate(attackers)
    }


class Battlefield:
    """Creatures, and which of them can block which. It answers for any attack among them."""

    def __init__(self, situation: Situation, attackers: Iterable[Id], options: dict[Id, Ids], fear: float = 1) -> None:
        """`fear` scales what life is worth beside creatures."""
        self._fear = fear
        self.situation = situation
        self.fighters = {each: fighter(situation, each) for each in (*attackers, *options)}
        strongest_first = sorted(options, key=lambda blocker: -self.fighters[blocker].power)
        self.able = _able_blockers(attackers, {each: options[each] for each in strongest_first})
        self._teams = {each: situation.game.team_of(situation.game.controller(each)) for each in options}
        self._holders = {each: situation.life_holder(each) for each in situation.game.players}
        self._results: dict[tuple[Id, Ids], Result] = {}
        self._losses: dict[tuple[Id, int], float] = {}

    def result(self, attacker: Id, blockers: Ids) -> Result:
        key = attacker, blockers
        if key not in self._results:
            others = tuple(self._facing(each, (attacker,)) for each in blockers)
            self._results[key] = fight(self._facing(attacker, blockers), others)
        return self._results[key]

    def _facing(self, creature: Id, foes: Ids) -> Fighter:
        game, plain = self.situation.game, self.fighters[creature]
        is_safe = game.traits(creature).protections and all(is_protected(game, creature, each) for each in foes)
        return plain._replace(is_unkillable=True) if is_safe else plain

    def loss(self, defender: Id, points: int) -> float:
        key = defender, points
        if key not in self._losses:
            loss = self.situation.damage_loss(defender, points, Cause.COMBAT)
            self._losses[key] = loss if self._overkill(defender, points) else self._fear * loss
        return self._losses[key]

    def defend(self, attacks: dict[Id, Id], required: Pairs = ()) -> Defence:
        """Blocks that pay for themselves; and if somebody would still die, blocks to save them where that can be."""
        calm = self._block(attacks, required, (False,))
        if not any(self._overkill(defender, points) for defender, points in calm.damage.items()):
            return calm
        desperate = (self._block(attacks, required, rounds) for rounds in ((False, True), (True, False)))
        return min((calm, *desperate), key=self.cost)

    def cost(self, defence: Defence) -> float:
        traded = sum(result.blockers_lose - result.attacker_loses for result in defence.results.values())
        return traded + sum(self.loss(defender, points) for defender, points in defence.damage.items())

    def _overkill(self, defender: Id, points: int) -> int:
        return max(0, points - self.situation.life(defender) + 1) if is_player(defender) else 0

    def _block(self, attacks: dict[Id, Id], required: Pairs, rounds: tuple[bool, ...]) -> Defence:
        """Each round meets the strongest attackers first. A desperate one only saves lives, the easiest first."""
        blocks = {each: tuple(blocker for blocker, blocked in required if blocked == each) for each in attacks}
        defence = Defence(blocks, {each: self.result(each, blocks[each]) for each in attacks}, Counter())
        game = self.situation.game
        holders = {attacker: self._holders.get(defender, defender) for attacker, defender in attacks.items()}
        for attacker, defender in attacks.items():
            defence.damage[holders[attacker]] += blow(game, attacker, defender, defence.results[attacker].through)
        busy = {blocker for blocker, _attacker in required}
        for is_desperate in rounds:
            urgency = {each: self._overkill(each, points) * is_desperate for each, points in defence.damage.items()}
            for attacker in sorted(attacks, key=lambda each: (urgency[holders[each]], -self.result(each, ()).through)):
                defender, holder = attacks[attacker], holders[attacker]
                if is_desperate and not self._overkill(holder, defence.damage[holder]):
                    continue
                team = game.team_of(game.controller(defender))
                free = [each for each in self.able[attacker] if each not in busy and self._teams[each] == team]
                if free:
                    self._meet(defence, attacker, defender, free, is_desperate)
                    busy.update(blocks[attacker])
        return defence

    def _meet(self, defence: Defence, attacker: Id, defender: Id, free: list[Id], is_desperate: bool) -> None:
        game, holder = self.situation.game, self._holders.get(defender, defender)
        other_damage = defence.damage[holder] - blow(game, attacker, defender, defence.results[attacker].through)

        def cost(blockers: Ids) -> tuple[float, int]:
            result = self.result(attacker, blockers)
            points = other_damage + blow(game, attacker, defender, result.through)
            overkill = self._overkill(defender, points)
            hurt = self.loss(defender, points - overkill) + overkill
            hurt += (OVERKILL * overkill + SCARCE_BLOCKER * len(blockers)) * is_desperate
            if self.situation.abandonments and result.blockers_lose:
                hurt += self._schemes_lost(defence, attacker, blockers)
            return hurt + result.blockers_lose - result.attacker_loses, len(blockers)

        best = defence.blocks[attacker] = min(self._gangs(attacker, defence.blocks[attacker], free), key=cost)
        defence.results[attacker] = self.result(attacker, best)
        defence.damage[holder] = other_damage + blow(game, attacker, defender, defence.results[attacker].through)

    def _schemes_lost(self, defence: Defence, attacker: Id, blockers: Ids) -> float:
        """What the defenders lose if one of these blockers dies as well as those that are doomed already."""
        situation = self.situation
        doomed = [victim(situation, defence, each) for each in defence.blocks if each != attacker]
        earlier = [each for each in doomed if each != NOBODY]
        lost = situation.schemes_lost_by_deaths([*earlier, blockers[0]]) - situation.schemes_lost_by_deaths(earlier)
        return lost / situation.stake(blockers[0])

    def _gangs(self, attacker: Id, blocking: Ids, free: list[Id]) -> Iterator[Ids]:
        yield blocking
        if blocking or Keyword.MENACE not in self.fighters[attacker].keywords:
            yield from ((*blocking, each) for each in free)
        elif len(free) > GANG_CANDIDATES:
            yield tuple(free[-2:])
        yield from (blocking + pair for pair in combinations(free[:GANG_CANDIDATES], 2))


def battlefield_of(situation: Situation, attackers: Ids, blockers: Iterable[Id]) -> Battlefield:
    game = situation.game
    untapped = (each for each in blockers if not game.object(each).tapped)
    return Battlefield(situation, attackers, blockable(game, untapped, attackers))


def victim(situation: Situation, defence: Defence, attacker: Id) -> Id:
    """The best of the blockers that an attacker kills, or NOBODY."""
    return max(defence.blocks[attacker], key=situation.worth) if defence.results[attacker].blockers_lose else NOBODY


def choose_blocks(situation: Situation, decision: Blockers, fear: float = 1) -> Pairs:
    if not decision.options:
        return ()
    if not situation.is_ours(next(iter(decision.options))):
        return _blocks_for_opponent(situation, decision)
    attacks = _attacks_on_us(situation)
    field = Battlefield(situation, attacks, decision.options, fear)
    defence = field.defend(attacks, _required_blocks(field, decision))
    blocks = tuple((blocker, attacker) for attacker, blockers in defence.blocks.items() for blocker in blockers)
    return _with_second_blocks(field, decision, blocks)


def _attacks_on_us(situation: Situation) -> dict[Id, Id]:
    combat = situation.game.state.combat
    return {
        attacker: combat.defending[attacker] if defender == NOBODY else defender
        for attacker, defender in combat.attackers.items()
        if situation.is_ours(combat.defending[attacker])
    }


def relief(situation: Situation, attacker: Id) -> float:
    """What we are spared if a creature leaves the attack on us, given the blocks that we have yet to make."""
    attacks = _attacks_on_us(situation)
    field = battlefield_of(situation, tuple(attacks), situation.our_creatures())
    others = {each: defender for each, defender in attacks.items() if each != attacker}
    return field.cost(field.defend(attacks)) - field.cost(field.defend(others))


def _required_blocks(field: Battlefield, decision: Blockers) -> Pairs:
    """Where any blocker would satisfy a requirement, the one that comes off best."""
    blocks = list(decision.default)

    def cost(block: tuple[Id, Id]) -> float:
        result = field.result(block[1], block[:1])
        return result.blockers_lose - result.attacker_loses

    for place, (blocker, attacker) in enumerate(blocks):
        busy = {each for each, _attacker in blocks} - {blocker}
        for block in sorted(((each, attacker) for each in field.able.get(attacker, ()) if each not in busy), key=cost):
            if decision.obeyed((*blocks[:place], block, *blocks[place + 1 :])) >= decision.obeyed(decision.default):
                blocks[place] = block
                break
    return tuple(blocks)


def _with_second_blocks(field: Battlefield, decision: Blockers, blocks: Pairs) -> Pairs:
    """A creature that can block more attackers does, if it survives them all or dies anyway."""
    fighters = field.fighters
    for blocker, capacity in decision.capacity.items():
        able = (each for each in decision.options.get(blocker, ()) if each not in decision.menacing)
        for attacker in sorted(able, key=lambda each: -fighters[each].power):
            met = [other for each, other in blocks if each == blocker]
            if 0 < len(met) < capacity and all(other != attacker for _each, other in blocks):
                taken, health = sum(fighters[each].power for each in met), fighters[blocker].health
                is_deadly = Keyword.DEATHTOUCH in fighters[attacker].keywords
                if taken >= health or (taken + fighters[attacker].power < health and not is_deadly):
                    blocks += ((blocker, attacker),)
    return blocks


def _blocks_for_opponent(situation: Situation, decision: Blockers) -> Pairs:
    """We choose how they block: not at all if the attack is lethal, and otherwise into certain death."""
    attacks = situation.game.state.combat.attackers
    field = Battlefield(situation, attacks, decision.options)
    blocks = dict(decision.default)
    damage: Counter[Id] = Counter()
    for attacker, defender in attacks.items():
        damage[defender] += field.result(attacker, ()).through
    if not any(is_player(each) and points >= situation.life(each) for each, points in damage.items()):
        for blocker in sorted(decision.options, key=situation.worth, reverse=True):
            for attacker in decision.options[blocker]:
                result = field.result(attacker, (blocker,))
                is_free = attacker not in (*blocks.values(), *decision.menacing) and blocker not in blocks
                if is_free and result.blockers_lose and result.attacker_loses <= 0:
                    blocks[blocker] = attacker
    return tuple(blocks.items())
