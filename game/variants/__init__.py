"""The variants, each a small set of hooks into the engine."""

from game.engine.variant import Variant
from game.variants.archenemy import Archenemy, Rumble

VARIANTS: dict[str, Variant] = {variant.name: variant for variant in (Archenemy(), Rumble())}
