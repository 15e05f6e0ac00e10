"""Scheme cards, by the box that they came in."""
