"""Combat damage (510)."""

from msgspec.structs import replace

from game.abilities.terms import Cause, Keyword, Step
from game.engine.actions import damage
from game.engine.decisions import Divide, Steps, Why, ask_divide
from game.engine.events import perform
from game.engine.game import Game
from game.engine.state import NOBODY, Event, Id, Ids


def first_strikers(game: Game) -> Ids:
    combat = game.state.combat
    return tuple(
        creature
        for creature in (*combat.attackers, *combat.blockers)
        if game.has(creature, Keyword.FIRST_STRIKE) or game.has(creature, Keyword.DOUBLE_STRIKE)
    )


def deal_combat_damage(game: Game) -> Steps[None]:
    combat = game.state.combat
    if game.state.step is Step.FIRST_STRIKE:
        striking = first_strikers(game)
        game.state.combat = replace(combat, struck_first=striking)
    else:  # 510.4
        striking = tuple(
            creature
            for creature in (*combat.attackers, *combat.blockers)
            if creature not in combat.struck_first or game.has(creature, Keyword.DOUBLE_STRIKE)
        )
    events: list[Event] = []
    for creature in striking:
        if creature in combat.attackers:
            shares = yield from _assign(game, creature)
        else:
            attacker = combat.blockers[creature]
            shares = [(attacker, game.power(creature))] if attacker in combat.attackers else []
        events += damage(game, creature, shares, Cause.COMBAT)
    yield from perform(game, events)


def _assign(game: Game, attacker: Id) -> Steps[list[tuple[Id, int]]]:
    combat = game.state.combat
    power, defender = game.power(attacker), combat.attackers[attacker]
    blockers = tuple(blocker for blocker, blocked in combat.blockers.items() if blocked == attacker)
    lethal = tuple(lethal_damage(game, attacker, blocker) for blocker in blockers)
    tramples = game.has(attacker, Keyword.TRAMPLE) and power > sum(lethal)  # 702.19b
    reaches_defender = defender != NOBODY and (attacker not in combat.blocked or tramples)
    recipients = (*blockers, defender) if reaches_defender else blockers
    if power <= 0 or not recipients:
        return []
    question = Divide(
        why=Why.COMBAT_DAMAGE,
        player=game.controller(attacker),
        source=attacker,
        recipients=recipients,
        total=power,
        lethal=lethal,
    )
    return list(zip(recipients, (yield from ask_divide(question)), strict=True))


def lethal_damage(game: Game, source: Id, creature: Id) -> int:
    needed = max(0, game.toughness(creature) - game.object(creature).damage)
    return min(needed, 1) if game.has(source, Keyword.DEATHTOUCH) else needed
