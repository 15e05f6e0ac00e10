import pytest

from game.decks import load_deck
from game.errors import InputError
from game.session.setup import Seat, Setup, default_setup

BOLAS = load_deck("bolas")
GIDEON = load_deck("gideon")


def test_the_default_is_a_human_bolas_against_three_computers():
    setup = default_setup()
    assert setup.names == ("Nicol Bolas", "Gideon", "Chandra", "Nissa")
    assert [seat.who for seat in setup.seats] == ["human", "normal", "normal", "normal"]


def test_players_of_the_same_deck_get_different_names():
    seats = tuple(Seat("normal", deck) for deck in (GIDEON, BOLAS, GIDEON, GIDEON))
    assert Setup(seats=seats, schemes=BOLAS).names == ("Gideon", "Nicol Bolas", "Gideon 2", "Gideon 3")


@pytest.mark.parametrize("count", [0, 1, 7])
def test_too_few_or_too_many_seats_are_refused(count):
    with pytest.raises(InputError, match=f"1 to 5 heroes. Seats given: {count}"):
        Setup(seats=(Seat("random", GIDEON),) * count, schemes=BOLAS)


def test_an_unknown_player_is_refused():
    with pytest.raises(InputError, match=r"'wizard'.*human, normal, random"):
        Seat("wizard", GIDEON)


def test_an_unknown_variant_is_refused():
    with pytest.raises(InputError, match="no variant called 'chess'"):
        Setup(variant="chess", seats=default_setup().seats, schemes=BOLAS)


def test_a_deck_without_schemes_is_no_scheme_deck():
    with pytest.raises(InputError, match="'gideon' has no schemes"):
        Setup(seats=default_setup().seats, schemes=GIDEON)
