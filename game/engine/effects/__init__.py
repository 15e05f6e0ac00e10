"""How each kind of instruction is carried out."""

from game.engine.effects import (  # noqa: F401
    by_hand,
    cards,
    choosing,
    continuous,
    flow,
    libraries,
    permanents,
    resources,
    spells,
    standing,
    time,
)
