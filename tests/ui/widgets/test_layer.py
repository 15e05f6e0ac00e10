from functools import partial

import pygame
import pytest

from game.ui import theme
from game.ui.art.face import CardFace
from game.ui.screens import Screen
from game.ui.widgets.layer import Layer, Part

GROUND = Part("ground", lambda canvas: canvas.fill(canvas.rect, theme.BLACK))
SQUARE = pygame.Rect(10, 10, 20, 20)


class Layered(Screen):
    def __init__(self, *parts):
        self.layer, self.parts, self.shifts, self.over = Layer(), parts, {}, None

    def draw(self, canvas):
        self.layer.draw(canvas, (GROUND, *self.parts), self.shifts)
        if self.over:
            self.over(canvas)


def test_a_part_is_painted_once_and_leaves_no_trace_as_it_moves_and_goes(app):
    calls = []
    square = Part("square", lambda canvas: calls.append(canvas.fill(SQUARE, theme.WHITE)), follows="square")
    app.push(screen := Layered())

    def is_lit_after(*parts, **shifts):
        screen.parts, screen.shifts = parts, shifts
        app.redraw()
        app.frame(0)
        return [app.surface.get_at(SQUARE.move(x, 0).center)[:3] == theme.WHITE for x in (0, 50)]

    assert is_lit_after(square) == [True, False]
    assert is_lit_after(square, square=(50, 0)) == [False, True]
    assert is_lit_after() == [False, False]
    assert len(calls) == 1


def test_only_a_lasting_part_is_not_forgotten(app):
    calls = []
    parts = [
        Part(name, lambda _canvas, name=name: calls.append(name), lasting=name == "kept") for name in ("kept", "lost")
    ]
    app.push(screen := Layered(*parts))
    app.frame(0)
    screen.layer.forget()
    app.redraw()
    app.frame(0)
    assert calls == ["kept", "lost", "lost"]


@pytest.mark.parametrize(
    "over",
    [
        lambda canvas: canvas.fill(SQUARE, theme.WHITE),
        lambda canvas: canvas.surface.fill(theme.WHITE, SQUARE),
        lambda canvas: canvas.moving_arrow((50, 400), (600, 90), theme.WHITE),
    ],
)
def test_what_was_drawn_over_the_layer_leaves_no_trace(app, over):
    app.push(screen := Layered())
    pictures = []
    for screen.over in (None, over, None):
        app.redraw()
        app.frame(0)
        pictures.append(pygame.image.tobytes(app.surface, "RGB"))
    assert (pictures[1] == pictures[0], pictures[2] == pictures[0]) == (False, True)


def test_a_picture_takes_the_place_of_its_stand_in(app, user):
    card = partial(app.sprites.card, CardFace("Bear", colors="G"), (100, 140))
    app.push(Layered(Part("card", lambda canvas: canvas.blit(card()))))
    user.settle()
    middle = pygame.Rect(20, 20, 60, 100)
    shown, painted = (pygame.image.tobytes(each.subsurface(middle), "RGB") for each in (app.surface, card()))
    assert shown == painted
