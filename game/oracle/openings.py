"""The <opening> of a line whose rest is refused: its trigger or its cost, to which a ByHand is then given."""

from collections.abc import Callable
from typing import Any

from game.abilities.node import walk
from game.abilities.vocabulary import *
from game.oracle.binding import Referents, UnboundError, bound_part
from game.oracle.costs import zone_of
from game.oracle.grammar import rules
from game.oracle.makers import Frame, Maker
from game.oracle.occasions import Occasion
from game.oracle.triggers import chapter

Opening = Callable[[ByHand, tuple[str, ...]], Maker]
# After a comma, these go on with a list of events.
_MORE_EVENTS = ("or", "attacks", "becomes", "blocks", "casts", "deals", "dies", "discards", "draws", "is", "plays")


def _says(words: tuple[str, ...], phrase: str) -> bool:
    return phrase in " ".join(words).lower()


def _zone(words: tuple[str, ...]) -> Zone:
    """113.6m."""
    is_buried = _says(words, "~ from your graveyard") or _says(words, "~ is in your graveyard")
    return Zone.GRAVEYARD if is_buried else Zone.BATTLEFIELD


def _trigger(occasion: Occasion) -> Opening:
    def one(each: Occasion, line: ByHand, words: tuple[str, ...], frame: Frame) -> Ability:
        if (*words, "")[words.index(",") + 1] in _MORE_EVENTS:
            raise UnboundError
        is_own = any(THIS in walk(pattern) for pattern in each.patterns)
        zone = each.zone if is_own else _zone(words)
        if zone is Zone.BATTLEFIELD and not frame.is_permanent:
            raise UnboundError
        return Triggered(each.patterns, line, batched=each.batched, zone=zone, per_subject=each.per_subject)

    return lambda line, words: lambda frame: tuple(one(each, line, words, frame) for each in occasion.spread())


def _cost(costs: tuple[Effect, ...], limits: dict[str, Any] | None = None) -> Opening:
    def opening(line: ByHand, words: tuple[str, ...]) -> Maker:
        def make(frame: Frame) -> Ability:
            paid, zone = zone_of(bound_part(costs, Referents(THIS)))
            zone = _zone(words) if zone is Zone.BATTLEFIELD else zone
            if zone is Zone.BATTLEFIELD and not frame.is_permanent:
                raise UnboundError
            if _says(words, "less to activate") or _says(words, "more to activate"):  # the cost is not as printed
                raise UnboundError
            return activated(paid, line, zone=zone, as_sorcery=_says(words, "only as a sorcery"), **limits or {})

        return make

    return opening


rules(
    "opening",
    {
        "<occasion> ,": _trigger,
        "<costs> :": _cost,
        "<loyalty> :": lambda change: lambda line, words: lambda frame: loyalty(change, line),
        "<chapters> —": lambda numbers: lambda line, words: chapter(numbers, line),
        "<activation_keyword> — <costs> :": lambda limits, costs: _cost(costs, limits),
    },
)
