"""Things to click."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.ui import drawing, theme
from game.ui.theme import Style, mix
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Action, Control

RADIUS = 9
MAIN_LABEL = Style(25, theme.INK, weight=600)
SEGMENT_LABEL = Style(16, weight=500)


def button(
    canvas: Canvas,
    name: str,
    rect: pygame.Rect,
    label: str,
    on_click: Action | None,
    *,
    main: bool = False,
    key: int | None = None,
    tooltip: str = "",
) -> None:
    """With no `on_click` the button is disabled. `key` is a scancode that presses it."""
    hovered = canvas.add(Control(name, rect, on_click, tooltip=tooltip))
    light = (-0.12 if canvas.is_pressed(name) else 0.12) if hovered else 0
    style = MAIN_LABEL if main else theme.STRONG
    if on_click is None:
        canvas.panel(rect, radius=RADIUS)
        style = style.colored(mix(theme.MUTED, theme.PANEL, 0.4))
    elif main:
        canvas.glow(rect, theme.MAIN_BUTTON, spread=26, strength=0.8 if hovered else 0.5)
        top, bottom = (
            mix(theme.MAIN_BUTTON, theme.WHITE, 0.3 + light),
            mix(theme.MAIN_BUTTON, theme.EMBER, 0.25 - light),
        )
        canvas.panel(rect, mix(bottom, theme.BLACK, 0.08), theme.GOLD, top=top, radius=RADIUS)
    else:
        border = theme.BRASS if hovered else mix(theme.LINE, theme.MUTED, 0.2)
        canvas.panel(rect, theme.RAISED, border, top=mix(theme.RAISED, theme.LINE, 0.5 + 3 * light), radius=RADIUS)
    canvas.text(label, style, rect.width - canvas.px(12), center=(rect.centerx, rect.centery + 1))
    if on_click and key is not None:
        canvas.shortcut(key, on_click)


def text_button(
    canvas: Canvas, name: str, rect: pygame.Rect, label: str, on_click: Action, style: Style = theme.STRONG
) -> None:
    """A quiet button, with no frame until the pointer is on it."""
    if canvas.add(Control(name, rect, on_click)):
        canvas.panel(rect, theme.RAISED, radius=RADIUS, alpha=200)
        style = style.colored(theme.GOLD)
    canvas.text(label, style, rect.width, center=rect.center)


def icon_button(
    canvas: Canvas, name: str, rect: pygame.Rect, strokes: tuple[drawing.Stroke, ...], on_click: Action, tooltip: str
) -> None:
    hovered = canvas.add(Control(name, rect, on_click, tooltip=tooltip))
    canvas.panel(rect, theme.GROUND, theme.GOLD if hovered else theme.LINE, radius=rect.height * 2, alpha=225)
    canvas.blit(drawing.icon(strokes, rect.height // 2, theme.GOLD if hovered else theme.MUTED), center=rect.center)


def segmented(
    canvas: Canvas,
    name: str,
    rect: pygame.Rect,
    options: Mapping[str, str],
    chosen: str,
    on_choose: Callable[[str], object],
) -> None:
    """One choice out of a few. `options` maps keys to labels; each segment is the control "NAME:KEY"."""
    canvas.panel(rect, theme.GROUND, radius=RADIUS)
    inner = rect.inflate(-2 * canvas.px(3), -2 * canvas.px(3))
    widths = [canvas.text_width(label, SEGMENT_LABEL) for label in options.values()]
    if (max(widths) + canvas.px(20)) * len(widths) <= inner.width:
        widths = [max(widths)] * len(widths)  # equal segments look calmer, where there is room for them
    spare = (inner.width - sum(widths)) // len(widths)
    cell = pygame.Rect(inner.topleft, (0, inner.height))
    for (key, label), width in zip(options.items(), widths, strict=True):
        cell = pygame.Rect(cell.topright, (width + spare, inner.height))
        hovered = canvas.add(Control(f"{name}:{key}", cell, partial(on_choose, key)))
        color = theme.TEXT if hovered else theme.MUTED
        if key == chosen:
            top, bottom = mix(theme.INK, theme.BRASS, 0.33), mix(theme.INK, theme.BRASS, 0.14)
            canvas.panel(cell, bottom, theme.BRASS, top=top, radius=RADIUS - 2)
            color = theme.GOLD
        elif hovered:
            canvas.panel(cell, theme.RAISED, None, radius=RADIUS - 2)
        canvas.text(label, SEGMENT_LABEL.colored(color), cell.width, center=(cell.centerx, cell.centery + 1))
