"""Starting the game (103)."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.abilities.definitions import Card
from game.abilities.terms import Cause, Happening, Zone
from game.engine.decisions import Option, Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.outcomes import move
from game.engine.state import OWNED_ZONES, Event, Id, Player, State
from game.engine.variant import Variant

OPENING_HAND = 7


class Entrant(NamedTuple):
    name: str
    library: Sequence[Card]
    schemes: Sequence[Card] = ()


def empty_game(variant: Variant, names: Sequence[str], seed: int) -> Game:
    players = [Player(name, variant.team_of(seat), variant.starting_life(seat)) for seat, name in enumerate(names)]
    return Game(State(variant.name, players, [dict.fromkeys(OWNED_ZONES, ()) for _name in names], seed), variant)


def new_game(variant: Variant, entrants: Sequence[Entrant], seed: int) -> Game:
    """A game with its decks shuffled and no hand yet drawn."""
    game = empty_game(variant, [entrant.name for entrant in entrants], seed)
    for seat, entrant in enumerate(entrants):
        for zone, cards in ((Zone.LIBRARY, entrant.library), (Zone.SCHEME_DECK, entrant.schemes)):
            # Shuffled before they are numbered, so that a card's number tells nothing about it.
            for place in game.shuffled(range(len(cards))):
                game.create(cards[place], seat, zone)
    if variant.random_first_player:
        game.state.active_team = game.shuffled(game.teams)[0]
        game.changed()
    return game


def take_mulligans(game: Game) -> Steps[None]:
    """Opening hands and London mulligans (103.5)."""
    for player in game.players:
        yield from _draw_opening_hand(game, player)
    deciding = game.players
    penalty = 0 if game.variant.is_multiplayer(len(game.state.players)) else 1
    while deciding and penalty <= OPENING_HAND:
        unhappy = []
        for player in deciding:
            if (yield Option(why=Why.MULLIGAN, player=player, options=("keep", "mulligan"))) == "mulligan":
                unhappy.append(player)
        for player in unhappy:
            yield from _mulligan(game, player, penalty)
        deciding = tuple(unhappy)
        penalty += 1


def _draw_opening_hand(game: Game, player: Id) -> Steps[None]:
    cards = game.zone(Zone.LIBRARY, player)[:OPENING_HAND]
    if len(cards) < OPENING_HAND:
        game.update(player, drew_from_nothing=True)
    yield from perform(game, [move(game, card, Zone.HAND, Cause.RULE) for card in cards])


def _mulligan(game: Game, player: Id, penalty: int) -> Steps[None]:
    returned = [move(game, card, Zone.LIBRARY, Cause.RULE) for card in game.zone(Zone.HAND, player)]
    yield from perform(game, [Event(Happening.MULLIGAN, player=player, amount=penalty), *returned])
    yield from perform(game, [Event(Happening.SHUFFLE, player=player, cause=Cause.RULE)])
    yield from _draw_opening_hand(game, player)
    hand = game.zone(Zone.HAND, player)
    under = yield from ask_pick(
        Pick(why=Why.MULLIGAN_BOTTOM, player=player, options=hand, fewest=penalty, most=penalty)
    )
    yield from perform(game, [replace(move(game, card, Zone.LIBRARY, Cause.RULE), bottom=True) for card in under])
