"""Where a commander should go, and the other ways to lose in its variants: by its damage, and by shared life."""

from collections import Counter

from game.abilities import effects as e
from game.abilities.node import walk
from game.abilities.terms import Zone
from game.ai.situation import Situation
from game.engine.commanders import LETHAL_DAMAGE
from game.engine.game import Game
from game.engine.state import Id, Ids, is_player
from game.engine.targeting import effect_on_stack

# What a point of a commander's damage adds, for each that it has dealt to the same player before.
PRESSURE = 0.04


def goes_home(situation: Situation, commander: Id) -> bool:
    """The command zone is better than anywhere but a hand, from which it is cast without tax."""
    game = situation.game
    if game.object(commander).zone in (Zone.EXILE, Zone.GRAVEYARD) or not game.stack:
        return True
    nodes = list(walk(effect_on_stack(game, game.stack[-1])))
    zones = {node.to for node in nodes if isinstance(node, e.Move | e.CounterSpell)}
    return Zone.HAND not in zones or Zone.LIBRARY in zones or any(isinstance(node, e.ShuffleIn) for node in nodes)


def blow(game: Game, attacker: Id, defender: Id, points: int) -> int:
    """Combat damage as life lost: a commander's lethal damage is as bad as losing it all."""
    place = game.object(attacker).commander if game.state.commanders else None
    if place is None or not points or not is_player(defender):
        return points
    is_lethal = game.state.commanders[place].damage.get(defender, 0) + points >= LETHAL_DAMAGE
    return max(points, game.state.players[defender].life) if is_lethal else points


def pressure(game: Game, attacker: Id, defender: Id, points: int) -> float:
    """A commander does best to go on hitting the same player."""
    place = game.object(attacker).commander if game.state.commanders else None
    return 0.0 if place is None else PRESSURE * points * game.state.commanders[place].damage.get(defender, 0)


def joint_defeat(situation: Situation, things: Ids, points: int) -> float:
    """What it adds if the players who share a life total, and each lose these points, lose all of it together."""
    hit = Counter(map(situation.life_holder, filter(is_player, things)))
    beaten = (each for each, count in hit.items() if points < situation.life(each) <= points * count)
    return -sum(situation.stake(each) * situation.defeat(each) for each in beaten)
