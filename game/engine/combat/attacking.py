"""Declaring attackers (508)."""

from game.abilities.queries import Memo
from game.abilities.terms import Deed, Happening, Keyword
from game.engine.decisions import Attackers, Pairs, Steps, Why
from game.engine.events import perform
from game.engine.game import Game
from game.engine.permissions import is_forbidden, requirements
from game.engine.selection import matches
from game.engine.state import Combat, Event, Id, Ids


def declare_attackers(game: Game) -> Steps[None]:
    if not game.active_players:
        return
    attacks: Pairs = yield attack_question(game)
    game.state.combat = Combat(dict(attacks), {attacker: game.controller(defender) for attacker, defender in attacks})
    game.changed()
    events = [Event(Happening.TAP, attacker) for attacker, _to in attacks if not game.has(attacker, Keyword.VIGILANCE)]
    events += [Event(Happening.ATTACK, defender, game.controller(attacker), attacker) for attacker, defender in attacks]
    yield from perform(game, events)


def attack_question(game: Game) -> Attackers:
    players = game.active_players
    defenders = attackable(game, players[0])
    options: dict[Id, Ids] = {}
    required = []
    for creature in (creature for player in players for creature in game.creatures(player)):
        if game.object(creature).tapped or game.is_summoning_sick(creature) or game.has(creature, Keyword.DEFENDER):
            continue
        musts = requirements(game, creature, Deed.ATTACK)
        obeyed = {
            defender: sum(
                matches(game, rule.change.what, defender, rule.context.where(Memo.CANDIDATE, (creature,)))
                for rule in musts
            )
            for defender in defenders
            if not is_forbidden(game, creature, Deed.ATTACK, defender)
        }
        if obeyed:
            most = max(obeyed.values())  # 508.1d
            options[creature] = tuple(defender for defender, count in obeyed.items() if count == most)
            if most:
                required.append(creature)
    return Attackers(why=Why.ATTACK, player=players[0], together=True, options=options, required=tuple(required))


def attackable(game: Game, player: Id) -> Ids:
    opponents = game.opponents(player)
    permanents = (thing for opponent in opponents for thing in game.permanents(opponent))
    return opponents + tuple(thing for thing in permanents if game.is_a(thing, "Planeswalker"))
