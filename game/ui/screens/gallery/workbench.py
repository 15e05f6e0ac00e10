"""The scheme deck being built. Every change is stored at once, as a draft."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from uuid import uuid4

from msgspec.structs import replace

from game.decks.scheme_decks import LONGEST_NAME, SchemeDeck, Shelf, built_in_scheme_decks, random_scheme_deck
from game.errors import InputError
from game.i18n import _, deck_title

ROOM_FOR_NUMBER = 4


class Workbench:
    """`refusal` says why the last thing asked for could not be done, or not be stored."""

    def __init__(self) -> None:
        self.shelf = Shelf()
        self.refusal = ""
        self._unstored: set[str] = set()
        self._built_in = built_in_scheme_decks()
        if self.shelf.drafts:
            self.open(next(reversed(self.shelf.drafts)))
        else:
            self.start_new()

    @property
    def is_built_in(self) -> bool:
        return self.key in self._built_in

    @property
    def is_draft(self) -> bool:
        return self.key in self.shelf.drafts

    @property
    def is_saved(self) -> bool:
        return self.key in self.shelf.saved

    @property
    def is_stored(self) -> bool:
        return self.key not in self._unstored

    @property
    def would_lose_work(self) -> bool:
        return not self._unstored.isdisjoint(self.shelf.drafts)

    @property
    def choices(self) -> dict[str, str]:
        """A label for each deck's key: the player's own, then the built-in ones."""
        own = self.shelf.saved | self.shelf.drafts | ({} if self.is_built_in else {self.key: self.deck})
        labels = {}
        for key, deck in sorted(own.items(), key=lambda item: item[1].name.casefold()):
            name = deck.name.strip() or _("Unnamed")
            labels[key] = _("{name} (draft)").format(name=name) if key in self.shelf.drafts else name
        return labels | {key: deck_title(deck.name) for key, deck in self._built_in.items()}

    def open(self, key: str) -> None:
        if deck := (self.shelf.saved | self.shelf.drafts | self._built_in).get(key):
            self.key, self.deck, self.refusal = key, deck, ""

    def start_new(self) -> None:
        self._start(SchemeDeck(_("My schemes"), {}))

    def start_copy(self) -> None:
        self._start(self.deck)
        self._change(self.deck)

    def start_random(self, variant: str) -> None:
        self._start(random_scheme_deck(random.Random(), variant))
        self._change(self.deck)

    def rename(self, name: str) -> None:
        self._leave_built_in_alone()
        self._change(replace(self.deck, name=name))

    def add(self, scheme: str, copies: int) -> None:
        self._leave_built_in_alone()
        counts = self.deck.schemes | {scheme: self.deck.schemes.get(scheme, 0) + copies}
        self._change(replace(self.deck, schemes={name: counts[name] for name in sorted(counts) if counts[name] > 0}))

    def save(self) -> None:
        with self._noting_refusal():
            self.shelf.save(self.key, replace(self.deck, name=self.deck.name.strip()))
            self.open(self.key)

    def revert(self) -> None:
        with self._noting_refusal():
            self.shelf.discard_draft(self.key)
            self.open(self.key)

    def delete(self) -> None:
        with self._noting_refusal():
            self.shelf.delete(self.key)
            self.start_new()

    def _leave_built_in_alone(self) -> None:
        if self.is_built_in:
            self._start(self.deck)

    def _start(self, deck: SchemeDeck) -> None:
        self.key, self.deck, self.refusal = uuid4().hex, replace(deck, name=self._free_name(deck.name)), ""

    def _free_name(self, name: str) -> str:
        drafted = {draft.name for draft in self.shelf.drafts.values()}
        stem = name[: LONGEST_NAME - ROOM_FOR_NUMBER]
        names = (name if number == 1 else f"{stem} {number}" for number in count(1))
        return next(each for each in names if each not in drafted and not self.shelf.is_taken(each))

    def _change(self, deck: SchemeDeck) -> None:
        self.deck, self.refusal = deck, ""
        try:
            if deck == self.shelf.saved.get(self.key):
                self.shelf.discard_draft(self.key)
            else:
                self.shelf.keep_draft(self.key, deck)
            self._unstored.discard(self.key)
        except InputError as error:
            self._unstored.add(self.key)
            self.refusal = _("{fault} Your changes last only until you leave the gallery.").format(fault=error)

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.refusal = str(error)
