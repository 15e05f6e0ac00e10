"""What is chosen before a game starts: the variant, who sits where with which cards, and the house rules."""

from enum import StrEnum
from typing import Final, Literal

import msgspec

from game.decks import Deck, load_deck
from game.decks.built_in import KEYS
from game.decks.formats import check_format, unchecked_sentence
from game.decks.legality import card_problems, is_vanguard
from game.decks.scheme_decks import SchemeDeck, illegal_sentence, scheme_deck_problems, scheme_rules
from game.engine.state import MAX_PLAYERS
from game.errors import InputError
from game.i18n import _, ngettext
from game.session.solo import AUTOMATON_DECK, MOST_HEROES, SOLO, STRENGTHS, Difficulty, automaton_schemes
from game.session.vanguards import find_vanguard, vanguard_problem
from game.variants import VARIANTS, find_variant

HUMAN = "human"
COMPUTER_LEVELS = ("easy", "normal", "hard", "random")
USUAL_LEVEL = "normal"
RANDOM: Final = "random"
MIN_SEATS = 2
FEWEST_GLADIATORS = 3
MOST_PROBLEMS_TOLD = 2
MOST_NAMES_TOLD = 2
MAX_SEATS = MAX_PLAYERS
MOST_LIFE = 1_000_000
USUAL_HEROES = 3
LIFE_PER_EXTRA_HERO = 10
DEFAULT_VARIANT = "archenemy"
WITH_HEROES = ("archenemy", "archenemy-commander")
COMMANDER_DECKS = ("endless-punishment", "death-toll", "jump-scare", "miracle-worker")
DEFAULT_DECKS = {
    "archenemy": ("bolas", "gideon", "chandra", "nissa"),
    "rumble": ("doomsday-machine", "undead-apocalypse", "dragonfire", "trample-civilization"),
    "vanguard": ("gideon", "chandra", "nissa", "bolas"),
    "commander": COMMANDER_DECKS,
    "archenemy-commander": COMMANDER_DECKS,
    "gladiator": COMMANDER_DECKS,
    SOLO: ("gideon",),
}

SchemeChoice = SchemeDeck | Literal["random"]


class HouseRule(StrEnum):
    """The values are those of `--house-rule`."""

    EXTRA_LIFE = "extra-life"
    NO_BLOCKS_FOR_TEAMMATES = "no-blocks-for-teammates"
    COMMON_SCHEMES = "common-schemes"
    PASS_VANGUARDS = "pass-vanguards"

    def suits(self, variant: str) -> bool:
        return variant in _ONLY_IN.get(self, (variant,))


_ONLY_IN = {
    HouseRule.EXTRA_LIFE: WITH_HEROES,
    HouseRule.NO_BLOCKS_FOR_TEAMMATES: WITH_HEROES,
    HouseRule.COMMON_SCHEMES: ("rumble",),
}


def check_who(who: str) -> None:
    known = (HUMAN, *COMPUTER_LEVELS)
    if who not in known:
        message = _("A seat cannot be played by {who!r}. Choose one of: {names}.")
        raise InputError(message.format(who=who, names=", ".join(known)))


class Seat(msgspec.Struct, frozen=True):
    who: str
    deck: Deck
    # In place of those that come with the deck.
    schemes: SchemeChoice | None = None
    # A name, or RANDOM.
    vanguard: str | None = None
    # In place of the variant's. A vanguard modifies it too.
    life: int | None = None

    def __post_init__(self) -> None:
        check_who(self.who)

    @property
    def is_human(self) -> bool:
        return self.who == HUMAN

    @property
    def scheme_deck(self) -> SchemeChoice:
        """What it plays if the variant gives it schemes. A deck with none borrows those of Nicol Bolas."""
        if self.schemes is not None:
            return self.schemes
        deck = self.deck if self.deck.schemes else load_deck("bolas")
        return SchemeDeck(deck.title, deck.schemes)


AUTOMATON_SEAT = Seat(USUAL_LEVEL, AUTOMATON_DECK)


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """In Archenemy the first seat is the archenemy, and in Solo the automaton. No seed means a fresh one."""

    variant: str = DEFAULT_VARIANT
    seats: tuple[Seat, ...]
    house_rules: frozenset[HouseRule] = frozenset()
    seed: int | None = None
    difficulty: Difficulty = Difficulty.NORMAL
    # The house rule that limits decks to the cards of a format.
    format_limit: str | None = None

    @property
    def is_solo(self) -> bool:
        return self.variant == SOLO

    @property
    def player_seats(self) -> range:
        """All but Solo's automaton. These are the seats that are chosen, numbered and reported on."""
        return range(1 if self.is_solo else 0, len(self.seats))

    def seat_number(self, place: int) -> int:
        return self.player_seats.index(place) + 1

    @property
    def names(self) -> tuple[str, ...]:
        """A different name for each seat: the second player of a deck is "Gideon 2"."""
        names: list[str] = []
        for seat in self.seats:
            name, number = seat.deck.player_name, 1
            while name.casefold() in map(str.casefold, names):
                number += 1
                name = f"{seat.deck.player_name} {number}"
            names.append(name)
        return tuple(names)

    @property
    def scheme_seats(self) -> tuple[int, ...]:
        """The seats that bring a scheme deck. The first brings a common one."""
        if self.is_solo and self.difficulty is Difficulty.GOLDFISH:
            return ()
        seats = tuple(filter(find_variant(self.variant).has_schemes, range(len(self.seats))))
        return seats[:1] if self.has_common_schemes else seats

    @property
    def has_common_schemes(self) -> bool:
        return HouseRule.COMMON_SCHEMES in self.house_rules or find_variant(self.variant).has_common_deck

    @property
    def has_commanders(self) -> bool:
        """Otherwise a deck's commanders are shuffled into it. Solo tests a deck as it is meant to be played."""
        return find_variant(self.variant).has_commanders or self.is_solo

    @property
    def needs_commanders(self) -> bool:
        return find_variant(self.variant).has_commanders

    @property
    def fewest_seats(self) -> int:
        return FEWEST_GLADIATORS if self.variant == "gladiator" else MIN_SEATS

    def sharing_life(self, place: int) -> range:
        """The seat, and any that have one total with it."""
        shares = self.variant == "archenemy-commander" and place > 0
        return range(1, len(self.seats)) if shares else range(place, place + 1)

    def scheme_deck(self, place: int) -> SchemeChoice:
        if self.is_solo and self.seats[place].schemes is None:
            return automaton_schemes(self.difficulty, len(self.player_seats))
        chosen = self.seats[place].scheme_deck
        if self.seats[place].schemes is not None or not isinstance(chosen, SchemeDeck):
            return chosen
        deck = self.seats[place].deck
        if find_variant(self.variant).has_common_deck and (deck.key in KEYS or not deck.schemes):
            schemes = {name: 1 for key in COMMANDER_DECKS for name in load_deck(key).schemes}
            return SchemeDeck(_("Duskmourn schemes"), schemes)
        # Schemes that are legal in one variant suit another with more or fewer copies of each.
        legal_in = [each for each in WITH_HEROES if not scheme_deck_problems(chosen.schemes, each)]
        if legal_in and scheme_deck_problems(chosen.schemes, self.variant):
            return SchemeDeck(chosen.name, dict.fromkeys(chosen.schemes, scheme_rules(self.variant).most_copies))
        return chosen

    def base_life(self, place: int) -> int:
        """A seat's starting life before its vanguard modifies it."""
        if (chosen := self.seats[place].life) is not None:
            return chosen
        if place not in self.player_seats:
            strength = STRENGTHS[self.difficulty]
            return strength.life + strength.life_per_extra_hero * (len(self.player_seats) - 1)
        life = VARIANTS[self.variant].starting_life(place)
        if place == 0 and HouseRule.EXTRA_LIFE in self.house_rules:
            life += LIFE_PER_EXTRA_HERO * max(0, len(self.seats) - 1 - USUAL_HEROES)
        return life

    def starting_life(self, place: int) -> int:
        """With the modifiers of the vanguards that are known before the deal."""
        names = (self.seats[each].vanguard for each in self.sharing_life(place))
        modifiers = (find_vanguard(name).life_modifier or 0 for name in names if name and name != RANDOM)
        return self.base_life(place) + sum(modifiers)

    def deck_problems(self, place: int) -> tuple[str, ...]:
        """The rules that a seat's cards break, as clauses with no full stop."""
        if place not in self.player_seats:
            return ()
        problems = card_problems(self.seats[place].deck, self.variant, self.format_limit)
        schemes = self.scheme_deck(place) if place in self.scheme_seats else None
        if isinstance(schemes, SchemeDeck):
            return (*problems, *scheme_deck_problems(schemes.schemes, self.variant))
        return problems

    def deck_warning(self, place: int) -> str | None:
        """What is wrong with a deck that can be played all the same."""
        deck, problems = self.seats[place].deck, self.deck_problems(place)
        unchecked = unchecked_sentence(deck, self.format_limit)
        if not problems:
            return unchecked
        words = _("“{deck}” is not legal in this game: {problems}.")
        sentences = [words.format(deck=deck.title, problems="; ".join(problems[:MOST_PROBLEMS_TOLD]))]
        if more := len(problems[MOST_PROBLEMS_TOLD:]):
            words = ngettext("It has {count} more fault.", "It has {count} more faults.", more)
            sentences.append(words.format(count=more))
        return " ".join(filter(None, (*sentences, unchecked, _("It can still be played."))))

    def check(self) -> None:
        """Raises InputError with the first reason why it cannot be played."""
        find_variant(self.variant)
        if self.is_solo:
            self._check_solo()
        if self.variant == "gladiator" and not FEWEST_GLADIATORS <= len(self.seats) <= MAX_SEATS:
            raise InputError(_("Gladiator needs 3 to 6 seats. Seats given: {count}.").format(count=len(self.seats)))
        if not MIN_SEATS <= len(self.seats) <= MAX_SEATS:
            if self.variant in WITH_HEROES:
                message = _("Archenemy needs one archenemy and 1 to 5 heroes. Seats given: {count}.")
            else:
                message = _("The variant {variant} needs 2 to 6 seats. Seats given: {count}.")
            raise InputError(message.format(variant=self.variant, count=len(self.seats)))
        self._check_house_rules()
        if len(totals := sorted({self.base_life(place) for place in self.sharing_life(1)})) > 1:
            message = _("The heroes share one life total, so they cannot start with different ones: {totals}.")
            raise InputError(message.format(totals=", ".join(map(str, totals))))
        for place, name in enumerate(self.names):
            checks = (self._deck_problem, self._life_problem, self._scheme_problem, self._vanguard_problem)
            if problem := next(filter(None, (check(place) for check in checks)), None):
                if place not in self.player_seats:
                    raise InputError(_("The automaton: {problem}").format(problem=problem))
                message = _("Seat {number}, {player}: {problem}")
                raise InputError(message.format(number=self.seat_number(place), player=name, problem=problem))

    def _check_solo(self) -> None:
        if not 1 <= len(self.player_seats) <= MOST_HEROES:
            message = _("Solo needs 1 to {most} heroes. Seats given: {count}.")
            raise InputError(message.format(most=MOST_HEROES, count=len(self.player_seats)))
        if self.difficulty is Difficulty.GOLDFISH and self.seats[0].schemes is not None:
            raise InputError(_("A goldfish has no schemes. Choose another difficulty, or no scheme deck."))
        if HouseRule.PASS_VANGUARDS in self.house_rules:
            raise InputError(_("Vanguards cannot be passed in Solo, since the automaton has none."))

    def _check_house_rules(self) -> None:
        if self.format_limit is not None:
            check_format(self.format_limit)
        for rule in sorted(self.house_rules):
            if not rule.suits(self.variant):
                message = _("The house rule {rule} is for the variant {suited}, not for {variant}.")
                raise InputError(message.format(rule=rule, suited=_ONLY_IN[rule][0], variant=self.variant))
        if HouseRule.EXTRA_LIFE in self.house_rules and self.seats[0].life is not None:
            raise InputError(_("Give the archenemy either a starting life or extra life per hero, not both."))
        if HouseRule.PASS_VANGUARDS in self.house_rules and all(seat.vanguard is None for seat in self.seats):
            raise InputError(_("Vanguards cannot be passed when no seat has one."))

    def _deck_problem(self, place: int) -> str | None:
        deck = self.seats[place].deck
        if missing := deck.missing:
            words = ngettext(
                "{count} card is unknown ({names}). Open the deck to mend it or to sync.",
                "{count} cards are unknown ({names}). Open the deck to mend it or to sync.",
                len(missing),
            )
            names = "; ".join(missing[:MOST_NAMES_TOLD]) + "…" * (len(missing) > MOST_NAMES_TOLD)
            return words.format(count=len(missing), names=names)
        if place in self.player_seats and not deck.cards:
            return _("“{deck}” has no cards in its main deck.").format(deck=deck.title)
        return None

    def _life_problem(self, place: int) -> str | None:
        if 1 <= self.base_life(place) <= MOST_LIFE:
            return None
        message = _("A starting life must be from 1 to {most}, not {life}.")
        return message.format(most=MOST_LIFE, life=self.base_life(place))

    def _scheme_problem(self, place: int) -> str | None:
        seat = self.seats[place]
        if place not in self.scheme_seats:
            return None if seat.schemes is None else _("This seat has no scheme deck of its own in this game.")
        # A list's own schemes are played after a warning, like the rest of it.
        return illegal_sentence(seat.schemes, self.variant) if isinstance(seat.schemes, SchemeDeck) else None

    def _vanguard_problem(self, place: int) -> str | None:
        seat = self.seats[place]
        if seat.vanguard is None:
            return _("In Vanguard, every seat needs a vanguard.") if self.variant == "vanguard" else None
        if seat.vanguard == RANDOM:
            return None
        problem = vanguard_problem(find_vanguard(seat.vanguard), seat.deck, self.base_life(place))
        if not problem and self.starting_life(place) < 1:
            return _("Together, the heroes’ vanguards would leave them no life to start with.")
        return problem


def default_setup(
    first: str = HUMAN, others: str = USUAL_LEVEL, seed: int | None = None, variant: str = DEFAULT_VARIANT
) -> Setup:
    """The variant's usual seats. `first` and `others` say who plays them."""
    find_variant(variant)
    vanguard = default_vanguard(variant)
    decks = map(load_deck, DEFAULT_DECKS[variant])
    seats = tuple(Seat(others if place else first, deck, vanguard=vanguard) for place, deck in enumerate(decks))
    return Setup(variant=variant, seats=with_automaton(variant, seats), seed=seed)


def with_automaton(variant: str, players: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return (AUTOMATON_SEAT, *players) if variant == SOLO else players


def default_vanguard(variant: str, deck: Deck | None = None) -> str | None:
    """Where every seat needs one, the deck's own or else a random one."""
    own = next(filter(is_vanguard, deck.vanguards), RANDOM) if deck else RANDOM
    return own if variant == "vanguard" else None


def assisted_sentence(deck: Deck, is_human: bool) -> str | None:
    """This compiles the deck's cards."""
    if not (count := sum(deck.assisted.values())):
        return None
    if is_human:
        words = ngettext(
            "{count} card is assisted: you carry out some of its lines by hand.",
            "{count} cards are assisted: you carry out some of their lines by hand.",
            count,
        )
    else:
        words = ngettext(
            "{count} card is assisted: the computer will not play its unread lines.",
            "{count} cards are assisted: the computer will not play their unread lines.",
            count,
        )
    return words.format(count=count)
