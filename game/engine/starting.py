"""Starting the game (103)."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.abilities.definitions import AtStart, Card
from game.abilities.terms import Cause, Happening, Zone
from game.engine.commanders import designate
from game.engine.decisions import Option, Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.outcomes import move
from game.engine.permissions import hand_size
from game.engine.state import NOBODY, OWNED_ZONES, Context, Event, HouseRules, Id, Player, State
from game.engine.targeting import choose_targets
from game.engine.variant import Variant


class Entrant(NamedTuple):
    name: str
    library: Sequence[Card]
    schemes: Sequence[Card] = ()
    vanguard: Card | None = None
    # In place of the variant's. A vanguard modifies it too.
    life: int | None = None
    commanders: Sequence[Card] = ()


def empty_game(variant: Variant, names: Sequence[str], seed: int, pool: Sequence[Card] = ()) -> Game:
    players = [
        Player(name, variant.team_of(seat), variant.starting_life(seat), variant.starting_life(seat))
        for seat, name in enumerate(names)
    ]
    state = State(variant.name, players, [dict.fromkeys(OWNED_ZONES, ()) for _name in names], seed)
    return Game(state, variant, pool)


def give_vanguard(game: Game, player: Id, vanguard: Card) -> None:
    """902.4."""
    game.create(vanguard, player, Zone.COMMAND)
    life = game.state.players[player].starting_life + (vanguard.life_modifier or 0)
    game.set_life(player, life, at_start=True)


def new_game(
    variant: Variant,
    entrants: Sequence[Entrant],
    seed: int,
    pool: Sequence[Card] = (),
    house_rules: HouseRules | None = None,
    common_schemes: Sequence[Card] = (),
) -> Game:
    """A game with its decks shuffled and no hand yet drawn."""
    game = empty_game(variant, [entrant.name for entrant in entrants], seed, pool)
    game.state.house_rules = house_rules or HouseRules()
    decks = [(NOBODY, Zone.COMMON_DECK, common_schemes)] if common_schemes else []
    for seat, entrant in enumerate(entrants):
        decks += [(seat, Zone.LIBRARY, entrant.library), (seat, Zone.SCHEME_DECK, entrant.schemes)]
        if entrant.life is not None:
            game.set_life(seat, entrant.life, at_start=True)
    for seat, entrant in enumerate(entrants):
        if entrant.vanguard is not None:
            give_vanguard(game, seat, entrant.vanguard)
        for card in entrant.commanders:
            designate(game, game.create(card, seat, Zone.COMMANDERS))
    for owner, zone, cards in decks:
        # Shuffled before they are numbered, so that a card's number tells nothing about it.
        for card in game.shuffled(cards):
            game.create(card, owner, zone)
    game.state.active_team = game.shuffled(game.teams)[0] if variant.first_team is None else variant.first_team
    game.changed()
    return game


def take_mulligans(game: Game) -> Steps[None]:
    """Opening hands and London mulligans (103.5)."""
    deciding = tuple(filter(game.variant.has_library, game.players))
    for player in deciding:
        yield from _draw_opening_hand(game, player)
    penalty = 0 if game.variant.is_multiplayer(len(game.state.players)) else 1
    while deciding := tuple(player for player in deciding if penalty <= hand_size(game, player)):
        unhappy = []
        for player in deciding:
            if (yield Option(why=Why.MULLIGAN, player=player, options=("keep", "mulligan"))) == "mulligan":
                unhappy.append(player)
        for player in unhappy:
            yield from _mulligan(game, player, penalty)
        deciding = tuple(unhappy)
        penalty += 1


def use_opening_abilities(game: Game) -> Steps[None]:
    for player in game.players:
        for card in (*game.vanguards(player), *game.zone(Zone.HAND, player)):  # 103.6
            for ability in game.traits(card).abilities:
                context = Context(card, player)
                if isinstance(ability, AtStart) and (yield from choose_targets(game, ability.effect, context)):
                    yield from run(game, ability.effect, context)


def _draw_opening_hand(game: Game, player: Id) -> Steps[None]:
    cards = game.zone(Zone.LIBRARY, player)[: hand_size(game, player)]
    if len(cards) < hand_size(game, player):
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
