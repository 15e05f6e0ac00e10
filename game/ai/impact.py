"""What one instruction, done to one player or object, is worth to us. To teach an instruction, add a case."""

from functools import lru_cache

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import FACE_DOWN_CREATURE, Card
from game.abilities.effects import Effect
from game.abilities.node import Node, walk
from game.abilities.terms import LOYALTY, MINUS_ONE, PLUS_ONE, POISON, STUN, Keyword, Step, Zone
from game.ai.blocks import relief
from game.ai.card_worth import (
    CACHE_SIZE,
    CARD,
    card_worth,
    fresh_worth,
    holds_node,
    host_changes,
    is_useless,
    means_lands,
    permanent_worth,
)
from game.ai.change_worth import ATTACKING_POINT, change_worth, hurts_its_controller
from game.ai.fights import combat_gain, fighter, is_in_combat
from game.ai.situation import Situation
from game.engine.contexts import all_targets
from game.engine.decisions import Action
from game.engine.effects.continuous import REGENERATION
from game.engine.legality import refusal
from game.engine.mana import Wallet
from game.engine.permissions import is_protected
from game.engine.selection import amount, amount_for, matches, present
from game.engine.state import HIDDEN, NOBODY, Context, Id, is_player

# Enough to break a tie, and too little to spend anything on.
TRIFLE = 0.05
MANA_POINT = 0.5
OTHER_COUNTER = 0.3
# A search finds the right card, which is better than any card.
SEARCH_BONUS = 1.0
# The share of a permanent's worth that is lost if it goes back to hand.
BOUNCE = 0.5
# The share of a thing's worth that an unknown instruction is guessed to take from it.
UNKNOWN_HARM = 0.7
# A player is wary of drawing down to this many cards.
THIN_LIBRARY = 4
# A card drawn is worth less the more are held, and little if the hand is full.
FULL_HAND, FIRST_DRAW, PER_CARD_HELD, OVERFLOW = 8, 3.8, 0.2, 0.7
# What removal keeps of its worth if the victim's controller can pay to save it, or if we already aim at it.
LIKELY_WASTED = 0.2
EMBLEM = 25.0
# The share of what turning it up would gain that a manifested creature card has already.
UNMASKING = 0.4
# The share of a creature's worth that a stun counter takes.
STUNNED = 0.15
# What saves a permanent from anything that is aimed at it, and what saves it from being killed.
EVASIONS = (c.Grant(Keyword.HEXPROOF),)
DODGES = (*EVASIONS, e.Regenerate(q.This()), c.Grant(Keyword.INDESTRUCTIBLE))


def impact(situation: Situation, effect: Effect, thing: Id, context: Context) -> float:
    game, stake = situation.game, situation.stake(thing)
    match effect:
        case e.Damage():
            points = amount_for(game, effect.amount, thing, context)
            return 0.0 if is_protected(game, thing, context.source) else damage_impact(situation, thing, points)
        case e.SetLife():
            return -stake * situation.loss(thing, situation.life(thing) - amount(game, effect.amount, context))
        case e.RemoveFromCombat() if is_in_combat(situation, thing):
            return combat_gain(situation, thing, fighter(situation, thing)._replace(power=0, is_unkillable=True))
        case e.RemoveFromCombat():
            return 0.0
        case e.LoseLife():
            return -stake * situation.loss(thing, amount(game, effect.amount, context))
        case e.GainLife():
            return -stake * situation.loss(thing, -amount(game, effect.amount, context))
        case e.Draw():
            return stake * _draw(situation, thing, amount_for(game, effect.amount, thing, context))
        case e.Search(_who, what, count):
            each = situation.land_worth(thing) if what and means_lands(what) else CARD
            return stake * (each + SEARCH_BONUS) * (FULL_HAND if count is None else amount(game, count, context))
        case e.Destroy():
            return 0.0 if game.has(thing, Keyword.INDESTRUCTIBLE) else _killing(situation, thing)
        case e.Sacrifice(who) if not matches(game, who, game.controller(thing), context):
            # It is another player's for now, so an earlier instruction must be taking it.
            return -situation.stake(context.controller) * situation.worth(thing)
        case e.Sacrifice() | e.Discard() | e.Abandon() | e.CounterSpell():
            return removal(situation, thing)
        case e.Move():
            return _move(situation, effect, thing, context)
        case e.ExileUntilGone():
            return _move(situation, e.Move(effect.what, Zone.EXILE), thing, context)
        case e.PutFaceDown():
            return _face_down(situation, effect, thing, context)
        case e.TurnFaceUp():
            real = game.real_card(thing)
            return stake * (permanent_worth(real) - permanent_worth(game.object(thing).card)) * real.is_permanent
        case e.GetEmblem(emblem=emblem):
            is_curse = any(hurts_its_controller(each.effect) for each in emblem.triggers)
            return stake * (-EMBLEM if is_curse else EMBLEM if emblem.triggers else CARD)
        case e.Tap():
            return -stake * tapping_cost(situation, thing)
        case e.Untap():
            can_block = situation.step is Step.ATTACKERS and not situation.is_our_turn and game.is_a(thing, "Creature")
            return stake * (CARD / 2 if can_block else TRIFLE * 2) if game.object(thing).tapped else stake * TRIFLE / 2
        case e.AddCounters(kind, count) | e.RemoveCounters(kind, count) if is_player(thing):
            gained = amount(game, count, context) * (1 if isinstance(effect, e.AddCounters) else -1)
            return stake * gained * (-CARD if kind == POISON else OTHER_COUNTER)
        case e.BecomeMonarch():
            return stake * 2 * CARD
        case e.WinGame() | e.LoseGame():
            return stake * situation.loss(thing, situation.life(thing)) * (1 if isinstance(effect, e.WinGame) else -1)
        case e.Transform():
            real, shown = game.real_card(thing), game.object(thing).card
            other = real if shown == real.back else real.back or shown
            return stake * (permanent_worth(other) - permanent_worth(shown))
        case e.PhaseOut():
            return change_worth(situation, thing, EVASIONS, c.Until.END_OF_TURN, context)
        case e.AddCounters(kind, count):
            return _counters(situation, thing, kind, amount(game, count, context), context)
        case e.RemoveCounters(kind, count):
            return _counters(situation, thing, kind, -amount(game, count, context), context)
        case e.MoveCounters():
            return stake * TRIFLE * (situation.worth(thing) - situation.worth(context.source) / 2) * (stake > 0)
        case e.Apply(_what, changes, duration):
            return change_worth(situation, thing, changes, duration, context)
        case e.Regenerate():
            return change_worth(situation, thing, (REGENERATION,), c.Until.END_OF_TURN, context)
        case e.Attach():
            return _attach(situation, effect, thing, context)
        case e.CopySpell() | e.CopyCard():
            return situation.stake(context.controller) * card_worth(game.traits(thing))
        case e.ChangeTarget():
            return max(0.0, -stake) * card_worth(game.traits(thing))
        case e.Choose() | e.Note():
            return stake * situation.worth(thing) if not is_player(thing) else -stake * situation.strength(thing)
    return _guess(situation, effect, thing, context)


def _guess(situation: Situation, effect: Effect, thing: Id, context: Context) -> float:
    """An unknown instruction helps what it names as its controller's own, and harms anything else."""
    if any(isinstance(node, q.You | q.This | q.Host) for node in walk(subject_of(effect) or q.You())):
        return situation.stake(thing) * CARD
    return -situation.stake(thing) * (CARD if is_player(thing) else UNKNOWN_HARM * situation.worth(thing))


@lru_cache(CACHE_SIZE)
def subject_of(effect: Effect) -> q.Selector | q.Choice | None:
    """What an instruction is done to."""
    if isinstance(effect, e.Search):
        return effect.who
    fields = (getattr(effect, name, None) for name in ("to", "onto", "what", "who"))
    return next((field for field in fields if isinstance(field, q.Combinable | q.Choice)), None)  # type: ignore[return-value]


def removal(situation: Situation, thing: Id) -> float:
    if thing in situation.doomed:
        return 0.0
    defending = situation.game.state.combat.defending.get(thing, NOBODY)
    if situation.step is Step.ATTACKERS and situation.is_ours(defending) and is_in_combat(situation, thing):
        return relief(situation, thing) - situation.stake(thing) * situation.worth(thing)
    if is_in_combat(situation, thing):
        return combat_gain(situation, thing, fighter(situation, thing)._replace(health=0))
    return -situation.stake(thing) * situation.worth(thing)


def _killing(situation: Situation, thing: Id) -> float:
    game = situation.game
    can_dodge = _can_dodge(situation, thing, DODGES)
    is_marked = not situation.is_ours(thing) and any(
        thing in all_targets(game.object(each).context) for each in game.stack[:-1] if situation.is_ours(each)
    )
    gain = removal(situation, thing) + situation.trials.removing(thing)
    return gain * (LIKELY_WASTED if can_dodge or is_marked else 1)


def _can_dodge(situation: Situation, thing: Id, dodges: tuple[Node, ...]) -> bool:
    game, player = situation.game, situation.game.controller(thing)
    return not situation.is_ours(thing) and any(
        _holds_any(ability.effect, dodges)
        and refusal(game, Action("activate", player, thing, way), Wallet(game, player)) is None
        for way, ability in enumerate(game.traits(thing).activated)
    )


@lru_cache(CACHE_SIZE)
def _holds_any(effect: Effect, nodes: tuple[Node, ...]) -> bool:
    return any(node in nodes for node in walk(effect))


def damage_impact(situation: Situation, thing: Id, points: int) -> float:
    stake = situation.stake(thing)
    if is_player(thing) and stake < 0 and points < (life := situation.life(thing)) <= situation.burn_in_reach:
        return -stake * situation.defeat(thing) * points / life
    if not situation.game.is_a(thing, "Creature"):
        return -stake * situation.damage_loss(thing, points)
    before = fighter(situation, thing)
    if before.is_unkillable or points <= 0:
        return 0.0
    if points >= before.health:
        return _killing(situation, thing)
    if situation.step is Step.BLOCKERS and is_in_combat(situation, thing):
        return combat_gain(situation, thing, before._replace(health=before.health - points))
    return -stake * TRIFLE


def tapping_cost(situation: Situation, thing: Id) -> float:
    """What a permanent's controller loses by its being tapped now."""
    game = situation.game
    if game.object(thing).tapped or not game.is_a(thing, "Creature"):
        return 0.0
    if situation.is_ready(thing):
        return TRIFLE + ATTACKING_POINT * game.power(thing)
    is_active = game.team_of(game.controller(thing)) == game.state.active_team
    may_block = is_active or situation.ready_attackers or situation.step is Step.ATTACKERS
    return TRIFLE * situation.worth(thing) if may_block else 0.0


def _draw(situation: Situation, player: Id, count: int) -> float:
    game = situation.game
    left = len(game.zone(Zone.LIBRARY, player)) - count
    if left < THIN_LIBRARY:
        return -situation.defeat(player) if left < 0 else -CARD * count
    held = len(game.zone(Zone.HAND, player))
    places = range(held, held + count)
    return sum(FIRST_DRAW - PER_CARD_HELD * place if place < FULL_HAND else OVERFLOW for place in places)


def _move(situation: Situation, effect: e.Move, thing: Id, context: Context) -> float:
    game = situation.game
    found = game.object(thing)
    if thing == HIDDEN:
        return situation.stake(context.controller) * CARD * (effect.to in (Zone.HAND, Zone.BATTLEFIELD))
    owners_stake = situation.stake(found.owner)
    if effect.to is Zone.BATTLEFIELD:
        stake = owners_stake if effect.controller is None else situation.stake(context.controller)
        is_land = "Land" in found.card.types
        return stake * (situation.worth(thing) if is_land else card_worth(found.card)) * (not found.is_token)
    if found.zone is Zone.BATTLEFIELD:
        returns = effect.to is Zone.HAND and not found.is_token
        is_aimed = isinstance(effect.what, q.Target) and _can_dodge(situation, thing, EVASIONS)
        lost = removal(situation, thing) * (LIKELY_WASTED if is_aimed else 1)
        lost += situation.trials.removing(thing) * (effect.to is Zone.EXILE)
        return lost + returns * owners_stake * (1 - BOUNCE) * fresh_worth(found.card)
    if effect.to is Zone.LIBRARY and not effect.bottom and found.zone is Zone.GRAVEYARD:
        return owners_stake * (situation.worth(thing) - 2 * CARD)  # It takes the place of a draw.
    if effect.to is Zone.LIBRARY and not effect.bottom and found.zone is Zone.HAND:
        return -owners_stake * (CARD + TRIFLE * situation.worth(thing))  # It is drawn again.
    if found.zone is Zone.LIBRARY and (effect.to is Zone.GRAVEYARD or effect.bottom):
        return owners_stake * TRIFLE * (CARD - situation.worth(thing))
    if effect.to is Zone.HAND:
        return owners_stake * situation.worth(thing) * (BOUNCE - 1 if found.zone is Zone.STACK else 1)
    return removal(situation, thing) * (1 if found.zone in (Zone.HAND, Zone.STACK) else TRIFLE)


def _face_down(situation: Situation, effect: e.PutFaceDown, thing: Id, context: Context) -> float:
    game, body = situation.game, permanent_worth(FACE_DOWN_CREATURE)
    if thing == HIDDEN:
        return situation.stake(context.controller) * body
    owner, card = game.object(thing).owner, game.real_card(thing)
    worth = situation.land_worth(owner) if effect.land else body
    if "Creature" in card.types and not effect.land:
        worth += UNMASKING * max(0.0, permanent_worth(card) - body)
    return situation.stake(owner) * (worth - situation.worth(thing) * game.is_in(thing, Zone.HAND))


def _counters(situation: Situation, thing: Id, kind: str, count: int, context: Context) -> float:
    if kind in (PLUS_ONE, MINUS_ONE):
        size = count if kind == PLUS_ONE else -count
        return change_worth(situation, thing, (c.ModifySize(size, size),), c.Until.FOREVER, context)
    if kind == LOYALTY:
        return -situation.stake(thing) * situation.loss(thing, -count)
    if kind == STUN:
        return -situation.stake(thing) * STUNNED * situation.worth(thing) * count
    if _is_asleep_under(situation.game.traits(thing), kind):
        return -situation.stake(thing) * CARD * count
    if thing != context.source and _watches(situation.game.traits(context.source), kind):
        is_first = kind not in situation.game.object(thing).counters
        return situation.stake(context.controller) * TRIFLE * situation.worth(thing) * is_first
    return situation.stake(thing) * OTHER_COUNTER * count * (thing == context.source)


def _is_asleep_under(card: Card, kind: str) -> bool:
    """Whether such counters keep it from being a creature."""
    has_one = q.Is(q.This(), q.HasCounter(kind))
    return any(
        each.condition == has_one and holds_node(each, (c.SetTypes, c.StopBeingCreature)) for each in card.statics
    )


def _watches(card: Card, kind: str) -> bool:
    """Whether it triggers on what happens to things with such a counter."""
    return any(q.HasCounter(kind) in walk(event) for trigger in card.triggers for event in trigger.events)


def _attach(situation: Situation, effect: e.Attach, host: Id, context: Context) -> float:
    game = situation.game
    total = 0.0
    for attachment in present(game, effect.what, context):
        card, old_host = game.traits(attachment), game.object(attachment).attached_to
        # It only ever moves to a better printed card, so it never goes to and fro.
        if old_host != NOBODY and permanent_worth(game.object(host).card) <= permanent_worth(
            game.object(old_host).card
        ):
            continue
        changes = host_changes(card)
        worth = change_worth(situation, host, changes, c.Until.FOREVER, context)
        if not changes and not is_useless(card):
            worth = situation.stake(host) * (CARD / 2 + TRIFLE * situation.worth(host))
        total += worth if old_host == NOBODY else worth * BOUNCE
    return total
