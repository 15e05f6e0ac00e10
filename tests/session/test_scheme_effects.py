import pytest
from msgspec.structs import astuple, replace

from game.abilities.terms import Happening
from game.session.rates import difference, win_rate
from game.session.scheme_effects import TOP, Opening, scheme_effects
from game.session.session import Session
from game.session.setup import HouseRule, default_setup
from game.session.simulation import play_out


def short_game(variant, **changes):
    setup = default_setup("random", "random", seed=2, variant=variant)
    session = Session.start(replace(setup, seats=tuple(replace(seat, life=3) for seat in setup.seats[:2]), **changes))
    outcome = play_out(session)
    log = session.match.game.log
    met = [(event.player, cards[event.subject].name) for event, cards in log if event.kind is Happening.SET_IN_MOTION]
    return outcome, met


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_intervals_match_published_ones(wins, games, low, high):
    assert astuple(win_rate(wins, games)) == pytest.approx((wins / games, low, high), abs=1e-4)


def test_the_interval_of_a_difference_matches_a_published_one():
    assert astuple(difference(win_rate(56, 70), win_rate(48, 80))) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


@pytest.mark.parametrize(("variant", "archenemies"), [("archenemy", [0]), ("rumble", [0, 1]), ("vanguard", [])])
def test_the_early_schemes_are_the_top_of_the_deck_however_short_the_game(variant, archenemies):
    outcome, met = short_game(variant)
    assert [opening.seat for opening in outcome.openings] == archenemies
    for opening in outcome.openings:
        first = {*[name for player, name in met if player == opening.seat][:TOP]}
        assert first <= opening.early
        assert TOP / 2 < len(opening.early) <= TOP


def test_from_a_common_deck_each_players_first_scheme_is_early():
    outcome, met = short_game("rumble", house_rules=frozenset({HouseRule.COMMON_SCHEMES}))
    assert set(outcome.openings) == {Opening(seat, frozenset({name}), None) for seat, name in reversed(met[:2])}


def test_own_decks_are_measured_apart_and_a_common_one_as_a_whole():
    def counts(is_common):
        games = [(0, "A", True), (0, "B", False), (1, "A", False)]
        owners = (None, None) if is_common else ("Ann", "Bob")
        effects = scheme_effects((Opening(seat, frozenset(name), owners[seat]), won) for seat, name, won in games)
        return [astuple(each) for each in effects if each.name == "A"]

    assert counts(is_common=False) == [("Ann", "A", 1, 1, 1, 0, None), ("Bob", "A", 1, 0, 0, 0, None)]
    assert counts(is_common=True) == [(None, "A", 2, 1, 1, 0, None)]
