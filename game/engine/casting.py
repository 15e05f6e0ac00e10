"""Playing lands (305), casting spells (601) and activating abilities (602)."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.mana import ManaCost
from game.abilities.terms import LOYALTY, Cause, Happening, Zone
from game.engine import costs
from game.engine.decisions import Action, Number, Steps, Why, ask_number
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.legality import affordability
from game.engine.mana import Wallet, plan_payment
from game.engine.outcomes import move
from game.engine.selection import all_targets
from game.engine.state import Context, Event, Ids
from game.engine.targeting import choose_modes, choose_targets


def play_land(game: Game, action: Action) -> Steps[None]:
    yield from perform(game, [replace(move(game, action.card, Zone.BATTLEFIELD, Cause.PLAY), player=action.player)])


def cast(game: Game, action: Action, *, free: bool = False) -> Steps[None]:
    yield from _or_put_back(game, _cast(game, action, free))


def activate(game: Game, action: Action) -> Steps[None]:
    yield from _or_put_back(game, _activate(game, action))


def _or_put_back(game: Game, attempt: Steps[bool]) -> Steps[None]:
    """601.2: what cannot be completed is undone."""
    before, log_length = game.state.copy(), len(game.log)
    if not (yield from attempt):
        game.restore(before, log_length)


def _cast(game: Game, action: Action, free: bool) -> Steps[bool]:
    player = action.player
    moved = yield from perform(game, [replace(move(game, action.card, Zone.STACK, Cause.CAST), player=player)])
    spell = moved[0].became
    effect = game.traits(spell).spell_effect
    price = costs.spell_price(game, spell, action.way, free=free)
    wallet = Wallet(game, player)
    affordable = affordability(game, spell, price, wallet)
    context = Context(spell, player)

    def total(x: int) -> ManaCost:
        return costs.changed_cost(game, spell, price.mana, replace(context, x=x))

    yield from choose_modes(game, effect, context, affordable)
    if price.mana.x_count:
        yield from _choose_x(context, lambda x: wallet.can_pay(total(x)))
    if not (yield from choose_targets(game, effect, context, affordable)):
        return False
    game.update(spell, context=context)
    if not (yield from costs.pay(game, price._replace(mana=total(context.x)), context)):
        return False
    yield from perform(game, [Event(Happening.CAST, spell, player, amount=context.x, targets=all_targets(context))])
    return True


def _activate(game: Game, action: Action) -> Steps[bool]:
    player, source = action.player, action.card
    ability = game.traits(source).activated[action.way]
    price = costs.price_of(ability.costs)
    context = Context(source, player)
    if ability.mana_added:  # 605.3b
        paid = yield from costs.pay(game, price, context)
        if paid:
            yield from run(game, ability.effect, context)
        return paid
    stacked = game.create(game.traits(source), player, Zone.STACK, ability=ability, context=context.fork())
    yield from choose_modes(game, ability.effect, context)
    if price.mana.x_count:
        wallet = Wallet(game, player, price.spared(source))
        yield from _choose_x(context, lambda x: wallet.can_pay(price.mana.with_x(x)))
    if not (yield from choose_targets(game, ability.effect, context)):
        return False
    game.update(stacked, context=context)
    if not (yield from costs.pay(game, price._replace(mana=price.mana.with_x(context.x)), context)):
        return False
    detail = LOYALTY if ability.is_loyalty else ""
    yield from perform(
        game, [Event(Happening.ACTIVATE, stacked, player, source, detail=detail, targets=all_targets(context))]
    )
    return True


def _choose_x(context: Context, can_pay: Callable[[int], bool]) -> Steps[None]:
    highest = 0
    while can_pay(highest + 1):
        highest += 1
    question = Number(why=Why.X, player=context.controller, source=context.source, lowest=0, highest=highest)
    context.x = yield from ask_number(question)


def planned_taps(game: Game, action: Action) -> Ids:
    """What automatic payment would tap for an action, before X and targets."""
    if action.kind == "cast":
        price = costs.spell_price(game, action.card, action.way)
        with game.imagining(action.card, zone=Zone.STACK, controller=action.player):
            cost = costs.changed_cost(game, action.card, price.mana, Context(action.card, action.player))
    elif action.kind == "activate":
        price = costs.price_of(game.traits(action.card).activated[action.way].costs)
        cost = price.mana.with_x(0)
    else:
        return ()
    plan = plan_payment(game, action.player, cost, price.spared(action.card))
    return tuple(permanent for permanent, _way in plan or ())
