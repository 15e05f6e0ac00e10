"""The box of a screen that opens over another."""

import pygame

from game.i18n import _
from game.ui import theme
from game.ui.theme import Size
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.page import cut

PADDING = 36
HEAD_HEIGHT = 46
HEAD_GAP = 20


def draw_box(
    canvas: Canvas, name: str, box: pygame.Rect, close: Action | None, *, shadow: bool = False, warmth: float = 0.25
) -> None:
    """Over the dimmed screen, which it puts out of reach. The controls are "NAME.box" and "NAME.outside"."""
    canvas.dim()
    canvas.modal(f"{name}.outside", close)
    canvas.add(Control(f"{name}.box", box))
    if shadow:
        canvas.shadow(box, 48)
    canvas.panel(box, theme.PANEL, theme.BRASS, top=theme.mix(theme.PANEL, theme.ARCHENEMY_LIGHT, warmth), radius=16)


def draw_dialog(canvas: Canvas, name: str, size: Size, title: str, close: Action) -> pygame.Rect:
    """With the control "NAME.close". Returns the room under the title."""
    px = canvas.px
    box = pygame.Rect((0, 0), px.size(*size)).move_to(center=canvas.rect.center)
    draw_box(canvas, name, box, close)
    room = box.inflate(-2 * px(PADDING), -2 * px(PADDING))
    head = cut(room, "top", px(HEAD_HEIGHT), px(HEAD_GAP))
    canvas.text(title, theme.TITLE, midleft=head.midleft)
    button(canvas, f"{name}.close", cut(head, "right", px(140)), _("Close"), close)
    return room
