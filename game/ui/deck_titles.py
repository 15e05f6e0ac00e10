"""A deck's title, for a narrow list."""

from game.decks import Deck
from game.decks.built_in import KEYS
from game.i18n import deck_title

LONGEST_TITLE = 24  # letters that fit a list of decks


def short_title(deck: Deck) -> str:
    if deck.key not in KEYS:
        return deck.title
    return deck_title(deck.title if len(deck.title) <= LONGEST_TITLE else deck.key.replace("-", " ").title())
