"""Computer players. They are given a view of the game, never the game itself."""

from collections.abc import Callable

from game.ai.computer import Computer
from game.ai.random_player import RandomPlayer

# Each level's name, and how to make such a player from a seed.
LEVELS: dict[str, Callable[[str], Computer]] = {"random": RandomPlayer, "normal": RandomPlayer}
