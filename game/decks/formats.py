"""The house rule that limits decks to the cards of a format. Scryfall says which those are."""

from collections import Counter
from collections.abc import Iterator

from game.decks.deck import Deck
from game.errors import InputError
from game.i18n import _, ngettext

# By Scryfall's keys. The titles are proper names.
FORMATS = {
    "standard": "Standard",
    "pioneer": "Pioneer",
    "modern": "Modern",
    "legacy": "Legacy",
    "vintage": "Vintage",
    "pauper": "Pauper",
    "commander": "Commander",
    "duel": "Duel Commander",
    "paupercommander": "Pauper Commander",
    "predh": "PreDH",
    "oathbreaker": "Oathbreaker",
    "brawl": "Brawl",
    "standardbrawl": "Standard Brawl",
    "alchemy": "Alchemy",
    "historic": "Historic",
    "timeless": "Timeless",
    "gladiator": "Gladiator (Arena)",
    "future": "Future Standard",
    "penny": "Penny Dreadful",
    "premodern": "Premodern",
    "oldschool": "Old School",
}
# Here Scryfall's "restricted" is about who may be a commander, not about copies.
_RESTRICTS_COMMANDERS = ("duel", "paupercommander")


def check_format(name: str) -> None:
    if name not in FORMATS:
        message = _("There is no format called “{name}”. The formats are: {names}.")
        raise InputError(message.format(name=name, names=", ".join(FORMATS)))


def format_problems(deck: Deck, key: str, *, with_sideboard: bool) -> Iterator[str]:
    """As clauses with no full stop. Schemes and vanguards belong to no format, and are left alone."""
    cards = Counter(deck.commanders) + Counter(deck.cards) + Counter(deck.sideboard if with_sideboard else {})
    for name, count in cards.items():
        legality = deck.printed[name].legalities.get(key) if name in deck.printed else None
        if legality == "banned":
            words = _("“{name}” is banned in {format}")
        elif legality == "restricted" and key not in _RESTRICTS_COMMANDERS and count > 1:
            words = _("“{name}” is restricted to one copy in {format}")
        elif legality == "restricted" and key == "duel" and name in deck.commanders:
            words = _("“{name}” cannot be a commander in {format}")
        elif legality == "restricted" and key == "paupercommander" and name not in deck.commanders:
            words = _("“{name}” can only be a commander in {format}")
        elif legality == "not_legal":
            words = _("“{name}” is not legal in {format}")
        else:
            continue
        yield words.format(name=name, format=FORMATS[key])


def unchecked_sentence(deck: Deck, key: str | None) -> str | None:
    """For a deck with cards of which nothing is known in that format."""
    names = {*deck.commanders, *deck.cards}
    count = sum(name not in deck.printed or key not in deck.printed[name].legalities for name in names)
    if key is None or not count:
        return None
    words = ngettext(
        "{count} card cannot be checked against {format} until the card database is synced.",
        "{count} cards cannot be checked against {format} until the card database is synced.",
        count,
    )
    return words.format(count=count, format=FORMATS[key])
