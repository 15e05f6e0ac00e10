"""The total cost of a spell or ability (601.2f), and paying it (601.2h)."""

import re
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from game.abilities import effects as e
from game.abilities.changes import ChangeCost, OfferCost
from game.abilities.definitions import Activated, Card, Static
from game.abilities.effects import Effect
from game.abilities.mana import ManaCost, parse_cost, spellings
from game.abilities.node import walk
from game.abilities.queries import Choice, Marked, Memo, Targeted, Targeting, This
from game.abilities.terms import COLOR_NAMES, Keyword, Zone
from game.engine import mana
from game.engine.choices import is_possible
from game.engine.decisions import Steps
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.layers import own_rules
from game.engine.payment import solve
from game.engine.selection import amount, present
from game.engine.state import Context, Id, Ids
from game.engine.ways import Way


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


def activation_price(game: Game, ability: Activated, context: Context) -> Price:
    price = price_of(ability.costs)
    if not ability.discount:
        return price
    generic = price.mana.generic - amount(game, ability.discount, context)
    return price._replace(mana=price.mana._replace(generic=generic if price.mana.x_count else max(0, generic)))


@lru_cache(maxsize=10_000)
def spell_price(way: Way, optional: tuple[Effect, ...] = ()) -> Price:
    """Before X and cost changes. Until then, a discount that is to come off X leaves the generic part below zero."""
    base = (e.PayManaCost(),) if way.costs is None else way.costs
    own = [cost for cost in base if isinstance(cost, e.PayManaCost)]
    rest = tuple(cost for cost in base if cost not in own) + way.extra + way.face.additional_costs + optional
    total, others = price_of(rest)
    for cost in own:
        generic, pips, x_count = way.face.mana_cost
        total = total.plus(ManaCost(generic - cost.less if x_count else max(0, generic - cost.less), pips, x_count))
    if way.with_any_color:
        total = total._replace(pips=tuple(re.sub("[WUBRG]+", "WUBRGC", pip) for pip in total.pips))
    return Price(total, others)


def least_mana(way: Way) -> int:
    """What it needs at the very least, unless something other than the card itself lowers that."""
    discounts = any(isinstance(change, ChangeCost) for ability in way.face.statics for change in ability.changes)
    if discounts or not way.face.keywords.isdisjoint((Keyword.DELVE, *mana.HELPED)):
        return 0
    return min(cost.value for _life, cost in spellings(spell_price(way).mana.with_x(0)))


def is_out_of_reach(ability: Activated, wallet: mana.Wallet) -> bool:
    """Whether its generic mana alone is more than there is."""
    generic = price_of(ability.costs).mana.generic
    return generic > 0 and not ability.discount and generic > wallet.most


def greatest_discount(game: Game) -> float:
    """The most mana that the effects in force could take off any spell."""
    if game.board.rules(OfferCost):
        return inf
    changes = [rule.change.amount for rule in game.board.rules(ChangeCost)]
    return sum([max(0, -each) if isinstance(each, int) else inf for each in changes])


def changed_cost(game: Game, spell: Id, cost: ManaCost, context: Context) -> ManaCost:
    """The least mana that a spell needs with the context's X and targets: its total cost, less all that delve pays."""
    total = total_cost(game, spell, cost, context)
    delved = len(delve_options(game, spell, context.controller))
    return total._replace(generic=max(0, total.generic - delved)) if delved else total


def delve_options(game: Game, spell: Id, player: Id) -> Ids:
    if not game.has(spell, Keyword.DELVE):
        return ()
    return tuple(card for card in game.zone(Zone.GRAVEYARD, player) if card != spell)


def total_cost(game: Game, spell: Id, cost: ManaCost, context: Context) -> ManaCost:
    """601.2f."""
    cost = cost.with_x(context.x)
    rules = own_rules(game, spell, context.controller, ChangeCost) + game.board.rules(ChangeCost)
    if not rules:
        return cost
    with game.imagining(spell, context=context):
        changes = [
            (amount(game, rule.change.amount, context if rule.context.source == spell else rule.context), rule.change)
            for rule in rules
            if rule.affects(game, spell)
        ]
    pips = sorted(cost.pips, key=len)
    for count, change in changes:
        for _mana in range(-count if change.color else 0):
            if matching := [pip for pip in pips if change.color in pip]:
                pips.remove(matching[0])
    return ManaCost(max(0, cost.generic + sum(count for count, change in changes if not change.color)), tuple(pips))


def targets_change_costs(game: Game, spell: Id) -> bool:
    abilities = [rule.origin for rule in game.board.rules(ChangeCost) if isinstance(rule.origin, Static)]
    return any(map(_minds_targets, (*abilities, *game.traits(spell).statics)))


@cache
def _minds_targets(ability: Static) -> bool:
    return any(isinstance(node, Targeting | Targeted) for node in walk(ability))


def favouring_colors(card: Card, cost: ManaCost, wallet: mana.Wallet) -> ManaCost:
    """For a spell that asks which colours were spent on it: the cost narrowed to spend them, as far as can be."""
    # Where the pool alone can pay, the player has chosen the colours by hand.
    sources = () if solve(cost, wallet.pool, ()) else wallet.yields
    marks = {node.mark for node in walk(card.spell_effect) if isinstance(node, Marked)}
    for color in (color for color in COLOR_NAMES if f"{{{color}}}" in marks and color not in cost.pips):
        hybrid = next((place for place, pip in enumerate(cost.pips) if color in pip), None)
        if hybrid is None:
            narrowed = ManaCost(cost.generic - 1, (*cost.pips, color))
        else:
            narrowed = ManaCost(cost.generic, (*cost.pips[:hybrid], color, *cost.pips[hybrid + 1 :]))
        if narrowed.generic >= 0 and solve(narrowed, wallet.pool, sources):
            cost = narrowed
    return cost


def least_missed(game: Game, price: Price, context: Context, wallet: mana.Wallet) -> Ids:
    """The creatures to tap for a cost that would take the least mana out of reach."""
    making_mana = {source.permanent for source in wallet.sources}
    tapped: list[Id] = []
    for cost in price.others:
        if isinstance(cost, e.Tap) and isinstance(cost.what, Choice):
            options = sorted(present(game, cost.what.among, context), key=lambda thing: thing in making_mana)
            tapped += options[: amount(game, cost.what.count or 0, context)]
    return tuple(tapped)


def can_pay_others(game: Game, price: Price, context: Context) -> bool:
    return all(is_possible(game, cost, context) for cost in price.others)


def pay(game: Game, price: Price, context: Context, purpose: mana.Purpose = None) -> Steps[str | None]:
    """Gives the mana spent. None if it turns out that it cannot be paid; the caller then puts everything back."""
    # The ability's own words follow only what was chosen to pay (400.7j), so the payment has a context of its own.
    paying = context.fork()
    # Creatures to be tapped are chosen first, lest they be tapped for mana.
    taps = tuple(cost for cost in price.others if isinstance(cost, e.Tap))
    if not (yield from _pay_others(game, taps, paying)):
        return None
    spent: str | None = ""
    if price.mana.value:
        spent = yield from mana.pay(game, context.controller, price.mana, price.spared(context.source), purpose)
    if spent is None or not (
        yield from _pay_others(game, tuple(each for each in price.others if each not in taps), paying)
    ):
        return None
    if Memo.CHOSEN in paying.memos:
        paid = context.memos[Memo.PAID] = paying.memos[Memo.CHOSEN]
        context.moved.update({old: new for old, new in paying.moved.items() if old in paid and old != context.source})
    return spent


def _pay_others(game: Game, costs: tuple[Effect, ...], context: Context) -> Steps[bool]:
    for cost in costs:
        if not is_possible(game, cost, context):
            return False
        yield from run(game, cost, context)
    return True
