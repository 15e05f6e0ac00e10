"""Getting the seats' decks ready while the lobby goes on drawing."""

from concurrent.futures import Future
from functools import partial

from game.cards import CARDS
from game.decks import Deck
from game.decks.imported import look_up_again
from game.ui.background import in_background
from game.ui.screens.lobby.choices import Choices
from game.ui.screens.table.thinking import is_done


class DeckReader:
    """Compiles the cards that are not built in, and under a format limit finds out where each card is legal."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        # Each with whether its built-in cards were looked up too.
        self._ready: set[tuple[Deck, bool]] = set()
        self._job: tuple[Deck, bool, Future[Deck]] | None = None

    def is_ready(self, deck: Deck) -> bool:
        has_limit = self._choices.setup.format_limit is not None
        if (deck, True) in self._ready:
            return True
        return not has_limit and ((deck, False) in self._ready or all(name in CARDS for name in deck.names))

    @property
    def all_ready(self) -> bool:
        return not self._waiting

    def forget(self) -> None:
        """For when the card database may have changed."""
        self._ready.clear()

    def update(self) -> bool:
        """Returns whether a deck has become ready."""
        setup = self._choices.setup
        if self._job is None:
            if not (waiting := self._waiting):
                return False
            has_limit = setup.format_limit is not None
            self._job = waiting[0], has_limit, in_background(partial(_read, waiting[0], has_limit))
        before, has_limit, job = self._job
        if not is_done(job):
            return False
        self._job = None
        self._ready.add((job.result(), has_limit))
        for index, seat in enumerate(setup.seats):
            if seat.deck == before:
                self._choices.seat_deck(index, job.result())
        return True

    @property
    def _waiting(self) -> list[Deck]:
        setup = self._choices.setup
        return [deck for place in setup.player_seats if not self.is_ready(deck := setup.seats[place].deck)]


def _read(deck: Deck, has_limit: bool) -> Deck:
    deck = look_up_again(deck, built_in_too=has_limit).deck
    deck.assisted  # noqa: B018 (worked out here, and kept)
    return deck
