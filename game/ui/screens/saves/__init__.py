"""Saved games: naming one, listing them, and going on with one."""
