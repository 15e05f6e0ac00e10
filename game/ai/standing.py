"""How well a team stands at the start of a turn, as the logarithm of its odds of winning."""

from math import log
from typing import NamedTuple

from game.abilities.terms import Deed, Keyword, Zone
from game.ai.situation import Situation
from game.engine.combat.blocking import can_block
from game.engine.game import Game
from game.engine.permissions import is_forbidden
from game.engine.state import Id, Ids

# More sources of mana than this are of little use.
ENOUGH_MANA = 7
# A card's worth counts up to this much while it is in hand.
MOST_IN_HAND = 12.0


class Assets(NamedTuple):
    """What one player has."""

    presence: float
    life: float
    creatures: float
    creature_worth: float
    other_worth: float
    mana: float
    spare_mana: float
    spells: float
    permanents_in_hand: float
    lands_in_hand: float


class Threat(NamedTuple):
    """What a team's creatures could do to the weakest opponent, as shares of that life total."""

    unopposed: float
    past_blockers: float
    is_lethal: float


WEIGHTS = Assets(0.5, 0.6, 0.05, 0.07, 0.06, 1.0, 0.03, 0.04, 0.035, 0.05)
THREAT_NOW = Threat(0.5, 0.8, 1.0)
THREAT_LATER = Threat(0.4, 0.5, 0.3)


def standing(game: Game, player: Id, stakes: Situation) -> float:
    """`stakes` is how the player saw the sides before, so that the leader stays the one to beat."""
    situation = Situation(game, player)
    total = sum(stakes.stake(each) * _weighed(assets(situation, each), WEIGHTS) for each in game.players)
    for team in game.teams:
        is_now = team == game.state.active_team
        victims = game.opponents(player) if team == situation.team else game.members(situation.team)
        if victims:
            weight = _weighed(threat(situation, team, victims), THREAT_NOW if is_now else THREAT_LATER)
            total += weight if team == situation.team else -weight
    return total


def _weighed(amounts: tuple[float, ...], weights: tuple[float, ...]) -> float:
    return sum(amount * weight for amount, weight in zip(amounts, weights, strict=True))


def assets(situation: Situation, player: Id) -> Assets:
    game = situation.game
    creatures, creature_worth, other_worth, mana = 0, 0.0, 0.0, 0
    for thing in game.permanents(player):
        card = game.traits(thing)
        makes = max((len(each.mana_added.options[0]) for each in card.activated if each.mana_added), default=0)
        mana += makes or "Land" in card.types
        if "Creature" in card.types:
            creatures += 1
            creature_worth += situation.worth(thing)
        elif not makes and "Land" not in card.types:
            other_worth += situation.worth(thing)
    other_worth += sum(situation.worth(each) for each in game.zone(Zone.COMMAND, player) if game.is_a(each, "Ongoing"))
    spells, permanents, lands = 0.0, 0.0, 0.0
    for thing in game.zone(Zone.HAND, player):
        card = game.traits(thing)
        if "Land" in card.types:
            lands += 1
        elif card.is_permanent:
            permanents += min(MOST_IN_HAND, situation.worth(thing))
        else:
            spells += min(MOST_IN_HAND, situation.worth(thing))
    return Assets(
        presence=1,
        life=max(0, situation.life(player)) ** 0.5,
        creatures=creatures,
        creature_worth=creature_worth,
        other_worth=other_worth,
        mana=log(1 + min(mana, ENOUGH_MANA)),
        spare_mana=max(0, mana - ENOUGH_MANA),
        spells=spells,
        permanents_in_hand=permanents,
        lands_in_hand=min(lands, max(0, ENOUGH_MANA - mana)),
    )


def threat(situation: Situation, team: int, victims: Ids) -> Threat:
    game = situation.game
    victim = min(victims, key=situation.life)
    is_now = team == game.state.active_team
    attackers = [
        each
        for player in game.members(team)
        for each in game.creatures(player)
        if not (game.has(each, Keyword.DEFENDER) or is_forbidden(game, each, Deed.ATTACK, victim))
        if game.power(each) > 0 and not (is_now and game.object(each).tapped)
    ]
    guards = [
        each
        for player in game.members(game.team_of(victim))
        for each in game.creatures(player)
        if not (is_now and game.object(each).tapped)
    ]
    unopposed = past_blockers = 0
    for attacker in sorted(attackers, key=game.power, reverse=True):
        damage = game.power(attacker) * (1 + game.has(attacker, Keyword.DOUBLE_STRIKE))
        unopposed += damage
        guard = next((each for each in guards if can_block(game, each, attacker)), None)
        if guard is None:
            past_blockers += damage
        else:
            guards.remove(guard)
            past_blockers += max(0, damage - game.toughness(guard)) * game.has(attacker, Keyword.TRAMPLE)
    life = max(1, situation.life(victim))
    return Threat(min(1.0, unopposed / life), min(1.0, past_blockers / life), past_blockers >= life)
