"""How each kind of instruction is carried out."""

from game.engine.effects import cards, continuous, flow, permanents, resources, spells  # noqa: F401
