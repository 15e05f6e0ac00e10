"""What a whole line reads as: a function from its card's `Frame` to abilities, which may raise UnboundError."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.abilities.node import rewrite
from game.abilities.vocabulary import *
from game.oracle.actions import BURIED_SELF


class Frame(NamedTuple):
    is_permanent: bool = True
    has_x: bool = False


Made = Ability | tuple[Ability, ...]
Maker = Callable[[Frame], Made]


def each_of(made: Made) -> tuple[Ability, ...]:
    return made if isinstance(made, tuple) else (made,)


def fixed(*abilities: Ability) -> Callable[[], Maker]:
    """The meaning of a pattern without symbols."""
    return lambda: lambda frame: abilities


def together(*makers: Maker) -> Maker:
    return lambda frame: tuple(ability for make in makers for ability in each_of(make(frame)))


def unburied(part: Any) -> tuple[Any, Zone]:
    """113.6m: an ability that moves its card out of the graveyard works there."""
    plain = rewrite(part, lambda node: THIS if node == BURIED_SELF else node)
    return plain, Zone.BATTLEFIELD if plain == part else Zone.GRAVEYARD
