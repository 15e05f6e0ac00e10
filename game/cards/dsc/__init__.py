"""The cards of the Duskmourn Commander decks (2024)."""
