"""Playing lands (305), casting spells (601) and activating abilities (602)."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.abilities.definitions import Card
from game.abilities.effects import Effect
from game.abilities.targets import modal_part
from game.abilities.terms import BASIC_LAND_MANA, LOYALTY, Cause, Happening, Step, Zone
from game.engine import costs, special_actions
from game.engine.contexts import all_targets
from game.engine.decisions import (
    AS_BACK,
    AS_BASIC_LAND,
    Action,
    Confirm,
    Number,
    Option,
    Steps,
    Why,
    ask_number,
    ask_option,
)
from game.engine.events import perform
from game.engine.game import Game
from game.engine.helped_payment import convoke, delve
from game.engine.instructions import run
from game.engine.legality import affordability, values_of_spells_x, values_of_x
from game.engine.mana import Wallet, plan_payment
from game.engine.outcomes import move
from game.engine.permissions import record_activation
from game.engine.state import Arrival, Context, Event, Id, Ids
from game.engine.targeting import choose_modes, choose_targets, has_enough_targets
from game.engine.ways import Way, as_spell, ways_to_cast


def play_land(game: Game, action: Action) -> Steps[None]:
    face = game.real_card(action.card).back if action.way == AS_BACK else None
    if action.way == AS_BASIC_LAND:
        face = _random_basic_land(game, game.traits(action.card).colors)
    event = move(game, action.card, Zone.BATTLEFIELD, Cause.PLAY)
    yield from perform(game, [replace(event, player=action.player, face=face)])


def _random_basic_land(game: Game, colors: str) -> Card:
    basics = [card for card in game.pool if "Basic" in card.supertypes]
    fitting = {subtype for subtype, color in BASIC_LAND_MANA.items() if color in colors}
    return game.chance().choice([card for card in basics if fitting.intersection(card.subtypes)])


def cast(game: Game, player: Id, card: Id, way: Way) -> Steps[bool]:
    return _or_put_back(game, _cast(game, player, card, way))


def activate(game: Game, action: Action) -> Steps[bool]:
    return _or_put_back(game, _activate(game, action))


def _or_put_back(game: Game, attempt: Steps[bool]) -> Steps[bool]:
    """601.2: what cannot be completed is undone."""
    before, log_length = game.state.copy(), len(game.log)
    completed = yield from attempt
    if not completed:
        game.restore(before, log_length)
    return completed


def _cast(game: Game, player: Id, card: Id, way: Way) -> Steps[bool]:
    leaving = move(game, card, Zone.STACK, Cause.CAST)
    moved = yield from perform(game, [replace(leaving, player=player, face=way.face, face_down=way.is_face_down)])
    spell, effect = moved[0].became, way.face.spell_effect
    _mark(game, spell, way.label)
    wallet = Wallet(game, player, purpose=spell)
    context = Context(spell, player)
    price = yield from _choose_modes_and_costs(game, way, context, wallet)
    if price.mana.x_count:
        yield from _choose_x(context, values_of_spells_x(game, effect, price, context, wallet) or [0])
    if not (yield from choose_targets(game, effect, context, affordability(game, spell, price, wallet, way))):
        return False
    game.update(spell, context=context.fork())
    cost = yield from delve(game, costs.total_cost(game, spell, price.mana, context), context, wallet)
    cost = yield from convoke(game, costs.favouring_colors(way.face, cost, wallet), context, wallet)
    spent = yield from costs.pay(game, price._replace(mana=cost), context, spell)
    if spent is None:
        return False
    arrival = game.object(spell).arrival
    arrival = replace(
        arrival,
        x=context.x,
        marks=(*arrival.marks, *(f"{{{color}}}" for color in sorted(set(spent.upper())))),
        mana_spent=len(spent),
        in_main_phase=player in game.active_players and game.state.step in (Step.MAIN1, Step.MAIN2),
    )
    game.update(spell, context=context, arrival=arrival)
    game.state.uses += way.uses
    yield from perform(game, [Event(Happening.CAST, spell, player, amount=context.x, targets=all_targets(context))])
    return True


def _mark(game: Game, spell: Id, *marks: str) -> None:
    if any(marks):
        game.update(spell, arrival=_marked(game, spell, *marks))


def _marked(game: Game, spell: Id, *marks: str) -> Arrival:
    arrival = game.object(spell).arrival
    return replace(arrival, marks=(*arrival.marks, *marks))


def _choose_modes_and_costs(game: Game, way: Way, context: Context, wallet: Wallet) -> Steps[costs.Price]:
    """601.2b. The modes come first, unless their number depends on a cost."""
    spell, effect = context.source, way.face.spell_effect
    modes = choose_modes(game, effect, context, affordability(game, spell, costs.spell_price(way), wallet, way))
    modal = modal_part(effect)
    if modal is None or (modal.any_number_if or modal.all_if) is None:
        yield from modes
    optional, marks = yield from _choose_optional_costs(game, way, context, wallet)
    _mark(game, spell, *marks)
    yield from modes
    return costs.spell_price(way, optional)


def _choose_optional_costs(
    game: Game, way: Way, context: Context, wallet: Wallet
) -> Steps[tuple[tuple[Effect, ...], tuple[str, ...]]]:
    """601.2b. Gives the costs to be paid, and their labels."""
    player, spell = context.controller, context.source
    chosen: tuple[Effect, ...] = ()
    labels: tuple[str, ...] = ()

    def can_add(more: tuple[Effect, ...]) -> bool:
        price = costs.spell_price(way, chosen + more)
        left = Wallet(game, player, costs.least_missed(game, price, context, wallet), spell)
        affordable = left.can_pay(costs.changed_cost(game, spell, price.mana, context))
        return affordable and costs.can_pay_others(game, price, context)

    def has_targets(*more: str) -> bool:
        with game.imagining(spell, arrival=_marked(game, spell, *labels, *more)):
            return has_enough_targets(game, way.face.spell_effect, context)

    for option in way.face.optional_costs:
        cost = option.cost
        if not (has_targets(option.label) and can_add((cost,))):
            continue
        # Where there is nothing to target without it, there is nothing to ask.
        if not has_targets() or (yield Confirm(why=Why.EXTRA_COST, player=player, source=spell, effect=cost)):
            most = 1
            while option.repeats and can_add((cost,) * (most + 1)):
                most += 1
            question = Number(why=Why.EXTRA_COST, player=player, source=spell, effect=cost, lowest=1, highest=most)
            times = yield from ask_number(question)
            chosen += (cost,) * times
            labels += (option.label,) * times
    return chosen, labels


def _activate(game: Game, action: Action) -> Steps[bool]:
    player, source = action.player, action.card
    ability = game.traits(source).activated[action.way]
    context = Context(source, player, ability=action.way)
    price = costs.activation_price(game, ability, context)
    record_activation(game, source, action.way)
    if ability.mana_added:  # 605.3b
        if (yield from costs.pay(game, price, context)) is None:
            return False
        context.by_tapping = ability.taps
        yield from run(game, ability.effect, context)
        return True
    stacked = game.create(game.traits(source), player, Zone.STACK, ability=ability, context=context.fork())
    yield from choose_modes(game, ability.effect, context)
    if price.mana.x_count:
        yield from _choose_x(context, values_of_x(game, ability, context, Wallet(game, player)))
    if not (yield from choose_targets(game, ability.effect, context)):
        return False
    game.update(stacked, context=context.fork())
    if (yield from costs.pay(game, price._replace(mana=price.mana.with_x(context.x)), context)) is None:
        return False
    game.update(stacked, context=context)
    detail = LOYALTY if ability.is_loyalty else ability.label
    event = Event(Happening.ACTIVATE, stacked, player, source, context.x, detail=detail, targets=all_targets(context))
    yield from perform(game, [replace(event, cause=Cause.CYCLE) if "cycling" in detail.lower() else event])  # 702.29f
    return True


def _choose_x(context: Context, values: Sequence[int]) -> Steps[None]:
    player, source = context.controller, context.source
    if len(values) == values[-1] - values[0] + 1:
        context.x = yield from ask_number(
            Number(why=Why.X, player=player, source=source, lowest=values[0], highest=values[-1])
        )
    else:
        question = Option(why=Why.X, player=player, source=source, options=tuple(map(str, values)))
        context.x = int((yield from ask_option(question)))


def planned_taps(game: Game, action: Action) -> Ids:
    """What automatic payment would tap for an action, before X and targets."""
    player, card = action.player, action.card
    if action.kind == "cast":
        way = ways_to_cast(game, player, card)[action.way]
        with as_spell(game, player, card, way):
            cost = costs.changed_cost(game, card, costs.spell_price(way).mana, Context(card, player))
            plan = plan_payment(game, player, cost, purpose=card)
    elif action.kind == "activate":
        price = costs.activation_price(game, game.traits(card).activated[action.way], Context(card, player))
        plan = plan_payment(game, player, price.mana.with_x(0), price.spared(card))
    elif action.kind in special_actions.KINDS:
        cost = special_actions.price(game, action).mana
        plan = plan_payment(game, player, cost, purpose=special_actions.purpose(action))
    else:
        return ()
    return tuple(permanent for permanent, _way in plan or ())
