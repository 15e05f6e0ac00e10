import random

import pygame

from game.session.session import Session
from game.session.setup import default_setup
from game.ui.widgets.layer import Layer

STEPS = 150


def paint_directly(_layer, canvas, parts, _shifts):
    for part in parts:
        part.paint(canvas)


def outlook(app):
    app.redraw()
    app.frame(0)
    return pygame.image.tobytes(app.surface, "RGB"), app.controls.names, app.controls.hints, set(app.controls.shortcuts)


def test_the_kept_board_is_what_painting_it_afresh_would_give(sitter, monkeypatch):
    app, user, chance = sitter.app, sitter.user, random.Random(1)
    sitter.sit(Session.start(default_setup("human", "random", seed=3)))
    for _step in range(STEPS):
        control = chance.choice(list(app.controls))
        user.move_to(control.rect.center)
        user.scroll(chance.choice((-1, 1)))
        if app.hovered and isinstance(app.hovered.subject, tuple):
            user.click_at(control.rect.center)
        elif chance.random() < 0.5:
            user.press(pygame.KSCAN_SPACE)
        sitter.wait()
        user.wait(2)  # until nothing glides
        user.move_to(chance.choice(list(app.controls)).rect.center)
        kept = outlook(app)
        with monkeypatch.context() as patch:
            patch.setattr(Layer, "draw", paint_directly)
            is_same = outlook(app) == kept
        assert is_same
    assert sitter.view.state.turn > 4
