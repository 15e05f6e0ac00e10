"""Each setting, which takes effect and is saved as it is changed."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple, get_args

import pygame

from game.i18n import LANGUAGES, _
from game.session.settings import SettingsFile, Zoom
from game.ui import glossary, theme
from game.ui.screens import Screen
from game.ui.theme import Scale
from game.ui.widgets import Action, Canvas, segmented
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import cut, split

SIZE = (1180, 900)
ROW_HEIGHT = 88
OPTIONS_SIZE = (420, 46)
VOLUMES = (25, 50, 75, 100)


class Row(NamedTuple):
    """`options` maps each value of the setting `field` to its label."""

    field: str
    title: str
    note: str
    options: Mapping[object, str]


class SettingsScreen(Screen):
    opaque = False

    def __init__(self, settings: SettingsFile, close: Action) -> None:
        self._settings, self._close = settings, close

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        room = draw_dialog(canvas, "settings", SIZE, _("Settings"), self._close)
        for row in _rows(canvas):
            rect = cut(room, "top", px(ROW_HEIGHT))
            place = pygame.Rect((0, 0), px.size(*OPTIONS_SIZE)).move_to(midright=rect.midright)
            _draw_words(canvas, rect, row.title, row.note, place.left - rect.left)
            labels = {str(value): label for value, label in row.options.items()}
            chosen = str(getattr(self._settings.current, row.field))
            segmented(canvas, f"settings.{row.field}", place, labels, chosen, partial(self._choose, row))
        note = _("Where the game waits if you could do something. Clicking the phase bar sets them too.")
        _draw_words(canvas, cut(room, "top", px(ROW_HEIGHT)), _("Phase stops"), note, room.width)
        self._draw_stops(canvas, cut(room, "top", px(OPTIONS_SIZE[1])))

    def _choose(self, row: Row, key: str) -> None:
        self._settings.change(**{row.field: next(value for value in row.options if str(value) == key)})

    def _draw_stops(self, canvas: Canvas, row: pygame.Rect) -> None:
        stops, names = self._settings.current.stops, glossary.stop_names()
        for rect, (step, name) in zip(split(row, len(names), canvas.px(6)), names.items(), strict=True):
            toggle = partial(self._toggle_stop, stops ^ {step})
            segmented(canvas, "settings.stop", rect, {step: name}, step if step in stops else "", toggle)

    def _toggle_stop(self, stops: object, _step: str) -> None:
        self._settings.change(stops=stops)


def _draw_words(canvas: Canvas, row: pygame.Rect, title: str, note: str, width: int) -> None:
    canvas.rule(row.left, row.right, row.top)
    canvas.text(title, theme.HEADING.sized(22), width, midleft=(row.left, row.centery - canvas.px(14)))
    canvas.text(note, theme.NOTE, width, midleft=(row.left, row.centery + canvas.px(16)))


def _rows(canvas: Canvas) -> Iterator[Row]:
    switch: dict[object, str] = {False: _("Off"), True: _("On")}
    speeds: dict[object, str] = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "fastest": _("Fastest")}
    languages: dict[object, str] = {"system": _("System"), **dict(LANGUAGES.items())}
    yield Row("language", _("Language"), _("Of the interface, the log and the cards."), languages)
    yield Row("speed", _("Animation speed"), _("It also sets the pace of the computer's moves."), speeds)
    yield Row("reduced_motion", _("Reduced motion"), _("Fades in place of flips, sparks and flying cards."), switch)
    yield Row("volume", _("Volume"), _("For schemes, cards, combat and turns."), {0: _("Off")} | _percentages(VOLUMES))
    zoom = _("Above 100%, only the game table grows.")
    if Scale.fitting(canvas.rect.size) == Scale.fitting(theme.SMALLEST_WINDOW):
        zoom = _("Only the game table grows. In a window this small, nothing shrinks.")
    yield Row("zoom", _("Interface scale"), zoom, _percentages(get_args(Zoom)))
    yield Row("full_screen", _("Full screen"), _("F11 switches it anywhere."), switch)
    yield Row("open_hands", _("Open hands in hotseat"), _("No curtain: people may see each other's cards."), switch)


def _percentages(numbers: tuple[int, ...]) -> dict[object, str]:
    return {number: _("{number}%").format(number=number) for number in numbers}
