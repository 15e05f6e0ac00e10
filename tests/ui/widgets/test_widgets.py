import pygame
import pytest

from game.ui import drawing, text, theme
from game.ui.screens import Screen
from game.ui.widgets import Control, Dropdown, ScrollArea

VIEW = pygame.Rect(100, 100, 200, 100)


class Sketch(Screen):
    def __init__(self, paint):
        self.paint = paint

    def draw(self, canvas):
        canvas.surface.fill("black")
        self.paint(canvas)


class Rows(Screen):
    def __init__(self, follow_end=False):
        self.area, self.count = ScrollArea("rows", follow_end), 10

    def draw(self, canvas):
        with self.area.view(canvas, VIEW, 50 * self.count) as content:
            for index in range(self.count):
                canvas.add(Control(f"row{index}", pygame.Rect(content.left, content.top + 50 * index, 100, 50)))

    def update(self, dt):
        return True


def rows_in_view(app):
    return [name for name in app.controls.names if name[-1].isdigit()]


def test_the_wheel_and_the_bar_scroll_as_far_as_the_ends(app, user):
    app.push(Rows())
    user.hover("row0")
    assert rows_in_view(app) == ["row0", "row1"]
    user.scroll(-99)
    assert rows_in_view(app) == ["row8", "row9"]
    user.drag("rows.bar", (0, 0))
    assert rows_in_view(app) == ["row0", "row1"]


def test_a_log_follows_its_end_until_it_is_scrolled_back(app, user):
    app.push(rows := Rows(follow_end=True))
    user.wait()
    rows.count = 12
    user.hover("row11")
    user.scroll(99)
    rows.count = 14
    user.wait()
    assert rows_in_view(app) == ["row0", "row1"]


def test_a_drag_is_told_from_a_click_and_a_right_click(app, user):
    seen = []
    card = Control("card", VIEW, lambda: seen.append("click"), lambda: seen.append("right"), on_drop=seen.append)
    app.push(Sketch(lambda canvas: canvas.add(card)))
    user.drag("card", (202, 151))
    user.drag("card", (500, 400))
    user.click_at(VIEW.center, pygame.BUTTON_RIGHT)
    assert seen == ["click", (500, 400), "right"]


def test_a_name_in_a_sentence_can_be_hovered(app, user):
    runs = text.sentence("Hail {hero}.", theme.BODY, hero=text.Run("Nissa", theme.STRONG, link=7))
    app.push(Sketch(lambda canvas: canvas.paragraph(canvas.wrap(runs, 300), (50, 50), "log")))
    user.hover("log:Nissa")
    assert app.hovered.subject == 7


@pytest.mark.parametrize("end", [(640, 100), (100, 600), (1200, 360), (40, 360), (640, 400), (670, 375)])
def test_an_arrow_reaches_its_target(app, user, end):
    app.push(Sketch(lambda canvas: canvas.arrow((640, 360), end, theme.BLOCK)))
    user.wait()
    around_tip = app.surface.subsurface(pygame.Rect(end, (0, 0)).inflate(16, 16))
    assert pygame.mask.from_threshold(around_tip, theme.BLOCK, (2, 2, 2)).count() > 5


def test_a_closed_dropdown_shows_all_of_a_long_name(app, written):
    name, field = "Grandmother’s nastiest schemes", pygame.Rect(100, 100, 150, 27)
    app.push(Sketch(lambda canvas: Dropdown("deck", print).draw(canvas, field, {"own": name}, "own")))
    app.frame(0)
    assert written == {"Grandmother’s", "nastiest schemes"}


@pytest.mark.parametrize("end", [(1200, 60), (-1200, 0), (900, -80), (0, 200), (-40, 0)])
def test_an_arrow_comes_in_steeply(end):
    _outline, core = drawing._arrow_lines(end, 9)
    across, down = end - core[-1]
    assert abs(down) >= 0.5 * abs(across)
