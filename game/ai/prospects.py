"""What instructions that are done to nothing in particular are worth to us."""

from functools import lru_cache

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import FACE_DOWN_CREATURE, Card
from game.abilities.effects import Effect
from game.abilities.mana import parse_cost
from game.abilities.node import walk
from game.abilities.terms import TIME, Happening, Keyword, Zone
from game.ai.card_worth import (
    BODY,
    CACHE_SIZE,
    CARD,
    POWER,
    TOUGHNESS,
    card_worth,
    holds_node,
    host_changes,
    means_lands,
)
from game.ai.change_worth import ATTACKING_POINT, change_worth
from game.ai.copying import is_second_legend
from game.ai.impact import MANA_POINT, TRIFLE, damage_impact, removal, tapping_cost
from game.ai.situation import Situation
from game.engine.choices import payer
from game.engine.selection import amount, present
from game.engine.state import HIDDEN, Context, Id

SCRY_POINT, SURVEIL_POINT = 0.4, 0.6
# The share of a library that is taken to be lands.
LANDS = 0.4
TURN = 14.0


def prospect(situation: Situation, effect: Effect, context: Context) -> float | None:
    """None for an instruction that is judged by what it does to each thing."""
    game, stake = situation.game, situation.stake(context.controller)
    match effect:
        case e.ShuffleIn(what=q.Target() as what):
            things = (each for each in present(game, what, context) if game.is_in(each, Zone.BATTLEFIELD))
            return sum(removal(situation, each) + situation.stake(each) * CARD for each in things)
        case e.ByHand():  # a computer never carries it out
            return 0.0
        case e.Proliferate():
            return stake * CARD / 3 * sum(bool(game.counters(each)) for each in game.permanents(context.controller))
        case e.Surveil(count):
            return stake * SURVEIL_POINT * amount(game, count, context)
        case e.Fight(first, second):
            pairs = zip(present(game, first, context), present(game, second, context), strict=False)
            blows = (blow for one, other in pairs for blow in ((one, other), (other, one)))
            return sum(_bite(situation, foe, victim) for foe, victim in blows)
        case e.PutFaceDown(q.Top(count, whose)):
            stakes = sum(map(situation.stake, present(game, whose, context)))
            return stakes * amount(game, count, context) * card_worth(FACE_DOWN_CREATURE)
        case e.Move(q.This(), Zone.EXILE) if effect.with_counter == TIME:
            return stake * CARD
        case e.Move(q.AllOf(parts) as what, Zone.HAND) if q.Recall(q.Memo.CARDS) in parts and means_lands(what):
            unseen = context.memos.get(q.Memo.CARDS, ()).count(HIDDEN)
            return stake * LANDS * unseen * max(CARD, situation.land_worth(context.controller))
        case (
            e.Mark() | e.Shuffle() | e.ChooseColor() | e.ShuffleIn() | e.Heal() | e.ExchangeControl() | e.RevealUntil()
        ):
            return 0.0
        case e.Create():
            context.memos[q.Memo.RESULT] = ()
            return _creation(situation, effect, context)
        case e.Scry(count) | e.Rearrange(count=count):
            return stake * SCRY_POINT * amount(game, count, context)
        case e.Move(q.Top(whose=whose), Zone.GRAVEYARD):
            context.memos[q.Memo.RESULT] = ()
            return -TRIFLE * sum(map(situation.stake, present(game, whose, context)))
        case e.Move(q.Recall(), controller=q.Target() as receiver):
            return CARD * sum(map(situation.stake, present(game, receiver, context)))
        case e.AddMana(options):
            return stake * MANA_POINT * max(map(len, options), default=1)
        case e.PayMana(cost):
            mana = parse_cost(cost).with_x(context.x)
            life = situation.life_price(mana) if payer(context) == situation.player else 0.0
            return -situation.stake(payer(context)) * MANA_POINT * mana.value - life
        case e.TapSymbol():
            return -tapping_cost(situation, context.source)
        case e.Loyalty(change):
            return -situation.loss(context.source, -change)
        case e.CastFree(q.Noted() as kept):
            return stake * 2 * CARD * any(not game.is_a(each, "Land") for each in present(game, kept, context))
        case e.CastFree() | e.SplitPiles() | e.SetInMotion():
            return stake * 2 * CARD
        case e.Remember():
            return stake * CARD * context.x
        case e.CopyRandomCard(what):
            return stake * _random_creature(situation, what, context)
        case e.RedistributeLife():
            highest = max(map(situation.life, game.players))
            return stake * (highest - situation.life(context.controller))
        case e.ExtraTurn():
            return stake * TURN
        case e.SkipTurn():
            return -stake * TURN
        case e.ExtraPhases():
            return stake * ATTACKING_POINT * sum(map(game.power, game.state.combat.attackers))
    return None


def _bite(situation: Situation, creature: Id, victim: Id) -> float:
    """One half of a fight, with what being dealt damage triggers."""
    game = situation.game
    power = max(0, game.power(creature))
    points = max(power, game.toughness(victim)) if power and game.has(creature, Keyword.DEATHTOUCH) else power
    events = (event for trigger in game.traits(victim).triggers for event in trigger.events)
    is_provoked = any(event.kind is Happening.DAMAGE and event.subject == q.This() for event in events)
    return damage_impact(situation, victim, points) + situation.stake(victim) * ATTACKING_POINT * power * is_provoked


def made_by(situation: Situation, effect: e.Create, context: Context) -> list[Card]:
    game, token = situation.game, effect.token
    cards = [token] if isinstance(token, Card) else [game.traits(each) for each in present(game, token, context)]
    if isinstance(token, q.Target) and not effect.not_legendary:
        cards = [card for card in cards if not is_second_legend(game, card, context.controller)]
    sizes = (*effect.but, token.defined_size if isinstance(token, Card) else None)
    set_size = next((each.power for each in sizes if isinstance(each, c.SetSize)), effect.size)
    if set_size is not None:
        size = amount(game, set_size, context)
        cards = [replace(card, power=size, toughness=size) for card in cards if size > 0]
    return cards * amount(game, effect.count, context)


def _creation(situation: Situation, effect: e.Create, context: Context) -> float:
    cards = made_by(situation, effect, context)
    if effect.attached_to is None:
        makers = (context.controller,) if effect.who == q.You() else present(situation.game, effect.who, context)
        return sum(map(situation.stake, makers)) * sum(map(card_worth, cards))
    changes = tuple(change for card in cards for change in host_changes(card))
    hosts = present(situation.game, effect.attached_to, context)
    return sum(change_worth(situation, host, changes, c.Until.FOREVER, context) for host in hosts)


def _random_creature(situation: Situation, what: q.Selector, context: Context) -> float:
    """Judged by its mana value. Any other random card is counted by the instruction that uses it."""
    for node in walk(what):
        if isinstance(node, q.HasStat) and node.stat is q.Stat.MANA_VALUE:
            value = amount(situation.game, node.amount, context)
            if any("Creature" in card.types and card.mana_cost.value == value for card in situation.game.pool):
                return BODY + (POWER + TOUGHNESS) * value * (value > 0)
    return 0.0


@lru_cache(CACHE_SIZE)
def is_fleeting(effect: e.Sequence) -> bool:
    """Whether it begins by bringing a creature that it later takes away."""
    first = effect.effects[0] if effect.effects else None
    brings = isinstance(first, e.Create) or (isinstance(first, e.Move) and first.to is Zone.BATTLEFIELD)
    return brings and any(
        isinstance(part, e.Delay)
        and holds_node(part.trigger.effect, (e.Move, e.Sacrifice))
        and q.Recall(q.Memo.RESULT) in walk(part.trigger.effect)
        for part in effect.effects
    )
