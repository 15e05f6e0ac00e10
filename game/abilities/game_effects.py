"""The instructions about players' standing in the game. They are among `effects`."""

from game.abilities.node import Node
from game.abilities.queries import Selector, You


class Proliferate(Node, frozen=True):
    pass


class BecomeMonarch(Node, frozen=True):
    who: Selector = You()


class WinGame(Node, frozen=True):
    who: Selector = You()


class LoseGame(Node, frozen=True):
    who: Selector = You()
