"""The options that set up a game, which `play` and `simulate` share."""

import random
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.decks import built_in_decks
from game.decks.finding import find_deck, missing_sentence
from game.decks.formats import FORMATS
from game.decks.imported import Imported, look_up_again
from game.decks.scheme_decks import find_scheme_deck
from game.errors import InputError
from game.i18n import _
from game.session.setup import (
    COMPUTER_LEVELS,
    DEFAULT_VARIANT,
    HUMAN,
    RANDOM,
    HouseRule,
    SchemeChoice,
    Seat,
    Setup,
    assisted_sentence,
    check_who,
    default_setup,
    default_vanguard,
    with_automaton,
)
from game.session.solo import SOLO, Difficulty
from game.variants import VARIANTS

NONE = "none"
DEFAULT = "default"
OPTIONS = ("variant", "seat", "schemes", "vanguard", "life", "house_rule", "format", "difficulty", "seed")

Value = TypeVar("Value")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("setup")).add_argument
    add("--variant", metavar="V", help=_("One of: {names}.").format(names=", ".join(VARIANTS)))
    words = _(
        "Once for each seat, an archenemy first; in solo, once for each hero. "
        "WHO is one of: {players}. DECK is a list's file, the name of a kept deck, or one of: {decks}."
    )
    players, decks = ", ".join((HUMAN, *COMPUTER_LEVELS)), ", ".join(deck.key for deck in built_in_decks())
    add("--seat", action="append", metavar="WHO:DECK", help=words.format(players=players, decks=decks))
    words = _("A built-in or saved scheme deck. Once for all seats that have one, or once for each of them.")
    add("--schemes", action="append", metavar="DECK|random", help=words)
    words = _("Adds vanguards to any variant. Once for all seats, or once for each.")
    add("--vanguard", action="append", metavar="NAME|random|none", help=words)
    words = _(
        "The starting life, before a vanguard modifies it. Once for all seats, or once for each; "
        "in archenemy-commander, twice gives the archenemy's and the heroes' shared total."
    )
    add("--life", action="append", type=_life, metavar="N|default", help=words)
    rules = [rule.value for rule in HouseRule]
    words = _("Once for each rule, out of: {names}.").format(names=", ".join(rules))
    add("--house-rule", action="append", choices=rules, metavar="RULE", help=words)
    add_format_argument(add)
    levels = [level.value for level in Difficulty]
    words = _("The automaton's in solo, out of: {names}.").format(names=", ".join(levels))
    add("--difficulty", choices=levels, metavar="LEVEL", help=words)
    add("--seed", type=int, metavar="N", help=_("The same seed and the same choices give the same game."))


def add_format_argument(add: Callable[..., object]) -> None:
    words = _("Limits decks to the cards that are legal in one of: {names}.").format(names=", ".join(FORMATS))
    add("--format", choices=FORMATS, type=str.lower, metavar="F", help=words)


def any_given(arguments: Namespace) -> bool:
    return any(getattr(arguments, option) is not None for option in OPTIONS)


def read_seed(arguments: Namespace) -> int:
    return random.randrange(2**32) if arguments.seed is None else int(arguments.seed)


def read_setup(arguments: Namespace, seed: int, first_player: str) -> Setup:
    """`first_player` is who plays the first seat when no seats are given."""
    variant = DEFAULT_VARIANT if arguments.variant is None else arguments.variant
    setup = default_setup(first_player, seed=seed, variant=variant)
    named = [_seat(text) for text in arguments.seat or ()]
    seats = with_automaton(variant, tuple(seat for seat, _found in named)) if named else setup.seats
    if arguments.format:
        seats = tuple(replace(seat, deck=look_up_again(seat.deck, built_in_too=True).deck) for seat in seats)
    rules = frozenset(map(HouseRule, arguments.house_rule or ()))
    setup = replace(setup, seats=seats, house_rules=rules, format_limit=arguments.format)
    if arguments.difficulty:
        if variant != SOLO:
            raise InputError(_("Only the variant solo takes --difficulty. Elsewhere, --seat gives each level."))
        setup = replace(setup, difficulty=Difficulty(arguments.difficulty))
    if arguments.schemes and not setup.scheme_seats:
        if setup.is_solo:
            raise InputError(_("A goldfish has no schemes, so it takes no --schemes."))
        raise InputError(_("The variant {variant} has no schemes, so it takes no --schemes.").format(variant=variant))

    places = setup.player_seats
    scheme_decks = [_scheme_deck(name, variant) for name in arguments.schemes or ()]
    schemes = _share_out("--schemes", scheme_decks, setup.scheme_seats)
    vanguards = _share_out("--vanguard", [*map(_vanguard, arguments.vanguard or ())], places)
    given = arguments.life or []
    if len(given) == 2 and len(heroes := setup.sharing_life(1)) > 1:
        given = [given[0], *[given[1]] * len(heroes)]
    # One more than there are heroes gives Solo's automaton its life too.
    lives = _share_out("--life", given, range(len(seats)) if len(given) == len(seats) else places)
    vanguards = {place: default_vanguard(variant, seat.deck) for place, seat in enumerate(seats)} | vanguards
    seats = tuple(
        replace(seat, schemes=schemes.get(place), vanguard=vanguards[place], life=lives.get(place))
        for place, seat in enumerate(seats)
    )
    setup = replace(setup, seats=seats)
    setup.check()
    _warn_of_decks(setup, [found for _each, found in named])
    return setup


def _warn_of_decks(setup: Setup, lists: list[Imported]) -> None:
    warnings = {place: [setup.deck_warning(place)] for place in setup.player_seats}
    for place, found in zip(setup.player_seats, lists, strict=False):
        warnings[place][:0] = found.problems
        if setup.has_commanders:
            warnings[place].append(commander_hint(found))
    for place, sentences in warnings.items():
        for warning in filter(None, sentences):
            message = _("Warning: seat {number}, {player}: {warning}")
            words = message.format(number=setup.seat_number(place), player=setup.names[place], warning=warning)
            print(words, file=sys.stderr)


def commander_hint(found: Imported) -> str | None:
    hint = _("The commander may be {names}. If so, list it under a “Commander” header.")
    return hint.format(names=" + ".join(found.likely_commanders)) if found.likely_commanders else None


def assisted_notes(setup: Setup) -> Iterator[str]:
    for place in setup.player_seats:
        if note := assisted_sentence(setup.seats[place].deck, setup.seats[place].is_human):
            message = _("Seat {number}, {player}: {problem}")
            yield message.format(number=setup.seat_number(place), player=setup.names[place], problem=note)


def _share_out(option: str, values: list[Value], places: Sequence[int]) -> dict[int, Value]:
    """Each place's value, from an option that is given never, once for all places or once for each."""
    if len(values) == 1:
        return dict.fromkeys(places, values[0])
    if values and len(values) != len(places):
        if len(places) == 1:
            message = _("In this game, give {option} only once, not {given} times.")
        else:
            message = _("Give {option} once for all seats or {count} times, once for each, not {given} times.")
        raise InputError(message.format(option=option, count=len(places), given=len(values)))
    return dict(zip(places, values, strict=False))


def _seat(text: str) -> tuple[Seat, Imported]:
    who, colon, deck = text.partition(":")
    if not colon:
        raise InputError(_("Write a seat as WHO:DECK, such as normal:gideon, not as {text!r}.").format(text=text))
    check_who(who)
    found = find_deck(deck)
    if found.deck.missing:
        reason = missing_sentence(found.deck, found.suggestions, found.trouble)
        raise InputError(_("“{deck}” cannot be played yet. {reason}").format(deck=found.deck.title, reason=reason))
    return Seat(who, found.deck), found


def _scheme_deck(text: str, variant: str) -> SchemeChoice:
    return RANDOM if text.lower() == RANDOM else find_scheme_deck(text, variant)


def _vanguard(text: str) -> str | None:
    return {NONE: None, RANDOM: RANDOM}.get(text.lower(), text)


def _life(text: str) -> int | None:
    try:
        return None if text.lower() == DEFAULT else int(text)
    except ValueError:
        raise ArgumentTypeError(_("{text!r} is neither a whole number nor “default”").format(text=text)) from None
