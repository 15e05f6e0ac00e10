"""A crowded table."""

from itertools import cycle, islice

from msgspec.structs import replace

from game.abilities.terms import Step, Zone
from game.cards import find_card
from game.decks import load_deck
from game.engine.starting import empty_game
from game.engine.turns import TURN
from game.session.session import Session
from game.session.setup import HUMAN
from game.variants import VARIANTS

DECKS = ("bolas", "gideon", "chandra", "nissa")
CREATURES_EACH = 38  # each lies alone, whereas equal lands share a pile
LANDS_EACH = 12
HAND_SIZE = 7
LIFE = 400  # enough to survive an attack by such a crowd


def crowded_session(step: Step) -> Session:
    """Four seats with 200 permanents, in the turn of the archenemy, who is the only human."""
    decks = [load_deck(key) for key in DECKS]
    game = empty_game(VARIANTS["archenemy"], [deck.player_name for deck in decks], seed=0)
    for seat, deck in enumerate(decks):
        cards = [find_card(name) for name in deck.cards]
        creatures = [card for card in cards if "Creature" in card.types and card.toughness]
        creatures = [card for card in creatures if not card.triggers and "Legendary" not in card.supertypes]
        lands = [card for card in cards if "Land" in card.types]
        for card in (*islice(cycle(creatures), CREATURES_EACH), *islice(cycle(lands), LANDS_EACH)):
            game.create(card, seat, Zone.BATTLEFIELD, held_by=seat)
        for place, card in enumerate(cards):
            game.create(card, seat, Zone.HAND if place < HAND_SIZE else Zone.LIBRARY)
        for name in deck.schemes:
            game.create(find_card(name), seat, Zone.SCHEME_DECK)
        game.state.players[seat] = replace(game.state.players[seat], life=LIFE)
    game.state.turn, game.state.step, game.state.steps_left = 9, step, TURN[TURN.index(step) + 1 :]
    return Session(game, [HUMAN, *["normal"] * 3])
