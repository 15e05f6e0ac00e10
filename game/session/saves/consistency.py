"""What must hold of a save besides its types. The engine and the window take all this for granted."""

from collections.abc import Iterable, Iterator

import msgspec

from game.abilities.definitions import Card
from game.abilities.mana import parse_cost
from game.abilities.terms import Happening, Step, Zone
from game.cards import SCHEMES, VANGUARDS
from game.engine.game import Record
from game.engine.state import (
    FIRST_OBJECT,
    NOBODY,
    OWNED_ZONES,
    SHARED_ZONES,
    Context,
    Event,
    GameObject,
    Id,
    State,
    is_player,
)
from game.i18n import _
from game.session import companion
from game.session.companion import Companion
from game.session.saves.format import Save, SavedGame
from game.session.setup import COMPUTER_LEVELS, HUMAN, MIN_SEATS, Setup
from game.variants import VARIANTS

MOST_CARDS_IN_A_DECK = 100_000
_MANA = frozenset("WUBRGCwubrgc")
_COLORS = frozenset("WUBRG")


class InconsistencyError(Exception):
    """The message is a clause for the player."""


def require(holds: object, part: str) -> None:
    """`part` is a key in the file."""
    if not holds:
        raise InconsistencyError(_("its part “{part}” does not agree with the rest").format(part=part))


def check_words(save: Save) -> None:
    require(b"\\u0000" not in msgspec.json.encode(save).replace(b"\\\\", b""), "content")  # no font can draw it


def check_game(game: SavedGame, setup: Setup | None) -> None:
    state = game.state
    require(state.variant in VARIANTS, "variant")
    seats = range(len(state.players))
    require(len(seats) >= MIN_SEATS and is_player(seats[-1]), "players")
    require(len(game.who) == len(seats) and set(game.who) <= {HUMAN, *COMPUTER_LEVELS}, "who")
    require(len(game.deck_lists) == len(seats) + 1, "deck_lists")
    require(set(game.conceding) <= set(seats), "conceding")
    if setup is not None:
        require(setup.variant == state.variant and tuple(seat.who for seat in setup.seats) == game.who, "setup")
        counts = (count for seat in setup.seats for count in (*seat.deck.cards.values(), *seat.deck.schemes.values()))
        require(all(0 <= count <= MOST_CARDS_IN_A_DECK for count in counts), "setup")
    _check_turn(state)
    _check_zones(state)
    _check_references(state)
    require(all(_is_sound_record(state, record) for record in game.log), "log")
    require(all(map(_is_sound_card, set(_cards(game)))), "cards")


def _check_turn(state: State) -> None:
    variant, teams = VARIANTS[state.variant], {player.team for player in state.players}
    for seat, player in enumerate(state.players):
        pools = (player.pool, *(mana.letters for mana in player.restricted))
        require(player.team == variant.team_of(seat) and _MANA.issuperset("".join(pools)), "players")
        require(min(player.turns, player.turns_to_skip) >= 0, "players")
    require({state.active_team, state.first_team, state.regular_team, state.priority_team} <= teams, "active_team")
    require(teams.issuperset(state.passed), "passed")
    require(Step.PREGAME not in state.steps_left, "steps_left")
    require(state.turn >= 0 and (state.turn == 0) == (state.step is Step.PREGAME), "turn")
    if state.winners is None:
        playing = {player.team for player in state.players if not player.lost}
        require(len(playing) > 1 and state.priority_team in playing, "priority_team")
    require(_are_seats(state, state.winners or ()), "winners")


def _check_zones(state: State) -> None:
    require(len(state.owned) == len(state.players), "owned")
    require(all(zones.keys() == set(OWNED_ZONES) for zones in state.owned), "owned")
    require(state.shared.keys() == set(SHARED_ZONES), "shared")
    listed = [
        (thing, zone, owner)
        for owner, zones in (*enumerate(state.owned), (None, state.shared))
        for zone, things in zones.items()
        for thing in things
    ]
    require(sorted(thing for thing, _zone, _owner in listed) == sorted(state.objects), "objects")
    for thing, zone, owner in listed:
        found = state.objects[thing]
        require(found.zone is zone and owner in (None, found.owner), "objects")
        require(found.context or zone not in (Zone.STACK, Zone.WAITING), "objects")
        require(found.ability or zone is not Zone.WAITING, "objects")
    for part, objects in (("objects", state.objects), ("last_known", state.last_known)):
        require(all(_is_sound_object(state, thing, found) for thing, found in objects.items()), part)


def _check_references(state: State) -> None:
    for effects in (state.lasting, state.delayed, state.extra_turns):
        require(all(_is_sound_context(state, each.context) for each in effects), "context")
    affected = (each.affected for each in state.lasting if isinstance(each.affected, tuple))
    require(all(_are_things(state, things) for things in affected), "lasting")
    require(all(_are_seats(state, (each.owner, *each.damage)) for each in state.commanders), "commanders")
    events = (*state.history, *(event for turn in state.past_turns for event in turn.events))
    require(all(_is_sound_event(state, event) for event in events), "history")
    combat = state.combat
    require({*combat.attackers, *combat.blockers} <= set(state.shared[Zone.BATTLEFIELD]), "combat")
    require(combat.attackers.keys() <= combat.defending.keys(), "combat")
    require(_are_things(state, combat.attackers.values()) and _are_seats(state, combat.defending.values()), "combat")


def _is_sound_object(state: State, thing: Id, found: GameObject) -> bool:
    is_nobodys = found.zone is Zone.COMMON_DECK and found.owner == found.controller == NOBODY
    return (
        FIRST_OBJECT <= thing == found.id <= state.clock
        and (is_nobodys or _are_seats(state, (found.owner, found.controller)))
        and _are_things(state, (found.attached_to, found.phased_with, found.held_by, *found.noted))
        and found.commander in (None, *range(len(state.commanders)))
        and (found.commander is not None or found.zone is not Zone.COMMANDERS)
        and (found.context is None or _is_sound_context(state, found.context))
    )


def _is_sound_context(state: State, context: Context) -> bool:
    things = (thing for things in (*context.targets.values(), *context.memos.values()) for thing in things)
    return _are_seats(state, (context.controller,)) and _are_things(state, (context.source, *things))


def _is_sound_event(state: State, event: Event) -> bool:
    return (
        (event.player == NOBODY or _are_seats(state, (event.player,)))
        and _are_things(state, (event.subject, event.source, event.became, *event.targets))
        and (event.kind is not Happening.BEGIN_STEP or event.detail in list(Step))
    )


def _is_sound_record(state: State, record: Record) -> bool:
    event = record.event
    return _is_sound_event(state, event) and (event.subject < FIRST_OBJECT or event.subject in record.cards)


def _cards(game: SavedGame) -> Iterator[Card]:
    for found in (*game.state.objects.values(), *game.state.last_known.values()):
        yield from filter(None, (found.card, found.printed, found.copiable))
    for cards in (*game.deck_lists, *(record.cards.values() for record in game.log)):
        yield from cards


def _is_sound_card(card: Card) -> bool:
    try:
        parse_cost(card.cost)
    except ValueError:
        return False
    return _COLORS.issuperset(card.colors)


def _are_seats(state: State, players: Iterable[Id]) -> bool:
    return all(0 <= player < len(state.players) for player in players)


def _are_things(state: State, things: Iterable[Id]) -> bool:
    """Each is nobody, a player, or an object that there has been."""
    return all(NOBODY <= thing < len(state.players) or FIRST_OBJECT <= thing <= state.clock for thing in things)


def check_paper(game: Companion) -> None:
    seats = set(range(len(game.players)))
    require(companion.FEWEST_PLAYERS <= len(seats) <= companion.MOST_PLAYERS and game.seats_left, "players")
    require({player.vanguard for player in game.players} <= {None, *(card.name for card in VANGUARDS)}, "vanguard")
    require(game.next_seat in seats, "next_seat")
    require(game.history and all({entry.seat, entry.rival} <= seats for entry in game.history), "history")
    schemes = (*game.face_up, *(entry.scheme for entry in game.history if entry.scheme))
    require(
        all(scheme.seat in seats and companion.has_schemes(game.variant, scheme.seat) for scheme in schemes), "seat"
    )
    names = {*game.common, *(name for each in game.players for name in each.deck), *(each.name for each in schemes)}
    require(names <= {card.name for card in SCHEMES}, "deck")
    require(game.owed == 0 or (game.owed > 0 and game.is_gladiator), "owed")
