"""What the player has chosen so far."""

from enum import StrEnum

from msgspec.structs import replace

from game.abilities.definitions import Card
from game.decks import Deck, built_in_decks
from game.decks.kept import KEY_PREFIX, KeptDecks
from game.decks.scheme_decks import SchemeDeck, scheme_decks
from game.errors import InputError
from game.session.setup import (
    DEFAULT_DECKS,
    HUMAN,
    MAX_SEATS,
    MOST_LIFE,
    RANDOM,
    USUAL_LEVEL,
    HouseRule,
    SchemeChoice,
    Seat,
    Setup,
    default_setup,
    default_vanguard,
)
from game.session.solo import MOST_HEROES, SOLO, Difficulty
from game.session.vanguards import vanguard_problem

# What each seat is offered first: cards that are simple to play.
FIRST_VANGUARDS = ("Maraxus", "Serra", "Tahngarth", "Titania", "Selenia", "Orim")


class VanguardMode(StrEnum):
    NONE = "none"
    CHOSEN = "chosen"
    RANDOM = "random"
    PASSED = "passed"


class Choices:
    """`setup` can be played unless there is a `problem`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        # Solo's seats are unlike any other variant's, so the two set-ups are kept apart.
        self._aside = default_setup() if setup.is_solo else default_setup(variant=SOLO)
        self.scheme_decks: dict[str, SchemeDeck] = {}
        self.kept_decks = KeptDecks().by_title
        self.read_scheme_decks()

    @property
    def problem(self) -> str | None:
        try:
            self.setup.check()
        except InputError as error:
            return str(error)
        return None

    # The variant

    @property
    def has_archenemy(self) -> bool:
        return self.setup.variant in ("archenemy", "archenemy-commander", SOLO)

    def set_variant(self, variant: str) -> None:
        """Keeps each choice that still means something. What was only the last variant's default is replaced."""
        if (variant == SOLO) != self.setup.is_solo:
            self.setup, self._aside = self._aside, self.setup
            self.setup = replace(self.setup, format_limit=self._aside.format_limit)
            self.read_decks()
        before = self.setup.variant
        if variant == before:
            return
        untouched = all(
            seat.deck.key == key for seat, key in zip(self.setup.seats, DEFAULT_DECKS[before], strict=False)
        )
        if self.vanguard_mode is not VanguardMode.PASSED and self._have_usual_vanguards():
            self._set_every_seat(vanguard=None)
        rules = frozenset(rule for rule in self.setup.house_rules if rule.suits(variant))
        self.setup = replace(self.setup, variant=variant, house_rules=rules)
        if untouched:
            self._deal_usual_decks()
        while len(self.setup.seats) < self.setup.fewest_seats:
            self.add_seat()
        for index, seat in enumerate(self.setup.seats):
            self.set_vanguard(index, seat.vanguard or default_vanguard(variant, seat.deck))
        self._set_life(1, self.setup.seats[1].life)
        self._drop_unused_schemes()
        self.read_scheme_decks()

    def _deal_usual_decks(self) -> None:
        usual = DEFAULT_DECKS[self.setup.variant]
        for index, seat in enumerate(self.setup.seats):
            if index < len(usual):
                self.set_deck(index, usual[index])
            elif not self._suits(seat.deck):
                self.set_deck(index, self._least_used_deck().key)

    def set_difficulty(self, difficulty: str) -> None:
        self.setup = replace(self.setup, difficulty=Difficulty(difficulty))
        self._drop_unused_schemes()
        if self.has_custom_life:
            self._set_seat(0, life=None)

    def go_solo(self) -> None:
        self.set_variant(SOLO)
        for index in self.setup.player_seats:
            self.set_human(index, True)

    # Seats

    @property
    def can_add_seat(self) -> bool:
        return len(self.setup.player_seats) < (MOST_HEROES if self.setup.is_solo else MAX_SEATS)

    def can_remove_seat(self, index: int) -> bool:
        return len(self.setup.seats) > self.setup.fewest_seats and not self.is_archenemy(index)

    def is_archenemy(self, index: int) -> bool:
        return self.has_archenemy and index == 0

    def set_who(self, index: int, who: str) -> None:
        self._set_seat(index, who=who)

    def set_human(self, index: int, human: bool) -> None:
        """A seat that is a computer already keeps its level."""
        if self.setup.seats[index].is_human != human:
            self.set_who(index, HUMAN if human else USUAL_LEVEL)

    @property
    def decks(self) -> list[Deck]:
        """Those that suit the variant come first, and the player's own before the built-in ones."""
        return sorted((*self.kept_decks, *built_in_decks()), key=lambda deck: not self._suits(deck))

    def read_decks(self) -> None:
        """A seat follows the changes to its kept deck, and takes a built-in one if that is gone."""
        self.kept_decks = KeptDecks().by_title
        kept = {deck.key: deck for deck in self.kept_decks}
        for index, seat in enumerate(self.setup.seats):
            if seat.deck.key.startswith(KEY_PREFIX):
                self.seat_deck(index, kept.get(seat.deck.key) or self._least_used_deck())
        self.read_scheme_decks()

    def _suits(self, deck: Deck) -> bool:
        return bool(deck.commanders) == self.setup.needs_commanders

    def _least_used_deck(self) -> Deck:
        decks = [deck for deck in built_in_decks() if self._suits(deck) and not (self.setup.is_solo and deck.schemes)]
        return min(decks, key=lambda deck: sum(seat.deck.key == deck.key for seat in self.setup.seats))

    def set_deck(self, index: int, key: str) -> None:
        self.seat_deck(index, next(deck for deck in self.decks if deck.key == key))

    def seat_deck(self, index: int, deck: Deck) -> None:
        """Another deck brings its own vanguard, unless one has been chosen."""
        if deck.key != self.setup.seats[index].deck.key and self._has_usual_vanguard(index):
            self._set_seat(index, vanguard=default_vanguard(self.setup.variant, deck))
        self._set_seat(index, deck=deck)

    def set_sides(self, human_archenemy: bool, human_heroes: bool) -> None:
        """Sides that differ need an archenemy."""
        if human_archenemy != human_heroes or self.setup.is_solo:
            self.set_variant("archenemy-commander" if self.setup.needs_commanders else "archenemy")
        for index in range(len(self.setup.seats)):
            self.set_human(index, human_heroes if index else human_archenemy)

    def has_sides(self, human_archenemy: bool, human_heroes: bool) -> bool:
        first, *others = self.setup.seats
        match = first.is_human == human_archenemy and all(seat.is_human == human_heroes for seat in others)
        return match and not self.setup.is_solo and (self.has_archenemy or human_archenemy == human_heroes)

    def add_seat(self) -> None:
        """The newcomer is played like the last seat, with the deck that is least in use."""
        seats, last, deck = self.setup.seats, self.setup.seats[-1], self._least_used_deck()
        vanguard = last.vanguard if last.vanguard in (None, RANDOM) else self._unused_vanguard()
        self.setup = replace(self.setup, seats=(*seats, Seat(last.who, deck, vanguard=vanguard, life=last.life)))

    def remove_seat(self, index: int) -> None:
        seats = self.setup.seats
        self.setup = replace(self.setup, seats=(*seats[:index], *seats[index + 1 :]))

    # Schemes

    def set_schemes(self, index: int, schemes: SchemeChoice | None) -> None:
        self._set_seat(index, schemes=schemes)

    def read_scheme_decks(self) -> None:
        """A seat follows the changes to its scheme deck, and goes back to its own if that is gone or illegal."""
        self.scheme_decks = {deck.name: deck for deck in scheme_decks(self.setup.variant)}
        for index, seat in enumerate(self.setup.seats):
            if isinstance(seat.schemes, SchemeDeck):
                self.set_schemes(index, self.scheme_decks.get(seat.schemes.name))

    def _drop_unused_schemes(self) -> None:
        for index in set(range(len(self.setup.seats))) - set(self.setup.scheme_seats):
            self.set_schemes(index, None)

    # Vanguards

    @property
    def vanguard_mode(self) -> VanguardMode:
        if self.has_rule(HouseRule.PASS_VANGUARDS):
            return VanguardMode.PASSED
        if self._all_have(None):
            return VanguardMode.NONE
        return VanguardMode.RANDOM if self._all_have(RANDOM) else VanguardMode.CHOSEN

    def set_vanguard_mode(self, mode: VanguardMode) -> None:
        if mode is VanguardMode.NONE:
            self._set_every_seat(vanguard=None)
        elif mode is VanguardMode.RANDOM or (mode is VanguardMode.PASSED and self._all_have(None)):
            self._set_every_seat(vanguard=RANDOM)
        elif mode is VanguardMode.CHOSEN:
            for index in self.setup.player_seats:
                if self.setup.seats[index].vanguard in (None, RANDOM):
                    self.set_vanguard(index, self._unused_vanguard())
        self.set_rule(HouseRule.PASS_VANGUARDS, mode is VanguardMode.PASSED)

    def set_vanguard(self, index: int, name: str | None) -> None:
        """No name is a random one, in a variant where every seat needs a vanguard."""
        self._set_seat(index, vanguard=name or default_vanguard(self.setup.variant))

    def vanguard_problem(self, index: int, vanguard: Card) -> str | None:
        return vanguard_problem(vanguard, self.setup.seats[index].deck, self.setup.base_life(index))

    def _have_usual_vanguards(self) -> bool:
        return all(map(self._has_usual_vanguard, self.setup.player_seats))

    def _has_usual_vanguard(self, index: int) -> bool:
        seat, variant = self.setup.seats[index], self.setup.variant
        return seat.vanguard in (default_vanguard(variant), default_vanguard(variant, seat.deck))

    def _all_have(self, vanguard: str | None) -> bool:
        return all(self.setup.seats[index].vanguard == vanguard for index in self.setup.player_seats)

    def _unused_vanguard(self) -> str:
        return min(FIRST_VANGUARDS, key=[seat.vanguard for seat in self.setup.seats].count)

    # House rules

    def has_rule(self, rule: HouseRule) -> bool:
        return rule in self.setup.house_rules

    def set_rule(self, rule: HouseRule, on: bool) -> None:
        if on and rule is HouseRule.EXTRA_LIFE:
            self.set_custom_life(False)
        rules = self.setup.house_rules
        self.setup = replace(self.setup, house_rules=rules | {rule} if on else rules - {rule})
        self._drop_unused_schemes()

    def set_format(self, format_limit: str | None) -> None:
        self.setup = replace(self.setup, format_limit=format_limit)

    @property
    def has_custom_life(self) -> bool:
        return any(seat.life is not None for seat in self.setup.seats)

    def set_custom_life(self, on: bool) -> None:
        """It starts from the totals as they are, and takes the place of the archenemy's extra life."""
        for index in range(len(self.setup.seats)):
            self._set_seat(index, life=self.setup.base_life(index) if on else None)
        if on:
            self.set_rule(HouseRule.EXTRA_LIFE, False)

    def add_life(self, index: int, amount: int) -> None:
        self._set_life(index, max(1, min(self.setup.base_life(index) + amount, MOST_LIFE)))

    def _set_life(self, index: int, life: int | None) -> None:
        for each in self.setup.sharing_life(index):
            self._set_seat(each, life=life)

    def _set_seat(self, index: int, **changes: object) -> None:
        seats = self.setup.seats
        self.setup = replace(self.setup, seats=(*seats[:index], replace(seats[index], **changes), *seats[index + 1 :]))

    def _set_every_seat(self, **changes: object) -> None:
        for index in self.setup.player_seats:
            self._set_seat(index, **changes)
