"""The <opening> of a line whose rest is refused: its trigger or its cost, to which a ByHand is then given."""

from collections.abc import Callable

from game.abilities.node import walk
from game.abilities.vocabulary import *
from game.oracle.binding import Referents, UnboundError, bound_part
from game.oracle.events import Occasion
from game.oracle.grammar import rules
from game.oracle.lines import Frame, Maker, chapter, unburied

Opening = Callable[[ByHand, tuple[str, ...]], Maker]


def _says(words: tuple[str, ...], phrase: str) -> bool:
    return phrase in " ".join(words).lower()


def _zone(words: tuple[str, ...]) -> Zone:
    """113.6m."""
    is_buried = _says(words, "~ from your graveyard") or _says(words, "~ is in your graveyard")
    return Zone.GRAVEYARD if is_buried else Zone.BATTLEFIELD


def _trigger(occasion: Occasion) -> Opening:
    def opening(line: ByHand, words: tuple[str, ...]) -> Maker:
        def make(frame: Frame) -> Ability:
            is_own = any(THIS in walk(pattern) for pattern in occasion.patterns)
            zone = occasion.zone if is_own else _zone(words)
            if zone is Zone.BATTLEFIELD and not frame.is_permanent:
                raise UnboundError
            return Triggered(occasion.patterns, line, batched=occasion.batched, zone=zone)

        return make

    return opening


def _cost(costs: tuple[Effect, ...]) -> Opening:
    def opening(line: ByHand, words: tuple[str, ...]) -> Maker:
        def make(frame: Frame) -> Ability:
            paid, zone = unburied(bound_part(costs, Referents(THIS)))
            zone = Zone.HAND if Discard(THIS) in costs else zone if zone is Zone.GRAVEYARD else _zone(words)
            if zone is Zone.BATTLEFIELD and not frame.is_permanent:
                raise UnboundError
            return activated(paid, line, zone=zone, as_sorcery=_says(words, "only as a sorcery"))

        return make

    return opening


rules(
    "opening",
    {
        "<occasion> ,": _trigger,
        "<costs> :": _cost,
        "<loyalty> :": lambda change: lambda line, words: lambda frame: loyalty(change, line),
        "<chapters> —": lambda numbers: lambda line, words: chapter(numbers, line),
        "<ability_word> — <opening>": lambda _label, opening: opening,
    },
)
