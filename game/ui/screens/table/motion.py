"""Cards on their way, and numbers that float up."""

import math
from collections import Counter
from dataclasses import dataclass

from pygame import Rect, Vector2

from game.engine.state import Id, is_player
from game.ui.art.face import CardFace
from game.ui.theme import Color, Point

GLIDE_RATE = 13  # each second, the way still to go shrinks by e to this power
FLOAT_SECONDS = 1.3
FLIGHT_SECONDS = 0.45


@dataclass
class Floater:
    text: str
    color: Color
    start: Point
    progress: float = 0


@dataclass
class Flight:
    """A card that leaves for a zone in which it is not shown."""

    face: CardFace
    start: Rect
    end: Point
    progress: float = 0


class Motion:
    """Things are laid out, and clicked, where they are going. Only their pictures lag behind."""

    def __init__(self) -> None:
        self.reduced = False  # then cards are simply where they belong, and numbers fade on the spot
        self.floaters: list[Floater] = []
        self.flights: list[Flight] = []
        # Where each thing was last seen, since the news of its leaving comes after it has gone.
        self.last_places: dict[Id, Rect] = {}
        # How many more schemes each seat's deck, or with None the common one, shows until they have flown.
        self.unflown: Counter[Id | None] = Counter()
        self._lags: dict[Id, Vector2] = {}

    def shown(self, thing: Id, place: Rect) -> Rect:
        return place.move(self.lag(thing))

    def lag(self, thing: Id) -> Point:
        lag = self._lags.get(thing)
        return (0, 0) if lag is None else (int(lag.x), int(lag.y))

    @property
    def lags(self) -> dict[Id, Point]:
        return {thing: (int(lag.x), int(lag.y)) for thing, lag in self._lags.items()}

    def rearrange(self, before: dict[Id, Rect], after: dict[Id, Rect]) -> None:
        self.last_places.update(before)
        for thing, place in after.items():
            if thing in before and before[thing] != place and not is_player(thing):
                self.send(thing, self.shown(thing, before[thing]).center, place)

    def send(self, thing: Id, start: Point, place: Rect) -> None:
        if not self.reduced:
            self._lags[thing] = Vector2(start) - place.center

    def settle(self) -> None:
        """Everything is where it belongs at once."""
        self._lags, self.floaters, self.flights = {}, [], []

    def update(self, dt: float) -> bool:
        """Returns whether anything moved."""
        moving = bool(self._lags or self.floaters or self.flights)
        left = math.exp(-GLIDE_RATE * dt)
        self._lags = {thing: lag * left for thing, lag in self._lags.items() if lag.length() * left >= 1}
        for floater in self.floaters:
            floater.progress += dt / FLOAT_SECONDS
        for flight in self.flights:
            flight.progress += dt / FLIGHT_SECONDS
        self.floaters = [floater for floater in self.floaters if floater.progress < 1]
        self.flights = [flight for flight in self.flights if flight.progress < 1]
        return moving
