"""From a save to a game."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.abilities.definitions import Card
from game.ai.computer import Memory
from game.cards import POOL
from game.engine.game import Game
from game.engine.state import OWNED_ZONES, SHARED_ZONES, Id
from game.errors import InputError
from game.i18n import _
from game.session.companion import Companion
from game.session.positions.format import Position
from game.session.positions.saved import PositionSession
from game.session.saves.cards import NamedCards
from game.session.saves.consistency import InconsistencyError, check_game, check_paper, check_words, require
from game.session.saves.format import FORMAT, REFERENCE, Fault, Save, SavedGame
from game.session.session import Session
from game.storage import damaged
from game.variants import VARIANTS


class Opened(NamedTuple):
    """`notices` are for the player to read. Only a report has a `fault`."""

    game: Session | Companion
    notices: tuple[str, ...] = ()
    fault: Fault | None = None


def read_save(path: Path) -> Save:
    if (save := FORMAT.read(path)) is None:
        raise InputError(_("There is no saved game at {path}.").format(path=path))
    return save


def open_save(path: Path) -> Opened:
    """Every fault is an InputError, and the file is never changed."""
    save = read_save(path)
    try:
        check_words(save)
        if save.paper is not None:
            check_paper(save.paper)
            return Opened(save.paper)
        return _open_game(save)
    except (InconsistencyError, InputError, msgspec.DecodeError) as error:
        raise damaged(path, error) from error
    except Exception as error:  # the rules cannot make sense of it
        raise damaged(path, repr(error)) from error


def _open_game(save: Save) -> Opened:
    named = NamedCards(save.setup, save.imported)
    cards = {str(place): _card(entry, named) for place, entry in enumerate(save.cards)}
    saved = msgspec.convert(_with_cards(msgspec.json.decode(save.game), cards), SavedGame, str_keys=True)
    # An earlier version may have had fewer zones.
    saved.state.owned = [dict.fromkeys(OWNED_ZONES, ()) | zones for zones in saved.state.owned]
    saved.state.shared = dict.fromkeys(SHARED_ZONES, ()) | saved.state.shared
    check_game(saved, save.setup)
    game = Game(saved.state, VARIANTS[saved.state.variant], POOL)
    game.log = saved.log
    if saved.position is None:
        session = Session(game, saved.who, save.setup)
    else:
        session = PositionSession(msgspec.convert(saved.position, Position), saved.shuffle, game)
        require(session.who == saved.who, "position")
    session.key, session.conceding, session.failed = saved.key, set(saved.conceding), set(saved.failed)
    checkpoint, notices = session.match.checkpoint, []
    try:
        for answer in saved.answers:
            session.match.answer_again(answer)
        checkpoint = session.match.checkpoint
    except Exception:  # most likely an answer is no longer legal, since a card or a rule has been corrected
        notices.append(_("The last few choices can no longer be made, so the game goes on from just before them."))
    session.take_up(checkpoint, saved.deck_lists, _memories(saved.memories))
    for team in (None, *game.teams):
        session.view(team)
    return Opened(session, tuple(notices), save.fault)


def _card(entry: str | Card, named: NamedCards) -> Card:
    if card := named.find(entry) if isinstance(entry, str) else entry:
        return card
    raise InconsistencyError(_("this version has no card called “{name}”").format(name=entry))


def _with_cards(value: Any, cards: Mapping[str, Card]) -> Any:
    if isinstance(value, list):
        return [_with_cards(part, cards) for part in value]
    if not isinstance(value, dict):
        return value
    if isinstance(place := value.get(REFERENCE), str):
        require(place in cards, "cards")
        return cards[place]
    return {key: _with_cards(part, cards) for key, part in value.items()}


def _memories(notes: Mapping[Id, Any]) -> dict[Id, Memory]:
    memories = {}
    for seat, note in notes.items():
        with suppress(msgspec.ValidationError):
            memories[seat] = msgspec.convert(note, Memory)
    return memories
