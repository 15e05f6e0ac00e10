from functools import partial

import pytest

from game.abilities.terms import LOYALTY, Happening, Step, Zone
from game.cards import find_card
from game.engine.starting import empty_game
from game.engine.turns import TURN
from game.session.session import Session
from game.variants import VARIANTS


class Table:
    """A small board, played by computer players from a first main phase. Seat 0 is the archenemy."""

    def __init__(self, level, active=0, seats=3, variant="archenemy"):
        self.level = level
        self.game = game = empty_game(VARIANTS[variant], [f"Seat {seat}" for seat in range(seats)], seed=1)
        state = game.state
        state.turn, state.step, state.steps_left = 5, Step.MAIN1, TURN[TURN.index(Step.MAIN1) + 1 :]
        state.active_team = state.regular_team = state.priority_team = game.team_of(active)
        for seat in range(seats):
            self.put(seat, *["Plains"] * 20, zone=Zone.LIBRARY)

    def put(self, seat, *cards, zone=Zone.BATTLEFIELD, **fields):
        """Takes names or definitions, and gives the last card's number."""
        for each in cards:
            card = find_card(each) if isinstance(each, str) else each
            counters = {LOYALTY: card.loyalty} if card.loyalty and zone is Zone.BATTLEFIELD else {}
            thing = self.game.create(card, seat, zone, **{"held_by": seat, "counters": counters, **fields})
        return thing

    def hold(self, seat, *cards):
        return self.put(seat, *cards, zone=Zone.HAND)

    def set_life(self, *lives):
        for seat, life in enumerate(lives):
            self.game.update(seat, life=life)

    def play(self, turns=1):
        """To the end of this turn, or of a later one."""
        session = Session(self.game, [self.level] * len(self.game.state.players))
        last = self.game.state.turn + turns - 1
        for _answer in range(1000):
            if self.game.state.turn > last or not session.play_computer():
                return
        pytest.fail("the turn never ends")

    def attacks(self):
        return {event.source: event.subject for event in self.events(Happening.ATTACK)}

    def blocks(self):
        return {event.source: event.subject for event in self.events(Happening.BLOCK)}

    def life(self, seat):
        return self.game.state.players[seat].life

    def names(self, seat, zone=Zone.BATTLEFIELD):
        return [self.game.name(thing) for thing in self.game.zone(zone, seat)]

    def events(self, kind):
        return [record.event for record in self.game.log if record.event.kind is kind]


@pytest.fixture(params=["normal", "hard"])
def level(request):
    return request.param


@pytest.fixture
def new_table(level):
    return partial(Table, level)


@pytest.fixture
def villain(new_table):
    """The archenemy's turn."""
    return new_table(active=0)


@pytest.fixture
def heroes(new_table):
    """The turn of two heroes, in seats 1 and 2."""
    return new_table(active=1)
