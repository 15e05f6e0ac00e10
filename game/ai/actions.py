"""What to do with priority."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Card
from game.abilities.effects import Effect
from game.abilities.mana import ManaCost
from game.abilities.node import walk
from game.abilities.targets import target_slots
from game.abilities.terms import Happening, Keyword, Step, Zone
from game.ai.appraisal import Appraiser
from game.ai.card_worth import CACHE_SIZE, CARD, fresh_worth, holds_node, is_arrival, means_lands, usual_worth
from game.ai.lands import choose_land
from game.ai.situation import Situation
from game.engine import costs
from game.engine.decisions import PASS, Action
from game.engine.permissions import HAND_SIZE
from game.engine.selection import all_targets, holds
from game.engine.state import Context, Id
from game.engine.ways import ways_to_cast

LEAST_GAIN = 0.2
# What could as well be done later must gain this much more to be done in our main phase.
PATIENCE = 4.0
# A spell is kept until it gains this share of what it usually does, and never spent for less than the least.
KEEPING_SHARE, LEAST_KEEPING = 0.7, 2.5
MOST_PER_VICTIM = 8.0
# Early in the game, another source of mana is worth this much more.
RAMP, RAMP_UNTIL_LANDS = 3.0, 5
# How often one object's abilities are activated in a turn, with a mana cost and without. This ends every loop.
MOST_PAID_USES, MOST_FREE_USES = 12, 3
PLANNED_AT_ONCE = 6
OUR_MOMENTS = (Step.MAIN1, Step.COMBAT, Step.BLOCKERS, Step.MAIN2)
THEIR_MOMENTS = (Step.COMBAT, Step.ATTACKERS, Step.BLOCKERS, Step.END)
MAIN_PHASES = (Step.MAIN1, Step.MAIN2)


class Candidate(NamedTuple):
    gain: float
    mana: ManaCost
    action: Action


def choose_action(situation: Situation, actions: Sequence[Action]) -> Action:
    game = situation.game
    if not game.stack and situation.step not in (OUR_MOMENTS if situation.is_our_turn else THEIR_MOMENTS):
        return PASS
    plays = [action for action in actions if action.kind == "play"]
    if plays and not any(_wants_lands(game.traits(action.card)) for action in actions if action.kind == "cast"):
        return choose_land(situation, plays)
    distinct: dict[object, Action] = {}
    for action in actions:
        if action.kind in ("cast", "activate") and _is_its_moment(situation, action):
            distinct.setdefault((game.traits(action.card), action.way) if action.kind == "cast" else action, action)
    appraiser = Appraiser(situation)
    candidates = [_appraise(appraiser, action) for action in distinct.values()]
    best = _first_of_best_plan(situation, [each for each in candidates if each.gain > LEAST_GAIN])
    if plays and not (best.kind == "cast" and _wants_lands(game.traits(best.card))):
        return choose_land(situation, plays)
    return best


@lru_cache(CACHE_SIZE)
def _wants_lands(card: Card) -> bool:
    """Whether it is better on the battlefield before the turn's land."""
    return any(
        event.destination is Zone.BATTLEFIELD and event.subject is not None and means_lands(event.subject)
        for trigger in card.triggers
        for event in trigger.events
    )


# When.


def _effect_of(situation: Situation, action: Action) -> Effect:
    card = situation.game.traits(action.card)
    if action.kind == "activate":
        return card.activated[action.way].effect
    return next((each.effect for each in card.triggers if is_arrival(each)), card.spell_effect)


def _can_wait(situation: Situation, action: Action) -> bool:
    card = situation.game.traits(action.card)
    if action.kind == "activate":
        return not card.activated[action.way].as_sorcery
    return "Instant" in card.types


@lru_cache(CACHE_SIZE)
def _is_trick(effect: Effect) -> bool:
    """Whether it is for winning a fight or saving a creature."""
    return any(
        isinstance(node, e.Regenerate)
        or (
            isinstance(node, e.Apply)
            and node.duration is c.Until.END_OF_TURN
            and not holds_node(node, (c.Cannot, c.Must, c.YouControl, c.AddTypes, c.Can))
            and c.Grant(Keyword.FLYING) not in node.changes
        )
        for node in walk(effect)
    )


@lru_cache(CACHE_SIZE)
def _targets_spells(effect: Effect) -> bool:
    return any(node in (q.HasStatus(q.Status.SPELL), q.InZone(Zone.STACK)) for node in walk(effect))


def _is_its_moment(situation: Situation, action: Action) -> bool:
    game, effect = situation.game, _effect_of(situation, action)
    if game.stack:
        top = game.stack[-1]
        if _targets_spells(effect):
            return game.object(top).ability is None
        aims_at_us = any(map(situation.is_ours, all_targets(game.object(top).context)))
        return _is_trick(effect) and aims_at_us and not situation.is_ours(top)
    if _can_wait(situation, action):
        return not _is_trick(effect) or situation.step is Step.BLOCKERS or _shrinks(effect)
    if situation.step not in MAIN_PHASES:
        return not situation.is_our_turn and situation.step in (Step.ATTACKERS, Step.END)
    return not _is_better_after_combat(situation, action)


def _shrinks(effect: Effect) -> bool:
    sizes = (node.toughness for node in walk(effect) if isinstance(node, c.ModifySize))
    return holds_node(effect, q.Target) and any(isinstance(size, int) and size < 0 for size in sizes)


def _is_better_after_combat(situation: Situation, action: Action) -> bool:
    """Whether it looks back over the turn for something that our attack may bring about. Floating mana cannot wait."""
    game = situation.game
    if action.kind != "cast" or not situation.ready_attackers or situation.wallet.pool:
        return False
    conditions = (ability.condition for ability in game.traits(action.card).statics if ability.condition)
    context = Context(action.card, action.player)
    return any(holds_node(each, q.Occurrences) and not holds(game, each, context) for each in conditions)


# How good.


def _appraise(appraiser: Appraiser, action: Action) -> Candidate:
    situation, game = appraiser.situation, appraiser.game
    card, context = game.traits(action.card), Context(action.card, action.player)
    if action.kind == "cast":
        price = costs.spell_price(ways_to_cast(game, action.player, action.card)[action.way])
        with game.imagining(action.card, zone=Zone.STACK, controller=action.player):
            mana = costs.changed_cost(game, action.card, price.mana, context)
    else:
        price = costs.price_of(card.activated[action.way].costs)
        mana = price.mana.with_x(0)
    if price.mana.x_count:
        context.x = max(0, situation.wallet.most - mana.value) // price.mana.x_count
        mana = mana.plus(ManaCost(context.x * price.mana.x_count))
    if action.kind == "cast":
        gain = spell_gain(appraiser, action.card, context) - _keeping_worth(situation, action.card)
    elif _uses(situation, action.card) < (MOST_PAID_USES if mana.value else MOST_FREE_USES):
        gain = appraiser.best(card.activated[action.way].effect, context)
    else:
        return Candidate(0.0, mana, action)
    for cost in price.others:
        worth = appraiser.worth(cost, context)
        gain += worth if isinstance(cost, e.Loyalty) else -abs(worth)
    if _can_wait(situation, action) and not _is_last_chance(situation, action):
        gain -= PATIENCE
    return Candidate(gain, mana, action)


def _uses(situation: Situation, source: Id) -> int:
    return sum(event.kind is Happening.ACTIVATE and event.source == source for event in situation.game.state.history)


def _is_last_chance(situation: Situation, action: Action) -> bool:
    """Whether waiting for the opponent's end step would waste it."""
    game, step, effect = situation.game, situation.step, _effect_of(situation, action)
    if game.stack or situation.wallet.pool or (step is Step.END and not situation.is_our_turn):
        return True
    if step in MAIN_PHASES:
        in_hand = game.is_in(action.card, Zone.HAND)
        overflows = step is Step.MAIN2 and in_hand and _has_too_many_cards(situation)
        return overflows or (action.kind == "cast" and not in_hand) or holds_node(effect, q.Occurrences)
    if step is Step.COMBAT:
        return action.kind == "activate" and holds_node(effect, (e.Tap, e.Apply))
    return holds_node(effect, (e.Apply, e.Regenerate, e.Untap, e.Damage, e.Destroy))


def _has_too_many_cards(situation: Situation) -> bool:
    return len(situation.game.zone(Zone.HAND, situation.player)) > HAND_SIZE


def spell_gain(appraiser: Appraiser, spell: Id, context: Context) -> float:
    situation, game = appraiser.situation, appraiser.game
    card, player = game.traits(spell), context.controller
    if not card.is_permanent:
        return appraiser.best(card.spell_effect, context)
    permanents = game.permanents(player)
    if "Legendary" in card.supertypes and any(game.name(each) == card.name for each in permanents):
        return 0.0
    gain = appraiser.best(card.spell_effect, context) if card.enchants else fresh_worth(card) + context.x
    if any(ability.mana_added for ability in card.activated):
        gain += RAMP * (sum(game.is_a(each, "Land") for each in permanents) < RAMP_UNTIL_LANDS)
    if Keyword.FLASH in card.keywords and situation.is_our_turn and not game.stack:
        gain -= PATIENCE
    return gain + appraiser.arrival(spell, player)


def _keeping_worth(situation: Situation, spell: Id) -> float:
    """What we give up by not having the card for later."""
    game = situation.game
    card = game.traits(spell)
    if not game.is_in(spell, Zone.HAND) or (card.is_permanent and not card.enchants):
        return 0.0
    if card.enchants:
        return KEEPING_SHARE * sum(usual_worth(change) for ability in card.statics for change in ability.changes)
    effect = card.spell_effect
    removes = holds_node(effect, (e.Damage, e.Destroy, e.Move, c.YouControl))
    victims = max((slot.target.fewest for slot in target_slots(effect)), default=0)
    usual = min(usual_worth(effect), MOST_PER_VICTIM) * victims * removes
    worth = max(LEAST_KEEPING + CARD * card.mana_cost.x_count, KEEPING_SHARE * usual)
    return worth / 2 if _has_too_many_cards(situation) else worth


def _first_of_best_plan(situation: Situation, candidates: list[Candidate]) -> Action:
    """Finds the set of actions that gains most with the mana at hand. Of those, sources of mana go first."""
    candidates = sorted(candidates, key=lambda each: -each.gain)[:PLANNED_AT_ONCE]
    if len(candidates) < 2:
        return candidates[0].action if candidates else PASS
    best, most_gain = candidates[:1], candidates[0].gain
    for size in range(2, len(candidates) + 1):
        for plan in combinations(candidates, size):
            gain = sum(each.gain for each in plan)
            if gain > most_gain and len({each.action.card for each in plan}) == size:
                mana = ManaCost(sum(each.mana.generic for each in plan), sum((each.mana.pips for each in plan), ()))
                if situation.wallet.can_pay(mana):
                    best, most_gain = list(plan), gain
    traits = situation.game.traits
    return max(best, key=lambda each: any(ability.mana_added for ability in traits(each.action.card).activated)).action
