"""Computer players. They are given a view of the game, never the game itself."""

from collections.abc import Callable

from game.ai.actions import shortlist
from game.ai.computer import Computer, DeckLists
from game.ai.easy_player import EasyPlayer
from game.ai.hard_player import HardPlayer
from game.ai.normal_player import NormalPlayer
from game.ai.random_player import RandomPlayer

# Each level's name, and how to make such a player from a seed and the deck lists.
LEVELS: dict[str, Callable[[str, DeckLists], Computer]] = {
    "easy": lambda seed, _deck_lists: EasyPlayer(seed),
    "normal": lambda _seed, _deck_lists: NormalPlayer(),
    "hard": HardPlayer,
    "random": lambda seed, _deck_lists: RandomPlayer(seed),
}
# The levels that need to be offered only some of the legal actions.
SHORTLISTS = {"normal": shortlist, "hard": shortlist}
