import pygame
import pytest

from cardcache import State, Status
from game.errors import InputError
from game.ui.app import App, opening_size
from game.ui.scans import status_line
from game.ui.screens import Screen
from game.ui.widgets import button


class Counter(Screen):
    def __init__(self, name="count", opaque=True):
        self.name, self.opaque = name, opaque
        self.clicks = self.draws = 0

    def draw(self, canvas):
        self.draws += 1
        canvas.surface.fill("black")
        place = pygame.Rect(100, 100, 200, 50)
        button(canvas, self.name, place, "Count", self.count, key=pygame.KSCAN_C, tooltip="Adds one")

    def count(self):
        self.clicks += 1


@pytest.fixture
def counter(app, user):
    app.push(Counter())
    user.wait()
    return app.screen


def test_a_window_at_rest_is_not_redrawn(counter, user):
    assert not user.wait()
    assert not user.move_to((600, 600))
    assert user.hover("count")
    assert not user.move_to((110, 110))
    assert counter.draws == 2


def test_a_button_answers_to_a_click_and_to_its_scancode(counter, user):
    user.click("count")
    user.press(pygame.KSCAN_C)
    assert counter.clicks == 2


def test_letting_go_elsewhere_is_no_click(counter, user):
    user.drag("count", (600, 600))
    assert counter.clicks == 0


def test_a_tooltip_comes_after_a_rest(app, counter, user):
    user.hover("count")
    above_button = (200, 80)
    assert app.surface.get_at(above_button) == pygame.Color("black")
    user.wait(1)
    assert app.surface.get_at(above_button) != pygame.Color("black")


@pytest.mark.parametrize(("opaque", "draws_below"), [(True, 1), (False, 2)])
def test_only_the_top_screen_takes_input(app, counter, user, opaque, draws_below):
    app.push(Counter("top", opaque))
    user.wait()
    assert counter.draws == draws_below
    user.press(pygame.KSCAN_C)
    assert (app.controls.names, app.screen.clicks, counter.clicks) == (["top"], 1, 0)


def test_closing_the_window_ends_the_loop(app, counter, user):
    user.post(pygame.QUIT)
    app.run()
    assert not app.running


def test_f11_goes_to_full_screen_and_back(app, counter, user):
    user.press(pygame.KSCAN_F11)
    assert app.surface.size == pygame.display.get_desktop_sizes()[0]
    user.press(pygame.KSCAN_F11)
    assert app.surface.size == (1280, 720)


@pytest.mark.parametrize("desktop", [(1366, 768), (1920, 1080), (1920, 1200), (3440, 1440), (3840, 2160)])
def test_the_window_opens_within_the_desktop(desktop):
    width, height = opening_size(desktop)
    assert 1280 <= width < desktop[0]
    assert 720 <= height < desktop[1]


def test_a_driver_that_cannot_start_points_to_simulate(monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    with pytest.raises(InputError, match=r"no display.*simulate"):
        App()


def test_an_invisible_driver_that_nobody_asked_for_is_no_display(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(InputError, match=r"no display.*simulate"):
        App()


def test_every_state_of_the_cache_has_its_own_words():
    assert len({status_line(Status(state, 3)) for state in State}) == len(State)
    assert "3 cards" in status_line(Status(State.FETCHING, 3))
