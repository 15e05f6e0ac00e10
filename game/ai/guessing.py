"""A game that a view might be a view of: the unseen cards of each deck list are dealt at random."""

import random
from collections import Counter

from msgspec.structs import replace

from game.abilities.definitions import Card
from game.abilities.terms import MANIFESTED, Zone
from game.ai.computer import DeckLists
from game.engine.game import BLANK, Game
from game.engine.state import HIDDEN, NOBODY, GameObject, Id, Ids, State

# How much less likely a hand is to hold what its owner could already have played.
ALREADY_PLAYABLE = 0.25
BLANK_SCHEME = Card("", types=("Scheme",))


def guess_game(view: Game, deck_lists: DeckLists, chance: random.Random) -> Game:
    state = view.state.copy()
    state.seed = chance.randrange(2**32)
    del state.objects[HIDDEN]
    listed = {thing for zones in (*state.owned, state.shared) for things in zones.values() for thing in things}
    # Cards that only a decision shows have no place, so they are dealt like any other.
    state.objects = {thing: found for thing, found in state.objects.items() if thing in listed}
    has_common_deck = any(deck_lists[len(state.players) :])
    for owner in range(len(state.players)):
        unseen = _unseen(state, (owner,), deck_lists)
        schemes = [card for card in unseen if "Scheme" in card.types]
        cards = [card for card in unseen if "Scheme" not in card.types]
        _unmask(state, owner, cards, chance)
        lands = sum(view.is_a(thing, "Land") for thing in view.permanents(owner))
        # Each gets a waiting time that is shorter the likelier it is. The first come out as a weighted sample.
        cards.sort(key=lambda card: chance.expovariate(_chance_of_being_held(card, lands)))
        held = _deal(state, owner, Zone.HAND, cards)
        _deal(state, owner, Zone.LIBRARY, chance.sample(cards[held:], len(cards[held:])))
        if not has_common_deck:
            _deal(state, owner, Zone.SCHEME_DECK, chance.sample(schemes, len(schemes)))
    if has_common_deck:
        _deal_common_schemes(state, deck_lists, chance)
    _deal(state, NOBODY, Zone.COMMON_DECK, [])
    return Game(state, view.variant, view.pool)


def _deal_common_schemes(state: State, deck_lists: DeckLists, chance: random.Random) -> None:
    """They change hands, so an unseen one may be in anybody's deck."""
    owners = (*range(len(state.players)), NOBODY)
    schemes = [card for card in _unseen(state, owners, deck_lists) if "Scheme" in card.types]
    chance.shuffle(schemes)
    for owner in owners:
        del schemes[: _deal(state, owner, Zone.COMMON_DECK if owner == NOBODY else Zone.SCHEME_DECK, schemes)]


def _unmask(state: State, owner: Id, cards: list[Card], chance: random.Random) -> None:
    """Takes one of the cards for each that its owner has had manifested or exiled unseen, which could be any."""
    for thing, found in state.objects.items():
        is_unknown = found.face_down and found.printed is None and found.owner == owner
        if is_unknown and cards and (MANIFESTED in found.arrival.marks or found.zone is Zone.EXILE):
            state.objects[thing] = replace(found, printed=cards.pop(chance.randrange(len(cards))))


def _unseen(state: State, owners: Ids, deck_lists: DeckLists) -> list[Card]:
    seen = Counter(
        found.printed or found.card
        for found in state.objects.values()
        if found.owner in owners and found.ability is None and not (found.is_token or found.is_copy)
    )
    return list((Counter(card for owner in owners for card in deck_lists[owner]) - seen).elements())


def _chance_of_being_held(card: Card, lands: int) -> float:
    is_playable = card.is_permanent and "Land" not in card.types and card.mana_cost.value <= lands
    return ALREADY_PLAYABLE if is_playable else 1.0


def _deal(state: State, owner: Id, zone: Zone, cards: list[Card]) -> int:
    """Fills a zone's hidden places, with blank cards if these run out. Gives the number of places."""
    zones, left = state.zones_holding(zone, owner), iter(cards)
    places = zones[zone].count(HIDDEN)

    def dealt() -> Id:
        new = state.tick()
        card = next(left, BLANK if zone in (Zone.HAND, Zone.LIBRARY) else BLANK_SCHEME)
        state.objects[new] = GameObject(new, card, owner, zone, owner, timestamp=new)
        return new

    zones[zone] = tuple(dealt() if thing == HIDDEN else thing for thing in zones[zone])
    return places
