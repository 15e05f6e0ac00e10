"""When an action is worth thinking about, and whether it could as well be left for later."""

from functools import lru_cache

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Card
from game.abilities.effects import Effect
from game.abilities.node import walk
from game.abilities.terms import Keyword, Step, Zone
from game.ai.card_worth import CACHE_SIZE, holds_node, is_arrival, is_unmasking, shrinks
from game.ai.fights import is_in_combat
from game.ai.situation import MAIN_PHASES, Situation
from game.engine.contexts import all_targets
from game.engine.decisions import Action
from game.engine.legality import has_land_play
from game.engine.selection import holds
from game.engine.state import Context
from game.engine.ways import ways_to_cast


def face_of(situation: Situation, action: Action) -> Card:
    game = situation.game
    if action.kind == "cast":
        return ways_to_cast(game, action.player, action.card)[action.way].face
    return game.traits(action.card)


def _effect_of(situation: Situation, action: Action) -> Effect:
    card = face_of(situation, action)
    if action.kind == "activate":
        return card.activated[action.way].effect
    return next((each.effect for each in card.triggers if is_arrival(each)), card.spell_effect)


def can_wait(situation: Situation, action: Action) -> bool:
    card = face_of(situation, action)
    if action.kind == "activate":
        return not card.activated[action.way].as_sorcery
    return "Instant" in card.types


@lru_cache(CACHE_SIZE)
def _is_trick(effect: Effect) -> bool:
    """Whether it is for winning a fight or saving a creature."""
    return any(
        isinstance(node, e.Regenerate | e.RemoveFromCombat)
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
    spells = (q.HasStatus(q.Status.SPELL), q.InZone(Zone.STACK))
    return any(part in spells for node in walk(effect) if isinstance(node, q.Target) for part in walk(node))


def _counters_when_unmasked(card: Card) -> bool:
    return any(is_unmasking(each) and holds_node(each.effect, e.CounterSpell) for each in card.triggers)


def is_its_moment(situation: Situation, action: Action) -> bool:
    game, effect = situation.game, _effect_of(situation, action)
    if action.kind == "turn up" and _counters_when_unmasked(game.real_card(action.card)):
        return (
            bool(game.stack) and game.object(game.stack[-1]).ability is None and not situation.is_ours(game.stack[-1])
        )
    if action.kind == "turn up":
        return not game.stack and situation.step in (*MAIN_PHASES, Step.BLOCKERS, Step.END)
    if action.kind in ("unlock", "suspend"):
        return situation.is_our_main_phase
    if game.stack:
        top = game.stack[-1]
        if _targets_spells(effect):
            return game.object(top).ability is None
        if action.kind == "activate" and action.card in situation.doomed:
            return True
        aims_at_us = any(map(situation.is_ours, all_targets(game.object(top).context)))
        return _is_trick(effect) and aims_at_us and not situation.is_ours(top)
    if situation.step is Step.COMBAT and not situation.is_our_turn and action.kind == "cast":
        return False  # It is as good once the attack is known.
    if can_wait(situation, action):
        return not _is_trick(effect) or situation.step is Step.BLOCKERS or shrinks(effect)
    if situation.step not in MAIN_PHASES:
        return not situation.is_our_turn and situation.step in (Step.ATTACKERS, Step.END)
    return not _is_better_after_combat(situation, action)


def _is_better_after_combat(situation: Situation, action: Action) -> bool:
    """Whether it looks back over the turn for something that our attack may bring about. Floating mana cannot wait."""
    game = situation.game
    if action.kind != "cast" or not situation.ready_attackers or situation.wallet.pool:
        return False
    conditions = (ability.condition for ability in game.traits(action.card).statics if ability.condition)
    context = Context(action.card, action.player)
    return any(holds_node(each, q.Occurrences) and not holds(game, each, context) for each in conditions)


def is_last_chance(situation: Situation, action: Action) -> bool:
    """Whether waiting for the opponent's end step would waste it."""
    game, step, effect = situation.game, situation.step, _effect_of(situation, action)
    if game.stack or situation.wallet.pool or (step is Step.END and not situation.is_our_turn):
        return True
    if step in MAIN_PHASES:
        in_hand = game.is_in(action.card, Zone.HAND)
        overflows = step is Step.MAIN2 and in_hand and situation.has_too_many_cards
        is_for_this_turn = holds_node(effect, (q.Occurrences, e.AddMana, c.Can))
        if in_hand and _looks_for_a_land_to_play(situation, effect):
            return True
        return overflows or (action.kind == "cast" and not in_hand) or is_for_this_turn
    if step is Step.COMBAT:
        return action.kind == "activate" and holds_node(effect, (e.Tap, e.Apply, e.Delay))
    if step is Step.BLOCKERS and action.kind == "activate" and is_in_combat(situation, action.card):
        return True  # It may be about to die.
    return holds_node(effect, (e.Apply, e.Regenerate, e.Untap, e.Damage, e.Destroy, e.Delay))


def _looks_for_a_land_to_play(situation: Situation, effect: Effect) -> bool:
    game, player = situation.game, situation.player
    has_land = any(game.is_a(each, "Land") for each in game.zone(Zone.HAND, player))
    return holds_node(effect, (e.Search, e.Draw)) and not has_land and has_land_play(game, player)
