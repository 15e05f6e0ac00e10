from functools import partial

import pygame

from game.ui import theme
from game.ui.art.face import CardFace
from game.ui.screens import Screen
from game.ui.widgets.layer import Layer, Part

GROUND = Part("ground", lambda canvas: canvas.fill(canvas.rect, theme.BLACK))
SQUARE = pygame.Rect(10, 10, 20, 20)


class Layered(Screen):
    def __init__(self, *parts):
        self.layer, self.parts = Layer(), parts

    def draw(self, canvas):
        self.layer.draw(canvas, (GROUND, *self.parts))


def test_a_part_is_painted_once_and_leaves_no_trace_as_it_moves_and_goes(app):
    calls = []
    square = Part("square", lambda canvas: calls.append(canvas.fill(SQUARE, theme.WHITE)))
    app.push(screen := Layered())

    def is_lit_after(*parts):
        screen.parts = parts
        app.redraw()
        app.frame(0)
        return [app.surface.get_at(SQUARE.move(x, 0).center)[:3] == theme.WHITE for x in (0, 50)]

    assert is_lit_after(square) == [True, False]
    assert is_lit_after(square.shifted((50, 0))) == [False, True]
    assert is_lit_after() == [False, False]
    assert len(calls) == 1


def test_a_picture_takes_the_place_of_its_stand_in(app, user):
    card = partial(app.sprites.card, CardFace("Bear", colors="G"), (100, 140))
    app.push(Layered(Part("card", lambda canvas: canvas.blit(card()))))
    user.settle()
    middle = pygame.Rect(20, 20, 60, 100)
    shown, painted = (pygame.image.tobytes(each.subsurface(middle), "RGB") for each in (app.surface, card()))
    assert shown == painted
