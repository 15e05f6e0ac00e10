"""The cards that a save can call by name."""

from functools import cache

from game.abilities.definitions import FACE_DOWN_CARD, FACE_DOWN_CREATURE, Card
from game.cards import CARDS
from game.session.setup import Setup


class NamedCards:
    """The built-in cards and those of a set-up's decks, with their faces."""

    def __init__(self, setup: Setup | None) -> None:
        self._imported = {
            face.name: (seat.deck, name)
            for seat in (setup.seats if setup else ())
            for name, printed in seat.deck.printed.items()
            for face in (printed, *printed.card_faces)
        }

    def find(self, name: str) -> Card | None:
        if name in _built_in() or name not in self._imported:
            return _built_in().get(name)
        deck, listed_as = self._imported[name]
        card = deck.card(listed_as)
        return next((face for face in (card, *_faces(card)) if face.name == name), card)


@cache
def _built_in() -> dict[str, Card]:
    others = (FACE_DOWN_CARD, FACE_DOWN_CREATURE, *(face for card in CARDS.values() for face in _faces(card)))
    return {card.name: card for card in others} | CARDS


def _faces(card: Card) -> tuple[Card, ...]:
    return *card.halves, *filter(None, (card.adventure, card.back))
