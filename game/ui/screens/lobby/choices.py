"""What the player has chosen so far."""

from msgspec.structs import replace

from game.decks import built_in_decks, load_deck
from game.i18n import _, ngettext
from game.session.setup import COMPUTER_LEVELS, HUMAN, MAX_HEROES, MIN_HEROES, Seat, Setup, default_setup


class Choices:
    """`setup` can be played after every change."""

    def __init__(self) -> None:
        self.setup = default_setup()

    @property
    def can_add_hero(self) -> bool:
        return len(self.setup.heroes) < MAX_HEROES

    @property
    def can_remove_hero(self) -> bool:
        return len(self.setup.heroes) > MIN_HEROES

    def set_who(self, index: int, who: str) -> None:
        self._set_seat(index, replace(self.setup.seats[index], who=who))

    def set_human(self, index: int, human: bool) -> None:
        """A seat that is a computer already keeps its level."""
        if self.setup.seats[index].is_human != human:
            self.set_who(index, HUMAN if human else COMPUTER_LEVELS[0])

    def set_deck(self, index: int, key: str) -> None:
        self._set_seat(index, replace(self.setup.seats[index], deck=load_deck(key)))

    def set_sides(self, human_archenemy: bool, human_heroes: bool) -> None:
        for index in range(len(self.setup.seats)):
            self.set_human(index, human_heroes if index else human_archenemy)

    def has_sides(self, human_archenemy: bool, human_heroes: bool) -> bool:
        heroes_match = all(hero.is_human == human_heroes for hero in self.setup.heroes)
        return heroes_match and self.setup.archenemy.is_human == human_archenemy

    def add_hero(self) -> None:
        """The newcomer is played like the last hero, with the heroes' deck that is least in use."""
        seats = self.setup.seats
        in_use = [seat.deck for seat in seats]
        deck = min((deck for deck in built_in_decks() if not deck.schemes), key=in_use.count)
        self.setup = replace(self.setup, seats=(*seats, Seat(seats[-1].who, deck)))

    def remove_hero(self, index: int) -> None:
        seats = self.setup.seats
        self.setup = replace(self.setup, seats=(*seats[:index], *seats[index + 1 :]))

    def _set_seat(self, index: int, seat: Seat) -> None:
        seats = self.setup.seats
        self.setup = replace(self.setup, seats=(*seats[:index], seat, *seats[index + 1 :]))


def summary(setup: Setup) -> str:
    heroes = len(setup.heroes)
    humans = sum(hero.is_human for hero in setup.heroes)
    if setup.archenemy.is_human and not humans:
        words = ngettext(
            "You are {archenemy}, against {heroes} computer hero.",
            "You are {archenemy}, against {heroes} computer heroes.",
            heroes,
        )
    elif setup.archenemy.is_human:
        words = ngettext(
            "{archenemy} faces {heroes} hero. Both sides share this screen.",
            "{archenemy} faces {heroes} heroes. Both sides share this screen.",
            heroes,
        )
    elif humans == heroes:
        words = ngettext(
            "You lead {heroes} hero against {archenemy}, played by the computer.",
            "You lead {heroes} heroes against {archenemy}, played by the computer.",
            heroes,
        )
    elif humans:
        words = _("You lead {humans} of the {heroes} heroes against {archenemy}, played by the computer.")
    else:
        words = _("The computer plays every seat while you watch.")
    return words.format(archenemy=setup.names[0], heroes=heroes, humans=humans)
