"""How a combat would come out."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.abilities import changes as c
from game.abilities.definitions import Card
from game.abilities.terms import Cause, Happening, Keyword, Step
from game.ai.card_worth import CACHE_SIZE
from game.ai.commanders import blow
from game.ai.situation import Situation
from game.engine.selection import matches
from game.engine.state import NOBODY, Event, Id

LIFELINK_POINT = 0.4
FIGHTING = (Step.ATTACKERS, Step.BLOCKERS)


class Fighter(NamedTuple):
    power: int
    # Toughness less damage. A fighter with none is dead before the fight.
    health: int
    keywords: frozenset[Keyword]
    is_unkillable: bool
    worth: float

    def strikes(self, first: bool) -> bool:
        return Keyword.DOUBLE_STRIKE in self.keywords or (Keyword.FIRST_STRIKE in self.keywords) == first


class Result(NamedTuple):
    """One attacker's fight: the worth that each side loses, and the damage that gets through."""

    attacker_loses: float
    blockers_lose: float
    through: int


def shields(change: c.Change) -> bool:
    """Whether it keeps damage from killing a creature."""
    return isinstance(change, c.Replace) and change.outcome in (c.Prevent(), c.Regenerated())


def cushion(change: c.Change) -> int:
    """How much damage it keeps from a creature, if that is a fixed amount."""
    match change:
        case c.Replace(outcome=c.Prevent(int(points)) | c.Redirect(points)) if change.event.source is None:
            return points
    return 0


def fighter(situation: Situation, thing: Id, card: Card | None = None) -> Fighter:
    """A creature as it is, or with the characteristics of `card`."""
    game = situation.game
    card = card or game.traits(thing)
    power, health = max(0, card.power or 0), card.toughness or 0
    is_unkillable = Keyword.INDESTRUCTIBLE in card.keywords
    for rule in game.board.rules(c.Replace):
        event, outcome = rule.change.event, rule.change.outcome
        if isinstance(outcome, c.Scale) and event.kind is Happening.DAMAGE:
            if power and matches(game, event.source, thing, rule.context):
                power = power * outcome.times + outcome.plus
        elif event.source is None and rule.affects(game, thing):
            is_unkillable |= shields(rule.change)
            health += cushion(rule.change)
    health -= 0 if is_unkillable else game.object(thing).damage
    return Fighter(power, health, card.keywords, is_unkillable, situation.worth(thing))


@lru_cache(CACHE_SIZE)
def fight(attacker: Fighter, blockers: tuple[Fighter, ...], is_blocked: bool = False) -> Result:
    blockers = tuple(sorted(blockers, key=lambda blocker: -blocker.worth))
    health, healths = attacker.health, [blocker.health for blocker in blockers]
    through, drained = 0, 0
    for first in (True, False):
        if health <= 0:
            break
        striking = [each for each, left in zip(blockers, healths, strict=True) if left > 0 and each.strikes(first)]
        if attacker.strikes(first):
            spare = _strike(attacker, blockers, healths)
            through += spare if Keyword.TRAMPLE in attacker.keywords or not (blockers or is_blocked) else 0
            drained += attacker.power * (Keyword.LIFELINK in attacker.keywords)
        for blocker in striking:
            if blocker.power and not attacker.is_unkillable:
                health -= attacker.health if Keyword.DEATHTOUCH in blocker.keywords else blocker.power
    dead = sum(blocker.worth for blocker, left in zip(blockers, healths, strict=True) if left <= 0)
    return Result(attacker.worth * (health <= 0) - LIFELINK_POINT * drained, dead, through)


def _strike(attacker: Fighter, blockers: tuple[Fighter, ...], healths: list[int]) -> int:
    """Deals the attacker's damage to the blockers' `healths`, and gives what is left over."""
    spare = attacker.power
    for place, blocker in enumerate(blockers):
        if healths[place] > 0:
            lethal = 1 if Keyword.DEATHTOUCH in attacker.keywords else healths[place]
            if not blocker.is_unkillable:
                healths[place] -= healths[place] if spare >= lethal else spare
            spare = max(0, spare - lethal)
    return spare


def combat_gain(situation: Situation, thing: Id, becomes: Fighter) -> float:
    """What we gain in the present combat if one of its creatures changes."""
    return _present_combat(situation, {thing: becomes}) - _present_combat(situation, {})


def is_in_combat(situation: Situation, thing: Id) -> bool:
    combat = situation.game.state.combat
    return situation.step in FIGHTING and (
        thing in combat.attackers or any(each in combat.attackers for each in combat.blockers.get(thing, ()))
    )


def coming_damage(situation: Situation) -> list[Event]:
    """The combat damage that the declared blocks would lead to, without regard to the order of strikes."""
    game, combat = situation.game, situation.game.state.combat
    if situation.step is not Step.BLOCKERS:
        return []
    hits: list[tuple[Id, Id, int]] = []
    for attacker, blockers in combat.blockers_by_attacker().items():
        defender = combat.attackers[attacker]
        others = tuple(fighter(situation, each) for each in blockers)
        hits.append(
            (attacker, defender, fight(fighter(situation, attacker), others, attacker in combat.blocked).through)
        )
        hits += [(attacker, blocker, game.power(attacker)) for blocker in blockers[:1]]
        hits += [(blocker, attacker, game.power(blocker)) for blocker in blockers]
    return [
        Event(Happening.DAMAGE, recipient, game.controller(source), source, points, Cause.COMBAT)
        for source, recipient, points in hits
        if points > 0
    ]


def _present_combat(situation: Situation, changed: Mapping[Id, Fighter]) -> float:
    combat = situation.game.state.combat
    damage: Counter[Id] = Counter()
    total = 0.0
    for attacker, blockers in combat.blockers_by_attacker().items():
        defender = combat.attackers[attacker]
        first, *others = (changed.get(each) or fighter(situation, each) for each in (attacker, *blockers))
        result = fight(first, tuple(others), attacker in combat.blocked)
        total -= situation.stake(attacker) * result.attacker_loses
        total -= situation.stake(combat.defending[attacker]) * result.blockers_lose
        damage[situation.life_holder(defender)] += blow(situation.game, attacker, defender, result.through)
    del damage[NOBODY]
    return total - sum(situation.stake(each) * situation.loss(each, points) for each, points in damage.items())
