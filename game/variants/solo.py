"""Solo: heroes against the scheme automaton, an archenemy with no library or hand."""

from game.abilities.effects import Create
from game.abilities.terms import BASIC_LAND_MANA
from game.abilities.vocabulary.frames import card
from game.engine.actions import set_in_motion
from game.engine.decisions import Steps
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.state import NOBODY, Context, Id
from game.variants.archenemy import Archenemy

AUTOMATON = 0
BASIC_LANDS = tuple(card(name, "", f"Basic Land — {name}") for name in BASIC_LAND_MANA)


class Solo(Archenemy):
    name = "solo"
    first_team = 1

    def has_library(self, seat: Id) -> bool:
        return seat != AUTOMATON

    def turn_number(self, game: Game) -> int:
        """Each side counts its own, as the score does."""
        return game.turns_begun(game.state.active_team)

    def begin_scheming(self, game: Game, player: Id) -> Steps[None]:
        if player != AUTOMATON:
            return
        turns = game.state.players[player].turns
        # A token, so that it can never become a card in a hand or a library.
        yield from run(game, Create(BASIC_LANDS[(turns - 1) % len(BASIC_LANDS)]), Context(NOBODY, player))
        if turns > game.state.house_rules.grace:
            yield from set_in_motion(game, player)
