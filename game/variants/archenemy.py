"""Archenemy (904) and its free-for-all option."""

from game.abilities.definitions import Triggered
from game.abilities.terms import Cause, Step, Zone
from game.engine.actions import set_in_motion, under_scheme_deck
from game.engine.decisions import Steps
from game.engine.game import Game
from game.engine.state import Event, Id
from game.engine.variant import Variant

ARCHENEMY_LIFE = 40
HERO_LIFE = 20


class WithSchemes(Variant):
    def begin_step(self, game: Game) -> Steps[None]:
        """904.9: each active archenemy sets a scheme in motion, without using the stack."""
        if game.state.step is Step.MAIN1:
            for player in game.active_players:
                if deck := game.zone(Zone.SCHEME_DECK, player):
                    yield from set_in_motion(game, player, deck[0])

    def state_based_events(self, game: Game) -> list[Event]:
        """904.10: a plain scheme goes under its deck once no scheme's triggered ability is left to resolve."""
        finished = [
            thing for thing in game.zone(Zone.COMMAND) if game.is_a(thing, "Scheme") and not game.is_a(thing, "Ongoing")
        ]
        if not finished or any(
            isinstance(game.object(thing).ability, Triggered) and game.is_a(thing, "Scheme")
            for thing in game.stack + game.zone(Zone.WAITING)
        ):
            return []
        return [under_scheme_deck(game, scheme, Cause.RULE) for scheme in finished]


class Archenemy(WithSchemes):
    """The first seat is the archenemy, and goes first. The rest are one team."""

    name = "archenemy"
    random_first_player = False

    def team_of(self, seat: Id) -> int:
        return min(seat, 1)

    def starting_life(self, seat: Id) -> int:
        return ARCHENEMY_LIFE if seat == 0 else HERO_LIFE

    def is_multiplayer(self, seats: int) -> bool:
        return True


class Rumble(WithSchemes):
    """904.12: everybody is an archenemy."""

    name = "rumble"

    def starting_life(self, seat: Id) -> int:
        return ARCHENEMY_LIFE
