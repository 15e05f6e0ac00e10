"""A deck by whatever the command line calls it, and a card by its name alone."""

import os
from contextlib import suppress
from pathlib import Path

from cardcache.keys import fold
from game.abilities.definitions import Card
from game.cards import find_card
from game.decks import catalogue
from game.decks.built_in import KEYS, load_deck
from game.decks.deck import Deck, compiled
from game.decks.imported import Imported, import_file, look_up_again
from game.decks.kept import SUFFIX, KeptDecks, read_kept
from game.decks.titles import closest
from game.errors import InputError
from game.i18n import _


def find_deck(name: str) -> Imported:
    """A built-in deck by its key, or else a file, or else a kept deck by its name."""
    if name.lower() in KEYS:
        return Imported(load_deck(name))
    kept = KeptDecks()
    deck = kept.called(name)
    if os.path.lexists(name) and not (deck and Path(name).is_dir()):
        return open_deck_file(Path(name))
    if deck:
        return look_up_again(deck)
    names = [*KEYS, *(deck.title for deck in kept.by_title)]
    sentences = [_("There is no deck called {name!r}, and no such file.").format(name=name)]
    if near := closest(name, names):
        sentences.append(_("Did you mean {name!r}?").format(name=near))
    sentences.append(_("The decks are: {names}.").format(names=", ".join(names)))
    raise InputError(" ".join((*sentences, *kept.faults)))


def open_deck_file(path: Path) -> Imported:
    """A list, or a kept deck's file."""
    return look_up_again(read_kept(path)) if path.suffix.lower() == SUFFIX else import_file(path)


def find_playable(name: str) -> Card:
    """A built-in card, or else one from the card database, Scryfall or a kept deck."""
    with suppress(InputError):
        return find_card(name)
    try:
        printed = catalogue.find_printed(name)
    except InputError:
        carried = (card for deck in KeptDecks().decks.values() for card in deck.printed.values())
        for card in carried:
            if fold(name) in (fold(face.name) for face in (card, *card.card_faces)):
                return compiled(card)
        raise
    with suppress(InputError):
        return find_card(printed.name)
    return compiled(printed)


def missing_sentence(deck: Deck, suggestions: dict[str, str], trouble: str = "") -> str:
    """Which cards keep a deck from being played, and how to get them."""
    sentences = [catalogue.lacking_sentence(deck.missing)]
    for name in filter(suggestions.__contains__, deck.missing):
        sentences.append(_("Is “{written}” meant to be “{name}”?").format(written=name, name=suggestions[name]))
    if trouble:
        return " ".join((*sentences, trouble, catalogue.how_to_get_cards()))
    return " ".join((*sentences, _("Mend the names, or take them out of the list.")))
