"""Seeded games between computer players, checked after every answer."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import msgspec
import pytest
from msgspec.structs import replace

from game.abilities.terms import Happening, Zone
from game.ai.random_player import RandomPlayer
from game.cards import POOL
from game.decks import load_deck
from game.engine.decisions import Decision, Pick, Priority
from game.engine.game import Game
from game.engine.match import Checkpoint, Match
from game.engine.state import HIDDEN, State
from game.session.session import Session
from game.session.setup import RANDOM, HouseRule, Seat, Setup
from game.session.simulation import DECISION_LIMIT

DECKS = ("bolas", "gideon", "chandra", "nissa", "chandra", "bolas")
DECKS_OF_2010 = ("doomsday-machine", "undead-apocalypse", "dragonfire", "trample-civilization")
SECRET_ZONES = (Zone.LIBRARY, Zone.HAND, Zone.SCHEME_DECK, Zone.COMMON_DECK)
TEAMS = (0, 1, None)
PROOF = {
    "play": Happening.MOVE,
    "cast": Happening.CAST,
    "activate": Happening.ACTIVATE,
    "mana": Happening.ADD_MANA,
    "turn up": Happening.TURN_FACE_UP,
}
TRY_EVERY = 7
RESUME_EVERY = 50


class Moment(NamedTuple):
    state: State
    decision: Decision | None
    checkpoint: Checkpoint
    views: dict


class Played(NamedTuple):
    setup: Setup
    session: Session
    moments: list
    answers: list


def make_setup(who, seats, seed):
    return Setup(seats=tuple(Seat(who, load_deck(key)) for key in DECKS[:seats]), seed=seed)


def variant_setup(variant, who, seats, seed, *rules):
    """The 2010 decks, with random schemes and vanguards."""
    chairs = tuple(Seat(who, load_deck(key), vanguard=RANDOM) for key in DECKS_OF_2010[-seats:])
    setup = Setup(variant=variant, seats=chairs, house_rules=frozenset(rules), seed=seed)
    chairs = (
        replace(seat, schemes=RANDOM) if place in setup.scheme_seats else seat for place, seat in enumerate(chairs)
    )
    return replace(setup, seats=tuple(chairs))


GAMES = [
    *(make_setup("random", seats, seed) for seats, seed in [(2, 1), (4, 2), (6, 3)]),
    *(make_setup("normal", seats, seed) for seats, seed in [(2, 4), (4, 5), (6, 6)]),
    variant_setup("archenemy", "normal", 4, 7, HouseRule.NO_BLOCKS_FOR_TEAMMATES),
    variant_setup("rumble", "random", 2, 8),
    variant_setup("rumble", "normal", 3, 9, HouseRule.COMMON_SCHEMES),
    variant_setup("vanguard", "random", 4, 10, HouseRule.PASS_VANGUARDS),
]


def describe(setup):
    return f"{setup.variant}, {setup.seats[0].who}, {len(setup.seats)} seats, seed {setup.seed}"


def record(setup):
    session = Session.start(setup)
    match, moments, answers = session.match, [], []
    give = match.answer

    def note_and_give(answer):
        answers.append(answer)
        give(answer)

    match.answer = note_and_give
    for _decision in range(DECISION_LIMIT):
        views = {team: session.view(team).state for team in TEAMS}
        moments.append(Moment(match.game.state.copy(), match.decision, match.checkpoint, views))
        if not session.play_computer():
            break
    return Played(setup, session, moments, answers)


@pytest.fixture(scope="module", params=GAMES, ids=describe)
def played(request):
    return record(request.param)


def match_at(played, state):
    game = Game(state.copy(), played.session.match.game.variant, POOL)
    game.shortlists = played.session.match.game.shortlists
    return Match(game)


def cards_in(state):
    """Each real card as it is printed, whatever face it shows."""
    real = (each for each in state.objects.values() if not (each.is_token or each.is_copy or each.ability))
    return [replace(each, card=each.printed or each.card) for each in real]


def test_the_game_ends_with_only_the_winning_team_left(played):
    state = played.moments[-1].state
    assert state.winners is not None
    assert {player.team for player in state.players if not player.lost} == {
        state.players[seat].team for seat in state.winners
    }


def test_everything_is_in_exactly_one_zone(played):
    for state, *_rest in played.moments:
        listed = [(thing, zone) for zones in (state.shared, *state.owned) for zone in zones for thing in zones[zone]]
        assert sorted(listed) == sorted((thing, found.zone) for thing, found in state.objects.items())
        for seat, zones in enumerate(state.owned):
            assert {state.objects[thing].owner for things in zones.values() for thing in things} <= {seat}


def test_no_card_is_lost_or_duplicated(played):
    for state, *_rest in played.moments:
        ordinary = (each for each in cards_in(state) if each.card.type_words.isdisjoint(("Scheme", "Vanguard")))
        found = Counter((each.owner, each.card.name) for each in ordinary)
        assert dict(found) == {
            (seat, name): count
            for seat, player in enumerate(state.players)
            for name, count in played.setup.seats[seat].deck.cards.items()
            if not player.lost
        }


def test_every_scheme_is_accounted_for(played):
    is_common = HouseRule.COMMON_SCHEMES in played.setup.house_rules
    dealt = [each for each in cards_in(played.moments[0].state) if "Scheme" in each.card.types]
    assert len(dealt) == 20 * len(played.setup.scheme_seats)
    for state, *_rest in played.moments:
        schemes = [each for each in cards_in(state) if "Scheme" in each.card.types]
        staying = [each for each in dealt if is_common or not state.players[each.owner].lost]
        assert Counter(each.card.name for each in schemes) == Counter(each.card.name for each in staying)
        assert {each.zone for each in schemes} <= {Zone.COMMON_DECK if is_common else Zone.SCHEME_DECK, Zone.COMMAND}


def test_each_player_left_has_just_the_one_vanguard(played):
    for state, *_rest in played.moments:
        held = [(each.controller, each.zone) for each in cards_in(state) if "Vanguard" in each.card.types]
        seats = [place for place, seat in enumerate(played.setup.seats) if seat.vanguard]
        assert sorted(held) == [(place, Zone.COMMAND) for place in seats if not state.players[place].lost]


def test_offered_actions_are_carried_out(played):
    chooser = RandomPlayer("follow-up")
    offers = [
        moment
        for moment in played.moments
        if isinstance(moment.decision, Priority) and any(action.kind != "mana" for action in moment.decision.actions)
    ]
    assert offers
    for moment in offers[::TRY_EVERY]:
        match = match_at(played, moment.state)
        start = match.checkpoint
        for action in moment.decision.actions:
            match.answer(action)
            while match.checkpoint.answers:
                match.answer(chooser.decide(match.game, match.decision))
            happened = {(event.kind, event.player) for event, _cards in match.game.log}
            assert (PROOF[action.kind], action.player) in happened, (
                action,
                moment.state.objects[action.card].card.name,
            )
            match.restore(start)
            assert (match.game.state, match.decision) == (moment.state, moment.decision)


def test_a_game_resumed_from_json_goes_on_identically(played):
    for number, (moment, answer) in enumerate(zip(played.moments, played.answers, strict=False)):
        if number % RESUME_EVERY == 0:
            stored = msgspec.json.decode(msgspec.json.encode(moment.checkpoint.state), type=State)
            assert stored == moment.checkpoint.state
            resumed = match_at(played, stored)
            for earlier in moment.checkpoint.answers:
                resumed.answer(earlier)
        assert (resumed.game.state, resumed.decision) == (moment.state, moment.decision)
        resumed.answer(answer)
    assert resumed.game.state == played.moments[-1].state


def secrets_open_to(team, moment, game):
    members = [seat for seat, player in enumerate(moment.state.players) if player.team == team]
    known = {card for seat in members for card in game.zone(Zone.HAND, seat)}
    for thing in game.battlefield:
        if game.object(thing).card.name == "Sphinx of Jwar Isle" and game.controller(thing) in members:
            known.update(game.zone(Zone.LIBRARY, game.controller(thing))[:1])
    if moment.decision is not None and moment.decision.player in members:
        known.update(moment.decision.shown, moment.decision.options if isinstance(moment.decision, Pick) else ())
    return known


def test_no_view_holds_a_hidden_card(played):
    for moment in played.moments:
        game = Game(moment.state, played.session.match.game.variant)
        secrets = {thing for zone in SECRET_ZONES for thing in game.zone(zone)}
        for team, view in moment.views.items():
            piles = [zones.get(zone, ()) for zones in (view.shared, *view.owned) for zone in SECRET_ZONES]
            placed = set().union(*piles) - {HIDDEN}
            assert placed | (secrets & view.objects.keys()) <= secrets_open_to(team, moment, game)
            assert not any(known.zone in SECRET_ZONES for known in view.last_known.values())
            assert view.seed != moment.state.seed


@pytest.mark.parametrize("team", TEAMS)
def test_no_log_names_a_hidden_card(played, team):
    start = played.moments[0].checkpoint.state
    unseen = {thing for thing, found in start.objects.items() if found.zone in SECRET_ZONES}
    for event, cards in played.session.log(team):
        if event.kind is Happening.REVEAL:
            unseen.discard(event.subject)
        elif event.kind is Happening.CHOOSE and event.source in cards and "Scheme" in cards[event.source].types:
            unseen.discard(event.source)  # it chooses as it is being turned face up
        elif event.kind is Happening.MOVE:
            ends = {event.origin, event.destination}
            in_own_hand = Zone.HAND in ends and start.players[event.player].team == team
            if ends <= set(SECRET_ZONES) and not in_own_hand:
                unseen |= {event.subject, event.became}
            else:
                unseen -= {event.subject, event.became}
        is_own_look = event.kind is Happening.LOOK and start.players[event.player].team == team
        assert unseen.isdisjoint(cards.keys() - ({event.subject} if is_own_look else set())), event


REPLAY = """
import hashlib, sys, msgspec
from game.session.session import Session
from game.session.setup import Setup

for setup in msgspec.json.decode(sys.stdin.read(), type=list[Setup]):
    session = Session.start(setup)
    while session.play_computer():
        pass
    events = [record.event for record in session.match.game.log]
    print(hashlib.sha256(msgspec.json.encode(events)).hexdigest())
"""


def test_the_seed_alone_decides_the_game():
    setups = [make_setup("random", 4, 7), make_setup("normal", 4, 7), make_setup("random", 4, 8), *GAMES[-2:]]
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", REPLAY],
            input=msgspec.json.encode([*setups, setups[0]]),
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
        ).split()
        for hash_seed in ("1", "2")
    )
    assert first == second
    assert first[0] == first[-1] != first[2]
