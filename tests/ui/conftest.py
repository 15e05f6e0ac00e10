import time

import pygame
import pytest

from game.ui import text
from game.ui.app import App
from game.ui.screens.table import thinking
from game.ui.screens.table.paint import cards


class User:
    """Works the window through real events, finding controls by name."""

    def __init__(self, app):
        self.app = app

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))

    def wait(self, seconds=1 / 60):
        return self.app.frame(seconds)

    def settle(self):
        """Wait until every picture is painted and the window is at rest."""
        while self.wait() or self.app.sprites.busy or self.wait():
            time.sleep(0.005)

    def find(self, name):
        self.wait()
        point = self.app.controls[name].rect.center
        assert self.app.controls.at(point).name == name, f"{name} is covered"
        return point

    def move_to(self, point):
        self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
        return self.wait()

    def hover(self, name):
        return self.move_to(self.find(name))

    def click_at(self, point, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=button)
        self.wait()

    def click(self, *names):
        for name in names:
            self.click_at(self.find(name))

    def drag(self, name, end):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.find(name), button=pygame.BUTTON_LEFT)
        self.move_to(end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
        self.wait()

    def scroll(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.wait()

    def press(self, scancode):
        """The event has no `key`, as if under a foreign keyboard layout."""
        self.post(pygame.KEYDOWN, scancode=scancode, key=pygame.K_UNKNOWN, mod=0)
        self.wait()


@pytest.fixture(autouse=True)
def patient_frames(monkeypatch):
    """A frame waits for the computer players, so that what it shows does not depend on the machine's speed."""
    monkeypatch.setattr(thinking, "PATIENCE", 60)


@pytest.fixture
def app():
    with App((1280, 720)) as app:
        yield app


@pytest.fixture
def user(app):
    return User(app)


@pytest.fixture
def written(monkeypatch):
    """The lines that have been put on the screen."""
    lines, render = set(), text.render
    cards._plate_image.cache_clear()  # or badges that an earlier test drew would not be written again
    monkeypatch.setattr(text, "render", lambda line, style: lines.add(line) or render(line, style))
    return lines
