"""How well a team stands at the start of a turn, as the logarithm of its odds of winning."""

from math import log
from typing import NamedTuple

from game.abilities.terms import Deed, Keyword, Zone
from game.ai.card_worth import card_worth, mana_made
from game.ai.commanders import blow
from game.ai.situation import Situation
from game.ai.trials import waiting_schemes_worth
from game.engine.combat.blocking import can_block
from game.engine.game import Game
from game.engine.permissions import is_forbidden
from game.engine.state import Id, Ids

# More sources of mana than this are of little use.
ENOUGH_MANA, SPARE_MANA = 7, 0.02
# What a land that makes no mana counts for, since it may fetch one that does.
IDLE_LAND = 0.7
# A card's worth counts up to this much while it is in hand.
MOST_IN_HAND = 12.0


class Assets(NamedTuple):
    """What one player has."""

    life: float
    creatures: float
    others: float
    mana: float
    hand: float
    lands_in_hand: float


class Threat(NamedTuple):
    """What a team's creatures could do to the weakest opponent, as shares of that life total."""

    unopposed: float
    past_blockers: float
    is_lethal: float


# Rounded from a logistic regression of who won on these amounts, over a thousand games of normal players.
WEIGHTS = Assets(life=0.7, creatures=0.065, others=0.055, mana=1.4, hand=0.035, lands_in_hand=0.15)
THREAT_NOW = Threat(unopposed=0.7, past_blockers=1.4, is_lethal=0.6)
THREAT_LATER = Threat(unopposed=0.65, past_blockers=0.7, is_lethal=0.0)
# Beyond what they have. This outweighs the greatest threat, so that nobody is left alive to be threatened.
ALIVE = 3.0


def standing(game: Game, player: Id, stakes: Situation) -> float:
    """`stakes` is how the player saw the sides before, so that the leader stays the one to beat."""
    situation = Situation(game, player)
    total = sum(stakes.stake(each) * (ALIVE + _weighed(assets(situation, each), WEIGHTS)) for each in game.players)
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
    creatures, others, mana = 0.0, 0.0, 0.0
    for thing in game.permanents(player):
        card = game.traits(thing)
        makes = mana_made(card)
        mana += makes or IDLE_LAND * ("Land" in card.types)
        if "Creature" in card.types:
            creatures += situation.worth(thing)
        elif not makes and "Land" not in card.types:
            others += situation.worth(thing)
    others += sum(situation.worth(each) for each in game.zone(Zone.COMMAND, player) if game.is_a(each, "Ongoing"))
    others += waiting_schemes_worth(game, player)
    hand = game.zone(Zone.HAND, player)
    spells = [each for each in hand if not game.is_a(each, "Land")]
    return Assets(
        life=max(0, situation.life(player)) ** 0.5,
        creatures=creatures,
        others=others,
        mana=log(1 + min(mana, ENOUGH_MANA)) + SPARE_MANA * mana,
        hand=sum(min(MOST_IN_HAND, (situation.worth(each) + card_worth(game.traits(each))) / 2) for each in spells),
        lands_in_hand=min(len(hand) - len(spells), max(0, ENOUGH_MANA - mana)),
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
        unopposed += blow(game, attacker, victim, damage)
        guard = next((each for each in guards if can_block(game, each, attacker)), None)
        if guard is None:
            past_blockers += blow(game, attacker, victim, damage)
        else:
            guards.remove(guard)
            past_blockers += max(0, damage - game.toughness(guard)) * game.has(attacker, Keyword.TRAMPLE)
    life = max(1, situation.life(victim))
    return Threat(min(1.0, unopposed / life), min(1.0, past_blockers / life), past_blockers >= life)
