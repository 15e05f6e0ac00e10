"""The total cost of a spell or ability (601.2f), and paying it (601.2h)."""

from functools import cache
from typing import NamedTuple

from game.abilities import effects as e
from game.abilities.changes import ChangeCost
from game.abilities.effects import Effect
from game.abilities.mana import ManaCost, parse_cost
from game.abilities.node import walk
from game.abilities.queries import Targeting, This
from game.engine import mana
from game.engine.choices import is_possible
from game.engine.decisions import Steps
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.layers import own_rules
from game.engine.selection import amount
from game.engine.state import Context, Id, Ids


class Price(NamedTuple):
    mana: ManaCost
    others: tuple[Effect, ...]

    def spared(self, source: Id) -> Ids:
        """A permanent that the cost taps or uses up cannot also be tapped for its mana."""
        used = any(cost == e.TapSymbol() or getattr(cost, "what", None) == This() for cost in self.others)
        return (source,) if used else ()


@cache
def price_of(costs: tuple[Effect, ...]) -> Price:
    symbols = "".join(cost.cost for cost in costs if isinstance(cost, e.PayMana))
    return Price(parse_cost(symbols), tuple(cost for cost in costs if not isinstance(cost, e.PayMana)))


def spell_price(game: Game, card: Id, alternative: int, *, free: bool = False) -> Price:
    """Before X and cost changes. `alternative` counts the card's alternative costs from 1."""
    traits = game.traits(card)
    base = traits.alternative_costs[alternative - 1].costs if alternative else (e.PayMana(traits.cost),)
    return price_of((() if free else base) + traits.additional_costs)


def changed_cost(game: Game, spell: Id, cost: ManaCost, context: Context) -> ManaCost:
    """A spell's mana cost with the context's X and targets, after increases and reductions."""
    cost = cost.with_x(context.x)
    rules = own_rules(game, spell, context.controller, ChangeCost) + game.board.rules(ChangeCost)
    if not rules:
        return cost
    with game.imagining(spell, context=context):
        change = sum(amount(game, rule.change.amount, rule.context) for rule in rules if rule.affects(game, spell))
    return ManaCost(max(0, cost.generic + change), cost.pips)


def targets_change_costs(game: Game) -> bool:
    described = (rule.affected for rule in game.board.rules(ChangeCost) if not isinstance(rule.affected, tuple))
    return any(isinstance(node, Targeting) for selector in described for node in walk(selector))


def can_pay_others(game: Game, price: Price, context: Context) -> bool:
    return all(is_possible(game, cost, context) for cost in price.others)


def pay(game: Game, price: Price, context: Context) -> Steps[bool]:
    """False if it turns out that it cannot be paid; the caller then puts everything back."""
    if price.mana.value and not (
        yield from mana.pay(game, context.controller, price.mana, price.spared(context.source))
    ):
        return False
    # What a cost moves is not followed by the ability's own words, so the payment has a context of its own.
    paying = context.fork()
    for cost in price.others:
        if not is_possible(game, cost, paying):
            return False
        yield from run(game, cost, paying)
    return True
