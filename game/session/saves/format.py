"""What a save holds."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct

from game.abilities.definitions import Card
from game.decks.deck import Catalogued
from game.engine.game import Record
from game.engine.state import MAX_PLAYERS, Id, Ids, State
from game.session.companion import Companion
from game.session.setup import Setup
from game.storage import FileFormat

LONGEST_NAME = 60
# Wherever a card belongs in `SavedGame`, {"$ref": "7"} may stand for the card at that place in `Save.cards`.
REFERENCE = "$ref"


class About(Struct, frozen=True, omit_defaults=True):
    """What a list of saves shows. Only a save that the player has named has a `name`."""

    variant: str
    players: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)]
    date: Annotated[datetime, Meta(tz=True)]
    turn: int = 0
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""


class SavedGame(Struct, frozen=True, omit_defaults=True):
    # It names the game's files in the records.
    key: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
    who: tuple[str, ...]
    # Each seat's, and then the common deck's.
    deck_lists: tuple[tuple[Card, ...], ...]
    # When a team was last about to get priority.
    state: State
    log: list[Record]
    # Since then. The decision that each one answers says what type it has.
    answers: tuple[Any, ...] = ()
    conceding: Ids = ()
    # The text of abilities that the rules have failed on.
    failed: tuple[str, ...] = ()
    # The computer players' notes. One that is not understood is forgotten.
    memories: dict[Id, Any] = {}
    # In a game that began from a position: that, under a position file's keys, and the seed that reshuffled it.
    position: dict[str, Any] | None = None
    shuffle: int | None = None


class Fault(Struct, frozen=True, omit_defaults=True):
    """`answer` is the one that the rules failed on, if that was the fault."""

    traceback: str
    answer: Any = None


class Save(Struct, frozen=True, omit_defaults=True):
    """It has either a `game`, which is a SavedGame, or a `paper` one. A report is a save with a `fault`."""

    about: About
    fault: Fault | None = None
    paper: Companion | None = None
    # Its decks have the printed data of their imported cards.
    setup: Setup | None = None
    # That of any others, which a position or the sandbox has brought.
    imported: tuple[Catalogued, ...] = ()
    # A built-in card, an imported one or a face of either goes by its name, so that it gains from corrections.
    cards: tuple[str | Card, ...] = ()
    game: Raw = Raw()


FORMAT = FileFormat(Save, version=1, most_bytes=50_000_000)
