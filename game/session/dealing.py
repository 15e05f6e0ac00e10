"""From a set-up to a game. Whatever is left to chance follows the seed."""

import random
from collections.abc import Mapping

from game.abilities.definitions import Card
from game.cards import POOL, VANGUARDS
from game.decks import Deck
from game.decks.scheme_decks import SchemeDeck, random_scheme_deck
from game.engine.game import Game
from game.engine.starting import Entrant, new_game
from game.engine.state import HouseRules
from game.session.setup import RANDOM, HouseRule, Setup
from game.session.solo import STRENGTHS
from game.session.vanguards import find_vanguard, vanguard_problem
from game.variants import VARIANTS


def deal(setup: Setup) -> Game:
    """Raises InputError if the set-up cannot be played."""
    setup.check()
    seed = random.randrange(2**32) if setup.seed is None else setup.seed
    rules = HouseRules(
        no_blocks_for_teammates=HouseRule.NO_BLOCKS_FOR_TEAMMATES in setup.house_rules,
        common_schemes=HouseRule.COMMON_SCHEMES in setup.house_rules,
        pass_vanguards=HouseRule.PASS_VANGUARDS in setup.house_rules,
        grace=STRENGTHS[setup.difficulty].grace if setup.is_solo else 0,
    )
    schemes = {place: _schemes(setup, place, seed) for place in setup.scheme_seats}
    common = schemes.pop(0) if setup.has_common_schemes else []
    vanguards = _vanguards(setup, seed)
    entrants = []
    for place, (name, seat) in enumerate(zip(setup.names, setup.seats, strict=True)):
        library, commanders = _cards(seat.deck, seat.deck.cards), [*map(seat.deck.card, seat.deck.commanders)]
        if not setup.has_commanders:
            library, commanders = library + commanders, []
        life = setup.base_life(place)
        entrants.append(Entrant(name, library, schemes.get(place, ()), vanguards.get(place), life, commanders))
    return new_game(VARIANTS[setup.variant], entrants, seed, POOL, rules, common)


def _schemes(setup: Setup, place: int, seed: int) -> list[Card]:
    deck = setup.scheme_deck(place)
    if not isinstance(deck, SchemeDeck):
        deck = random_scheme_deck(random.Random(f"{seed}/schemes {place}"), setup.variant)
    return _cards(setup.seats[place].deck, deck.schemes)


def _vanguards(setup: Setup, seed: int) -> dict[int, Card]:
    """A random one is one that the seat may use and that no other seat has."""
    wanted = {place: seat.vanguard for place, seat in enumerate(setup.seats) if seat.vanguard is not None}
    dealt = {place: find_vanguard(name) for place, name in wanted.items() if name != RANDOM}
    pile = random.Random(f"{seed}/vanguards").sample(VANGUARDS, len(VANGUARDS))
    for place in sorted(wanted.keys() - dealt.keys()):
        deck, life = setup.seats[place].deck, setup.base_life(place)
        free = (card for card in pile if card not in dealt.values())
        dealt[place] = next(card for card in free if vanguard_problem(card, deck, life) is None)
    return dealt


def _cards(deck: Deck, counts: Mapping[str, int]) -> list[Card]:
    return [deck.card(name) for name, count in counts.items() for _copy in range(count)]
