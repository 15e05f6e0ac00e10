"""Declaring attackers (508)."""

from game.abilities.changes import AttackCost, Goaded
from game.abilities.mana import ManaCost
from game.abilities.queries import Memo
from game.abilities.terms import Deed, Happening, Keyword
from game.engine import mana
from game.engine.decisions import Attackers, Pairs, Purse, Steps, Why
from game.engine.events import perform
from game.engine.game import Game
from game.engine.payment import most_mana
from game.engine.permissions import is_forbidden, requirements
from game.engine.selection import amount, matches
from game.engine.state import Combat, Event, Id, Ids, is_player


def declare_attackers(game: Game) -> Steps[None]:
    if not game.active_players:
        return
    question = attack_question(game)
    attacks: Pairs = yield question
    events = [Event(Happening.TAP, attacker) for attacker, _to in attacks if not game.has(attacker, Keyword.VIGILANCE)]
    for purse in question.purses:  # 508.1h-j
        if price := question.price(attacks, purse):
            yield from mana.pay(game, purse.player, ManaCost(price), tuple(event.subject for event in events))
    attacks = tuple(pair for pair in attacks if game.exists(pair[0]))
    game.state.combat = Combat(dict(attacks), {attacker: game.controller(defender) for attacker, defender in attacks})
    if attacks:
        game.changed()
    events += [Event(Happening.ATTACK, defender, game.controller(attacker), attacker) for attacker, defender in attacks]
    yield from perform(game, events)


def attack_question(game: Game) -> Attackers:
    players = game.active_players
    defenders = attackable(game, players[0])
    prices = {defender: price for defender in defenders if (price := _price(game, defender))}
    purses = {player: _purse(game, player) for player in players} if prices else {}
    options: dict[Id, Ids] = {}
    required = []
    for creature in (creature for player in players for creature in game.creatures(player)):
        player = game.controller(creature)
        if game.object(creature).tapped or game.is_summoning_sick(creature) or game.has(creature, Keyword.DEFENDER):
            continue
        obeyed = {
            defender: _requirements_obeyed(game, creature, defender)
            for defender in defenders
            if not is_forbidden(game, creature, Deed.ATTACK, defender)
            and (defender not in prices or purses[player].can_pay(prices[defender], (creature,)))
        }
        if obeyed:
            # 508.1d: nobody has to pay in order to obey more.
            most = max((count for defender, count in obeyed.items() if defender not in prices), default=0)
            options[creature] = tuple(defender for defender, count in obeyed.items() if count >= most)
            if most:
                required.append(creature)
    return Attackers(
        why=Why.ATTACK,
        player=players[0],
        together=True,
        options=options,
        required=tuple(required),
        prices=prices,
        purses=tuple(purses.values()),
    )


def _requirements_obeyed(game: Game, creature: Id, defender: Id) -> int:
    obeyed = sum(
        matches(game, rule.change.what, defender, rule.context.where(Memo.CANDIDATE, (creature,)))
        for rule in requirements(game, creature, Deed.ATTACK)
    )
    return obeyed + sum(1 + (is_player(defender) and defender != goader) for goader in goaders(game, creature))


def goaders(game: Game, creature: Id) -> set[Id]:
    return {rule.context.controller for rule in game.board.rules(Goaded) if rule.affects(game, creature)}


def _price(game: Game, defender: Id) -> int:
    rules = (rule for rule in game.board.rules(AttackCost) if rule.affects(game, defender))
    return sum(amount(game, rule.change.amount, rule.context) for rule in rules)


def _purse(game: Game, player: Id) -> Purse:
    wallet = mana.Wallet(game, player)
    gives = {each.permanent: most_mana("", (each.yields,)) for each in wallet.sources}
    forgone = {each: 0 if game.has(each, Keyword.VIGILANCE) else gives.get(each, 0) for each in game.creatures(player)}
    return Purse(player, wallet.highest_x(ManaCost(x_count=1)), forgone, wallet.pool, tuple(wallet.sources))


def attackable(game: Game, player: Id) -> Ids:
    opponents = game.opponents(player)
    permanents = (thing for opponent in opponents for thing in game.permanents(opponent))
    return opponents + tuple(thing for thing in permanents if game.is_a(thing, "Planeswalker"))
