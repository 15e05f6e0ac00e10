"""Setting up a position's board."""

from collections.abc import Callable

from game.abilities.definitions import FACE_DOWN_CREATURE, Card
from game.abilities.terms import LOYALTY, Step, Zone
from game.cards import POOL, find_card
from game.engine.commanders import designate
from game.engine.game import Game
from game.engine.starting import empty_game, give_vanguard
from game.engine.state import NOBODY, HouseRules, Id, Ids
from game.engine.turns import TURN
from game.errors import InputError
from game.i18n import _
from game.session.positions.format import MAX_CARDS_IN_ZONE, Entry, Position, expand, too_many_cards
from game.session.positions.names import called
from game.variants import find_variant

ZONES = {
    "library": Zone.LIBRARY,
    "hand": Zone.HAND,
    "graveyard": Zone.GRAVEYARD,
    "exile": Zone.EXILE,
    "battlefield": Zone.BATTLEFIELD,
    "schemes": Zone.SCHEME_DECK,
    "ongoing": Zone.COMMAND,
}


def build_game(position: Position, find: Callable[[str], Card] = find_card) -> Game:
    game = empty_game(find_variant(position.variant), list(position.players), position.seed, POOL)
    is_common = position.shared_schemes is not None and not game.variant.has_common_deck
    game.state.house_rules = HouseRules(common_schemes=is_common, **dict.fromkeys(position.house_rules, True))
    for entry, name in _cards(position.shared_schemes or []):
        _place(game, find(name), NOBODY, Zone.COMMON_DECK, entry)
    hosts: dict[Id, str] = {}
    for player, seat in enumerate(position.players.values()):
        game.update(player, poison=seat.poison)
        if seat.vanguard is not None:
            give_vanguard(game, player, _vanguard(find(seat.vanguard)))
        for key, zone in ZONES.items():
            for entry, name in _cards(getattr(seat, key)):
                thing = _place(game, find(name), player, zone, entry)
                if entry.attached_to is not None:
                    hosts[thing] = entry.attached_to
                if entry.chosen is not None:
                    game.update(thing, noted=(_named(game, entry.chosen, game.players),))
    for player, seat in enumerate(position.players.values()):
        if seat.life is not None:
            game.set_life(player, seat.life)
        for name in [seat.commander] if isinstance(seat.commander, str) else seat.commander:
            _give_commander(game, player, find(name))
    for thing, name in hosts.items():
        game.update(thing, attached_to=_named(game, name, game.battlefield + game.players))
    for thing, controller in [(thing, game.controller(thing)) for thing in game.battlefield]:
        game.update(thing, held_by=controller)
    _set_time(game, position)
    return game


def _give_commander(game: Game, player: Id, card: Card) -> None:
    zones = (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.LIBRARY)
    listed = [thing for zone in zones for thing in game.zone(zone, player) if game.real_card(thing) == card]
    designate(game, listed[0] if listed else _place(game, card, player, Zone.COMMANDERS, Entry(card.name)))


def _named(game: Game, name: str, among: Ids) -> Id:
    if not (found := called(game, name, among)):
        raise InputError(_("Nothing called “{name}” is there to be chosen or attached to.").format(name=name))
    return found[0]


def _vanguard(card: Card) -> Card:
    if "Vanguard" not in card.types:
        raise InputError(_("“{name}” is not a vanguard.").format(name=card.name))
    return card


def _cards(written: list[str | Entry]) -> list[tuple[Entry, str]]:
    cards: list[tuple[Entry, str]] = []
    for item in written:
        entry = Entry(item) if isinstance(item, str) else item
        cards += [(entry, name) for name in expand(entry.card)]
        if len(cards) > MAX_CARDS_IN_ZONE:
            raise too_many_cards()
    return cards


def _place(game: Game, card: Card, player: Id, zone: Zone, entry: Entry) -> Id:
    fits = {
        Zone.SCHEME_DECK: "Scheme" in card.types,
        Zone.COMMON_DECK: "Scheme" in card.types,
        Zone.COMMAND: "Ongoing" in card.supertypes,
        Zone.BATTLEFIELD: card.is_permanent,
    }
    if not fits.get(zone, card.type_words.isdisjoint(("Scheme", "Vanguard"))):
        keys = {**ZONES, "shared_schemes": Zone.COMMON_DECK, "commander": Zone.COMMANDERS}
        key = next(key for key, each in keys.items() if each is zone)
        raise InputError(_("“{name}” cannot be listed under “{key}”.").format(name=card.name, key=key))
    counters = {LOYALTY: card.loyalty or 0} if zone is Zone.BATTLEFIELD else {}
    counters = {kind: count for kind, count in (counters | entry.counters).items() if count}
    thing = game.create(card, player, zone, tapped=entry.tapped, counters=counters)
    if entry.face_down and zone is Zone.BATTLEFIELD:
        game.update(thing, card=FACE_DOWN_CREATURE, printed=card, face_down=True)
    return thing


def _set_time(game: Game, position: Position) -> None:
    state = game.state
    active = list(position.players).index(position.active) if position.active else 0
    state.active_team = state.regular_team = state.priority_team = game.team_of(active)
    state.step = Step(position.step)
    if state.step is not Step.PREGAME:
        state.first_team = game.variant.first_team or 0
        order = sorted(game.teams, key=lambda team: (team < state.first_team, team))
        turns = {team: position.turn - (order.index(team) > order.index(state.active_team)) for team in order}
        state.turn = sum(turns.values())
        for player in game.players:
            game.update(player, turns=turns[game.team_of(player)])
        state.steps_left = TURN[TURN.index(state.step) + 1 :]
    game.changed()
