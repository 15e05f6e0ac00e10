"""Deck lists."""

from game.decks.built_in import built_in_decks, load_deck
from game.decks.deck import Deck

__all__ = ["Deck", "built_in_decks", "load_deck"]
