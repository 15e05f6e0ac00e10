"""The three ways to fill the seats with one click."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.i18n import _
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.screens.lobby.choices import Choices
from game.ui.widgets import Canvas
from game.ui.widgets.banner import Banner, draw_banner


@dataclass(frozen=True)
class QuickStart(Banner):
    sides: tuple[bool, bool] | None  # whether humans play the archenemy, and the heroes; None is Solo


def quick_starts() -> tuple[QuickStart, ...]:
    hotseat = _("Everyone plays at this screen, taking turns.")
    archenemy = _("You and your schemes against computer heroes.")
    solo = _("Race a scheme deck that plays itself.")
    return (
        QuickStart("hotseat", _("Hotseat"), hotseat, "U", Emblem.WINGS, (True, True)),
        QuickStart("archenemy", _("Be the archenemy"), archenemy, palette.CRIMSON, Emblem.ECLIPSE, (True, False)),
        QuickStart("solo", _("Solo against schemes"), solo, palette.EMERALD, Emblem.GEAR, None),
    )


def draw_quick_start(canvas: Canvas, rect: pygame.Rect, start: QuickStart, choices: Choices) -> None:
    if start.sides is None:
        draw_banner(canvas, "quick", rect, start, choices.setup.is_solo, choices.go_solo)
    else:
        chosen = choices.has_sides(*start.sides)
        draw_banner(canvas, "quick", rect, start, chosen, partial(choices.set_sides, *start.sides))
