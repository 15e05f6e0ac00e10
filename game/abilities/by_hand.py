"""Lines that the engine cannot play, and that their player carries out with the sandbox's tools."""

from game.abilities.node import Node


class ByHand(Node, frozen=True):
    """An instruction that waits while its controller uses tools. `text` is the whole line, as printed."""

    text: str
