"""What a gladiator stands to earn by this turn's trials."""

from collections.abc import Iterable, Mapping

from game.abilities.terms import Cause, Happening, Zone
from game.engine.game import Game
from game.engine.state import Id, is_player
from game.variants.gladiator import Gladiator
from game.variants.trials import Trial, progress

SCHEME = 6.0
# Only one scheme a turn is set in motion, so each that is waiting already leaves the next this share of its worth.
PER_WAITING_SCHEME = 0.7
# These count as done until something undoes them.
IDLE = (Trial.NO_LAND, Trial.NO_SPELL)


def waiting_schemes_worth(game: Game, player: Id) -> float:
    count = len(game.zone(Zone.SCHEME_DECK, player)) if isinstance(game.variant, Gladiator) else 0
    return sum(SCHEME * PER_WAITING_SCHEME**place for place in range(count))


class Trials:
    """Outside a gladiator's own turn, nothing is worth anything."""

    def __init__(self, game: Game, player: Id) -> None:
        self._game, self._player = game, player
        self.are_open = isinstance(game.variant, Gladiator) and player in game.active_players
        self._progress = progress(game, player) if self.are_open else {}
        earned = sum(count >= trial.goal for trial, count in self._progress.items() if trial not in IDLE)
        self._prize = SCHEME * PER_WAITING_SCHEME ** (len(game.zone(Zone.SCHEME_DECK, player)) + earned)

    def gain(self, trial: Trial, more: int = 1) -> float:
        """By coming so much further."""
        return self._prize * (self.are_open and self._progress[trial] < trial.goal <= self._progress[trial] + more)

    def idling(self, trial: Trial) -> float:
        """What playing a land, or casting a spell, would forfeit."""
        return self._prize * self._progress.get(trial, 0)

    def removing(self, thing: Id) -> float:
        """By destroying or exiling a permanent."""
        game = self._game
        is_prey = game.object(thing).commander is not None and game.controller(thing) != self._player
        return self.gain(Trial.KILL_COMMANDER) if is_prey else 0.0

    def attacking(self, attackers: Iterable[Id], damage: Mapping[Id, int], dying: Iterable[Id]) -> float:
        """By an attack in which the defenders take this `damage`."""
        game = self._game
        hit = {each for each, points in damage.items() if is_player(each) and points}
        return (
            self.gain(Trial.DAMAGE, sum(max(0, game.power(each)) for each in attackers))
            + self.gain(Trial.TWO_OPPONENTS, len(hit - self._already_hit()))
            + self.gain(Trial.KNOCK_OUT, sum(damage[each] >= game.state.players[each].life for each in hit))
            + max(map(self.removing, dying), default=0.0)
        )

    def _already_hit(self) -> set[Id]:
        history = self._game.state.history if self._progress[Trial.TWO_OPPONENTS] else ()
        return {event.subject for event in history if event.kind is Happening.DAMAGE and event.cause is Cause.COMBAT}
