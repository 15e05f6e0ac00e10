import pytest
from msgspec.structs import replace

from game.abilities.queries import You
from game.abilities.terms import Happening, Step, Zone
from game.decks import load_deck
from game.decks.scheme_decks import scheme_deck_problems
from game.errors import InputError
from game.session.positions import Position, build_game
from game.session.positions.format import Seat as PositionSeat
from game.session.session import Session
from game.session.setup import AUTOMATON_SEAT, RANDOM, Seat, Setup, default_setup
from game.session.simulation import play_out
from game.session.solo import Difficulty, automaton_schemes, score
from tests.table import Table

LEVELS = [Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD]
SCHEMES = sorted(
    {(name, heroes) for level in LEVELS for heroes in (1, 2, 3) for name in automaton_schemes(level, heroes).schemes}
)


def solo(difficulty, heroes=1, seed=1):
    seats = (AUTOMATON_SEAT, *[Seat("normal", load_deck("gideon"))] * heroes)
    return Setup(variant="solo", seats=seats, difficulty=difficulty, seed=seed)


def test_the_heroes_go_first_and_the_automaton_has_only_schemes():
    session = Session.start(solo(Difficulty.HARD, heroes=2))
    game = session.match.game
    while game.state.step is Step.PREGAME:
        session.play_computer()
    assert (game.active_players, [player.life for player in game.state.players]) == ((1, 2), [100, 20, 20])
    assert {found.zone for found in game.state.objects.values() if found.owner == 0} == {Zone.SCHEME_DECK}


def test_it_gains_a_land_every_turn_never_draws_and_schemes_after_its_grace():
    automaton = {"schemes": ["Look Skyward and Despair"]}
    table = Table(variant="solo", grace=2, turn=1, active="Ada", Automaton=automaton, Ada={})
    for lands in (1, 2):
        table.until("end", of="Automaton").expect("Automaton", battlefield=lands, hand=0, lost=False)
    table.until("main1", of="Automaton").resolve()
    table.expect("Automaton", battlefield=["Plains", "Island", "Swamp", "Dragon Token"])


def test_the_score_is_the_heroes_own_turn():
    ada = {"hand": ["Lightning Bolt"], "battlefield": ["Mountain"], "choices": ["Automaton"]}
    table = Table(variant="solo", turn=6, active="Ada", Automaton={"life": 3}, Ada=ada)
    assert score(table.game.state) is None
    assert score(table.cast("Ada", "Lightning Bolt").resolve().game.state) == 6
    assert score(Table(variant="solo", Automaton={}, Ada={}).concede("Ada").game.state) is None


def test_a_goldfish_never_fights_back():
    session = Session.start(solo(Difficulty.GOLDFISH))
    assert play_out(session).winners == (1,)
    assert not [each for each in session.log(None) if each.event.kind is Happening.SET_IN_MOTION]


def does_something(scheme, heroes):
    """Whether the table differs for it, or an effect of it waits, as the automaton's turn ends."""

    def table_after(schemes):
        players = {"Automaton": PositionSeat(schemes=schemes, battlefield=["4 Swamp"])}
        for number in range(heroes):
            cards = ["2 Flametongue Kavu", "Grand Abolisher", "3 Forest"]
            players[f"Hero {number}"] = PositionSeat(life=20 - 4 * number, hand=["4 Thragtusk"], battlefield=cards)
        game = build_game(Position(variant="solo", step=Step.DRAW, players=players))
        session = Session(game, ["normal"] * len(players))
        while game.state.active_team == 0:
            session.play_computer()
        seats = [
            (game.state.players[seat].life, len(game.permanents(seat)), len(game.zone(Zone.HAND, seat)))
            for seat in sorted(game.players)
        ]
        on_others = [each for each in game.state.lasting if each.affected not in ((0,), You())]
        return seats, bool(game.zone(Zone.COMMAND) or on_others)

    return table_after([scheme]) != table_after([])


@pytest.mark.parametrize(("scheme", "heroes"), SCHEMES)
def test_each_default_scheme_does_something_against_that_many_heroes(scheme, heroes):
    assert does_something(scheme, heroes)


@pytest.mark.parametrize(
    "scheme",
    [
        "Your Puny Minds Cannot Fathom",
        "Realms Befitting My Majesty",
        "I Am Never Alone",
        "Mortal Flesh Is Weak",
        "Feed the Machine",
    ],
)
def test_a_scheme_that_needs_cards_a_commander_or_a_team_does_nothing(scheme):
    assert not does_something(scheme, 1)


@pytest.mark.parametrize("level", LEVELS)
def test_its_decks_are_legal(level):
    assert [scheme_deck_problems(automaton_schemes(level, heroes).schemes) for heroes in (1, 2, 3)] == [[], [], []]


def test_what_solo_cannot_have_is_refused():
    with pytest.raises(InputError, match="1 to 3 heroes"):
        solo(Difficulty.EASY, heroes=4).check()
    setup = default_setup(variant="solo")
    seats = (replace(AUTOMATON_SEAT, schemes=RANDOM), *setup.seats[1:])
    with pytest.raises(InputError, match="goldfish has no schemes"):
        replace(setup, seats=seats, difficulty=Difficulty.GOLDFISH).check()
