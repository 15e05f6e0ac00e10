"""The one life total of heroes who share it."""

import pygame

from game.engine.state import Ids
from game.i18n import _
from game.ui import theme
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas

PLATE_SIZE = (216, 46)
TOTAL = theme.HEADING.sized(34)


def draw_shared_life(canvas: Canvas, table: Table, sharers: Ids) -> None:
    """Between two of the heroes, on a line that joins them all."""
    px, layout = canvas.px, table.layout
    below = [layout.seats[seat] for seat in sharers if not layout.seats[seat].enlarged]
    plate = pygame.Rect((0, 0), px.size(*PLATE_SIZE))
    plate.midtop = below[(len(below) - 1) // 2].panel.right + px(6), layout.gap.top + px(3)
    plate.clamp_ip(layout.gap)
    y = plate.centery
    for seat in below:
        x = seat.orb.centerx
        canvas.fill(pygame.Rect(min(x, plate.centerx), y, abs(x - plate.centerx), px(3)), theme.BRASS)
    canvas.glow(plate, theme.BLOCK, 16, 0.5, PLATE_SIZE[1])
    canvas.panel(plate, theme.GROUND, theme.GOLD, top=theme.HERO_LIGHT, radius=PLATE_SIZE[1])
    life = table.view.state.players[sharers[0]].life
    total = canvas.text(str(life), TOTAL, midright=(plate.right - px(20), plate.centery - 1))
    label = _("Heroes’ life") if abs(life) < 1000 else _("Life")
    canvas.text(label, theme.STRONG.colored(theme.GOLD), total.left - plate.left, midleft=(plate.left + px(20), y))
    canvas.hint(plate, _("The heroes share one life total. When one of them is out, all are."))
