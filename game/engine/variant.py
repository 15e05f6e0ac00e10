"""The hooks through which a variant changes the game."""

from game.abilities.terms import Zone
from game.engine.decisions import Steps
from game.engine.game import Game
from game.engine.state import Event, Id, Ids


class Variant:
    """Without overrides, a free-for-all by the ordinary rules."""

    name = "free-for-all"
    # None is a team chosen at random.
    first_team: int | None = None
    has_commanders = False
    # Whether the schemes start in one deck for all, whatever the house rules.
    has_common_deck = False

    def team_of(self, seat: Id) -> int:
        """Teams are numbered from 0, in turn order."""
        return seat

    def starting_life(self, seat: Id) -> int:
        return 20

    def sharing_life(self, game: Game, player: Id) -> Ids:
        """The player, and any who share their life total and their fate (810.8, 810.9)."""
        return (player,)

    def has_library(self, seat: Id) -> bool:
        """A player with none has no opening hand, and never draws."""
        return True

    def is_multiplayer(self, seats: int) -> bool:
        """Then the first mulligan is free and the first turn has a draw (103.5c, 103.8)."""
        return seats > 2

    def turn_number(self, game: Game) -> int:
        """What players call the present turn."""
        return game.state.turn

    def has_schemes(self, seat: Id) -> bool:
        return False

    def scheme_deck(self, game: Game, player: Id) -> Ids:
        """The deck from which a player sets schemes in motion."""
        return game.zone(Zone.SCHEME_DECK, player)

    def spent_schemes_zone(self, game: Game) -> Zone:
        """Where a finished or abandoned scheme goes."""
        return Zone.SCHEME_DECK

    def begin_round(self, game: Game) -> Steps[None]:
        """Every team has had a turn, and another is about to begin."""
        yield from ()

    def before_leaving(self, game: Game, players: Ids) -> Steps[None]:
        yield from ()

    def begin_step(self, game: Game) -> Steps[None]:
        """The variant's turn-based actions for the step that has just begun."""
        yield from ()

    def clean_up(self, game: Game) -> Steps[None]:
        """In a cleanup step, once hands are down to size."""
        yield from ()

    def state_based_events(self, game: Game) -> list[Event]:
        return []
