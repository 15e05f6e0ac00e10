"""What a continuous effect on one thing is worth to us."""

from functools import lru_cache

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities.definitions import Card, Triggered
from game.abilities.node import walk
from game.abilities.queries import Choice, Recall, Target, You
from game.abilities.terms import Deed, Keyword, Step, Zone
from game.ai.card_worth import CACHE_SIZE, CARD, REPEATED, card_worth, holds_node, permanent_worth, shrinks, usual_worth
from game.ai.fights import Fighter, combat_gain, coming_damage, cushion, fight, fighter, is_in_combat, shields
from game.ai.situation import Situation
from game.engine.contexts import all_targets
from game.engine.permissions import is_allowed, is_forbidden, requirements
from game.engine.selection import amount, fits, present
from game.engine.state import Context, Id, is_player
from game.engine.targeting import effect_on_stack

# The share of a permanent's worth that it loses by being forbidden a deed. Below zero, it is better off.
FORBIDDEN = {Deed.ATTACK: 0.5, Deed.BLOCK: 0.25, Deed.UNTAP: 0.6, Deed.BE_BLOCKED: -0.3, Deed.BE_TARGETED: -0.15}
OTHER_DEED = 0.1
OTHER_CHANGE = 1.0
PLAYER_RULE = 1.5
# The share of a lasting effect's worth that it has if it lasts one round, and if it comes at no useful moment.
ONE_ROUND, IDLE = 0.35, 0.002
# What a point of power is expected to bring in an attack that is not yet declared.
ATTACKING_POINT = 0.6
# Between two equal gifts, the better creature should have it.
BETTER_HOST = 0.02
# The share of a gift's worth that a creature with defender makes use of.
WASTED_ON_A_WALL = 0.1
# How many spells a leave to cast one of each card type is expected to bring.
FREE_SPELLS = 4

Changes = tuple[c.Change, ...]


def change_worth(situation: Situation, thing: Id, changes: Changes, duration: c.Duration, context: Context) -> float:
    if is_player(thing) and (cards := _cards_on_offer(changes, duration, context)):
        return situation.stake(thing) * CARD * cards
    if is_player(thing):
        return situation.stake(thing) * sum(_player_rule(situation, thing, change, context) for change in changes)
    lasting = _lasting_worth(situation, thing, changes, context)
    if duration in (c.Until.END_OF_TURN, c.Until.END_OF_COMBAT):
        return _worth_this_turn(situation, thing, changes, context) + IDLE * lasting
    return lasting * (ONE_ROUND if duration is c.Until.YOUR_NEXT_TURN or isinstance(duration, c.DuringNextTurn) else 1)


def _cards_on_offer(changes: Changes, duration: c.Duration, context: Context) -> int:
    """How many cards a player is allowed to play for nothing, or with time enough to pay for them."""
    for change in changes:
        match change:
            case c.MayCast(Recall(), instead=(), limit=limit):
                return FREE_SPELLS if limit else 1
            case c.Can(Deed.PLAY, Recall(memo)) if duration is c.Until.END_OF_YOUR_NEXT_TURN:
                return max(1, len(context.memos.get(memo, ())))
    return 0


def _player_rule(situation: Situation, player: Id, change: c.Change, context: Context) -> float:
    game = situation.game
    match change:
        case c.Cannot() | c.Must():
            return -PLAYER_RULE - BETTER_HOST * len(game.zone(Zone.HAND, player))
        case c.ExtraLands():
            return PLAYER_RULE * any(game.is_a(card, "Land") for card in game.zone(Zone.HAND, player))
        case c.Replace(outcome=c.Prevent()):
            return _damage_prevented(situation, player, change, context)
        case c.Can(Deed.PLAY, Target() as cards):
            return sum(_permission_worth(situation, player, card) for card in present(game, cards, context))
    return PLAYER_RULE


def _damage_prevented(situation: Situation, player: Id, shield: c.Replace, context: Context) -> float:
    game = situation.game
    if any(rule.change == shield and rule.affects(game, player) for rule in game.board.rules(c.Replace)):
        return 0.0
    hits = [hit for hit in coming_damage(situation) if hit.subject == player]
    total = sum(hit.amount for hit in hits)
    stopped = sum(hit.amount for hit in hits if fits(game, shield.event, hit, context))
    reward = shield.outcome.then if isinstance(shield.outcome, c.Prevent) else None
    each_point = permanent_worth(reward.token) if isinstance(reward, e.Create) and isinstance(reward.token, Card) else 0
    return situation.loss(player, total) - situation.loss(player, total - stopped) + each_point * stopped


def _permission_worth(situation: Situation, player: Id, thing: Id) -> float:
    """Leave to cast a card is worth something only if we can use it at once."""
    card = situation.game.traits(thing)
    is_usable = situation.is_our_main_phase and situation.wallet.can_pay(card.mana_cost)
    has_other_uses = situation.step is Step.MAIN1 or is_allowed(situation.game, player, Deed.PLAY, thing)
    return card_worth(card) * (is_usable and not has_other_uses)


def _changed(situation: Situation, thing: Id, changes: Changes, context: Context) -> Card:
    game = situation.game
    card = game.traits(thing)
    for change in changes:
        match change:
            case c.ModifySize(power, toughness):
                more_power, more_toughness = amount(game, power, context), amount(game, toughness, context)
                card = _altered(
                    card, power=(card.power or 0) + more_power, toughness=(card.toughness or 0) + more_toughness
                )
            case c.SetSize(power, toughness):
                card = _altered(card, power=amount(game, power, context), toughness=amount(game, toughness, context))
            case c.AddTypes(types):
                card = _altered(card, types=card.types + types)
            case c.SetTypes(types):
                card = _altered(card, types=types)
            case c.StopBeingCreature():
                card = _altered(card, types=tuple(word for word in card.types if word != "Creature"))
            case c.CannotHave(keyword):
                card = _altered(card, abilities=tuple(each for each in card.abilities if each != keyword))
            case c.Grant(ability) if ability not in card.abilities:
                card = _altered(card, abilities=(*card.abilities, ability))
            case c.LoseAbilities():
                card = _altered(card, abilities=())
            case c.CopyOf(original):
                copied = () if isinstance(original, Card) else present(game, original, context)
                card = original if isinstance(original, Card) else game.traits(copied[0]) if copied else card
    return card


@lru_cache(CACHE_SIZE)
def _altered(card: Card, **fields: object) -> Card:
    """The same Card comes back each time, with all that it has cached."""
    return replace(card, **fields)


def _is_dead(situation: Situation, thing: Id, card: Card) -> bool:
    return "Creature" in card.types and (card.toughness or 0) <= situation.game.object(thing).damage


def _lasting_worth(situation: Situation, thing: Id, changes: Changes, context: Context) -> float:
    stake, worth = situation.stake(thing), situation.worth(thing)
    card = _changed(situation, thing, changes, context)
    if _is_dead(situation, thing, card):
        return -stake * worth
    gain = permanent_worth(card) - permanent_worth(situation.game.traits(thing))
    if gain > 0 and Keyword.DEFENDER in card.keywords:
        gain *= WASTED_ON_A_WALL
    taken = 0.0
    for change in changes:
        match change:
            case c.YouControl():
                taken = (situation.stake(context.controller) - stake) * worth
            case c.Cannot(deed):
                is_new = change.what is not None or not is_forbidden(situation.game, thing, deed)
                gain -= worth * FORBIDDEN.get(deed, OTHER_DEED) * is_new
            case c.Must() | c.Goaded():
                gain -= worth * OTHER_DEED
            case c.Grant(Triggered(effect=effect)) if hurts_its_controller(effect):
                gain -= 2 * REPEATED * max(1.0, usual_worth(effect))
            case _ if not isinstance(change, c.Characteristic):
                gain += OTHER_CHANGE
    return taken + stake * gain * (1 + BETTER_HOST * worth + BETTER_HOST * situation.is_ready(thing, card))


def hurts_its_controller(effect: e.Effect) -> bool:
    """Such an ability is a curse, though a card's worth counts every ability as a blessing."""
    return any(
        (isinstance(node, e.Damage) and node.to == You()) or (isinstance(node, e.LoseLife) and node.who == You())
        for node in walk(effect)
    )


def _worth_this_turn(situation: Situation, thing: Id, changes: Changes, context: Context) -> float:
    card = _changed(situation, thing, changes, context)
    if "Creature" not in card.types:
        return 0.0
    after = fighter(situation, thing, card)
    after = after._replace(health=after.health + sum(map(cushion, changes)))
    if any(map(shields, changes)):
        after = after._replace(is_unkillable=True)
    if is_in_combat(situation, thing) and (situation.step is Step.BLOCKERS or after.health <= 0):
        return combat_gain(situation, thing, after) + _rescue(situation, thing, after)
    if after.health <= 0:
        return -situation.stake(thing) * situation.worth(thing)
    return _rescue(situation, thing, after) + _worth_before_attack(situation, thing, card, changes, context)


def _worth_before_attack(situation: Situation, thing: Id, card: Card, changes: Changes, context: Context) -> float:
    game, stake = situation.game, situation.stake(thing)
    power = max(0, card.power or 0)
    attacks = situation.is_ready(thing, card)
    gain = ATTACKING_POINT * (power * attacks - max(0, game.power(thing)) * situation.is_ready(thing))
    can_block = not game.object(thing).tapped and not situation.attack_is_ahead(thing) and situation.ready_attackers
    for change in changes:
        match change:
            case c.YouControl() if situation.attack_is_ahead(context.controller) and not attacks:
                return (situation.stake(context.controller) - stake) * ATTACKING_POINT * power
            case c.Cannot(Deed.BLOCK) if can_block:
                gain -= OTHER_DEED * situation.worth(thing)
            case c.Cannot(Deed.ATTACK) if attacks:
                gain -= ATTACKING_POINT * power
            case c.Cannot(Deed.BE_BLOCKED) | c.Grant(Keyword.FLYING) if attacks and _faces_blockers(situation, thing):
                gain += ATTACKING_POINT * power * (not game.has(thing, Keyword.FLYING))
            case c.Must(Deed.BLOCK) if requirements(game, thing, Deed.BLOCK):
                pass
            case c.Must(Deed.BLOCK) if can_block and situation.is_ready(context.source):
                result = fight(fighter(situation, context.source), (fighter(situation, thing),))
                gain -= OTHER_DEED * (result.blockers_lose - result.attacker_loses)
    return stake * gain


def _faces_blockers(situation: Situation, attacker: Id) -> bool:
    game = situation.game
    opponents = game.opponents(game.controller(attacker))
    return any(not game.object(each).tapped for player in opponents for each in game.creatures(player))


def _rescue(situation: Situation, thing: Id, after: Fighter) -> float:
    """A creature's worth, if the change saves it from the opponent's spell or ability that is about to resolve."""
    game = situation.game
    hostile = [each for each in game.stack if not situation.is_ours(each)]
    context = game.object(hostile[-1]).context if hostile else None
    if context is None or not situation.is_ours(thing):
        return 0.0
    before = fighter(situation, thing)
    gained = after.keywords - before.keywords
    effect = effect_on_stack(game, hostile[-1])
    is_grave = holds_node(effect, (e.Damage, e.Destroy, e.Move, e.Attach, c.YouControl)) or shrinks(effect)
    saved = is_grave and thing in all_targets(context) and bool(gained & {Keyword.HEXPROOF, Keyword.SHROUD})
    for node in walk(effect):
        if isinstance(node, e.Damage) and thing in present(game, node.to, context):
            kills = before.health <= (damage := amount(game, node.amount, context)) and not before.is_unkillable
            saved |= kills and (after.health > damage or after.is_unkillable)
        elif isinstance(node, e.Destroy) and not isinstance(node.what, Choice) and not before.is_unkillable:
            saved |= after.is_unkillable and thing in present(game, node.what, context)
    return situation.worth(thing) * saved
