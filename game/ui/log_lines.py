"""The game log, put into sentences. So far it has the turns' headings."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.abilities.definitions import Card
from game.abilities.terms import Happening
from game.engine.game import Record
from game.i18n import _


@dataclass(frozen=True, slots=True)
class Mention:
    """What fills a placeholder: a card, a player, or with neither plain words."""

    text: str
    card: Card | None = None
    player: int | None = None


Part = Mention


@dataclass(frozen=True, slots=True)
class LogLine:
    template: str
    parts: dict[str, Part]
    player: int | None
    heading: bool
    record: int

    @property
    def text(self) -> str:
        return self.template.format_map({name: part.text for name, part in self.parts.items()})


def log_lines(records: Sequence[Record], player_names: Sequence[str]) -> list[LogLine]:
    return [
        LogLine(_("Turn {number}"), {"number": Mention(str(event.amount))}, event.player, True, index)
        for index, (event, _cards) in enumerate(records)
        if event.kind is Happening.BEGIN_TURN
    ]
