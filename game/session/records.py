"""Each deck's results. Every result is a file of its own, so two clients never write to the same one."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.engine.sandbox import was_used_freely
from game.engine.state import Id
from game.errors import InputError
from game.folders import data_folder
from game.i18n import _
from game.session.harm import MOST, Harm, harm_by_scheme, own_turns
from game.session.session import Session
from game.session.setup import HUMAN
from game.storage import SET_ASIDE, DamagedFileError, FileFormat, set_aside

Ending = Literal["win", "loss", "draw"]
_Line = Annotated[str, msgspec.Meta(max_length=300, pattern=r"^[^\x00-\x1f]*\Z")]


class DeckLabel(msgspec.Struct, frozen=True):
    """Enough to show a deck that is gone."""

    key: _Line
    title: _Line
    player_name: _Line
    colors: Annotated[str, msgspec.Meta(pattern=r"^[WUBRG]{0,5}\Z")]


class Opponent(msgspec.Struct, frozen=True):
    name: _Line
    who: _Line


class Result(msgspec.Struct, frozen=True, kw_only=True):
    """How one game went for one deck. `turn` counts only its own turns."""

    date: Annotated[datetime, msgspec.Meta(tz=True)]
    variant: _Line
    # Only in Solo.
    difficulty: _Line = ""
    deck: DeckLabel
    who: _Line
    opponents: tuple[Opponent, ...]
    ending: Ending
    turn: Annotated[int, msgspec.Meta(ge=0, le=MOST)]
    schemes: dict[_Line, Harm] = {}


_FORMAT = FileFormat(Result, version=1)


def results_of(session: Session) -> list[Result]:
    """One for each deck. There are none unless a person has played a dealt game to its end, without the sandbox."""
    game, setup, winners = session.match.game, session.setup, session.match.game.state.winners
    if setup is None or winners is None or HUMAN not in session.who:
        return []
    if was_used_freely(game):
        return []
    now, seats = datetime.now().astimezone(), range(len(session.who))

    def opponents(seat: Id) -> Iterator[Opponent]:
        return (Opponent(game.name(other), session.who[other]) for other in seats if game.are_opponents(seat, other))

    decks = [(seat, setup.seats[seat].deck) for seat in setup.player_seats]
    return [
        Result(
            date=now,
            variant=setup.variant,
            difficulty=setup.difficulty.value if setup.is_solo else "",
            deck=DeckLabel(deck.key, deck.title, deck.player_name, deck.colors),
            who=session.who[seat],
            opponents=tuple(opponents(seat)),
            ending="win" if seat in winners else "loss" if winners else "draw",
            turn=own_turns(game, seat),
            schemes=harm_by_scheme(game, seat),
        )
        for seat, deck in decks
    ]


class Recorder:
    """Stores one game's results. If its end is played again, after an undo or from a save, the new replace the old."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._recorded: object = None

    def record_if_over(self) -> None:
        """Raises InputError if the results cannot be stored, but only once for each ending."""
        moment = self._session.match.checkpoint
        if self._session.is_over and moment is not self._recorded:
            self._recorded = moment
            try:
                for number, result in enumerate(results_of(self._session), 1):
                    _FORMAT.write(_folder() / f"{self._session.key}-{number}.json", result)
            except InputError as error:
                raise InputError(_("{fault} This game is left out of your records.").format(fault=error)) from error


class Records:
    """The stored results, as they were when it was made. `notices` are for the player to read."""

    def __init__(self) -> None:
        self.notices: list[str] = []
        self._results: dict[Path, Result] = {}
        for path in sorted(_folder().glob("*.json")):
            try:
                if SET_ASIDE not in path.name and (result := self._read(path)):
                    self._results[path] = result
            except InputError as error:
                self.notices.append(str(error))

    @property
    def results(self) -> list[Result]:
        """The oldest first."""
        return sorted(self._results.values(), key=lambda result: result.date)

    def clear(self, results: Iterable[Result]) -> None:
        doomed = set(map(id, results))
        try:
            for path in [path for path, result in self._results.items() if id(result) in doomed]:
                _FORMAT.delete(path)
                del self._results[path]
        except InputError as error:
            self.notices.append(str(error))

    def _read(self, path: Path) -> Result | None:
        try:
            return _FORMAT.read(path)
        except DamagedFileError:
            message = _("A game's result was damaged, so it is not counted. It has been set aside as {path}.")
            self.notices.append(message.format(path=set_aside(path)))
            return None


def _folder() -> Path:
    return data_folder() / "records"
