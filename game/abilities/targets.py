"""Finding the targets in an ability."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import msgspec

from game.abilities.effects import Effect, If, Modal
from game.abilities.node import Node, children, rewrite, walk
from game.abilities.queries import Condition, Is, Marked, Target, Targeted, This, Untrue, ValueOfX

SLOTS_PER_REPEAT = 100


class Slot(NamedTuple):
    target: Target
    # The instruction that first mentions the target.
    effect: Effect
    # What must hold of a spell, such as that it is kicked, for it to have this target at all (702.33g).
    only_if: Condition | None = None


def number_targets(effect: Effect) -> Effect:
    """Gives each Target its slot. Where the very same one is used again, that is a later mention of it."""
    slots: dict[int, int] = {}

    def number(node: Node) -> Node:
        if not isinstance(node, Target):
            return node
        if id(node) in slots:
            return Targeted(slots[id(node)])
        slots[id(node)] = len(slots)
        return msgspec.structs.replace(node, slot=slots[id(node)])

    numbered: Effect = rewrite(effect, number)
    return numbered


@cache
def modal_part(effect: Effect) -> Modal | None:
    return next((node for node in walk(effect) if isinstance(node, Modal)), None)


@cache
def chosen_modes(modal: Modal, modes: tuple[int, ...]) -> tuple[Effect, ...]:
    """A mode that is chosen again gets targets of its own (700.2d)."""
    return tuple(_shifted(modal.modes[mode], modes[:place].count(mode)) for place, mode in enumerate(modes))


def _shifted(effect: Effect, repeats: int) -> Effect:
    def shift(node: Node) -> Node:
        if isinstance(node, Target | Targeted):
            return msgspec.structs.replace(node, slot=node.slot + SLOTS_PER_REPEAT * repeats)
        return node

    shifted: Effect = rewrite(effect, shift)
    return shifted


@cache
def target_slots(effect: Effect, modes: tuple[int, ...] = ()) -> tuple[Slot, ...]:
    """The targets in printed order, leaving out those of modes that were not chosen."""

    def find(node: Node, within: Effect) -> Iterator[Slot]:
        if isinstance(node, Target):
            yield Slot(node, within, _proviso(effect, node))
        parts = chosen_modes(node, modes) if isinstance(node, Modal) else children(node)
        for part in parts:
            yield from find(part, part if isinstance(part, Effect) else within)

    return tuple(find(effect, effect))


def _proviso(effect: Effect, target: Target) -> Condition | None:
    def mentions(part: Node) -> int:
        return sum(isinstance(node, Target | Targeted) and node.slot == target.slot for node in walk(part))

    for node in walk(effect):
        match node:
            case If(Is(This(), Marked(mark)) as is_paid, then, otherwise) if not mark.startswith("{"):
                if mentions(then) == mentions(effect) > 0:
                    return is_paid
                if otherwise and mentions(otherwise) == mentions(effect) > 0:
                    return Untrue(is_paid)
    return None


@cache
def targets_depend_on_x(effect: Effect) -> bool:
    return any(isinstance(node, Target) and (node.x_many or ValueOfX() in walk(node)) for node in walk(effect))
