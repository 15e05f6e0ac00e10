"""Archenemy (904) and its free-for-all option."""

from game.abilities.definitions import Triggered
from game.abilities.terms import Cause, Step, Zone
from game.engine.actions import set_in_motion, under_scheme_deck
from game.engine.decisions import Steps
from game.engine.events import perform
from game.engine.game import Game
from game.engine.state import Event, Id, Ids
from game.variants.vanguard import WithVanguards

ARCHENEMY_LIFE = 40
HERO_LIFE = 20


class WithSchemes(WithVanguards):
    def scheme_deck(self, game: Game, player: Id) -> Ids:
        if game.state.house_rules.common_schemes:
            return game.zone(Zone.COMMON_DECK)
        return super().scheme_deck(game, player)

    def spent_schemes_zone(self, game: Game) -> Zone:
        return Zone.COMMON_DECK if game.state.house_rules.common_schemes else Zone.SCHEME_DECK

    def before_leaving(self, game: Game, players: Ids) -> Steps[None]:
        """Schemes from a common deck go back under it, rather than leave with their player."""
        if game.state.house_rules.common_schemes:
            face_up = [
                each for player in players for each in game.zone(Zone.COMMAND, player) if game.is_a(each, "Scheme")
            ]
            yield from perform(game, [under_scheme_deck(game, scheme, Cause.RULE) for scheme in face_up])

    def begin_step(self, game: Game) -> Steps[None]:
        """904.9: each active archenemy sets a scheme in motion, without using the stack."""
        if game.state.step is Step.MAIN1:
            for player in game.active_players:
                yield from self.begin_scheming(game, player)

    def begin_scheming(self, game: Game, player: Id) -> Steps[None]:
        return set_in_motion(game, player)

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
    first_team = 0

    def team_of(self, seat: Id) -> int:
        return min(seat, 1)

    def has_schemes(self, seat: Id) -> bool:
        return seat == 0

    def starting_life(self, seat: Id) -> int:
        return ARCHENEMY_LIFE if seat == 0 else HERO_LIFE

    def is_multiplayer(self, seats: int) -> bool:
        return True


class Rumble(WithSchemes):
    """904.12: everybody is an archenemy."""

    name = "rumble"

    def has_schemes(self, seat: Id) -> bool:
        return True

    def starting_life(self, seat: Id) -> int:
        return ARCHENEMY_LIFE
