"""A deck, with all that is needed to deal it."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, cached_property

import msgspec

from game.abilities.definitions import Card
from game.abilities.printed import Printed
from game.cards import CARDS


class Section(StrEnum):
    MAIN = "main"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    SCHEMES = "schemes"
    VANGUARD = "vanguard"
    COMPANION = "companion"
    LEFT_OUT = "left_out"  # in the list but not in the deck, such as tokens and a maybeboard


Sections = Mapping[Section, Mapping[str, int]]


class Catalogued(Printed, frozen=True, omit_defaults=True):
    """With what the deck rules ask about besides."""

    color_identity: tuple[str, ...] = ()
    legalities: dict[str, str] = msgspec.field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.name)


class Deck(msgspec.Struct, frozen=True, dict=True, omit_defaults=True):
    """Its dicts of numbers map a name to its count. `colors` holds letters out of WUBRG, the main colour first."""

    key: str
    title: str
    player_name: str
    colors: str
    cards: dict[str, int]
    schemes: dict[str, int] = {}
    # These are not among `cards`.
    commanders: tuple[str, ...] = ()
    vanguards: tuple[str, ...] = ()
    sideboard: dict[str, int] = {}
    # These are among the sideboard's cards.
    companions: tuple[str, ...] = ()
    left_out: dict[str, int] = {}
    # Compiled only when it is played, so that an old deck gains from a better compiler.
    printed: dict[str, Catalogued] = {}

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def card_count(self) -> int:
        return sum(self.cards.values())

    @property
    def scheme_count(self) -> int:
        return sum(self.schemes.values())

    @property
    def sections(self) -> dict[Section, Counter[str]]:
        """A copy, which may be changed."""
        return {
            Section.MAIN: Counter(self.cards),
            Section.SIDEBOARD: Counter(self.sideboard),
            Section.COMMANDER: Counter(self.commanders),
            Section.SCHEMES: Counter(self.schemes),
            Section.VANGUARD: Counter(self.vanguards),
            Section.COMPANION: Counter(self.companions),
            Section.LEFT_OUT: Counter(self.left_out),
        }

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each once, but for what is left out."""
        parts = (self.commanders, self.vanguards, self.cards, self.sideboard, self.companions, self.schemes)
        return tuple(dict.fromkeys(name for part in parts for name in part))

    @cached_property
    def unknown(self) -> tuple[str, ...]:
        """The names, as they were written, for which no card has been found."""
        return tuple(name for name in self.names if not self.knows(name))

    @cached_property
    def missing(self) -> tuple[str, ...]:
        """The unknown cards without which it cannot be dealt."""
        dealt = {*self.commanders, *self.cards, *self.schemes}
        return tuple(name for name in self.unknown if name in dealt)

    @property
    def is_empty(self) -> bool:
        return not (self.names or self.left_out)

    def knows(self, name: str) -> bool:
        return name in CARDS or name in self.printed

    def card(self, name: str) -> Card:
        """One of its known cards. A built-in definition wins."""
        return CARDS.get(name) or compiled(self.printed[name])

    @cached_property
    def assisted(self) -> dict[str, int]:
        """The commanders and cards with a line that must be carried out by hand. This compiles them all."""
        dealt = Counter(self.commanders) + Counter(self.cards)
        known = (name for name in dealt if self.knows(name))
        return {name: dealt[name] for name in known if self.card(name).assisted_lines}


# So that a save can hold the printed data of a card that came from no deck.
COMPILED_FROM: dict[Card, Catalogued] = {}


@cache
def compiled(printed: Catalogued) -> Card:
    from game.oracle import read_card  # slow to load

    card = read_card(printed).card
    COMPILED_FROM[card] = printed
    return card
