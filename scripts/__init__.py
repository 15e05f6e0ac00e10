"""Upkeep of the project, each run as `python -m scripts.NAME`."""
