"""The variants, each a small set of hooks into the engine."""

from game.engine.variant import Variant
from game.errors import InputError
from game.i18n import _
from game.variants.archenemy import Archenemy, Rumble
from game.variants.commander import ArchenemyCommander, Commander
from game.variants.gladiator import Gladiator
from game.variants.solo import Solo
from game.variants.vanguard import Vanguard

VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for variant in (Archenemy(), Rumble(), Vanguard(), Commander(), ArchenemyCommander(), Gladiator(), Solo())
}


def find_variant(name: str) -> Variant:
    if name not in VARIANTS:
        message = _("There is no variant called {name!r}. The variants are: {names}.")
        raise InputError(message.format(name=name, names=", ".join(VARIANTS)))
    return VARIANTS[name]
