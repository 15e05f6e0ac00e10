"""A game in progress, with a human or a computer in each seat."""

from collections.abc import Mapping, Sequence
from uuid import uuid4

from msgspec.structs import replace

from game.abilities.definitions import Card
from game.abilities.effects import ByHand
from game.abilities.terms import Step
from game.ai import LEVELS, SHORTLISTS
from game.ai.computer import Computer, Memory
from game.engine.decisions import (
    PASS,
    Action,
    Answer,
    Attackers,
    Blockers,
    Decision,
    IllegalAnswerError,
    Pairs,
    Priority,
    Why,
)
from game.engine.game import Game, Record
from game.engine.match import Checkpoint, Match
from game.engine.state import NOBODY, Id, Ids
from game.engine.view import seen_by, view_of
from game.session.dealing import deal
from game.session.setup import HUMAN, Setup
from game.session.undo import UndoPoint, revealed_since, shows_cards

HINT_LEVEL = "hard"
_CANCELLABLE = ("cast", "activate", "mana", "turn up", "unlock", "suspend")


class PlayError(Exception):
    """The rules raised an exception, which is its cause, on an answer. The game is as it was before that answer."""

    def __init__(self, answer: Answer) -> None:
        super().__init__(answer)
        self.answer = answer


class ComputerError(Exception):
    """A computer player raised an exception, which is its cause."""


class Session:
    """Call `play_computer` until it gives False. Then either the game is over or `question` is for a human.

    `key` names the game for good, through saving and opening. `memories` are the computer players', by seat, as they
    were after the last answer. Those `conceding` leave as soon as they can. The lines in `failed` have been
    left to be carried out by hand since the rules raised on them, so a person does that even for a computer player.
    """

    memories: dict[Id, Memory]
    _views: dict[int | None, Game]
    _computers_views: dict[int, Game]
    _computers_passed: bool
    _excused: bool
    _plans: dict[str, Pairs]

    def __init__(self, game: Game, who: Sequence[str], setup: Setup | None = None) -> None:
        self.key = uuid4().hex
        self.setup = setup
        self.deck_lists = tuple(_deck_list(game, seat) for seat in range(len(who)))
        self.common_deck_list = _deck_list(game, NOBODY)
        game.shortlists = {seat: SHORTLISTS[level] for seat, level in enumerate(who) if level in SHORTLISTS}
        self.match = Match(game)
        self.who = tuple(who)
        self._computers = {seat: self._new_computer(seat, level) for seat, level in enumerate(who) if level != HUMAN}
        self._undo_points: list[UndoPoint] = []
        self.conceding: set[Id] = set()
        self.failed: set[str] = set()
        # What the rules could not play, and the turn in which computer players must not try it again.
        self._barred: set[tuple[int, Answer]] = set()
        self._moved_on()

    @classmethod
    def start(cls, setup: Setup) -> "Session":
        return cls(deal(setup), [seat.who for seat in setup.seats], setup)

    def copy_at(self, checkpoint: Checkpoint) -> "Session":
        """It shares nothing that changes, so another thread may make and use it."""
        game = self.match.game
        copy = Session(Game(checkpoint.state.copy(), game.variant, game.pool), self.who)
        copy.deck_lists, copy.common_deck_list = self.deck_lists, self.common_deck_list
        copy.go_to(checkpoint)
        return copy

    def take_up(
        self, checkpoint: Checkpoint, deck_lists: Sequence[tuple[Card, ...]], memories: Mapping[Id, Memory]
    ) -> None:
        """Goes on with a game that began earlier. The last of `deck_lists` is the common deck's."""
        self.deck_lists, self.common_deck_list = tuple(deck_lists[:-1]), deck_lists[-1]
        for seat in self._computers:
            self._computers[seat] = self._new_computer(seat, self.who[seat])
            self._computers[seat].memory = memories.get(seat, Memory())
        self.go_to(checkpoint)

    def go_to(self, checkpoint: Checkpoint, priority: Priority | None = None) -> None:
        self.match.restore(checkpoint, priority)
        self._moved_on()

    def bar(self, answer: Answer) -> None:
        """For the rest of the turn, computer players do not give it unless it is the default."""
        self._barred.add((self.match.game.state.turn, answer))

    def excuse_computers(self) -> None:
        """They give the default answer to the present decision."""
        self._excused = True

    # What may be seen.

    def view(self, team: int | None) -> Game:
        """The same object until the game moves on."""
        if team not in self._views:
            self._views[team] = view_of(self.match.game, team, self.match.decision)
        return self._views[team]

    def log(self, team: int | None, start: int = 0) -> list[Record]:
        game = self.match.game
        return [seen_by(game, record, team) for record in game.log[start:]]

    @property
    def log_length(self) -> int:
        return len(self.match.game.log)

    @property
    def is_over(self) -> bool:
        return self.match.decision is None

    # Humans.

    @property
    def question(self) -> Decision | None:
        """The decision, addressed to the first human who has a say in it (805.2). None if no human has."""
        decision = self.match.decision
        humans = [seat for seat in self._deciders() if seat not in self._computers]
        if decision is None or not humans:
            return None
        if isinstance(decision, Priority):
            decision = replace(decision, actions=tuple(each for each in decision.actions if each.player in humans))
        return replace(decision, player=humans[0])

    def proposal(self) -> Pairs:
        """Where an attack or block starts from: what is required, and what computer teammates want to do."""
        decision = self.match.decision
        assert isinstance(decision, Attackers | Blockers)
        game = self.match.game
        pairs = decision.default
        for seat in self._deciding_computers():
            own = tuple(pair for pair in self._plan(seat, decision) if game.controller(pair[0]) == seat)
            pairs = (*(pair for pair in pairs if pair[0] not in dict(own)), *own)
        return pairs

    def hint(self) -> Answer | None:
        """What the hard computer player would answer to `question`, from that team's view. None if there is none.

        As with `think`, another thread may look at the game meanwhile.
        """
        game, question = self.match.game, self.question
        if question is None:
            return None
        view = view_of(game, game.team_of(question.player), self.match.decision)
        if not isinstance(question, Priority):
            return self._new_computer(question.player, HINT_LEVEL).decide(view, question)
        for seat in dict.fromkeys(action.player for action in question.actions):
            own = tuple(each for each in question.actions if each.player == seat)
            action = self._new_computer(seat, HINT_LEVEL).decide(view, replace(question, player=seat, actions=own))
            if action != PASS:
                return action
        return PASS

    def answer(self, answer: Answer, *, undoable: bool = True) -> None:
        """A human's answer. Raises IllegalAnswerError. One that the window gives for them is not `undoable`."""
        assert self.match.decision is not None
        before = self._here(self.match.decision.player)
        self._play(answer)
        if undoable:
            self._undo_points.append(before)

    def concede(self, seat: Id) -> None:
        """At any moment (104.3a). Whatever is half done is taken back, and is done again without them.

        During mulligans, when nobody has priority, they keep their hand and leave as the first turn begins.
        """
        before = self._here(seat)
        if self.match.checkpoint.state.step is Step.PREGAME:
            self.conceding.add(seat)
        else:
            self.cancel()
            self._play(Action("concede", seat))
        self._undo_points.append(before)

    @property
    def can_cancel(self) -> bool:
        """Whether a human is in the middle of casting a spell or activating an ability."""
        question, action = self.question, next(iter(self.match.checkpoint.answers), None)
        if question is None or not isinstance(action, Action) or action.player in self._computers:
            return False
        return action.kind in _CANCELLABLE and not self.match.game.are_opponents(action.player, question.player)

    def cancel(self) -> None:
        start = self.match.checkpoint._replace(answers=())
        self._undo_points = [point for point in self._undo_points if point.checkpoint.state is not start.state]
        self.go_to(start, self.match.priority)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_points)

    def undo(self) -> bool:
        """Goes back to just before the last answer that a human gave. Says whether hidden cards were seen since."""
        return self._go_back(len(self._undo_points) - 1)

    def can_rewind_to(self, record: int) -> bool:
        return self.can_undo and self._undo_points[-1].log_length > record

    def rewind_to(self, record: int) -> bool:
        """As `undo`, but to the first answer that a human gave after a record of the log."""
        return self._go_back(next(place for place, each in enumerate(self._undo_points) if each.log_length > record))

    def _here(self, seat: Id) -> UndoPoint:
        match, game = self.match, self.match.game
        shown = shows_cards(game, self.question)
        return UndoPoint(match.checkpoint, match.priority, self.log_length, game.team_of(seat), shown)

    def _go_back(self, place: int) -> bool:
        point, *later = self._undo_points[place:]
        game = self.match.game
        shown = shows_cards(game, self.question) or any(each.showed_cards for each in later)
        seen = shown or revealed_since(game, point)
        del self._undo_points[place:]
        self.conceding.clear()
        self.go_to(point.checkpoint, point.priority)
        return seen

    # Computers.

    def play_computer(self) -> bool:
        """Gives one answer for the computer players, if one is due."""
        return self.play_thought(self.think())

    def think(self) -> Answer | None:
        """The computer players' answer, if one is due. They act before their team passes.

        It leaves the game as it is, so another thread may look at the game meanwhile.
        """
        decision = self.match.decision
        is_priority = isinstance(decision, Priority) and decision.why is Why.PRIORITY
        if is_priority and (leaving := self.conceding.intersection(self.match.game.players)):
            return Action("concede", min(leaving))
        if decision is not None and decision.player in self.conceding:
            return decision.default
        computers = self._deciding_computers()
        alone = len(computers) == len(self._deciders())
        if decision is None or not computers:
            return None
        if isinstance(decision, Priority):
            answer = self._computers_action(computers, decision)
            return answer if alone or answer != PASS else None
        if not alone:
            if isinstance(decision, Attackers | Blockers):
                self.proposal()  # now, so that the window does not have to wait for it
            return None
        if isinstance(decision, Attackers | Blockers):
            return self._declaration(computers, decision)
        return self._ask(computers[0], decision)

    def play_thought(self, answer: Answer | None) -> bool:
        """Gives what `think` came to, and says whether that was an answer."""
        if answer is not None:
            try:
                self._play(answer)
            except IllegalAnswerError as error:
                raise ComputerError from error
        return answer is not None

    def _computers_action(self, computers: Ids, decision: Priority) -> Answer:
        if not self._computers_passed:
            for seat in computers:
                own = tuple(each for each in decision.actions if each.player == seat and not self._is_barred(each))
                if any(action.kind != "mana" for action in own):
                    action = self._ask(seat, replace(decision, actions=own))
                    if action != PASS:
                        return action
            self._computers_passed = True
        return PASS

    def _declaration(self, computers: Ids, decision: Attackers | Blockers) -> Answer:
        """Each declares for their own creatures. If they are alike, or that is not legal, the first decides."""
        if not decision.options:
            return ()
        if len({self.who[seat] for seat in computers}) > 1:
            merged = self.proposal()
            try:
                decision.check(merged)
            except IllegalAnswerError:
                pass
            else:
                return merged
        return self._plan(computers[0], decision)

    def _plan(self, seat: Id, decision: Attackers | Blockers) -> Pairs:
        """For the whole team. Computers of one level share it."""
        level = self.who[seat]
        if level not in self._plans:
            self._plans[level] = self._ask(seat, decision)  # type: ignore[assignment]
        return self._plans[level]

    def _new_computer(self, seat: Id, level: str) -> Computer:
        return LEVELS[level](f"{self.match.game.state.seed}/seat {seat}", (*self.deck_lists, self.common_deck_list))

    def _ask(self, seat: Id, decision: Decision) -> Answer:
        if self._excused:
            return decision.default
        # Not the window's view: weighing a move alters a view for a moment, while the window may be drawing its own.
        team = self.match.game.team_of(seat)
        if team not in self._computers_views:
            self._computers_views[team] = view_of(self.match.game, team, self.match.decision)
        try:
            answer = self._computers[seat].decide(self._computers_views[team], replace(decision, player=seat))
        except Exception as error:
            raise ComputerError from error
        return decision.default if self._is_barred(answer) else answer

    def _is_barred(self, answer: Answer) -> bool:
        return bool(self._barred) and (self.match.game.state.turn, answer) in self._barred

    def _deciders(self) -> Ids:
        decision, game = self.match.decision, self.match.game
        if decision is None:
            return ()
        if self.failed and decision.player in self._computers and _is_about(decision, self.failed):
            return tuple(seat for seat in game.players if seat not in self._computers)[:1] or (decision.player,)
        return game.members(game.team_of(decision.player)) if decision.together else (decision.player,)

    def _deciding_computers(self) -> Ids:
        return tuple(seat for seat in self._deciders() if seat in self._computers)

    def _play(self, answer: Answer) -> None:
        before = self.match.checkpoint
        try:
            self.match.answer(answer)
        except IllegalAnswerError:
            raise
        except Exception as error:
            self.go_to(before)
            raise PlayError(answer) from error
        self._moved_on()

    def _moved_on(self) -> None:
        self._views, self._computers_views, self._plans = {}, {}, {}
        self._computers_passed = self._excused = False
        self.memories = {seat: computer.memory for seat, computer in self._computers.items()}


def _is_about(decision: Decision, lines: set[str]) -> bool:
    return isinstance(decision.effect, ByHand) and any(line in decision.effect.text for line in lines)


def _deck_list(game: Game, seat: Id) -> tuple[Card, ...]:
    """Sorted by name, so that it tells nothing of where any card is."""
    owned = (found.card for found in game.state.objects.values() if found.owner == seat)
    return tuple(sorted(owned, key=lambda card: card.name))
