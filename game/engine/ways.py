"""The ways in which a card can be cast: as what, and for which cost (118.9, 702.37, 709.3)."""

from functools import cache
from typing import NamedTuple

from game.abilities.changes import OfferCost
from game.abilities.definitions import FACE_DOWN_CREATURE, Card
from game.abilities.effects import Effect, PayMana
from game.abilities.queries import Condition
from game.engine.commanders import tax
from game.engine.game import Game
from game.engine.state import Id

MORPH = "Morph"


class Way(NamedTuple):
    face: Card
    # In place of the mana cost. None is the mana cost itself.
    costs: tuple[Effect, ...] | None = None
    condition: Condition | None = None
    label: str = ""
    # On top of the mana cost, or of `costs`.
    extra: tuple[Effect, ...] = ()

    @property
    def is_face_down(self) -> bool:
        return self.face is FACE_DOWN_CREATURE


def ways_to_cast(game: Game, player: Id, card: Id) -> tuple[Way, ...]:
    """The ordinary way, or a split card's halves, come first."""
    ways = printed_ways(game.real_card(card))
    offers = [rule.change.cost for rule in game.board.rules(OfferCost) if rule.affects(game, player)]
    ways += tuple(Way(way.face, (PayMana(cost),)) for cost in offers for way in ways if way.costs is None)
    if due := tax(game, card):
        return tuple(way._replace(extra=(PayMana(f"{{{due}}}"),)) for way in ways)
    return ways


def free_ways(game: Game, card: Id) -> tuple[Way, ...]:
    """Without paying its mana cost, which is itself an alternative cost (118.9a)."""
    return tuple(Way(way.face, ()) for way in printed_ways(game.real_card(card)) if way.costs is None)


@cache
def printed_ways(card: Card) -> tuple[Way, ...]:
    ways = [Way(face) for face in card.halves or (card,)]
    ways += [Way(card, each.costs, each.condition, each.label) for each in card.alternative_costs]
    if card.morph:
        ways.append(Way(FACE_DOWN_CREATURE, (PayMana("{3}"),), label=MORPH))
    return tuple(ways)
