"""What an ability's words refer to: its targets, its choices and the event that it is about."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from game.abilities import queries as q
from game.abilities.node import Node, rewrite
from game.abilities.queries import Memo
from game.engine.state import NOBODY, Context, Event, Id, Ids, is_player

if TYPE_CHECKING:
    pass


N = TypeVar("N", bound=Node)


def with_choices(node: N, context: Context) -> N:
    """The node with "the chosen colour" and "that type" filled in, for use outside the resolution."""
    known: dict[Node, Node] = {}
    if context.color:
        known[q.HasColor(None)] = q.HasColor(context.color)
    if context.type_word:
        known[q.HasType(None)] = q.HasType(context.type_word)
    filled: N = rewrite(node, lambda part: known.get(part, part)) if known else node
    return filled


def all_targets(context: Context | None) -> Ids:
    return tuple(thing for slot in context.targets.values() for thing in slot) if context else ()


def use_of(context: Context, verb: str) -> tuple[Id, str]:
    """The entry in `State.uses` for something that an ability has done."""
    return context.source, f"{verb} {context.ability}"


def subject_of(event: Event, looking_back: bool) -> Id:
    """What has moved is seen as it now is, unless one is looking back."""
    return event.subject if event.became == NOBODY or looking_back else event.became


def about(event: Event, context: Context, *, looking_back: bool = False) -> Context:
    """A fork of the context in which "it", "that player" and "that much" refer to the event."""
    result = context.fork()
    subject = subject_of(event, looking_back)
    player = subject if is_player(subject) else event.player
    for memo, thing in ((Memo.SUBJECT, subject), (Memo.SOURCE, event.source), (Memo.PLAYER, player)):
        if thing != NOBODY:
            result.memos[memo] = (thing,)
    if event.became != NOBODY:
        result.moved[event.subject] = event.became
    result.event_amount = event.amount
    return result
