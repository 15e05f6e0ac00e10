"""From a game to a save. What has not changed since the last save is not encoded again."""

from datetime import datetime
from operator import is_
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple, replace

from game.abilities.definitions import Card
from game.abilities.node import Node
from game.engine.game import Record
from game.engine.state import Delayed, Event, GameObject, Lasting, PastTurn
from game.session.companion import Companion
from game.session.positions.saved import PositionSession
from game.session.saves.cards import NamedCards
from game.session.saves.format import REFERENCE, About, Save, SavedGame
from game.session.session import Session
from game.session.setup import Setup

# These never change, and outlast many decisions.
_KEPT = (GameObject, Event, PastTurn, Lasting, Delayed)
_CONTAINERS = (Struct, tuple, list, dict)


class Snapshot(NamedTuple):
    """It is quick to take and shares nothing that changes, so another thread may pack it."""

    about: About
    game: SavedGame


def snapshot(session: Session) -> Snapshot:
    game, (state, log_length, answers) = session.match.game, session.match.checkpoint
    saved = SavedGame(
        key=session.key,
        who=session.who,
        deck_lists=(*session.deck_lists, session.common_deck_list),
        state=state,
        log=game.log[:log_length],
        answers=answers,
        conceding=tuple(sorted(session.conceding)),
        failed=tuple(sorted(session.failed)),
        memories=session.memories,
    )
    if isinstance(session, PositionSession):
        saved = replace(saved, position=session.position, shuffle=session.shuffle)
    players = tuple(player.name for player in state.players)
    return Snapshot(About(state.variant, players, _now(), game.variant.turn_number(game)), saved)


def pack_game(session: Session) -> Save:
    return Packer(session.setup).pack(snapshot(session))


def pack_paper(game: Companion) -> Save:
    return Save(About(game.variant, tuple(player.name for player in game.players), _now()), paper=game)


class Packer:
    """For one game. Its saves hold parts that are JSON already, so they are fit only to be written."""

    def __init__(self, setup: Setup | None) -> None:
        self._named = NamedCards(setup)
        self._setup: Any = setup and _encoded(setup)
        self._cards: list[Any] = []
        self._references: dict[Card, Raw] = {}
        self._deck_lists: Any = None
        self._records: list[Record] = []
        self._log: list[Any] = []
        # By id: each value itself, which keeps that id taken, and its JSON.
        self._kept: dict[int, tuple[object, Raw]] = {}
        self._kept_before = self._kept

    def pack(self, snapshot: Snapshot) -> Save:
        game = snapshot.game
        self._kept_before, self._kept = self._kept, {}
        self._deck_lists = self._deck_lists or _encoded(self._packed(game.deck_lists))
        self._follow(game.log)
        state, answers = self._packed(game.state), self._packed(game.answers)
        packed: Any = replace(game, deck_lists=self._deck_lists, state=state, log=self._log, answers=answers)
        imported, cards = tuple(self._named.others), tuple(self._cards)
        return Save(snapshot.about, setup=self._setup, imported=imported, cards=cards, game=packed)

    def _follow(self, log: list[Record]) -> None:
        """A log only grows, or is cut short by an undo."""
        same = min(len(log), len(self._records))
        while same and log[same - 1] is not self._records[same - 1]:
            same -= 1
        self._log[same:] = [_encoded(self._packed(record)) for record in log[same:]]
        self._records = log

    def _packed(self, value: Any) -> Any:
        """With a reference for each card. What holds none is given back itself, so that defaults stay left out."""
        if isinstance(value, _KEPT):
            kept = self._kept.get(id(value)) or self._kept_before.get(id(value))
            self._kept[id(value)] = kept = kept or (value, _encoded(self._with_packed_fields(value)))
            return kept[1]
        if isinstance(value, Card):
            return self._reference(value)
        if isinstance(value, Node) or not value or not isinstance(value, _CONTAINERS):
            return value
        if isinstance(value, Struct):
            return self._with_packed_fields(value)
        if isinstance(value, dict):
            return dict(zip(value, map(self._packed, value.values()), strict=True))
        parts = [self._packed(part) if isinstance(part, _CONTAINERS) else part for part in value]
        return value if all(map(is_, parts, value)) else parts

    def _with_packed_fields(self, value: Struct) -> Struct:
        changes = {
            name: packed
            for name, part in zip(value.__struct_fields__, astuple(value), strict=True)
            if isinstance(part, _CONTAINERS) and (packed := self._packed(part)) is not part
        }
        return replace(value, **changes) if changes else value

    def _reference(self, card: Card) -> Raw:
        if card not in self._references:
            self._references[card] = _encoded({REFERENCE: str(len(self._cards))})
            self._cards.append(_encoded(card.name if self._named.goes_by_name(card) else card))
        return self._references[card]


def _encoded(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
