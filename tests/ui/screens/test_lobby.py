from itertools import combinations

import pygame
import pytest

from game.session.setup import default_setup
from game.ui.art.face import CardFace
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.lobby.choices import summary
from game.ui.screens.lobby.layout import lay_out


@pytest.fixture(autouse=True)
def started(app):
    setups = []
    app.push(LobbyScreen(app, setups.append, CardFace("A Scheme", "scheme")))
    return setups


def players(setup):
    return [seat.who for seat in setup.seats]


def test_enter_starts_bolas_against_the_three(user, started):
    user.press(pygame.KSCAN_RETURN)
    assert started == [default_setup()]


@pytest.mark.parametrize(
    ("clicks", "expected", "words"),
    [
        (["quick:hotseat"], "human human human human", "share this screen"),
        (["quick:heroes"], "normal human human human", "You lead 3 heroes"),
        (["quick:heroes", "quick:archenemy"], "human normal normal normal", "You are Nicol Bolas"),
        (["seat0.who:computer", "seat2.who:human"], "normal normal human normal", "1 of the 3"),
        (["seat0.who:computer", "seat3.level:random", "seat3.who:computer"], "normal normal normal random", "watch"),
    ],
)
def test_choosing_who_plays(user, started, clicks, expected, words):
    user.click(*clicks, "start")
    assert players(started[0]) == expected.split()
    assert words in summary(started[0])


def test_any_deck_may_sit_anywhere_and_the_schemes_stay(user, started):
    user.click("seat0.deck", "seat0.deck:nissa", "seat1.deck", "seat1.deck:bolas", "start")
    assert started[0].names == ("Nissa", "Nicol Bolas", "Chandra", "Nissa 2")
    assert started[0].schemes.key == "bolas"


def test_an_open_list_swallows_the_click_or_key_that_closes_it(app, user, started):
    start = user.find("start")
    user.click("seat1.deck")
    user.click_at(start)
    user.click("seat1.deck")
    user.press(pygame.KSCAN_RETURN)
    user.press(pygame.KSCAN_ESCAPE)
    assert "seat1.deck:nissa" not in app.controls
    assert started == []


def test_there_are_at_most_five_heroes(app, user, started):
    user.click("add_hero", "add_hero", "start")
    assert started[0].names[4:] == ("Gideon 2", "Chandra 2")
    assert "add_hero" not in app.controls


def test_there_is_at_least_one_hero_and_a_free_seat_brings_one_back(app, user, started):
    user.click("seat1.remove", "seat2.remove", "start")
    assert "seat1.remove" not in app.controls
    user.click("free_seat", "start")
    assert [setup.names[1:] for setup in started] == [("Chandra",), ("Chandra", "Gideon")]


def test_a_burst_of_clicks_within_one_frame_cannot_overfill_the_table(user, started):
    point = user.find("add_hero")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 4:
        user.post(kind, pos=point, button=pygame.BUTTON_LEFT)
    user.click("start")
    assert len(started[0].heroes) == 5


def test_about_opens_and_closes(app, user):
    user.click("about", "about.box")
    assert "start" not in app.controls
    user.click("about.close")
    assert "start" in app.controls


def test_the_pictures_arrive_with_no_input_and_then_the_lobby_rests(app, user):
    user.wait()
    unpainted = pygame.image.tobytes(app.surface, "RGB")
    user.settle()
    assert pygame.image.tobytes(app.surface, "RGB") != unpainted
    assert not user.wait(1)


def test_quit(app, user):
    user.click("quit")
    assert not app.running


def test_controls_follow_a_resized_window(app, user, started):
    app.window.size = (1920, 1080)
    assert user.find("start")[0] > 1280
    user.click("start")
    assert len(started) == 1


@pytest.mark.parametrize("window", [(1280, 720), (1280, 1024), (1920, 1080), (3440, 1440), (3840, 2160)])
def test_nothing_overlaps_or_leaves_the_window(window):
    for heroes in range(1, 6):
        layout = lay_out(window, 3, heroes)
        parts = [layout.poster, layout.header, *layout.quick_starts, *layout.seats, layout.versus]
        parts += filter(None, [layout.free_seat, layout.schemes, layout.rules, layout.start])
        assert all(pygame.Rect((0, 0), window).contains(part) for part in parts)
        assert not any(first.colliderect(second) for first, second in combinations(parts, 2))
