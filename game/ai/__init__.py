"""Computer players. They are given a view of the game, never the game itself."""

from collections.abc import Callable

from game.ai.computer import Computer
from game.ai.normal_player import NormalPlayer
from game.ai.random_player import RandomPlayer

# Each level's name, and how to make such a player from a seed. The normal player leaves nothing to chance.
LEVELS: dict[str, Callable[[str], Computer]] = {"random": RandomPlayer, "normal": lambda _seed: NormalPlayer()}
