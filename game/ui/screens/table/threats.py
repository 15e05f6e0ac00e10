"""The combat damage to come, and what commanders have dealt already."""

from collections import Counter
from typing import NamedTuple

from game.abilities.terms import Keyword, Step
from game.engine.combat.damage import lethal_damage
from game.engine.commanders import LETHAL_DAMAGE
from game.engine.game import Game
from game.engine.state import Commander, Id, Ids
from game.ui.screens.table.replies.reply import Reply


class Tally(NamedTuple):
    """One commander's combat damage to one player."""

    commander: Commander
    dealt: int
    coming: int

    @property
    def is_lethal(self) -> bool:
        return self.dealt + self.coming >= LETHAL_DAMAGE


def incoming(view: Game, attacks: dict[Id, Ids], blocks: dict[Id, Ids]) -> Counter[Id]:
    """The combat damage that each defender takes if nothing changes or prevents it."""
    damage: Counter[Id] = Counter()
    for attacker, (defender,) in attacks.items():
        dealt = view.power(attacker) * (2 if view.has(attacker, Keyword.DOUBLE_STRIKE) else 1)
        blockers = [blocker for blocker, blocked in blocks.items() if attacker in blocked]
        if view.has(attacker, Keyword.TRAMPLE):
            dealt -= sum(lethal_damage(view, attacker, blocker) for blocker in blockers)
        elif blockers or attacker in view.state.combat.blocked:
            dealt = 0
        damage[defender] += max(0, dealt)
    return damage


def is_before_damage(view: Game) -> bool:
    return view.state.step in (Step.ATTACKERS, Step.BLOCKERS)


def tallies(reply: Reply, player: Id) -> list[Tally]:
    """For each commander that has hit a player or is about to."""
    view, found = reply.view, []
    attacks = reply.attacks if is_before_damage(view) else {}
    for place, commander in enumerate(view.state.commanders):
        own = {attacker: whom for attacker, whom in attacks.items() if view.object(attacker).commander == place}
        tally = Tally(commander, commander.damage.get(player, 0), incoming(view, own, reply.blocks)[player])
        if tally.dealt or tally.coming:
            found.append(tally)
    return found


def is_lethal(reply: Reply, player: Id, damage: Counter[Id]) -> bool:
    view = reply.view
    to_life = sum(damage[each] for each in view.sharing_life(player))
    return to_life >= view.state.players[player].life or any(tally.is_lethal for tally in tallies(reply, player))
