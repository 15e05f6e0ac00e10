"""Saved games. docs/formats.md describes the file."""
