"""What a card is worth on its own, whatever the board. A card drawn is 3 points and a plain 2/2 is about 5."""

from functools import lru_cache

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Ability, Activated, Card, Enchant, Protection, Static, Triggered, Unread
from game.abilities.node import Node, walk
from game.abilities.terms import BASIC_LAND_MANA, PLUS_ONE, Happening, Keyword, Zone

CARD = 3.0
BODY, POWER, TOUGHNESS = 1.5, 1.2, 0.6
PER_MANA = 0.8
STATIC_ABILITY = 1.0
MANA_ABILITY = 2.0
ONGOING_SCHEME = 5.0
# How much of an effect's worth an ability that can happen again and again adds to its permanent.
REPEATED = 0.8
GUESSED_AMOUNT = 2
CACHE_SIZE = 8192

# A keyword's worth: flat, and for each point of power.
KEYWORDS = {
    Keyword.DEATHTOUCH: (2.0, 0.0),
    Keyword.DEFENDER: (-0.5, -0.8),
    Keyword.DOUBLE_STRIKE: (0.5, 1.2),
    Keyword.FEAR: (0.3, 0.5),
    Keyword.FIRST_STRIKE: (0.3, 0.3),
    Keyword.FLYING: (0.5, 0.6),
    Keyword.HEXPROOF: (0.5, 0.2),
    Keyword.INDESTRUCTIBLE: (1.5, 0.5),
    Keyword.INFECT: (0.3, 0.4),
    Keyword.LIFELINK: (0.0, 0.5),
    Keyword.MENACE: (0.0, 0.3),
    Keyword.SHADOW: (0.0, 0.5),
    Keyword.TRAMPLE: (0.0, 0.2),
}
OTHER_KEYWORD = (0.3, 0.0)

# What an instruction usually achieves, for each of its `amount` if it has one. Those not listed count for nothing.
USUAL_WORTH: dict[type[Node], float] = {
    e.AddCounters: 1.5,
    e.Apply: 1.0,
    e.CastFree: 5.0,
    e.Damage: 1.7,
    e.Destroy: 8.0,
    e.Discard: 1.0,
    e.Draw: CARD,
    e.ExileUntilGone: 7.0,
    e.Fight: 4.0,
    e.GainLife: 0.4,
    e.LoseLife: 0.5,
    e.Move: 2.0,
    e.PutFaceDown: 5.0,
    e.Sacrifice: 2.0,
    e.Search: 1.0,
    e.Surveil: 0.6,
    e.Tap: 2.0,
    e.TurnFaceUp: 2.0,
    c.AttackCost: 2.0,
    c.MayCast: 2.0,
    c.YouControl: 8.0,
}


@lru_cache(CACHE_SIZE)
def usual_worth(effect: Node) -> float:
    total = 0.0
    for node in walk(effect):
        if isinstance(node, e.Create):
            total += permanent_worth(node.token) * _guess(node.count) if isinstance(node.token, Card) else 2 * CARD
        elif isinstance(node, e.Move) and isinstance(node.what, q.Target) and node.to is Zone.EXILE:
            total += USUAL_WORTH[e.Destroy]
        else:
            total += USUAL_WORTH.get(type(node), 0.0) * _guess(getattr(node, "amount", 1))
    return total


def _guess(amount: q.Amount) -> int:
    return amount if isinstance(amount, int) else GUESSED_AMOUNT


@lru_cache(CACHE_SIZE)
def holds_node(tree: Node, kinds: type[Node] | tuple[type[Node], ...]) -> bool:
    return any(isinstance(node, kinds) for node in walk(tree))


@lru_cache(CACHE_SIZE)
def means_lands(selector: Node) -> bool:
    return any(isinstance(node, q.HasType) and node.word in ("Land", *BASIC_LAND_MANA) for node in walk(selector))


def mana_made(card: Card) -> int:
    """The most that one use of a mana ability adds."""
    return max((each.mana_added.size for each in card.activated if each.mana_added), default=0)


def host_changes(card: Card) -> tuple[c.Change, ...]:
    """What it does to the permanent that it is attached to."""
    return tuple(change for ability in card.statics if ability.what == q.Host() for change in ability.changes)


def is_arrival(trigger: Triggered) -> bool:
    """Whether it triggers when its own permanent enters or its own scheme is set in motion."""
    return any(
        event.subject == q.This() and (event.destination is Zone.BATTLEFIELD or event.kind is Happening.SET_IN_MOTION)
        for event in trigger.events
    )


def is_unlocking(trigger: Triggered) -> bool:
    return any(event.kind is Happening.UNLOCK and event.subject == q.This() for event in trigger.events)


def is_unmasking(trigger: Triggered) -> bool:
    return any(event.kind is Happening.TURN_FACE_UP and event.subject == q.This() for event in trigger.events)


@lru_cache(CACHE_SIZE)
def shrinks(effect: Node) -> bool:
    sizes = (node.toughness for node in walk(effect) if isinstance(node, c.ModifySize))
    return any(isinstance(size, int) and size < 0 for size in sizes)


def is_by_hand(ability: Ability) -> bool:
    """Whether all that it does would have to be carried out by hand, which a computer player never does."""
    if not isinstance(ability, Triggered | Activated):
        return isinstance(ability, Unread)
    steps = ability.effect.effects if isinstance(ability.effect, e.Sequence) else (ability.effect,)
    return bool(steps) and all(isinstance(step, e.ByHand) for step in steps)


@lru_cache(CACHE_SIZE)
def is_useless(card: Card) -> bool:
    """Whether it is a permanent that does nothing, or dies at once, without the lines that are left to its player."""
    if not (card.is_permanent and any(map(is_by_hand, card.abilities))) or "Land" in card.types:
        return False
    if "Creature" not in card.types:
        idle = [each for each in card.activated if isinstance(each.effect, e.Attach)]
        return all(is_by_hand(each) or isinstance(each, Keyword | Enchant) or each in idle for each in card.abilities)
    grows = any(
        holds_node(each, (c.SetSize, c.ModifySize, c.EnterWithCounters, c.EnterAsCopy)) for each in card.statics
    )
    return (card.toughness or 0) <= 0 and not grows


def _ability_worth(ability: Ability, power: int) -> float:
    if is_by_hand(ability):
        return 0.0
    match ability:
        case Keyword():
            flat, per_power = KEYWORDS.get(ability, OTHER_KEYWORD)
            return flat + per_power * power
        case Protection():
            return STATIC_ABILITY
        case Triggered(events, effect) if not (is_unmasking(ability) or is_unlocking(ability)):
            own_move = all(event.subject == q.This() and event.kind is Happening.MOVE for event in events)
            return 0.0 if own_move or holds_node(effect, e.Abandon) else REPEATED * max(1.0, usual_worth(effect))
        case Activated(zone=Zone.BATTLEFIELD) if not ability.mana_added and not ability.is_loyalty:
            return REPEATED * min(CARD, max(1.0, usual_worth(ability.effect)))
        case Static(what, changes):
            return 0.0 if what == q.This() else STATIC_ABILITY + sum(map(usual_worth, changes))
    return 0.0


@lru_cache(CACHE_SIZE)
def permanent_worth(card: Card) -> float:
    """On the battlefield, with these characteristics. A planeswalker's loyalty comes on top."""
    power, toughness = max(0, card.power or 0), card.toughness or 0
    if card.power is None and card.defined_size:
        power = toughness = card.mana_cost.value
    worth = sum(_ability_worth(ability, power) for ability in card.abilities)
    if any(ability.mana_added for ability in card.activated):
        worth += MANA_ABILITY
    if "Creature" in card.types:
        return worth + BODY + POWER * power + TOUGHNESS * toughness
    return worth + (ONGOING_SCHEME if "Scheme" in card.types else PER_MANA * card.mana_cost.value)


def loyalty_worth(loyalty: int) -> float:
    return 4 * float(max(0, loyalty) ** 0.5)


@lru_cache(CACHE_SIZE)
def fresh_worth(card: Card) -> float:
    """As a permanent that has just entered, without what it triggers."""
    counters = sum(
        _guess(node.amount)
        for ability in card.statics
        for node in walk(ability)
        if isinstance(node, c.EnterWithCounters) and node.kind == PLUS_ONE and ability.condition is None
    )
    worth = permanent_worth(card) + counters * (POWER + TOUGHNESS) + loyalty_worth(card.loyalty or 0)
    return max(worth, PER_MANA * card.mana_cost.value)


@lru_cache(CACHE_SIZE)
def card_worth(card: Card) -> float:
    """As a card yet to be cast."""
    if is_useless(card):
        return 0.0
    if card.is_room and not card.abilities:
        return max(map(card_worth, card.halves))
    if not card.is_permanent:
        return max(CARD, usual_worth(card.spell_effect), PER_MANA * card.mana_cost.value)
    return fresh_worth(card) + sum(
        usual_worth(each.effect) / 2 for each in card.triggers if is_arrival(each) or is_unlocking(each)
    )
