"""The cards that a save can call by name."""

from collections.abc import Iterable
from functools import cache

from game.abilities.definitions import FACE_DOWN_CARD, FACE_DOWN_CREATURE, Card
from game.cards import CARDS
from game.decks.deck import COMPILED_FROM, Catalogued, compiled
from game.session.setup import Setup


class NamedCards:
    """The built-in cards, those of a set-up's decks and the `others` that were imported, each with its faces."""

    def __init__(self, setup: Setup | None, others: Iterable[Catalogued] = ()) -> None:
        self.others = list(others)
        self._imported: dict[str, Catalogued] = {}
        in_decks = (printed for seat in (setup.seats if setup else ()) for printed in seat.deck.printed.values())
        for printed in (*in_decks, *self.others):
            self._learn(printed)

    def find(self, name: str) -> Card | None:
        if name in _built_in() or name not in self._imported:
            return _built_in().get(name)
        card = compiled(self._imported[name])
        return next((face for face in (card, *card.parts) if face.name == name), card)

    def goes_by_name(self, card: Card) -> bool:
        """An imported card that is new joins the `others`."""
        if self.find(card.name) is None and (printed := COMPILED_FROM.get(card)):
            self.others.append(printed)
            self._learn(printed)
        return self.find(card.name) == card

    def _learn(self, printed: Catalogued) -> None:
        for face in (printed, *printed.card_faces):
            self._imported.setdefault(face.name, printed)


@cache
def _built_in() -> dict[str, Card]:
    others = (FACE_DOWN_CARD, FACE_DOWN_CREATURE, *(face for card in CARDS.values() for face in card.parts))
    return {card.name: card for card in others} | CARDS
