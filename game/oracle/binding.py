"""Saying what each "it", "that player" and X refers to. Where that is in doubt, the ability is refused."""

from typing import Any, Literal, NamedTuple

from msgspec.structs import astuple, replace

from game.abilities.node import Node, rewrite, walk
from game.abilities.vocabulary import *


class UnboundError(Exception):
    pass


class Pronoun(This, frozen=True):
    """A selector that is still to be bound. "that" is "that creature" and the like; "its" is as in "its power"."""

    word: Literal["it", "that", "them", "its", "that player", "other"]


class Later(Node, frozen=True):
    """An instruction for the next time that a step begins. Unlike a Delay, it lets its pronouns be reached."""

    step: Step
    effect: Any


class Referents(NamedTuple):
    """What the words so far give a pronoun to mean."""

    it: Selector | None = None
    that: Selector | None = None
    player: Selector | None = None
    has_amount: bool = False
    has_x: bool = False
    has_target: bool = False


def bound(effect: Any, referents: Referents) -> Effect:
    """Targets are told apart by their slots, which leave here counted from 0."""
    slots: dict[int, int] = {}
    effect = _bind(effect, referents)[0]
    for node in walk(effect):
        if isinstance(node, Target):
            slots.setdefault(node.slot, len(slots))
    chosen: set[int] = set()

    def finish(node: Node) -> Node:
        if isinstance(node, Target) and node.slot not in chosen:
            chosen.add(node.slot)
            return replace(node, slot=slots[node.slot])
        if isinstance(node, Target | Targeted):
            return Targeted(slots[node.slot])
        return node

    finished: Effect = rewrite(rewrite(effect, finish), _delayed)
    return finished


def bound_part(part: Any, referents: Referents) -> Any:
    """For what can have no targets: a condition, a cost or a static ability."""
    if _nodes(part, Target):
        raise UnboundError
    return rewrite(part, lambda node: _referent(node, referents))


def given(condition: Condition | None, known: Referents) -> Referents:
    """What a condition speaks of may be what "it" then means."""
    if not isinstance(condition, Is) or condition.what not in (THIS, HOST):
        return known
    if condition.what == HOST and known.it == THIS:
        return known._replace(it=HOST)
    return known._replace(it=condition.what if known.it in (None, condition.what) else None)


def with_x(part: Any, value: Amount) -> Any:
    """None if there is no X to stand for, or if its value could change from one instruction to the next."""
    users = [each for each in (part.effects if isinstance(part, Sequence) else (part,)) if _nodes(each, ValueOfX)]
    if not users or not all(_leaves_alone(each, value) for each in users[:-1]):
        return None
    if isinstance(value, StatOf) and value.stat is Stat.POWER and _nodes(part, ModifySize):
        value = Arithmetic(value, "plus", 0)  # 107.1b: a negative power counts as 0
    return _substituted(part, value)


def _leaves_alone(effect: Any, value: Amount) -> bool:
    if isinstance(effect, Draw):
        return InZone(Zone.HAND) not in _nodes(value, InZone)
    return isinstance(effect, Damage | GainLife | LoseLife) and StatOf(Stat.LIFE, YOU) not in _nodes(value, StatOf)


def _substituted(part: Any, value: Amount) -> Any:
    if isinstance(part, ValueOfX):
        return value
    if isinstance(part, tuple):
        return tuple(_substituted(each, value) for each in part)
    return type(part)(*_substituted(astuple(part), value)) if _nodes(part, ValueOfX) else part


def _nodes(part: Any, kind: Any) -> list[Any]:
    roots = part if isinstance(part, tuple) else (part,)
    return [node for root in roots if isinstance(root, Node) for node in walk(root) if isinstance(node, kind)]


def _delayed(node: Node) -> Node:
    if not isinstance(node, Later):
        return node
    if _nodes(node, Target):
        raise UnboundError
    return Delay(Triggered((beginning_of(node.step, None),), node.effect, batched=True))


def _bind(effect: Any, known: Referents) -> tuple[Any, Referents]:
    """With what pronouns mean afterwards."""
    match effect:
        case None:
            return None, known
        case Sequence(parts):
            done = []
            for part in parts:
                part, known = _bind(part, known)
                done.append(part)
            return Sequence(tuple(done)), known
        case Modal(modes):
            return replace(effect, modes=tuple(_bind(mode, known)[0] for mode in modes)), Referents()
        case If(condition, then, otherwise):
            then, after = _bind(then, given(condition, known))
            return If(bound_part(condition, known), then, _bind(otherwise, known)[0]), _if_it_happened(after)
        case May(action, then, None, who):
            who, known = _bind_instruction(who, known) if who != YOU else (who, known)
            action, known = _bind(action, known)
            then, known = _bind(then, known)
            return May(action, then, None, who), _if_it_happened(known)
        case May(action, None, otherwise, who):  # "unless" comes last in its sentence
            otherwise, known = _bind(otherwise, known)
            return May(_bind(action, known)[0], None, otherwise, _bind_instruction(who, known)[0]), known
        case May():
            raise UnboundError
        case Later(step, later):
            return Later(step, _bind(later, known)[0]), known
    return _bind_instruction(effect, known)


def _if_it_happened(known: Referents) -> Referents:
    """What follows an option and speaks of the same thing is part of the option. Only a new token is safe to name."""
    if known.that == RESULT:
        return known._replace(it=known.it if known.it == RESULT else None)
    return known._replace(it=None, that=None, player=None)


def _bind_instruction(effect: Any, known: Referents) -> tuple[Any, Referents]:
    targets = {node.slot: node for node in _nodes(effect, Target)}
    players = [Targeted(slot) for slot, node in targets.items() if isinstance(node.what, IsPlayer)]
    objects = [Targeted(slot) for slot, node in targets.items() if not isinstance(node.what, IsPlayer)]
    pronouns = {node.word for node in _nodes(effect, Pronoun)}
    acted_on = getattr(effect, "what", None) or getattr(effect, "to", None)
    is_group = isinstance(acted_on, AllOf | AnyOf | HasType | InZone)
    has_players = players or isinstance(getattr(effect, "who", None) or acted_on, IsPlayer)
    if ((objects or is_group) and "its" in pronouns) or (has_players and "that player" in pronouns):
        raise UnboundError
    if "other" in pronouns and _has_rival_to_this(effect, list(targets.values()), known):
        raise UnboundError
    done = rewrite(effect, lambda node: _referent(_unlike_earlier(node, known), known))
    after = known._replace(has_amount=known.has_amount and not isinstance(effect, _GIVE_AMOUNTS))
    if players:
        after = after._replace(player=players[0] if len(players) == 1 else None)
    elif controllers := _nodes(done, ControllerOf):
        after = after._replace(player=controllers[0])
    elif _nodes(effect, IsPlayer) and not objects:
        after = after._replace(player=None)
    if objects:
        player = after.player if players else None
        after = after._replace(player=player, has_target=True)
    if isinstance(effect, Create):
        is_one = effect.count == 1 and not isinstance(effect.who, IsPlayer)
        return done, after._replace(it=RESULT if is_one else _unless_result(known.it), that=RESULT)
    if objects:
        # After "it fights target creature", "it" could be either.
        only = objects[0] if len(objects) == 1 else None
        is_one = only is not None and targets[only.slot].most == 1
        return done, after._replace(it=only if is_one and not pronouns & {"it", "that", "them"} else None, that=only)
    return done, _after_untargeted(effect, acted_on, after)


def _unless_result(referent: Selector | None) -> Selector | None:
    return None if referent == RESULT else referent


def _has_rival_to_this(effect: Any, targets: list[Target], known: Referents) -> bool:
    """Whether "other" might be said of something in the same instruction, as in "a creature fights another"."""
    earlier = [each for each in targets if OTHER not in walk(each) and not isinstance(each.what, IsPlayer)]
    is_in_target = any(OTHER in walk(each) for each in targets)
    return bool(earlier) or bool(_nodes(effect, Host)) or (known.has_target and not is_in_target)


_GIVE_AMOUNTS = (Damage, GainLife, LoseLife, Draw, Discard, Move, Sacrifice, Destroy, RemoveCounters, AddCounters)
_REPLACE_RESULT = (Apply, Move, Sacrifice, Destroy, Discard, Surveil)


def _after_untargeted(effect: Any, what: Any, known: Referents) -> Referents:
    if isinstance(effect, Called | Fight) or (isinstance(effect, _REPLACE_RESULT) and _forgets_result(what, known)):
        return known._replace(it=None, that=None)
    if isinstance(what, Pronoun) and what.word in ("that", "them") and known.it != known.that:
        return known._replace(it=None if isinstance(effect, Damage | Attach) else known.that)
    if isinstance(effect, Damage | Attach):
        return known if isinstance(what, You | IsPlayer | Pronoun) else known._replace(it=None, that=None)
    if what is None or isinstance(what, Pronoun):
        return known
    if isinstance(what, This | Host):
        return known._replace(it=what, that=what if isinstance(what, Host) else known.that)
    return known._replace(it=None, that=None)


def _forgets_result(what: Any, known: Referents) -> bool:
    return known.that == RESULT and not isinstance(what, Pronoun)


def _unlike_earlier(node: Node, known: Referents) -> Node:
    """After one target, "another target" means other than that."""
    if isinstance(node, Target) and known.has_target and isinstance(node.what, AllOf) and OTHER in node.what.parts:
        rest = tuple(part for part in node.what.parts if part != OTHER)
        return replace(node, what=AllOf(rest) if len(rest) > 1 else rest[0], unlike_earlier=True)
    return node


def _referent(node: Node, known: Referents) -> Node:
    meant: Node | None = node
    match node:
        case Pronoun("it" | "its"):
            meant = known.it
        case Pronoun("that"):
            meant = known.that
        case Pronoun("them"):  # what a trigger names is one thing, so there it would be a player
            meant = known.that if known.that == RESULT or isinstance(known.that, Targeted) else None
        case Pronoun("that player"):
            meant = known.player
        case Pronoun("other"):
            meant = ANOTHER if known.it == THIS and known.that is None else None
        case EventAmount() if not known.has_amount:
            meant = None
        case ValueOfX() if not known.has_x:
            meant = None
    if meant is None:
        raise UnboundError
    return meant


OTHER = Pronoun("other")
