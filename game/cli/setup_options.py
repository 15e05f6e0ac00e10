"""The options that set up a game, which `play` and `simulate` share."""

import random
from argparse import ArgumentParser, Namespace
from collections import Counter

from msgspec.structs import replace

from game.cards import CARDS
from game.decks import built_in_decks, load_deck
from game.errors import InputError
from game.i18n import _
from game.session.setup import COMPUTER_LEVELS, HUMAN, VARIANTS, Seat, Setup, default_setup

RANDOM = "random"
# 904.3
SCHEME_DECK_SIZE = 20
MOST_COPIES_OF_A_SCHEME = 2


def add_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(_("setup"))
    group.add_argument("--variant", metavar="V", help=_("One of: {names}.").format(names=", ".join(VARIANTS)))
    seat_help = _("Once for each seat, the archenemy first. WHO is one of: {players}. DECK is one of: {decks}.")
    players, decks = ", ".join((HUMAN, *COMPUTER_LEVELS)), ", ".join(deck.key for deck in built_in_decks())
    group.add_argument(
        "--seat", action="append", metavar="WHO:DECK", help=seat_help.format(players=players, decks=decks)
    )
    group.add_argument(
        "--schemes", metavar="DECK|random", help=_("A deck's schemes, or a scheme deck dealt by chance.")
    )
    group.add_argument(
        "--seed", type=int, metavar="N", help=_("The same seed and the same choices give the same game.")
    )


def any_given(arguments: Namespace) -> bool:
    return any(value is not None for value in (arguments.variant, arguments.seat, arguments.schemes, arguments.seed))


def read_seed(arguments: Namespace) -> int:
    return random.randrange(2**32) if arguments.seed is None else int(arguments.seed)


def read_setup(arguments: Namespace, seed: int, default_archenemy: str) -> Setup:
    """`default_archenemy` is who plays the first seat when no seats are given."""
    default = default_setup(default_archenemy)
    seats = tuple(map(_seat, arguments.seat)) if arguments.seat else default.seats
    if arguments.schemes is None:
        schemes = seats[0].deck if seats[0].deck.schemes else default.schemes
    elif arguments.schemes.lower() == RANDOM:
        schemes = replace(default.schemes, key=RANDOM, title=_("Random schemes"), cards={}, schemes=_deal_schemes(seed))
    else:
        schemes = load_deck(arguments.schemes)
    variant = default.variant if arguments.variant is None else arguments.variant
    return Setup(variant=variant, seats=seats, schemes=schemes, seed=seed)


def _seat(text: str) -> Seat:
    who, colon, deck = text.partition(":")
    if not colon:
        raise InputError(_("Write a seat as WHO:DECK, such as normal:gideon, not as {text!r}.").format(text=text))
    return Seat(who, load_deck(deck))


def _deal_schemes(seed: int) -> dict[str, int]:
    pool = sorted(name for name, card in CARDS.items() if "Scheme" in card.types) * MOST_COPIES_OF_A_SCHEME
    return dict(Counter(random.Random(f"{seed}/schemes").sample(pool, SCHEME_DECK_SIZE)))
