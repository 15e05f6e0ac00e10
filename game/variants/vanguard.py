"""Vanguard (902), which any variant may add."""

from game.abilities.terms import Happening
from game.engine.decisions import Steps
from game.engine.events import perform
from game.engine.game import Game
from game.engine.state import Event
from game.engine.variant import Variant


class WithVanguards(Variant):
    def begin_round(self, game: Game) -> Steps[None]:
        """By a house rule, each vanguard passes to the next seat. Life totals stay as they are."""
        if not game.state.house_rules.pass_vanguards:
            return
        seats = sorted(game.players)
        neighbours = zip(seats, seats[1:] + seats[:1], strict=True)
        passed = {vanguard: neighbour for seat, neighbour in neighbours for vanguard in game.vanguards(seat)}
        for vanguard, player in passed.items():
            game.update(vanguard, owner=player, controller=player)
        yield from perform(game, [Event(Happening.GAIN_CONTROL, card, player) for card, player in passed.items()])


class Vanguard(WithVanguards):
    """A free-for-all with vanguards and no schemes."""

    name = "vanguard"
