"""Choosing a team's one attack."""

from math import ceil

from game.abilities import changes as c
from game.abilities.effects import TapSymbol
from game.abilities.terms import Deed, Happening, Keyword
from game.ai.blocks import battlefield_of, victim
from game.ai.card_worth import usual_worth
from game.ai.commanders import blow, pressure
from game.ai.situation import Situation
from game.engine.decisions import Attackers, Pairs
from game.engine.game import Game
from game.engine.permissions import is_forbidden
from game.engine.state import Event, Id, Ids, is_player

# Damage dealt counts for more than its plain worth, and for more each turn, so that a stalled game ends.
BOLDNESS, BOLDNESS_PER_TURN = 1.3, 0.03
# How much of the feared counterattack counts: it may not come, and we may find an answer first.
CAUTION = 0.6
# The share of an ability's usual worth that is expected to be won or lost by its creature's attacking.
SIDE_EFFECT = 0.5
# Each point beyond lethal, up to the most, guards this share of the prize against a trick.
MARGIN, MOST_MARGIN = 0.01, 6
# What a mana paid for attacking costs, and what it costs in an attack that cannot be paid for.
TOLL, UNPAYABLE = 0.4, 10_000.0
# More attackers than this are weighed in so many groups.
ARMY, SQUADS = 20, 8


def choose_attack(situation: Situation, decision: Attackers) -> Pairs:
    return ranked_attacks(situation, decision)[0]


def ranked_attacks(situation: Situation, decision: Attackers) -> list[Pairs]:
    """Starts from everybody attacking and from nobody, and improves each plan one creature at a time.

    Gives every attack that was weighed on the way, the best first.
    """
    options = {
        creature: defenders
        for creature, defenders in decision.options.items()
        if situation.game.power(creature) > 0 or creature in decision.required
    }
    if not options:
        return [()]
    judge = _Judge(situation, tuple(options), decision)
    defenders = dict.fromkeys(defender for each in options.values() for defender in each)
    all_out = max(
        ({creature: _nearest(aim, each) for creature, each in options.items()} for aim in defenders),
        key=judge.score,
    )
    cheapest_first = sorted(options, key=situation.worth)
    plans = []
    for plan in (all_out, {creature: all_out[creature] for creature in decision.required}):
        for squad in _squads(cheapest_first):
            others = {each: defender for each, defender in plan.items() if each not in squad}
            aims = dict.fromkeys(aim for each in squad for aim in options[each])
            changes = [others | {each: _nearest(aim, options[each]) for each in squad} for aim in aims]
            home = {each: aim for each, aim in plan.items() if each not in squad or each in decision.required}
            plan = max([home, plan, *changes], key=judge.score)
        plans.append(plan)
    best = tuple(max(plans, key=judge.score).items())
    weighed = (tuple(sorted(each)) for each in sorted(judge.scores, key=lambda each: -judge.scores[each]))
    return [best, *filter(decision.is_affordable, weighed)]


def _nearest(aim: Id, defenders: Ids) -> Id:
    return aim if aim in defenders else defenders[0]


def _squads(creatures: list[Id]) -> list[list[Id]]:
    """Those that are weighed together: each creature alone, but in an army a few groups."""
    size = 1 if len(creatures) <= ARMY else ceil(len(creatures) / SQUADS)
    return [creatures[start : start + size] for start in range(0, len(creatures), size)]


def _is_ours_for_the_turn(game: Game, creature: Id) -> bool:
    """Whether it is borrowed, or a creature only for now, and so of no use at home."""
    return any(
        lasting.duration is c.Until.END_OF_TURN and isinstance(change, c.YouControl | c.AddTypes)
        for lasting in game.state.lasting
        if isinstance(lasting.affected, tuple) and creature in lasting.affected
        for change in lasting.changes
    )


class _Judge:
    """Scores attacks by the blocks that they can expect and the counterattack that they allow."""

    def __init__(self, situation: Situation, attackers: Ids, decision: Attackers) -> None:
        game = situation.game
        self.decision = decision
        self.situation = situation
        self.boldness = BOLDNESS + BOLDNESS_PER_TURN * game.state.turn
        theirs = situation.their_creatures()
        ours = [each for each in situation.our_creatures() if not _is_ours_for_the_turn(game, each)]
        self.field = battlefield_of(situation, attackers, theirs)
        self.weakest = min(game.members(situation.team), key=situation.life)
        self.raiders = self._raiders(theirs)
        self.home = battlefield_of(situation, self.raiders, ours)
        self.side_effects = {each: self._side_effects(each) for each in attackers}
        self.scores: dict[frozenset[tuple[Id, Id]], float] = {}
        self._dangers: dict[frozenset[Id], float] = {}

    def _raiders(self, theirs: list[Id]) -> Ids:
        """The creatures of the opposing team that could hit back hardest."""
        game = self.situation.game
        by_team: dict[int, list[Id]] = {}
        for each in theirs:
            if not game.has(each, Keyword.DEFENDER) and not is_forbidden(game, each, Deed.ATTACK, self.weakest):
                team = game.team_of(game.controller(each))
                by_team.setdefault(team, []).append(each)
        strongest = max(by_team.values(), key=lambda creatures: sum(map(game.power, creatures)), default=[])
        return tuple(sorted(strongest, key=game.power, reverse=True))

    def _side_effects(self, creature: Id) -> float:
        """What attacking may trigger, less the abilities that the creature then cannot tap for."""
        card = self.situation.game.traits(creature)
        triggered = sum(
            usual_worth(trigger.effect)
            for trigger in card.triggers
            if any(event.kind in (Happening.ATTACK, Happening.DAMAGE) and event.source for event in trigger.events)
        )
        forgone = max((usual_worth(each.effect) for each in card.activated if TapSymbol() in each.costs), default=0.0)
        return SIDE_EFFECT * (triggered - forgone * (Keyword.VIGILANCE not in card.keywords))

    def score(self, attacks: dict[Id, Id]) -> float:
        key = frozenset(attacks.items())
        if key not in self.scores:
            self.scores[key] = self._score(attacks) - self._tolls(attacks)
        return self.scores[key]

    def _tolls(self, attacks: dict[Id, Id]) -> float:
        price = sum(self.decision.prices.get(defender, 0) for defender in attacks.values())
        return price and price * (TOLL if self.decision.is_affordable(tuple(attacks.items())) else UNPAYABLE)

    def _score(self, attacks: dict[Id, Id]) -> float:
        situation, fighters = self.situation, self.field.fighters
        defence = self.field.defend(attacks)
        total, dying = 0.0, []
        away = {each for each in attacks if Keyword.VIGILANCE not in fighters[each].keywords}
        for attacker, result in defence.results.items():
            total += self.side_effects[attacker] - result.attacker_loses
            total -= situation.stake(attacks[attacker]) * result.blockers_lose
            total += pressure(situation.game, attacker, attacks[attacker], result.through)
            if result.attacker_loses > 0:
                dying.append(attacker)
            if result.blockers_lose:
                dying.append(victim(situation, defence, attacker))
        away.update(dying)
        if situation.trials.are_open:
            total += situation.trials.attacking(attacks, defence.damage, dying)
        if situation.abandonments:
            total -= situation.schemes_lost_by_deaths(dying)
        beaten = {each for each, points in defence.damage.items() if is_player(each) and points >= situation.life(each)}
        for defender, points in defence.damage.items():
            if not is_player(defender) and situation.game.controller(defender) in beaten:
                continue  # It leaves the game with them.
            total -= situation.schemes_lost(Event(Happening.ATTACK, defender, situation.player))
            total -= situation.stake(defender) * self.boldness * self.field.loss(defender, points)
            if defender in beaten:
                away.update(situation.game.creatures(defender))
                total += MARGIN * situation.defeat(defender) * min(MOST_MARGIN, points - situation.life(defender))
        return total - CAUTION * self._danger(frozenset(away))

    def _danger(self, away: frozenset[Id]) -> float:
        """What the counterattack costs us without the creatures, ours and theirs, that are tapped or dead."""
        if away not in self._dangers:
            life = self.situation.life(self.weakest)
            danger = self.home.loss(self.weakest, min(life - 1, self._damage_taken(away, chumping=False)))
            if (overkill := self._damage_taken(away, chumping=True) - life) >= 0:
                danger += self.situation.defeat(self.weakest) + overkill
            self._dangers[away] = danger
        return self._dangers[away]

    def _damage_taken(self, away: frozenset[Id], *, chumping: bool) -> int:
        home, busy, damage = self.home, set(away), 0
        for raider in self.raiders:
            if raider in away:
                continue
            guards: Ids = ()
            for guard in reversed(home.able[raider]):
                if guard not in busy:
                    result = home.result(raider, (guard,))
                    if chumping or result.attacker_loses > 0 or not result.blockers_lose:
                        guards += (guard,)
                        if len(guards) > (Keyword.MENACE in home.fighters[raider].keywords):
                            break
            else:
                guards = ()
            busy.update(guards)
            damage += blow(self.situation.game, raider, self.weakest, home.result(raider, guards).through)
        return damage
