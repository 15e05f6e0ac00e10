"""Abilities that can be read, but that the engine would not play as the rules say."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.abilities.node import Node, walk
from game.abilities.vocabulary import *

_SIZES = (Stat.POWER, Stat.TOUGHNESS)
_WITH_AN_ATTACKER = (Happening.ATTACK, Happening.GO_UNBLOCKED)


def is_playable(ability: Ability) -> bool:
    if not isinstance(ability, Node):
        return True
    nodes = list(_nodes_of(ability))
    if any(map(_is_misplayed, nodes)) or (DEFENDING_PLAYER in nodes and not _knows_defender(ability)):
        return False
    if _asks_about_arrival(nodes) or (_has_left(ability) and any(map(_is_other_buried_card, nodes))):
        return False
    match ability:
        case Activated(costs):  # it remembers only the last choice that a payment needed
            is_one_choice = sum(_holds_any(cost, Choice) for cost in costs) == 1
            return _is_activatable(ability) and (is_one_choice or PAID not in nodes)
        case Triggered((Pattern(Happening.BEGIN_STEP, player=None), *_)):  # it would trigger for each of a team
            return ability.batched
        case Static(_what, changes):  # sizes are not yet known in the layers that it would apply in
            layered = tuple(change for change in changes if isinstance(change, Characteristic))
            asked = walk(replace(ability, changes=layered)) if layered else ()
            return not any(isinstance(node, HasStat | StatOf) and node.stat in _SIZES for node in asked)
    return True


def _nodes_of(ability: Node) -> Iterator[Node]:
    """Those of its delayed triggers too."""
    for node in walk(ability):
        yield node
        if isinstance(node, Delay | Reflex):
            yield from _nodes_of(node.trigger)


def _holds_any(part: Node, kind: Any) -> bool:
    return any(isinstance(node, kind) for node in walk(part))


def _is_misplayed(node: Node) -> bool:
    match node:
        case Target(what):  # each target's options are found without the others
            return _holds_any(what, Target | Targeted)
        case Count(what):  # it would count all opponents' together
            return OwnedBy(OPPONENT) in walk(what)
        case ExileUntilGone(what):  # it all comes back to the battlefield
            return IN_A_GRAVEYARD in walk(what) or SPELL in walk(what)
        case Delay(trigger):  # by then, the amount is the step's
            return THAT_MUCH in walk(trigger) and trigger.events[0].kind is Happening.BEGIN_STEP
        case Apply(Target(what)):  # the layers leave spells alone
            return SPELL in walk(what)
        case HasKeyword(Keyword.HEXPROOF):  # 702.11e: it would not find "hexproof from"
            return True
        case May():
            return _is_misjudged(node)
    return False


def _is_misjudged(offer: May) -> bool:
    """Whether the engine would be wrong about when the option can be taken."""
    match offer.action.effects[0] if isinstance(offer.action, Sequence) else offer.action:
        case LoseLife(who, amount):  # as if it were a payment
            return who != YOU and amount != 1
        case Discard(what):  # an empty hand can be discarded
            return not isinstance(what, Choice)
        case Tap() | Untap():  # what is tapped cannot be tapped
            return offer.then is not None
    return False


def _is_activatable(ability: Activated) -> bool:
    if ability.mana_added:  # payment looks only at the battlefield, and minds neither X nor timing
        has_x = any(isinstance(cost, PayMana) and "X" in cost.cost for cost in ability.costs)
        additions = sum(isinstance(node, AddMana) for node in walk(ability))
        is_plain = additions == 1 and not _holds_any(ability, If | May | Modal)
        return is_plain and ability.zone is Zone.BATTLEFIELD and not (has_x or ability.as_sorcery)
    # 400.7j: the engine does not follow a source that its own cost has moved.
    effects = _nodes_of(ability.effect)
    return not (_is_spent(ability) and any(isinstance(node, Move) and node.what == THIS for node in effects))


def _is_spent(ability: Activated) -> bool:
    return any(isinstance(cost, Move | Sacrifice | Discard) and cost.what == THIS for cost in ability.costs)


def _has_left(ability: Ability) -> bool:
    """Whether its source may have gone to the graveyard, unseen by the ability, by the time that it looks there."""
    if isinstance(ability, Activated):
        return _is_spent(ability) and _holds_any(ability.effect, Count | Choice)
    return isinstance(ability, Triggered) and any(
        event.looks_back and event.subject != THIS for event in ability.events
    )


def _is_other_buried_card(node: Node) -> bool:
    """To the engine, the card that the source has become is another card."""
    return isinstance(node, AllOf) and ANOTHER in node.parts and IN_A_GRAVEYARD in node.parts


def _asks_about_arrival(nodes: list[Node]) -> bool:
    """The engine would answer for what was put onto the battlefield as it was before."""
    arrived: list[Selector | Choice] = []
    for node in nodes:
        match node:
            case Move(what, Zone.BATTLEFIELD):
                arrived.append(Targeted(what.slot) if isinstance(what, Target) else what)
            case StatOf(Stat.POWER | Stat.TOUGHNESS, what) | Damage(what) | ControllerOf(what) | Is(what) if (
                what in arrived
            ):
                return True
    return False


def _knows_defender(ability: Ability) -> bool:
    """The engine finds the defending player only for a creature that is already attacking."""
    match ability:
        case Static(what, changes):
            return what == THIS and Cannot(Deed.ATTACK) not in changes
        case Triggered(events):
            return all(map(_has_attacker, events)) and not (ability.batched and events[0].source != THIS)
    return False


def _has_attacker(event: Pattern) -> bool:
    hits_player = event.cause is Cause.COMBAT and isinstance(event.subject, IsPlayer)
    return event.kind in _WITH_AN_ATTACKER or hits_player or event == Pattern(Happening.BECOME_BLOCKED, THIS)
