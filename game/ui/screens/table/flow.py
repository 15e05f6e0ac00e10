"""Keeps a game moving at a pace that can be followed, and knows whose cards may be on the screen."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from game.abilities.terms import Happening, Step, Zone
from game.engine.decisions import (
    PASS,
    Action,
    Answer,
    Attackers,
    Blockers,
    Decision,
    IllegalAnswerError,
    Priority,
    Tool,
)
from game.engine.game import Game, Record
from game.engine.legality import has_sorcery_timing
from game.engine.state import Id
from game.session.positions.saved import is_practice
from game.session.saves.autosave import Autosave
from game.session.session import Session
from game.session.setup import HUMAN
from game.ui.screens.table import thinking
from game.ui.screens.table.passing import Passing, has_priority, might_respond

# Seconds for which the game rests after something has happened.
PAUSES = {
    Happening.CAST: 1.1,
    Happening.ACTIVATE: 0.8,
    Happening.TRIGGER: 0.7,
    Happening.ATTACK: 1.0,
    Happening.BLOCK: 1.0,
    Happening.DAMAGE: 0.8,
    Happening.LOSE_LIFE: 0.6,
    Happening.LOSE_GAME: 1.2,
    Happening.BEGIN_TURN: 0.6,
    Happening.SET_IN_MOTION: 0.2,
    Happening.MOVE: 0.4,
}
OWN_SPELL_PAUSE = 0.25
HURRIED_PAUSE = 0.4  # of the usual one
MOST_STEPS_AT_ONCE = 4


class Gate(Enum):
    """What stands between a question and the hidden cards of those who must answer it, in hotseat."""

    RESPOND = auto()  # over the public table, they may simply pass
    RESUME = auto()  # the last to see their cards want them back
    CURTAIN = auto()


class Flow:
    """`viewer` is the team whose hidden cards are shown. `question` is set while the game waits for a person.

    With `open_hands`, people on opposing sides hide nothing from each other, and no gate stands in their way.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.humans = tuple(seat for seat, who in enumerate(session.who) if who == HUMAN)
        teams = {session.view(None).team_of(seat) for seat in self.humans}
        self.is_hotseat = len(teams) > 1
        self.is_practice = is_practice(session)
        self.open_hands = False
        self.viewer = min(teams) if len(teams) == 1 else None
        self.question: Decision | None = None
        self.gate: Gate | None = None
        # Grows with every change, and `rewinds` with each that takes something back.
        self.revision = 0
        self.rewinds = 0
        self._last_viewer = self.viewer
        self._usual_stops: frozenset[Step] = frozenset()
        self._passing = defaultdict[int | None, Passing](lambda: Passing(set(self._usual_stops)))
        self._news: list[Record] = []
        self._rest = 0.0
        self._holds_priority = False
        # The team that passes until its next turn, and the turn in which it asked to.
        self._hurry: tuple[int | None, int] | None = None
        self._thinker = thinking.Thinker(session)
        self._autosave: Autosave | None = None

    @property
    def view(self) -> Game:
        return self.session.view(self.viewer)

    @property
    def team(self) -> int | None:
        """The team that has the mouse."""
        return self.view.team_of(self.question.player) if self.question else self._last_viewer

    @property
    def passing(self) -> Passing:
        return self._passing[self.team]

    @property
    def own_seats(self) -> list[Id]:
        return [seat for seat in self.humans if self.view.team_of(seat) == self.team and self.view.exists(seat)]

    @property
    def keeps_secrets(self) -> bool:
        return self.is_hotseat and not self.open_hands

    @property
    def is_finished(self) -> bool:
        return self.session.is_over and self._rest <= 0

    def take_news(self) -> list[Record]:
        """What anyone could have seen happen since the last call."""
        news, self._news = self._news, []
        return news

    def update(self, dt: float) -> None:
        self._rest -= dt
        deadline = time.perf_counter() + thinking.PATIENCE
        for _step in range(MOST_STEPS_AT_ONCE):
            if self._rest > 0 or self.question or self.session.is_over:
                return
            left = deadline - time.perf_counter()
            if left <= 0 or not self._thinker.is_ready(left):
                return
            # A kill must lose no more than one decision, so none is made until the last is saved.
            if self._autosave and not self._autosave.has_caught_up(max(0, deadline - time.perf_counter())):
                return
            self._step()

    def keep_saved(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._save()

    @contextmanager
    def mending(self) -> Iterator[None]:
        """In it the session may be changed at will."""
        self._thinker.drop()
        yield
        self._rewound()

    # What the person at the screen can do.

    def answer(self, answer: Answer) -> None:
        """Raises IllegalAnswerError."""
        start = self.session.log_length
        self._thinker.drop()
        self.session.answer(answer)
        self._moved_on(start)
        if isinstance(answer, Action) and answer.kind in ("play", "mana"):
            self._rest = 0
        elif answer != PASS:
            self._rest = min(self._rest, OWN_SPELL_PAUSE)
        self.update(0)

    def skip_turn(self) -> None:
        self.passing.skipped_turn = self.view.state.turn
        self.answer(PASS)

    @property
    def can_hurry(self) -> bool:
        return (has_priority(self.question) or isinstance(self.question, Attackers)) and not self.gate

    def hurry(self) -> None:
        """Passes, and attacks only as it must, until the team's next turn."""
        self._hurry = self.team, self.view.state.turn
        self.answer(self.session.proposal() if isinstance(self.question, Attackers) else PASS)

    def hold_priority(self) -> None:
        """The next priority is asked for, even if there is nothing to do with it."""
        self._holds_priority, self._hurry = True, None

    def use_tool(self, tool: Tool) -> None:
        assert self.question is not None
        if has_priority(self.question):
            self.hold_priority()
        self.answer(tool._replace(user=self.question.player))

    def toggle_yield(self, ability: Id) -> None:
        self.passing.toggle_yield(self.view, ability)
        if has_priority(self.question) and self.passing.yields_to(self.view, self.view.stack[-1]):
            self.answer(PASS)

    def set_stops(self, stops: frozenset[Step]) -> None:
        """For every team."""
        self._usual_stops = stops
        for passing in self._passing.values():
            passing.stops = set(stops)

    def toggle_open_hands(self) -> None:
        self.open_hands = not self.open_hands
        self.viewer = None
        self.revision += 1
        if self.question:
            self._ask(self.question)

    def concede(self, seat: Id) -> None:
        start = self.session.match.checkpoint.log_length
        self._thinker.drop()
        self.session.concede(seat)
        self.rewinds += 1
        self._moved_on(start)

    def undo(self, record: int | None = None) -> bool:
        """One answer, or back to a record of the log. Returns whether hidden cards have been seen since."""
        self._thinker.drop()
        seen = self.session.undo() if record is None else self.session.rewind_to(record)
        self._rewound()
        return seen

    def cancel(self) -> None:
        self._thinker.drop()
        self.session.cancel()
        self._rewound()

    def ask_for_cards(self) -> None:
        if self.team == self._last_viewer:
            self.show_cards()
        else:
            self.gate = Gate.CURTAIN
            self.revision += 1

    def show_cards(self) -> None:
        self.viewer = self._last_viewer = self.team
        self.gate = None
        self.revision += 1

    # Moving on.

    def _step(self) -> None:
        session, start = self.session, self.session.log_length
        if not self._thinker.play():
            question = session.question
            assert question is not None
            answer = self._automatic_answer(question)
            if answer is None:
                self._ask(question)
                return
            session.answer(answer, undoable=False)
        self._moved_on(start)

    def _automatic_answer(self, question: Decision) -> Answer | None:
        team = self.view.team_of(question.player)
        state = self.view.state
        if self._hurry and self._hurry[0] == state.active_team and self._hurry[1] < state.turn:
            self._hurry = None
        hurries = self._hurry is not None and self._hurry[0] == team
        if isinstance(question, Priority) and has_priority(question):
            if hurries:
                return PASS
            # In practice a turn never slips by, since the sandbox may be wanted in it.
            lingers = self.is_practice and state.step is Step.MAIN1 and has_sorcery_timing(self.view, question.player)
            if self._holds_priority or (lingers and not self._passing[team].is_skipping(self.view)):
                return None
            bluffs = self.keeps_secrets and might_respond(self.view, set(self.view.members(team)) & set(self.humans))
            return None if self._passing[team].wants(self.view, question, bluffs) else PASS
        if not isinstance(question, Attackers | Blockers):
            return None
        if not question.options:
            return ()
        has_say = not question.together or any(self.view.controller(each) in self.humans for each in question.options)
        declined = isinstance(question, Attackers) and (hurries or self._passing[team].is_skipping(self.view))
        if has_say and not (declined and not question.default):
            return None
        proposal = self.session.proposal()
        try:
            question.check(proposal)
        except IllegalAnswerError:
            return None
        return proposal

    def _ask(self, question: Decision) -> None:
        self.question, self.gate = question, None
        self.revision += 1
        if has_priority(question):
            self.passing.skipped_turn = None
            self._holds_priority = False
        if self.open_hands:
            self.viewer = self._last_viewer = self.team
        if self.team == self.viewer:
            return
        self.viewer = None
        if has_priority(question) and not has_sorcery_timing(self.view, question.player):
            self.gate = Gate.RESPOND
        elif not isinstance(question, Blockers):  # blocks can be made on the public table
            self.gate = Gate.RESUME if self.team == self._last_viewer else Gate.CURTAIN

    def _save(self) -> None:
        if self._autosave:
            self._autosave.save(self.session)

    def _moved_on(self, log_start: int) -> None:
        self._save()
        self.question = self.gate = None
        self.revision += 1
        news = self.session.log(None, log_start)
        self._news += news
        self._rest = max(map(_pause_after, news), default=0) * (HURRIED_PAUSE if self._hurry else 1)
        if self.keeps_secrets and any(record.event.kind is Happening.BEGIN_TURN for record in news):
            self.viewer = None

    def _rewound(self) -> None:
        """The question that comes back was put to a person before, so it is never answered for them."""
        self._save()
        self.rewinds += 1
        self._news, self._rest = [], 0
        self._holds_priority, self._hurry = False, None
        for passing in self._passing.values():
            passing.skipped_turn = None
        self.question = self.gate = None
        self.revision += 1
        # There is none where somebody conceded while a computer was to move.
        if question := self.session.question:
            self._ask(question)


def _pause_after(record: Record) -> float:
    event = record.event
    if event.kind is Happening.MOVE and event.destination in (Zone.STACK, Zone.HAND, Zone.LIBRARY):
        return 0
    return PAUSES.get(event.kind, 0)
