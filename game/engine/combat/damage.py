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
    blockers = combat.blockers_by_attacker()
    for creature in striking:
        shares = yield from _assign(game, creature, blockers)
        events += damage(game, creature, shares, Cause.COMBAT)
    yield from perform(game, events)


def _assign(game: Game, creature: Id, blockers: dict[Id, Ids]) -> Steps[list[tuple[Id, int]]]:
    combat = game.state.combat
    power, defender = game.power(creature), combat.attackers.get(creature, NOBODY)
    if creature in combat.attackers:
        foes = blockers[creature]
    else:
        foes = tuple(attacker for attacker in combat.blockers[creature] if attacker in combat.attackers)
    lethal = tuple(lethal_damage(game, creature, foe) for foe in foes)
    tramples = game.has(creature, Keyword.TRAMPLE) and power > sum(lethal)  # 702.19b
    reaches_defender = defender != NOBODY and (creature not in combat.blocked or tramples)
    recipients = (*foes, defender) if reaches_defender else foes
    if power <= 0 or not recipients:
        return []
    question = Divide(
        why=Why.COMBAT_DAMAGE,
        player=game.controller(creature),
        source=creature,
        recipients=recipients,
        total=power,
        lethal=lethal,
    )
    return list(zip(recipients, (yield from ask_divide(question)), strict=True))


def lethal_damage(game: Game, source: Id, creature: Id) -> int:
    needed = max(0, game.toughness(creature) - game.object(creature).damage)
    return min(needed, 1) if game.has(source, Keyword.DEATHTOUCH) else needed
