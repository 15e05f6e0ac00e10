"""Cards as they are printed, from the card database. Built-in definitions are in `game.cards`."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import msgspec
from rapidfuzz import process
from rapidfuzz.distance import OSA

from cardcache.keys import CardKey, fold
from cardcache.status import Fault
from cardcache.store import CardStore
from game.cards import CARDS
from game.decks.deck import Catalogued
from game.decks.faults import fault_sentence
from game.errors import InputError
from game.folders import cache_folder
from game.i18n import _, ngettext

LETTERS_PER_SLIP = 5
MOST_SLIPS = 3
SHORTEST_BEGINNING = 4


class Found(NamedTuple):
    """`cards` is by the name that was asked for. `trouble` says why Scryfall could not be asked for the others."""

    cards: dict[str, Catalogued]
    trouble: str = ""


def find_printed(name: str) -> Catalogued:
    """By its name or a face's, ignoring case, accents and punctuation. Asks Scryfall if the database lacks it."""
    found = find_all([name])
    if name in found.cards:
        return found.cards[name]
    sentences = [_("There is no card called “{name}”.").format(name=name)]
    if near := suggestions([name]).get(name):
        sentences.append(_("Did you mean “{name}”?").format(name=near))
    if found.trouble:
        sentences += [found.trouble, how_to_get_cards()]
    raise InputError(" ".join(sentences))


def all_printed() -> Iterator[Catalogued]:
    """Every card in the database, one for each name, in order of name."""
    try:
        cards = card_store().database.cards()
    except Fault as fault:
        raise InputError(fault_sentence(fault)) from fault
    return filter(None, map(_decode, cards))


def find_all(names: Collection[str], *, optional: Collection[str] = ()) -> Found:
    """Scryfall is asked in batches for what the database lacks, but never for the `optional` names."""
    store, trouble = card_store(), ""
    stored: dict[str, bytes] = {}
    try:
        stored = store.database.find([*names, *optional])
        if missing := [name for name in names if name not in stored]:
            try:
                store.look_up(map(CardKey, missing))
            finally:
                stored = store.database.find([*names, *optional])
    except Fault as fault:
        trouble = fault_sentence(fault)
    return Found({name: card for name, json in stored.items() if (card := _decode(json))}, trouble)


def card_names() -> list[str]:
    """All in the database, and those of faces. There are none if it cannot be read."""
    try:
        return card_store().database.names()
    except Fault:
        return []


def suggestions(names: Iterable[str]) -> dict[str, str]:
    """For each misspelt name, a known one that is a few slips of the finger away, or else the only one
    that begins with its words."""
    known = known_names()
    return {name: near for name in names if (near := nearest(fold(name), known))}


def known_names() -> dict[str, str]:
    """By their folded form."""
    known: dict[str, str] = {}
    for name in (*CARDS, *card_names()):
        known.setdefault(fold(name), name)
    return known


def lacking_sentence(names: Sequence[str]) -> str:
    words = ngettext(
        "The card database lacks {count} card: {names}.", "The card database lacks {count} cards: {names}.", len(names)
    )
    return words.format(count=len(names), names="; ".join(names))


def how_to_get_cards() -> str:
    return _("To get every card, run “sync” when online, or “sync --from FILE” with Scryfall's bulk file.")


def nearest(typed: str, known: dict[str, str]) -> str | None:
    """`known` maps folded names to real ones."""
    if len(typed) < SHORTEST_BEGINNING:
        return None
    slips = min(max(len(typed) // LETTERS_PER_SLIP, 1), MOST_SLIPS)
    if near := process.extractOne(typed, known.keys(), scorer=OSA.distance, score_cutoff=slips):
        return known[near[0]]
    # A card with two faces is known twice: as its front face, and whole.
    begun = sorted(
        each for each in known if each.startswith(typed) and typed in accumulate(map(fold, known[each].split()))
    )
    return known[begun[0]] if begun and begun[-1].startswith(begun[0]) else None


def card_store() -> CardStore:
    return CardStore.from_environment(cache_folder())


def _decode(json: bytes) -> Catalogued | None:
    try:
        return msgspec.json.decode(json, type=Catalogued)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
