"""One player's part in a game: how many turns they had, and what the log says that opponents' schemes did to them."""

from collections import Counter, defaultdict
from typing import Annotated, NamedTuple

import msgspec

from game.abilities.terms import Happening, Zone
from game.engine.game import Game
from game.engine.state import NOBODY, Event, Id, is_player

LIFE_POINTS = 1
CARD_POINTS = 2
PERMANENT_POINTS = 3
MOST = 10**9

_Swing = Annotated[int, msgspec.Meta(ge=-MOST, le=MOST)]
_HOLDINGS: dict[Zone | None, str] = {Zone.HAND: "cards", Zone.BATTLEFIELD: "permanents"}


class Harm(msgspec.Struct, frozen=True, omit_defaults=True):
    """Over the `times` that a scheme was set in motion: what the player lost plus what its archenemy gained."""

    times: Annotated[int, msgspec.Meta(ge=1, le=MOST)]
    life: _Swing = 0
    cards: _Swing = 0
    permanents: _Swing = 0

    @property
    def mean_points(self) -> float:
        return (LIFE_POINTS * self.life + CARD_POINTS * self.cards + PERMANENT_POINTS * self.permanents) / self.times

    def __add__(self, other: "Harm") -> "Harm":
        return Harm(*map(sum, zip(msgspec.structs.astuple(self), msgspec.structs.astuple(other), strict=True)))


def own_turns(game: Game, seat: Id) -> int:
    return game.turns_begun(game.team_of(seat))


def harm_by_scheme(game: Game, victim: Id) -> dict[str, Harm]:
    """By name, for each scheme that an opponent set in motion while the victim was in the game."""
    ledger = _Ledger(victim)
    for event, cards in game.log:
        if event.kind is Happening.LOSE_GAME and event.subject == victim:
            break
        if event.kind is Happening.SET_IN_MOTION and game.are_opponents(event.player, victim):
            ledger.open(event.subject, _Scheme(cards[event.subject].name, event.player))
        else:
            ledger.enter(event)
    return {
        name: Harm(**{what: max(-MOST, min(total, MOST)) for what, total in totals.items()})
        for name, totals in ledger.totals.items()
    }


class _Scheme(NamedTuple):
    name: str
    archenemy: Id


class _Ledger:
    def __init__(self, victim: Id) -> None:
        self.totals = defaultdict[str, Counter[str]](Counter)
        self._victim = victim
        self._schemes: dict[Id, _Scheme] = {}
        # The permanents that a scheme gave its archenemy.
        self._brought: dict[Id, _Scheme] = {}
        # A death from damage and a change of control have no source: they go to whatever last hit or targeted the
        # permanent in this step.
        self._last_touched_by: dict[Id, Id] = {}
        self._holders: dict[Id, Id] = {}

    def open(self, thing: Id, scheme: _Scheme) -> None:
        self._schemes[thing] = scheme
        self.totals[scheme.name]["times"] += 1

    def enter(self, event: Event) -> None:
        is_aftermath = event.source == NOBODY and not is_player(event.subject)
        source = self._last_touched_by.get(event.subject, NOBODY) if is_aftermath else event.source
        scheme, holder = self._schemes.get(source), self._holders.get(event.subject, event.player)
        match event.kind:
            case Happening.BEGIN_STEP:
                self._last_touched_by.clear()
            case Happening.DAMAGE:
                self._last_touched_by[event.subject] = event.source
            case Happening.TRIGGER | Happening.ACTIVATE | Happening.CAST:
                self._last_touched_by |= dict.fromkeys(event.targets, event.source)
            case Happening.GAIN_LIFE:
                self._gain(scheme, event.subject, "life", event.amount)
            case Happening.LOSE_LIFE:
                self._gain(scheme or self._brought.get(source), event.subject, "life", -event.amount)
            case Happening.GAIN_CONTROL:
                self._holders[event.subject] = event.player
                if scheme:
                    self._brought[event.subject] = scheme
                else:  # what was only borrowed goes back
                    scheme = self._brought.pop(event.subject, None)
                self._gain(scheme, holder, "permanents", -1)
                self._gain(scheme, event.player, "permanents", 1)
            case Happening.MOVE:
                self._holders[event.became] = event.player
                self._gain(scheme, holder, _HOLDINGS.get(event.origin), -1)
                self._gain(scheme, event.player, _HOLDINGS.get(event.destination), 1)
                if scheme and event.destination is Zone.BATTLEFIELD and event.player == scheme.archenemy:
                    self._brought[event.became] = scheme

    def _gain(self, scheme: _Scheme | None, player: Id, what: str | None, amount: int) -> None:
        if scheme and what and player in (scheme.archenemy, self._victim):
            self.totals[scheme.name][what] += -amount if player == self._victim else amount
