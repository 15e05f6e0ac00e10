import pygame
import pytest
from msgspec.structs import replace

from game.decks import load_deck
from game.session.session import Session
from game.session.setup import RANDOM, HouseRule, Seat, Setup, default_setup
from tests.ui.table.whole_games import play_to_the_end, spells_cast_by

DECKS_OF_2010 = ("doomsday-machine", "undead-apocalypse", "dragonfire", "trample-civilization")


def test_a_game_as_the_archenemy_ends_and_can_be_played_again(sitter):
    session = Session.start(default_setup("human", "random", seed=3))
    sitter.sit(session)
    play_to_the_end(sitter)
    assert session.view(None).state.winners
    assert spells_cast_by(session, 0) >= 3
    sitter.click("outcome.look", "menu", "menu.again")
    assert sitter.table.flow.session is not session
    assert sitter.title == "Keep this hand?"


def random_setup(variant, seats, seed, house_rules=()):
    """Low life totals keep the games short."""
    decks = [load_deck(DECKS_OF_2010[(seed + place) % 4]) for place in range(seats)]
    chairs = [
        Seat("random" if place % 2 else "human", deck, vanguard=RANDOM, life=16) for place, deck in enumerate(decks)
    ]
    setup = Setup(variant=variant, seats=tuple(chairs), house_rules=frozenset(house_rules), seed=seed)
    for place in setup.scheme_seats:
        chairs[place] = replace(chairs[place], schemes=RANDOM)
    return replace(setup, seats=tuple(chairs))


@pytest.mark.parametrize(
    ("variant", "seats", "seed", "house_rules"),
    [
        ("vanguard", 2, 1, [HouseRule.PASS_VANGUARDS]),
        ("rumble", 2, 2, [HouseRule.COMMON_SCHEMES]),
        ("archenemy", 3, 3, []),
        ("rumble", 6, 4, []),
    ],
)
def test_games_with_random_vanguards_and_schemes_end(sitter, variant, seats, seed, house_rules):
    session = Session.start(random_setup(variant, seats, seed, house_rules))
    sitter.sit(session)
    play_to_the_end(sitter)
    assert "outcome.again" in sitter.app.controls
    assert any(spells_cast_by(session, seat) for seat in sitter.table.flow.humans)


def test_the_lobby_starts_a_game_that_can_be_conceded(sitter):
    sitter.user.press(pygame.KSCAN_RETURN)
    sitter.wait()
    sitter.click("menu", "menu.concede", "dialog.concede:0")
    assert sitter.view.state.winners == (1, 2, 3)
    assert "outcome.again" in sitter.app.controls
