"""The combat phase (506-511), with teams attacking and blocking as one (805.10)."""
