"""Paying part of a spell's cost with something other than mana. Each function gives what is left to pay."""

from game.abilities.mana import ManaCost
from game.abilities.terms import Happening, Zone
from game.engine import costs, mana
from game.engine.decisions import Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.mana import HELP, HELPED, Wallet
from game.engine.outcomes import move
from game.engine.payment import solve
from game.engine.state import Context, Event, Id, Ids


def delve(game: Game, cost: ManaCost, context: Context, wallet: Wallet) -> Steps[ManaCost]:
    """702.66a."""
    player, spell = context.controller, context.source
    options = costs.delve_options(game, spell, player)
    if not (most := min(len(options), cost.generic)):
        return cost
    enough = (count for count in range(most) if wallet.can_pay(cost._replace(generic=cost.generic - count)))
    question = Pick(why=Why.DELVE, player=player, source=spell, options=options, fewest=next(enough, most), most=most)
    cards = yield from ask_pick(question)
    yield from perform(game, [move(game, card, Zone.EXILE, source=spell) for card in cards])
    return cost._replace(generic=cost.generic - len(cards))


def convoke(game: Game, cost: ManaCost, context: Context, wallet: Wallet) -> Steps[ManaCost]:
    """702.51a, and improvise (702.126a)."""
    player, spell = context.controller, context.source
    if game.traits(spell).keywords.isdisjoint(HELPED):
        return cost
    cost = yield from mana.spelled(game, player, cost, wallet)
    options = tuple(mana.helping(game, player, spell))
    most = min(len(options), cost.value)
    picked = yield from ask_pick(
        Pick(why=Why.CONVOKE, player=player, source=spell, options=options, fewest=0, most=most)
    )
    tapped = []
    for thing, letter in _help_planned(cost, wallet, picked) or _help_planned(cost, wallet, ()):
        pips = sorted(cost.pips, key=len)
        if paid := next((pip for pip in pips if letter in pip), None):
            pips.remove(paid)
        if paid or cost.generic:
            cost = ManaCost(cost.generic - (not paid), tuple(pips))
            tapped.append(thing)
    yield from perform(game, [Event(Happening.TAP, thing, player, spell) for thing in tapped])
    return cost


def _help_planned(cost: ManaCost, wallet: Wallet, picked: Ids) -> list[tuple[Id, str]]:
    """What is tapped, and the mana that each stands for: all that were picked, and then as few as will do."""
    yields = tuple(
        tuple(way._replace(penalty=-1) for way in ways if way.ability == HELP) if thing in picked else ways
        for thing, ways in wallet.sources
    )
    plan = solve(cost, wallet.pool, yields)
    if plan is None:
        return []
    used = {wallet.sources[place].permanent: way.mana for place, way in plan.uses if way.ability == HELP}
    spare = {thing: ways[0].mana for (thing, _all), ways in zip(wallet.sources, yields, strict=True) if thing in picked}
    return list((used | {thing: letter for thing, letter in spare.items() if thing not in used}).items())
