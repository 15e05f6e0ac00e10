"""Finding the targets in an ability."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import msgspec

from game.abilities.effects import Effect, Modal
from game.abilities.node import Node, children, rewrite, walk
from game.abilities.queries import Target, Targeted

SLOTS_PER_REPEAT = 100


class Slot(NamedTuple):
    target: Target
    # The instruction that first mentions the target.
    effect: Effect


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
            yield Slot(node, within)
        parts = chosen_modes(node, modes) if isinstance(node, Modal) else children(node)
        for part in parts:
            yield from find(part, part if isinstance(part, Effect) else within)

    return tuple(find(effect, effect))
