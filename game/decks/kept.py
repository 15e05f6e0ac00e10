"""The player's own decks. Each carries its cards' printed text, so it opens offline and on any machine."""

from pathlib import Path
from typing import Annotated
from uuid import uuid4

import msgspec
from msgspec.structs import replace

from game.decks.built_in import built_in_decks
from game.decks.deck import Catalogued, Deck, Section
from game.decks.making import LONGEST_TITLE, clean_title, make_deck
from game.decks.reading.listing import LONGEST_NAME, MOST_CARDS
from game.decks.titles import folded
from game.errors import InputError
from game.folders import data_folder
from game.i18n import _
from game.storage import FileFormat

KEY_PREFIX = "kept-"
SUFFIX = ".json"

_Name = Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]


class _KeptDeck(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: _Name
    sections: dict[Section, dict[_Name, Annotated[int, msgspec.Meta(ge=1)]]]
    printed: dict[_Name, Catalogued]

    def __post_init__(self) -> None:
        # A companion is in two sections.
        if sum(count for cards in self.sections.values() for count in cards.values()) > 2 * MOST_CARDS:
            raise ValueError(_("it has too many cards"))


_FORMAT = FileFormat(_KeptDeck, version=1, most_bytes=50_000_000)


class KeptDecks:
    """`decks` is by key, which comes from a file's name and owes nothing to the deck's.

    `faults` says which files could not be read.
    """

    def __init__(self) -> None:
        self.decks: dict[str, Deck] = {}
        self.faults: list[str] = []
        self._paths: dict[str, Path] = {}
        for path in sorted(decks_folder().glob(f"*{SUFFIX}")):
            try:
                deck = read_kept(path)
                self.decks[deck.key], self._paths[deck.key] = deck, path
            except InputError as error:
                self.faults.append(str(error))

    @property
    def by_title(self) -> list[Deck]:
        return sorted(self.decks.values(), key=lambda deck: folded(deck.title))

    def called(self, title: str) -> Deck | None:
        return next((deck for deck in self.decks.values() if folded(deck.title) == folded(title)), None)

    def keep(self, deck: Deck) -> Deck:
        """In place of the kept deck with its key, or else as a new one. Gives the deck as it is kept."""
        title = clean_title(deck.title)
        if not title:
            raise InputError(_("Give the deck a name first."))
        if self._is_taken(title, deck.key):
            raise InputError(_("Another deck is called “{name}” already.").format(name=title))
        path = self._paths.get(deck.key) or decks_folder() / f"{uuid4().hex}{SUFFIX}"
        sections = {section: dict(cards) for section, cards in deck.sections.items() if cards}
        _FORMAT.write(path, _KeptDeck(title, sections, deck.printed))
        kept = make_deck(_key_of(path), title, sections, deck.printed)
        self.decks[kept.key], self._paths[kept.key] = kept, path
        return kept

    def delete(self, key: str) -> None:
        _FORMAT.delete(self._paths[key])
        del self.decks[key], self._paths[key]

    def with_free_title(self, deck: Deck) -> Deck:
        """Numbered, if a deck has its title."""
        title, number = deck.title, 1
        while self._is_taken(title):
            number += 1
            title = f"{deck.title[: LONGEST_TITLE - len(str(number)) - 1]} {number}"
        return replace(deck, title=title)

    def _is_taken(self, title: str, key: str = "") -> bool:
        built_in = (name for deck in built_in_decks() for name in (deck.key, deck.title))
        others = (deck.title for deck in self.decks.values() if deck.key != key)
        return folded(title) in map(folded, (*built_in, *others))


def deck_with_key(key: str) -> Deck | None:
    """A kept one or a built-in one."""
    if key.startswith(KEY_PREFIX):
        return KeptDecks().decks.get(key)
    return next((deck for deck in built_in_decks() if deck.key == key), None)


def decks_folder() -> Path:
    return data_folder() / "decks"


def read_kept(path: Path) -> Deck:
    if (kept := _FORMAT.read(path)) is None:
        raise InputError(_("There is no file {path}.").format(path=path))
    return make_deck(_key_of(path), clean_title(kept.title), kept.sections, kept.printed)


def _key_of(path: Path) -> str:
    return KEY_PREFIX + "".join(filter(str.isprintable, path.stem))
