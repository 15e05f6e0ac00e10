"""The error that stands for bad input."""


class InputError(Exception):
    """Something that a player gave cannot be used. The message is written for them."""
