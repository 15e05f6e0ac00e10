import pygame
import pytest

from game.cards import find_card
from game.cards.tokens import HORROR
from game.session.positions import build_game, read_position
from game.session.session import Session
from game.ui.art import sprites
from game.ui.launch import show_lobby, show_table

LONG_ENOUGH = 5  # seconds, for any pause or animation


def card_or_token(name):
    return HORROR if name == HORROR.name else find_card(name)


class Sitter:
    """A person at the table. They read the screen's state, but act only through events."""

    def __init__(self, user, folder):
        self.user, self.app, self._folder = user, user.app, folder
        show_lobby(self.app)

    @property
    def table(self):
        return self.app.screen.table

    @property
    def view(self):
        return self.table.view

    @property
    def question(self):
        return self.table.flow.question

    @property
    def title(self):
        return self.table.reply.prompt().title

    def sit(self, session, wait=True):
        show_table(self.app, session)
        if wait:
            self.wait()

    def board(self, players, step="main1", variant="archenemy"):
        path = self._folder / "position.toml"
        path.write_text(f'variant = "{variant}"\nstep = "{step}"\n{players}')
        return build_game(read_position(path), card_or_token)

    def sit_at(self, players, who=("human", "random"), step="main1", wait=True, variant="archenemy"):
        self.sit(Session(self.board(players, step, variant), who), wait)

    def wait(self):
        """Until the game needs a person, or is over."""
        for _frame in range(2000):
            flow = self.table.flow
            if (flow.question or flow.is_finished) and not self.app.screen.show.is_running:
                return
            self.user.wait(LONG_ENOUGH)
        raise AssertionError("the game never came to rest")

    def overlays_until_a_question(self):
        seen = []
        while not self.question or self.app.screen.show.is_running:
            self.user.wait(0.2)
            if (overlay := self.app.screen.show.overlay) and overlay not in seen:
                seen.append(overlay)
                self.user.click("show")
        return [type(overlay) for overlay in seen]

    def named(self, name):
        things = [*range(len(self.view.state.players)), *self.view.state.objects]
        return [thing for thing in things if self.view.name(thing) == name]

    def life(self, name):
        return self.view.state.players[self.named(name)[0]].life

    def point_on(self, thing):
        """A point at which a thing, or one of a name, is uppermost."""
        self.user.wait()
        things = set(self.named(thing)) if isinstance(thing, str) else {thing}
        controls = self.app.controls
        for control in map(controls.__getitem__, reversed(controls.names)):
            if isinstance(control.subject, tuple) and things & set(control.subject) and "assisted" not in control.name:
                for point in (control.rect.center, control.rect.move(2, 0).midleft):
                    if controls.at(point).name == control.name:
                        return point
        raise AssertionError(f"{thing} cannot be reached")

    def touch(self, *things, button=pygame.BUTTON_LEFT):
        for thing in things:
            self.user.click_at(self.point_on(thing), button)
            self.wait()

    @property
    def choices(self):
        return [entry.label for entry in self.table.reply.menu.entries]

    def names_in(self, zone, seat):
        return [self.view.name(thing) for thing in self.view.zone(zone, seat)]

    def drag(self, thing, onto):
        self.user.drag(self.app.controls.at(self.point_on(thing)).name, self.point_on(onto))

    def click(self, *names):
        for name in names:
            self.user.click(name)
            self.wait()

    def space(self, times=1):
        for _press in range(times):
            self.user.press(pygame.KSCAN_SPACE)
            self.wait()


@pytest.fixture
def sitter(user, tmp_path):
    return Sitter(user, tmp_path)


@pytest.fixture
def drawn(app, monkeypatch):
    """The names of the cards that have been put on the screen."""
    names, card = set(), app.sprites.card
    monkeypatch.setattr(
        app.sprites, "card", lambda face, *how, **more: names.add(face.name) or card(face, *how, **more)
    )
    return names


@pytest.fixture(autouse=True)
def plain_cards(monkeypatch):
    """Painting some hundred pictures would take most of the time."""
    monkeypatch.setattr(sprites.Painter, "ask", lambda *_asked: None)


@pytest.fixture
def previewed(sitter, monkeypatch):
    """Gives the name of the card that was last drawn at the preview's size."""
    faces, card = {}, sitter.app.sprites.card

    def watched(face, size, *how, **more):
        faces[size] = face
        return card(face, size, *how, **more)

    monkeypatch.setattr(sitter.app.sprites, "card", watched)
    return lambda: faces[sitter.table.layout.side.preview.size].name
