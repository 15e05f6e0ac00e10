"""The decks of the first Archenemy box (2010)."""
