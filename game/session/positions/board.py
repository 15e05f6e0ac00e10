"""Setting up a position's board."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.definitions import Card
from game.abilities.terms import POISON, Cause, Happening, Step, Zone
from game.abilities.vocabulary.mechanics import CROWN
from game.cards import POOL
from game.decks.finding import find_playable
from game.engine.commanders import designate
from game.engine.game import Game
from game.engine.starting import empty_game, give_vanguard
from game.engine.state import NOBODY, Event, HouseRules, Id
from game.engine.turns import TURN
from game.errors import InputError
from game.i18n import _
from game.session.positions.entries import ZONES, Placer, emblems_of
from game.session.positions.format import DEFAULT_LIBRARY, CommanderEntry, Entry, Position, Seat
from game.variants import find_variant


def build_game(position: Position, find: Callable[[str], Card] = find_playable) -> Game:
    game = empty_game(find_variant(position.variant), list(position.players), position.seed, POOL)
    is_common = position.shared_schemes is not None and not game.variant.has_common_deck
    rules = dict.fromkeys(position.house_rules, True)
    game.state.house_rules = HouseRules(common_schemes=is_common, grace=position.grace, **rules)
    placer, seats = Placer(game, find), list(position.players.values())
    placer.place_all(position.shared_schemes or [], NOBODY, Zone.COMMON_DECK)
    for player, seat in enumerate(seats):
        _fill_seat(placer, player, seat)
    for player, seat in enumerate(seats):
        if seat.starting_life is not None:
            game.set_life(player, seat.starting_life, at_start=True)
    for player, seat in enumerate(seats):
        if seat.life is not None:
            game.set_life(player, seat.life)
        for commander in seat.commander if isinstance(seat.commander, list) else [seat.commander]:
            _give_commander(placer, player, CommanderEntry(commander) if isinstance(commander, str) else commander)
    _set_time(game, position)
    placer.finish()
    _remove_losers(game, seats)
    return game


def _fill_seat(placer: Placer, player: Id, seat: Seat) -> None:
    game = placer.game
    game.update(
        player,
        counters=dict(+Counter({**seat.counters, POISON: seat.poison})),
        pool=seat.mana,
        turns_to_skip=seat.turns_to_skip,
    )
    game.state.history += (Event(Happening.MOVE, player=player, cause=Cause.PLAY),) * seat.lands_played
    if seat.vanguard is not None:
        entry = Entry(seat.vanguard) if isinstance(seat.vanguard, str) else seat.vanguard
        card = placer.find(entry.card)
        if "Vanguard" not in card.types:
            raise InputError(_("“{name}” is not a vanguard.").format(name=card.name))
        give_vanguard(game, player, card)
        placer.describe(game.vanguards(player)[0], entry)
    for name in seat.emblems:
        if not (emblems := [CROWN] if name == CROWN.name else emblems_of(placer.find(name))):
            raise InputError(_("“{name}” gives no emblem.").format(name=name))
        game.create(emblems[0], player, Zone.COMMAND)
    has_library = game.variant.has_library(player) and not seat.lost
    usual: list[str | Entry] = [DEFAULT_LIBRARY] if has_library else []
    library = usual if seat.library is None else seat.library
    if not has_library and (library or seat.hand):
        raise InputError(_("{player} can have no hand or library in this game.").format(player=game.name(player)))
    for key, zone in ZONES.items():
        placer.place_all(library if zone is Zone.LIBRARY else getattr(seat, key), player, zone)


def _give_commander(placer: Placer, player: Id, entry: CommanderEntry) -> None:
    game, card = placer.game, placer.find(entry.card)
    zones = (Zone.BATTLEFIELD, Zone.PHASED_OUT, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.LIBRARY)
    owned = [thing for zone in zones for thing in game.zone(zone, player) if not game.object(thing).is_token]
    listed = [thing for thing in owned if game.real_card(thing) == card]
    designate(game, listed[0] if listed else placer.place(Entry(card.name), card.name, player, Zone.COMMANDERS))
    *others, newest = game.state.commanders
    damage = {placer.player(name): amount for name, amount in entry.damage.items()}
    game.state.commanders = (*others, replace(newest, times_cast=entry.times_cast, damage=damage))


def _set_time(game: Game, position: Position) -> None:
    state, names = game.state, list(position.players)
    active = names.index(position.active) if position.active else 0
    state.active_team = state.regular_team = state.priority_team = game.team_of(active)
    state.step = position.step
    if state.step is not Step.PREGAME:
        state.first_team = game.team_of(names.index(position.first)) if position.first else game.variant.first_team or 0
        order = sorted(game.teams, key=lambda team: (team < state.first_team, team))
        turns = {team: position.turn - (order.index(team) > order.index(state.active_team)) for team in order}
        for player, seat in enumerate(position.players.values()):
            game.update(player, turns=turns[game.team_of(player)] if seat.turns is None else seat.turns)
        state.turn = max(1, sum(max(state.players[each].turns for each in game.members(team)) for team in order))
        state.steps_left = TURN[TURN.index(state.step) + 1 :]
    game.changed()


def _remove_losers(game: Game, seats: list[Seat]) -> None:
    for player in (player for player, seat in enumerate(seats) if seat.lost):
        if any(player in (found.owner, found.held_by) for found in game.state.objects.values()):
            raise InputError(_("{player} has lost, and so can have no cards.").format(player=game.name(player)))
        game.update(player, lost=True)
    if len(game.teams) < 2:
        raise InputError(_("At least two sides must still be in the game."))
    game.state.priority_team = game.teams[0]
