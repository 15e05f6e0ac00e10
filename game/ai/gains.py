"""What casting a spell, activating an ability or turning a creature up would gain, less what it costs besides mana."""

from collections.abc import Iterable
from functools import lru_cache

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Activated, Card, OptionalCost, Suspend, Triggered
from game.abilities.effects import Effect
from game.abilities.mana import ManaCost
from game.abilities.node import walk
from game.abilities.targets import target_slots
from game.abilities.terms import Keyword, Step, Zone
from game.ai.appraisal import Appraiser
from game.ai.card_worth import (
    CACHE_SIZE,
    CARD,
    POWER,
    TOUGHNESS,
    card_worth,
    fresh_worth,
    holds_node,
    is_unlocking,
    is_unmasking,
    is_useless,
    permanent_worth,
    shrinks,
    usual_worth,
)
from game.ai.copying import copy_gains, is_second_legend
from game.ai.fights import combat_gain, fighter, is_in_combat
from game.ai.situation import Situation
from game.engine import costs, special_actions
from game.engine.decisions import Action
from game.engine.payment import solve
from game.engine.selection import amount
from game.engine.state import Context, Id
from game.engine.targeting import legal_targets
from game.engine.ways import Way, as_spell

# What could as well be done later must gain this much more to be done in our main phase.
PATIENCE = 4.0
# A spell is kept until it gains this share of what it usually does, and never spent for less than the least.
KEEPING_SHARE, LEAST_KEEPING = 0.7, 2.5
# One that only finds more cards gets no better by waiting.
CARD_FLOW_KEEPING = 1.0
# A sweeper, a fog or a way back from the graveyard is kept for a moment that is worth this much.
BIG_MOMENT = 5.5
MOST_PER_VICTIM = 8.0
# An answer to these alone may find no better use later.
SELDOM_MET = {"Artifact", "Enchantment"}
# Early in the game, another source of mana is worth this much more.
RAMP, RAMP_UNTIL_LANDS = 3.0, 5


def cost_worth(appraiser: Appraiser, others: Iterable[Effect], context: Context) -> float:
    worths = ((cost, appraiser.worth(cost, context)) for cost in others)
    return sum(worth if isinstance(cost, e.Loyalty | e.RemoveCounters) else -abs(worth) for cost, worth in worths)


def tapping_pain(situation: Situation, mana: ManaCost) -> float:
    """What paying costs while lands hurt whoever taps them, at worst."""
    rules = situation.game.board.rules(c.ExtraMana)
    hurts = sum(isinstance(rule.change.then, e.Damage) for rule in rules)
    return situation.loss(situation.player, hurts * mana.value) if hurts else 0.0


def activation_gain(appraiser: Appraiser, ability: Activated, context: Context) -> float:
    others = costs.price_of(ability.costs).others
    gain = appraiser.best(ability.effect, context) + cost_worth(appraiser, others, context)
    if ability.zone is Zone.HAND:  # such as what cycling it triggers
        triggers = appraiser.game.traits(context.source).triggers
        gain += _triggers_gain(appraiser, (each for each in triggers if each.zone is Zone.HAND), context)
    return gain


def _triggers_gain(appraiser: Appraiser, triggers: Iterable[Triggered], context: Context) -> float:
    return sum(max(0.0, appraiser.best(each.effect, context)) for each in triggers)


def special_gain(appraiser: Appraiser, action: Action) -> float:
    game, context = appraiser.game, Context(action.card, action.player)
    card = game.real_card(action.card)
    if action.kind == "turn up":
        gain = _turning_gain(appraiser, context)
    elif action.kind == "unlock":
        gain = _door_gain(appraiser, game.traits(action.card).halves[action.way], context)
    else:
        is_far_off = card.mana_cost.value > appraiser.situation.wallet.most + 1
        gain = card_worth(card) / card.having(Suspend)[0].count * is_far_off
    return gain + cost_worth(appraiser, special_actions.price(game, action).others, context)


def _door_gain(appraiser: Appraiser, door: Card, context: Context) -> float:
    """A door that does nothing but trigger as it opens waits until that does some good."""
    openings = [each for each in door.triggers if is_unlocking(each)]
    gain = _triggers_gain(appraiser, openings, context)
    return gain + (fresh_worth(door) if len(openings) < len(door.abilities) else -LEAST_KEEPING)


def _turning_gain(appraiser: Appraiser, context: Context) -> float:
    situation, game, thing = appraiser.situation, appraiser.game, context.source
    card = game.real_card(thing)
    gain = permanent_worth(card) - permanent_worth(game.object(thing).card)
    gain += _triggers_gain(appraiser, filter(is_unmasking, card.triggers), context)
    if situation.step is Step.BLOCKERS and is_in_combat(situation, thing):
        gain += combat_gain(situation, thing, fighter(situation, thing, card))
    return gain


def spell_mana(situation: Situation, way: Way, optional: tuple[Effect, ...], context: Context) -> ManaCost:
    game, spell = situation.game, context.source
    with as_spell(game, context.controller, spell, way):
        return costs.changed_cost(game, spell, costs.spell_price(way, optional).mana, context)


def spell_gain(appraiser: Appraiser, way: Way, context: Context) -> float:
    situation, game, card = appraiser.situation, appraiser.game, way.face
    if isinstance(card.spell_effect, e.AddMana):
        return _ritual_gain(appraiser, card, card.spell_effect, context)
    if not card.is_permanent:
        return appraiser.best(card.spell_effect, context)
    if is_useless(card):
        return 0.0
    if "Room" in card.subtypes:
        return _door_gain(appraiser, card, context)
    if (copies := copy_gains(situation, context.source)) is not None:
        return max(copies.values(), default=0.0) - CARD
    if way.is_face_down:
        surprises = (each.effect for each in game.real_card(context.source).triggers if is_unmasking(each))
        return fresh_worth(card) + sum(map(usual_worth, surprises)) / 2
    if _is_sacrificed_at_once(way):
        return appraiser.arrival(context) - KEEPING_SHARE * fresh_worth(card)
    permanents = game.permanents(context.controller)
    if is_second_legend(game, card, context.controller):
        return 0.0
    if (card.toughness == 0 or card.defined_size) and card.mana_cost.x_count and context.x < 2:
        return 0.0
    gain = appraiser.best(card.spell_effect, context) if card.enchants else fresh_worth(card) + context.x
    if any(ability.mana_added for ability in card.activated):
        gain += RAMP * (sum(game.is_a(each, "Land") for each in permanents) < RAMP_UNTIL_LANDS)
    if card.power == 0:
        gain += _own_growth(situation, card, context)
    arrival = appraiser.arrival(context)
    if Keyword.FLASH in card.keywords and situation.is_our_turn and not game.stack:
        gain -= PATIENCE
    elif Keyword.FLASH in card.keywords and game.is_in(context.source, Zone.HAND) and game.stack and arrival <= 0:
        return 0.0  # It is no answer to the spell.
    return gain + arrival


def _own_growth(situation: Situation, card: Card, context: Context) -> float:
    """The size that a creature's own ability would give it now."""
    game = situation.game
    own = (each for each in card.statics if each.what == q.This() and each.condition is None)
    sizes = (change for each in own for change in each.changes if isinstance(change, c.ModifySize))
    return sum(
        POWER * amount(game, each.power, context) + TOUGHNESS * amount(game, each.toughness, context) for each in sizes
    )


def _is_sacrificed_at_once(way: Way) -> bool:
    paid_this_way = q.Is(q.This(), q.Marked(way.label))
    return any(each.condition == paid_this_way and isinstance(each.effect, e.Sacrifice) for each in way.face.triggers)


def _ritual_gain(appraiser: Appraiser, ritual: Card, adding: e.AddMana, context: Context) -> float:
    """The best permanent in hand that only this mana would pay for."""
    situation, game, player = appraiser.situation, appraiser.game, context.controller
    wallet, best = situation.wallet, 0.0
    if not situation.is_our_main_phase:
        return best
    for thing in game.zone(Zone.HAND, player):
        way, own = Way(game.traits(thing)), Context(thing, player)
        if not way.face.is_permanent or wallet.can_pay(mana := spell_mana(situation, way, (), own)):
            continue
        if solve(mana.plus(ritual.mana_cost), wallet.pool + "".join(adding.options[:1]), wallet.yields):
            best = max(best, spell_gain(appraiser, way, own))
    return best


def kicked_gain(situation: Situation, way: Way, option: OptionalCost, context: Context) -> float:
    return spell_gain(Appraiser(situation, marks=(option.label,)), way, context)


def pays_extra(situation: Situation, spell: Id, cost: Effect | None) -> bool:
    """Whether to pay an optional cost of the spell that we are casting."""
    way, context = Way(situation.game.traits(spell)), Context(spell, situation.player)
    option = next(each for each in way.face.optional_costs if each.cost == cost)
    if isinstance(cost, e.PayMana):
        return kicked_gain(situation, way, option, context) >= spell_gain(Appraiser(situation), way, context)
    # Such a cost buys a copy, which needs a victim of its own.
    targets = (slot.target for slot in target_slots(way.face.spell_effect))
    victims = (each for target in targets for each in legal_targets(situation.game, target, context))
    return sum(not situation.is_ours(each) for each in victims) > 1


def keeping_worth(situation: Situation, spell: Id, card: Card) -> float:
    """What we give up by not having the card for later."""
    if not situation.game.is_in(spell, Zone.HAND) or (card.is_permanent and not card.enchants):
        return 0.0
    if card.enchants:
        changes = (change for ability in card.statics for change in ability.changes)
        return KEEPING_SHARE * sum(usual_worth(each) for each in changes if not isinstance(each, c.Replace))
    worth = _usual_keeping(card)
    return worth / 2 if situation.has_too_many_cards else worth


@lru_cache(CACHE_SIZE)
def _usual_keeping(card: Card) -> float:
    effect = card.spell_effect
    removes = holds_node(effect, (e.Damage, e.Destroy, e.Move, c.YouControl))
    if holds_node(effect, (e.Draw, e.Search, e.Surveil)) and not holds_node(
        effect, (e.Damage, e.Destroy, e.Apply, e.Modal)
    ):
        return CARD_FLOW_KEEPING
    if holds_node(effect, e.Draw) and card.additional_costs and not target_slots(effect):
        return CARD_FLOW_KEEPING  # Its price is counted apart.
    kinds = {node.word for node in walk(effect) if isinstance(node, q.HasType)}
    removes &= not (kinds and kinds <= SELDOM_MET)
    victims = max((slot.target.fewest for slot in target_slots(effect)), default=0)
    usual = min(usual_worth(effect), MOST_PER_VICTIM) * victims * removes
    sweeps = not target_slots(effect) and (holds_node(effect, (e.Damage, e.Destroy, c.Prevent)) or shrinks(effect))
    revives = any(
        isinstance(node, e.Move) and isinstance(node.what, q.Target) and node.to is Zone.BATTLEFIELD
        for node in walk(effect)
    )
    return max(LEAST_KEEPING + CARD * card.mana_cost.x_count, KEEPING_SHARE * usual, BIG_MOMENT * (sweeps or revives))
