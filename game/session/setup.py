"""What is chosen before a game starts: who sits where, with which deck."""

from collections import Counter

import msgspec

from game.decks import Deck, load_deck
from game.errors import InputError
from game.i18n import _

HUMAN = "human"
COMPUTER_LEVELS = ("normal", "random")
VARIANTS = ("archenemy",)
MIN_HEROES = 1
MAX_HEROES = 5


class Seat(msgspec.Struct, frozen=True):
    who: str
    deck: Deck

    def __post_init__(self) -> None:
        known = (HUMAN, *COMPUTER_LEVELS)
        if self.who not in known:
            message = _("A seat cannot be played by {who!r}. Choose one of: {names}.")
            raise InputError(message.format(who=self.who, names=", ".join(known)))

    @property
    def is_human(self) -> bool:
        return self.who == HUMAN


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """The first seat is the archenemy, who plays the schemes of the deck `schemes`. No seed means a fresh one."""

    variant: str = "archenemy"
    seats: tuple[Seat, ...]
    schemes: Deck
    seed: int | None = None

    def __post_init__(self) -> None:
        if self.variant not in VARIANTS:
            message = _("There is no variant called {name!r}. The variants are: {names}.")
            raise InputError(message.format(name=self.variant, names=", ".join(VARIANTS)))
        if not MIN_HEROES <= len(self.heroes) <= MAX_HEROES:
            message = _("Archenemy needs one archenemy and {least} to {most} heroes. Seats given: {count}.")
            raise InputError(message.format(least=MIN_HEROES, most=MAX_HEROES, count=len(self.seats)))
        if not self.schemes.schemes:
            raise InputError(_("The deck {name!r} has no schemes.").format(name=self.schemes.key))

    @property
    def archenemy(self) -> Seat:
        return self.seats[0]

    @property
    def heroes(self) -> tuple[Seat, ...]:
        return self.seats[1:]

    @property
    def names(self) -> tuple[str, ...]:
        """A different name for each seat: the second player of a deck is "Gideon 2"."""
        seen: Counter[str] = Counter()
        names = []
        for seat in self.seats:
            name = seat.deck.player_name
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
        return tuple(names)


def default_setup(archenemy: str = HUMAN, heroes: str = "normal", seed: int | None = None) -> Setup:
    """Nicol Bolas against Gideon, Chandra and Nissa. The arguments say who plays each side."""
    bolas = load_deck("bolas")
    team = (Seat(heroes, load_deck(key)) for key in ("gideon", "chandra", "nissa"))
    return Setup(seats=(Seat(archenemy, bolas), *team), schemes=bolas, seed=seed)
