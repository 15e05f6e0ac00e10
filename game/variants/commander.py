"""Commander (903), and Archenemy's option for it (904.13). The rules of commanders themselves are the engine's."""

from game.engine.game import Game
from game.engine.state import Id, Ids
from game.variants.archenemy import Archenemy
from game.variants.vanguard import WithVanguards

COMMANDER_LIFE = 40
ARCHENEMY_COMMANDER_LIFE = 60


class Commander(WithVanguards):
    name = "commander"
    has_commanders = True

    def starting_life(self, seat: Id) -> int:
        return COMMANDER_LIFE


class ArchenemyCommander(Archenemy):
    name = "archenemy-commander"
    has_commanders = True

    def starting_life(self, seat: Id) -> int:
        return ARCHENEMY_COMMANDER_LIFE

    def sharing_life(self, game: Game, player: Id) -> Ids:
        team = game.team_of(player)
        return tuple(seat for seat, each in enumerate(game.state.players) if each.team == team)
