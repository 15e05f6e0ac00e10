"""The deck that is being worked on."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from game.decks import Deck, built_in_decks
from game.decks.built_in import KEYS
from game.decks.deck import Section, Sections
from game.decks.finding import open_deck_file
from game.decks.imported import Imported, Known, import_deck, known_cards, look_up_again
from game.decks.kept import KeptDecks
from game.decks.making import make_deck
from game.decks.reading import Problem, read_list
from game.decks.reading.listing import MOST_CARDS
from game.errors import InputError
from game.i18n import _
from game.session.setup import HUMAN, Seat, Setup, with_automaton
from game.ui.background import in_background
from game.ui.screens.table.thinking import is_done

NEW = "new"  # the key of a deck that is not kept


class Place(NamedTuple):
    section: Section
    name: str


class _Ready(NamedTuple):
    found: Imported
    # By the name that is not known.
    suggested: dict[str, Known]


class Desk:
    """Cards are looked up and compiled in the background, so that every change is quick.

    `notices` are for the player to read. `arrivals` counts the decks that have been opened.
    """

    def __init__(self, variant: str, format_limit: str | None) -> None:
        self.kept = KeptDecks()
        self.variant, self.format_limit = variant, format_limit
        self.deck = make_deck(NEW, "", {}, {})
        self.found = Imported(self.deck)
        self.suggested: dict[str, Known] = {}
        self.selected: Place | None = None
        self.notices = [" ".join(self.kept.faults)] if self.kept.faults else []
        self.arrivals = 0
        self._printed = dict(self.deck.printed)
        self._job: tuple[Future[_Ready], bool] | None = None

    @property
    def shelf(self) -> dict[str, Deck]:
        return {deck.key: deck for deck in (*self.kept.by_title, *built_in_decks())}

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @property
    def is_built_in(self) -> bool:
        return self.deck.key in KEYS

    @property
    def is_kept(self) -> bool:
        return self.deck.key in self.kept.decks

    @property
    def has_unkept_work(self) -> bool:
        if kept := self.kept.decks.get(self.deck.key):
            return (kept.title, kept.sections, kept.unknown) != (self.deck.title, self.deck.sections, self.deck.unknown)
        return not self.is_built_in and not self.deck.is_empty

    @property
    def problems(self) -> tuple[str, ...]:
        """The rules that it would break in the first seat of a game."""
        seats = with_automaton(self.variant, (Seat(HUMAN, self.deck),))
        return Setup(variant=self.variant, seats=seats, format_limit=self.format_limit).deck_problems(len(seats) - 1)

    # Opening

    def open(self, key: str) -> None:
        deck = self.shelf[key]
        self._load(lambda: look_up_again(deck, built_in_too=self.format_limit is not None))

    def start_empty(self) -> None:
        self._load_new(lambda: Imported(make_deck(NEW, _("My deck"), {}, {})))

    def paste(self, text: str) -> None:
        self._load_new(lambda: import_deck(read_list(text)).or_refuse(_("The clipboard holds no deck list.")))

    def open_file(self, path: Path) -> None:
        self._load_new(lambda: open_deck_file(path))

    def look_again(self) -> None:
        """For when there may be more to learn of the deck's cards."""
        deck = self.deck
        self._load(lambda: look_up_again(deck, built_in_too=self.format_limit is not None), is_another=False)

    def set_format(self, format_limit: str | None) -> None:
        self.format_limit = format_limit
        self.look_again()

    def update(self) -> bool:
        """Returns whether a look-up has ended."""
        if self._job is None or not is_done(self._job[0]):
            return False
        (job, is_another), self._job = self._job, None
        try:
            found, self.suggested = job.result()
        except InputError as error:
            self.notices.append(str(error))
            return True
        self.deck, self._printed = found.deck, self._printed | found.deck.printed
        if is_another:
            self.found, self.arrivals = found, self.arrivals + 1
            self.selected = next(iter(self._places()), None)
        else:
            self.found = replace(self.found, trouble=found.trouble)
        return True

    def _load_new(self, read: Callable[[], Imported]) -> None:
        def as_new() -> Imported:
            found = read()
            deck = look_up_again(found.deck, built_in_too=True).deck if self.format_limit else found.deck
            return replace(found, deck=self.kept.with_free_title(structs.replace(deck, key=NEW)))

        self._load(as_new)

    def _load(self, read: Callable[[], Imported], *, is_another: bool = True) -> None:
        self._job = in_background(lambda: _prepare(read())), is_another

    def _places(self) -> Iterable[Place]:
        sections = self.deck.sections
        return (Place(part, name) for part in (Section.COMMANDER, Section.MAIN) for name in sections[part])

    # Changing

    def count(self, place: Place) -> int:
        return self.deck.sections[place.section][place.name]

    def rename(self, title: str) -> None:
        self.deck = structs.replace(self.deck, title=title)

    def add(self, place: Place, copies: int = 1) -> None:
        """Or take some out, with a negative number."""
        sections = self.deck.sections
        if copies > 0 and sum(cards.total() for cards in sections.values()) + copies > MOST_CARDS:
            self.notices.append(_("A deck may hold {most} cards at most.").format(most=MOST_CARDS))
            return
        sections[place.section][place.name] += copies
        if place.section is Section.SIDEBOARD:
            sections[Section.COMPANION] &= sections[Section.SIDEBOARD]
        self.selected = place
        self._set(sections)

    def add_known(self, card: Known, replacing: str | None = None) -> None:
        """One copy, or else one for each of an unknown name, in its place."""
        if card.printed:
            self._printed[card.name] = card.printed
        if replacing is None:
            self.add(Place(card.section, card.name))
            return
        sections = self.deck.sections
        for section in [section for section, cards in sections.items() if replacing in cards]:
            self.selected = Place(section if card.section is Section.MAIN else card.section, card.name)
            sections[self.selected.section][card.name] += sections[section].pop(replacing)
        self._set(sections)

    def add_unknown(self, name: str) -> None:
        self.add(Place(Section.MAIN, name))
        self.look_again()

    def take_out(self, names: Iterable[str]) -> None:
        doomed, sections = set(names), self.deck.sections
        self._set({part: {n: c for n, c in cards.items() if n not in doomed} for part, cards in sections.items()})
        if self.selected and self.selected.name in doomed:
            self.selected = next(iter(self._places()), None)

    def move(self, place: Place, section: Section) -> None:
        """One copy."""
        self.add(place, -1)
        self.add(Place(section, place.name))
        if self.count(place):
            self.selected = place
        if not self.deck.knows(place.name):  # what is left out of a list is not looked up
            self.look_again()

    def set_commanders(self, names: list[str]) -> None:
        """They leave the main deck, or else the sideboard. The last ones join the main deck."""
        sections = self.deck.sections
        sections[Section.MAIN] += sections.pop(Section.COMMANDER)
        for name in names:
            sections[Section.MAIN if name in sections[Section.MAIN] else Section.SIDEBOARD][name] -= 1
        self.selected = Place(Section.COMMANDER, names[-1])
        self.forget_likely_commanders()
        self._set({**sections, Section.COMMANDER: dict.fromkeys(names, 1)})

    @property
    def likely_commanders(self) -> list[str]:
        names = self.found.likely_commanders
        return names if all(name in self.deck.names for name in names) else []

    def forget_likely_commanders(self) -> None:
        self.found = replace(self.found, likely_commanders=[])

    def settle_line(self, line: Problem, card: Known | None = None) -> None:
        """A line that was not understood, with the card that it meant, if any."""
        self.found = replace(self.found, lost_lines=[each for each in self.found.lost_lines if each != line])
        if card:
            self.add_known(card)

    def _set(self, sections: Sections) -> None:
        self.deck = make_deck(self.deck.key, self.deck.title, sections, self._printed)

    # Keeping

    def keep(self) -> bool:
        try:
            self.deck = self.kept.keep(self.deck)
        except InputError as error:
            self.notices.append(str(error))
            return False
        return True

    def copy(self) -> None:
        """With any changes, which the original is spared."""
        self.deck = self.kept.with_free_title(structs.replace(self.deck, key=NEW))
        self._set(self.deck.sections)

    def delete(self) -> None:
        try:
            if self.is_kept:
                self.kept.delete(self.deck.key)
        except InputError as error:
            self.notices.append(str(error))
        else:
            self.deck = make_deck(NEW, "", {}, {})
            self.open(next(iter(self.shelf)))


def _prepare(found: Imported) -> _Ready:
    """Compiles all that the screen may show."""
    cards = known_cards(set(found.suggestions.values()))
    suggested = {written: cards[name] for written, name in found.suggestions.items() if name in cards}
    for name in found.deck.printed:
        found.deck.card(name)
    for known in suggested.values():
        known.card()
    return _Ready(found, suggested)
