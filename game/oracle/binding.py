"""Saying what each "it", "that player" and X refers to. Where that is in doubt, the ability is refused."""

from typing import Any

from msgspec.structs import astuple, replace

from game.abilities.node import Node, rewrite, walk
from game.abilities.vocabulary import *
from game.oracle.aftermath import acted_on, after, if_it_happened, is_player
from game.oracle.constructions import Branch, By, Later, Offer, Reflexive, Upon
from game.oracle.references import (
    DOER,
    OTHER,
    THEY,
    Taker,
    ThisWay,
    again,
    are_several,
    in_turn,
    nodes,
    referent,
    steps,
)
from game.oracle.references import Pronoun as Pronoun
from game.oracle.references import Referents as Referents
from game.oracle.references import UnboundError as UnboundError
from game.oracle.variables import with_x as with_x

Bound = tuple[Any, Referents]
_ON_PERMANENTS = (Apply, AddCounters, RemoveCounters, Tap, Untap, Damage, Fight, Sacrifice, Destroy, Attach, Called)
# These are empty until the ability resolves.
_OF_RESOLUTION = (RESULT, DEPARTED, CHOSEN, THOSE_CARDS, THE_REST, PAID)


def bound(effect: Any, referents: Referents) -> Effect:
    """Targets are told apart by their slots, which leave here counted from 0."""
    slots: dict[int, int] = {}
    effect = _bind(effect, referents)[0]
    for node in nodes(effect, Target):
        slots.setdefault(node.slot, len(slots))
        if not referents.results and any(memo in _OF_RESOLUTION for memo in nodes(node, Recall)):
            raise UnboundError
    chosen: set[int] = set()

    def finish(node: Node) -> Node:
        if isinstance(node, Target) and node.slot not in chosen:
            chosen.add(node.slot)
            return replace(node, slot=slots[node.slot])
        if isinstance(node, Target | Targeted):
            if node.slot not in slots:
                raise UnboundError
            return Targeted(slots[node.slot])
        return node

    finished: Effect = rewrite(rewrite(effect, finish), _delayed)
    return finished


def bound_part(part: Any, referents: Referents) -> Any:
    """For what can have no targets: a condition, a cost or a static ability."""
    if nodes(part, Target):
        raise UnboundError
    return rewrite(part, lambda node: referent(node, referents))


def given(condition: Condition | None, known: Referents) -> Referents:
    """What a condition speaks of may be what "it" then means."""
    if isinstance(condition, Is) and isinstance(condition.what, Pronoun) and condition.what.word == "that":
        return known._replace(it=known.that if known.it in (None, known.that) else None)
    if not isinstance(condition, Is) or condition.what not in (THIS, HOST):
        return known
    if condition.what == HOST and known.it == THIS:
        return known._replace(it=HOST)
    return known._replace(it=condition.what if known.it in (None, condition.what) else None)


def _delayed(node: Node) -> Node:
    if isinstance(node, Later | Upon) and nodes(node, Target):
        raise UnboundError
    if isinstance(node, Upon):
        return Delay(
            Triggered(node.events, node.effect, batched=node.batched, per_subject=node.per_subject), Until.END_OF_TURN
        )
    if isinstance(node, Later):
        return Delay(Triggered((beginning_of(node.step, node.whose),), node.effect, batched=True))
    return node


def _bind(effect: Any, known: Referents) -> Bound:
    """With what pronouns mean afterwards."""
    match effect:
        case None:
            return None, known
        case Sequence(parts):
            return _bind_steps(parts, known)
        case Modal(modes):
            conditions = {name: bound_part(getattr(effect, name), known) for name in ("all_if", "any_number_if")}
            return replace(effect, modes=tuple(_bind(mode, known)[0] for mode in modes), **conditions), Referents()
        case If(condition, then, otherwise):
            known = known._replace(is_doubtful=False)
            then, inside = _bind(then, given(condition, known))
            otherwise, other = _bind(otherwise, _beside(then, inside, known))
            done = If(bound_part(condition, known), then, otherwise)
            if known.fate == "created" and RESULT in nodes(done.condition, Recall):
                raise UnboundError  # Nobody asks what a token is that they have just described.
            return done, if_it_happened(known, inside, then) if otherwise is None else _either_way(inside, other)
        case FlipCoin(on_win, on_loss):
            on_win, won = _bind(on_win, known)
            on_loss, lost = _bind(on_loss, _beside(on_win, won, known))
            return FlipCoin(on_win, on_loss), _either_way(won, lost)
        case May():
            return _bind_option(effect, known)
        case Branch():
            return _bind_branch(effect, known)
        case By():
            return _bind_subject(effect, known)
        case ForEach(who, each):
            each, inside = _bind(each, known._replace(player=THAT_PLAYER))
            return ForEach(bound_part(who, known), each), _either_way(inside, Referents())
        case Later(step, later, whose):
            them = known.them if isinstance(known.them, Naming) else None  # A description would fit newcomers.
            done_later = Later(step, _bind(later, known._replace(them=them))[0], whose)
            # What is said next of something that is yet to arrive may be meant for then.
            arrives = any(each.to is Zone.BATTLEFIELD for each in nodes(later, Move)) or nodes(later, Create)
            return done_later, known._replace(it=None, that=None, them=None, has_named=True) if arrives else known
        case Upon(events, later, referents):
            later = _bind(later, Referents(*referents)._replace(has_x=known.has_x, has_named=True))[0]
            return replace(effect, events=bound_part(events, known), effect=later, referents=()), _either_way(
                known, Referents()
            )
        case Reflexive(then):
            return when_you_do(bound(then, known._replace(has_target=False))), Referents()
    return _bind_instruction(effect, known)


def _either_way(one: Referents, other: Referents) -> Referents:
    return Referents(
        has_x=one.has_x,
        has_target=one.has_target or other.has_target,
        results=max(one.results, other.results),
        has_named=True,
        rest=one.rest if one.rest == other.rest else None,
    )


def _bind_steps(parts: tuple[Any, ...], start: Referents) -> Bound:
    done: list[Any] = []
    known = before = start
    for place, part in enumerate(parts):
        if place and _asks_about_it(parts[place - 1]) and _asks_about_it(part):
            known = _next_case(part, before, known)
        else:
            before = known
        try:
            part, known = _bind(part, known)
        except UnboundError:
            is_rivalled = bool(nodes(parts[: place - 1], Target)) and _speaks_of(part, ("it", "its"))
            if not place or is_rivalled or (joined := _within_option(parts[place - 1], part)) is None:
                raise
            return _bind_steps((*parts[: place - 1], joined, *parts[place + 1 :]), start)
        done.append(part)
    return in_turn(*done), known


def _speaks_of(part: Any, words: tuple[str, ...]) -> bool:
    return any(each.word in words for each in nodes(part, Pronoun))


def _asks_about_it(part: Any) -> bool:
    return isinstance(part, If) and _speaks_of(part.condition, ("it", "its", "that"))


def _next_case(case: If, before: Referents, known: Referents) -> Referents:
    """In "if it's this, ... If it's that, ...", both ask about one thing, and an "otherwise" would answer both."""
    if case.otherwise is not None or (nodes(before.it, Recall) and before.it not in (known.it, IT, THE_SOURCE)):
        raise UnboundError
    return known._replace(it=before.it, that=before.that, is_away=before.is_away, has_rival=before.has_rival)


def _within_option(option: Any, sequel: Any) -> Effect | None:
    """A sentence about what only an option has brought up is part of the option."""
    if isinstance(option, May) and isinstance(option.action, Reveal) and option.then is option.otherwise is None:
        is_upon_it = (
            isinstance(sequel, If) and sequel.otherwise is None and ThisWay("revealed") in walk(sequel.condition)
        )
        is_needed = is_upon_it and isinstance(sequel.condition, Compare) and sequel.condition.comparison == ">="
        return replace(option, then=sequel) if is_needed else None
    if not isinstance(option, If | May) or option.then is None or option.otherwise is not None:
        return None
    is_about_it = _speaks_of(steps(sequel)[0], ("it", "its", "that", "them"))
    arrives = any(each.to is Zone.BATTLEFIELD for each in nodes(option.then, Move))
    if is_about_it and (arrives or nodes(option.then, (Target, Create, LookAt, Reveal, Top))):
        return replace(option, then=in_turn(option.then, sequel))
    return None


def _bind_option(option: May, known: Referents) -> Bound:
    if option.then is None and option.otherwise is not None and not isinstance(option, Offer):
        otherwise, known = _bind(option.otherwise, known)  # "Unless" comes last in its sentence.
        who = _bind_instruction(option.who, known)[0]
        action, paid = _bind(_with_doer(option.action, who), known)
        return May(action, None, otherwise, who), known if paid.results == known.results else _either_way(known, paid)
    action, acted = _bind(option.action, known)
    then, inside = _bind(option.then, acted)
    otherwise, other = _bind(option.otherwise, acted if _object_targets(action) else known)
    done = May(action, then, otherwise, option.who, option.once_each_turn)
    return done, if_it_happened(known, inside, (action, then)) if otherwise is None else _either_way(inside, other)


def _beside(first: Any, inside: Referents, known: Referents) -> Referents:
    """For the alternative to `first`, which can speak of its targets but not of what it would have done."""
    if nodes(first, (Count, StatOf)):  # "That much" may be the amount that it names.
        known = known._replace(amount=None, has_amount=known.has_amount and THAT_MUCH in nodes(first, EventAmount))
    if not nodes(first, Target):
        return known
    named = {field: getattr(inside, field) for field in ("it", "that", "them", "player")}
    kept: dict[str, Any] = {field: None if nodes(each, Recall) else each for field, each in named.items()}
    return known._replace(**kept, nouns=inside.nouns, has_target=True, is_away=False, has_rival=False)


def _bind_branch(branch: Branch, known: Referents) -> Bound:
    known = known._replace(is_doubtful=False)
    first, inside = _bind(branch.first, known)
    shared = _beside(first, inside, known)
    if branch.instead:
        second, other = _bind(_without_targets_of(branch.first, branch.second), given(branch.condition, shared))
    else:
        second, other = _bind(branch.second, shared)
    condition = bound_part(branch.condition, shared)
    is_settled = condition == Is(THIS, KICKED) and not nodes(second, Targeted)  # 702.33g
    if branch.instead and nodes(second, Target) and not is_settled:
        raise UnboundError  # It would need both targets, whichever it used.
    done = If(condition, second, first) if branch.instead else If(condition, first, second)
    later = _either_way(inside, other)
    if inside.that == other.that and isinstance(inside.that, Targeted):
        later = later._replace(it=inside.it, that=inside.that, nouns=inside.nouns)
    return done, later


def _without_targets_of(first: Any, second: Any) -> Any:
    earlier = set(nodes(first, Target))
    return rewrite(second, lambda node: again(node) if isinstance(node, Target) and node in earlier else node)


def _with_doer(part: Any, who: Selector, pronouns: tuple[Pronoun, ...] = (DOER,)) -> Any:
    """A subject within has its own DOER."""
    if isinstance(part, tuple):
        return tuple(_with_doer(each, who, pronouns) for each in part)
    if not isinstance(part, Node) or part.self_contained:
        return part
    if isinstance(part, By):
        return replace(part, subject=_with_doer(part.subject, who, pronouns))
    return who if part in pronouns else type(part)(*_with_doer(astuple(part), who, pronouns))


def _bind_subject(by: By, known: Referents) -> Bound:
    """The subject is bound once, however its deeds change what "it" means."""
    if not by.is_player:
        is_plain = not isinstance(by.subject, Pronoun)
        return _bind(_with_doer(by.effect, by.subject if is_plain else referent(by.subject, known)), known)
    who = _bind_instruction(by.subject, known)[0]
    if nodes(who, Recall) not in ([], [THAT_PLAYER], [IT], [THE_SOURCE]) and len(steps(by.effect)) > 1:
        raise UnboundError
    if isinstance(who, ControllerOf | OwnerOf) and known.it == THIS:
        known = known._replace(it=who.what)  # As in "enchanted land's controller sacrifices it".
    if are_several(who):
        if known.player is not None and Pronoun("that player") in nodes(by.effect, Pronoun):
            raise UnboundError
        effect = in_turn(*(_for_each_player(step, who) for step in steps(by.effect)))
        done, later = _bind(effect, known)
        return done, later._replace(player=None)
    pronouns = (DOER, THEY) if known.player is not None else (DOER, THEY, Pronoun("that player"))
    done, later = _bind(_with_doer(by.effect, who, pronouns), known)
    is_clear = not any(is_player(each) and each != who for each in nodes(done, Target))
    return done, later._replace(player=again(who) if is_clear else None)


def _for_each_player(step: Any, who: Selector) -> Any:
    """Here "they" is each of the players in turn."""

    def meaning(part: Any, player: Selector) -> Any:
        return rewrite(part, lambda node: player if node in (THEY, Pronoun("that player")) else node)

    if isinstance(step, May):
        if nodes(step, (Choice, Target)) or step.then or step.otherwise or isinstance(who, Target):
            raise UnboundError  # 101.4: all would have to choose before any acted.
        return ForEach(who, meaning(_with_doer(step, THAT_PLAYER), THAT_PLAYER))
    if any(each.among == Pronoun("among") for each in nodes(step, Choice)):
        raise UnboundError
    step = rewrite(step, lambda node: meaning(node, CHOOSER) if isinstance(node, Choice) else node)
    if meaning(step, YOU) == step:
        return _with_doer(step, who)
    if isinstance(step, Draw):
        return _with_doer(meaning(step, CANDIDATE), who)
    if isinstance(step, Move | Sacrifice | Tap | Untap) and not nodes(step, (Count, StatOf)):
        return _with_doer(meaning(step, who), who)
    if isinstance(who, Target):
        raise UnboundError
    return ForEach(who, meaning(_with_doer(step, THAT_PLAYER), THAT_PLAYER))


def _object_targets(effect: Any) -> list[Target]:
    return list({node.slot: node for node in nodes(effect, Target) if not is_player(node)}.values())


def _bind_instruction(effect: Any, known: Referents) -> Bound:
    if nodes(effect, (By, Branch, Later, Upon, Reflexive, Offer)):
        raise UnboundError
    here = _with_own_targets(effect, known)
    objects = _object_targets(effect)

    def bind(node: Node) -> Any:
        if isinstance(node, Target) and not is_player(node):
            node = _unlike_earlier(node) if known.has_target or node in objects[1:] else node
        return referent(node, here)

    if _has_rival_to_this(effect, objects, known):
        raise UnboundError
    done = rewrite(rewrite(effect, bind), _with_controller)
    _check_fit(effect, done, known)
    return done, after(effect, done, known)


def _with_controller(node: Node) -> Node:
    """110.2a. It goes without saying for cards that players find in their own libraries, or each put there."""
    if not isinstance(node, Move) or not isinstance(node.controller, Taker):
        return node
    who = node.controller.what
    is_found = nodes(node.what, Top) or {THOSE_CARDS, CHOSEN, THE_REST} & set(nodes(node.what, Recall))
    return replace(node, controller=None if is_found or are_several(who) else who)


def _with_own_targets(effect: Any, known: Referents) -> Referents:
    """Where an instruction has a target, its other words may be about that, or about something earlier."""
    objects, what = _object_targets(effect), acted_on(effect)
    players = list({each.slot: each for each in nodes(effect, Target) if is_player(each)}.values())
    if len(objects) == 1 and what == objects[0] and not are_several(what) and not nodes(what, Pronoun):
        is_first = known.that is None and not known.has_named
        if is_first and isinstance(effect, Apply | AddCounters):
            known = known._replace(that=again(what))
            if known.it is None:
                return known._replace(it=again(what))
    words = {node.word for node in nodes(effect, Pronoun)}
    if "its" in words and (objects or isinstance(what, AllOf | AnyOf | HasType | InZone)):
        raise UnboundError
    if len(players) == 1 and known.player is None and not are_several(players[0]):
        return known._replace(player=again(players[0]))
    has_players = players or isinstance(getattr(effect, "who", None) or what, IsPlayer)
    return known._replace(player=None) if has_players else known


def _has_rival_to_this(effect: Any, objects: list[Target], known: Referents) -> bool:
    """Whether "other" might be said of something in the same instruction, or of an earlier target."""
    if (
        isinstance(effect, Apply | AddCounters)
        and are_several(effect.what)
        and OTHER in nodes(tuple(nodes(effect, Count)), Pronoun)
    ):
        return True
    outside = rewrite(effect, lambda node: THIS if isinstance(node, Target) else node)
    if OTHER in walk(outside):
        return bool(objects or nodes(effect, Host) or known.has_target)
    return bool(objects) and OTHER in walk(objects[0]) and bool(nodes(effect, Host))


def _unlike_earlier(target: Target) -> Target:
    """After one target, "another target" means other than that."""
    if not isinstance(target.what, AllOf) or OTHER not in target.what.parts:
        return target
    rest = tuple(part for part in target.what.parts if part != OTHER)
    return replace(target, what=AllOf(rest) if len(rest) > 1 else rest[0], unlike_earlier=True)


def _check_fit(said: Any, done: Any, known: Referents) -> None:
    """A pronoun that would mean something that the instruction cannot act on must mean something else."""
    if known.is_away and (away := known.that or known.them):
        subjects = [getattr(done, field, None) for field in ("what", "source", "to", "first", "second", "by")]
        if (isinstance(done, _ON_PERMANENTS) and away in subjects) or ControllerOf(away) in nodes(done, ControllerOf):
            raise UnboundError
    if known.fate == "created" and ControllerOf(RESULT) in nodes(done, ControllerOf):
        raise UnboundError
    is_described = isinstance(said, Apply) and isinstance(said.what, Pronoun) and not isinstance(done.what, Naming)
    if is_described and not any(isinstance(change, Characteristic) for change in said.changes):
        raise UnboundError  # 611.2c: it would reach newcomers too.
    is_for_each = isinstance(said, Draw) and are_several(said.who)
    if known.amount and nodes(said, EventAmount) and (CANDIDATE in nodes(known.amount, Recall)) != is_for_each:
        raise UnboundError
