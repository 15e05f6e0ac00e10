"""The decks of Archenemy: Nicol Bolas (2017)."""
