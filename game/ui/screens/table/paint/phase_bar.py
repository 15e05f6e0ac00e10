"""The turn, its steps with their stops, and the table's buttons."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.abilities.terms import Happening, Step
from game.engine.game import Game
from game.i18n import _, ngettext
from game.ui import drawing, glossary, theme
from game.ui.card_words import name_of
from game.ui.screens.table.replies.words import turn_name
from game.ui.screens.table.table import Table
from game.ui.theme import Color, Size, mix
from game.ui.widgets import Action, Canvas, Control, button
from game.ui.widgets.page import cut

STEP_WIDTH = 126
TITLE_ROOM = 330
DOT_ROOM = 26
STEP_LABEL = theme.STRONG.sized(16)
SWITCH_LABEL = theme.BODY.sized(16)
# Steps without a place of their own on the bar.
SHOWN_AS = {
    Step.UNTAP: Step.UPKEEP,
    Step.FIRST_STRIKE: Step.DAMAGE,
    Step.END_OF_COMBAT: Step.DAMAGE,
    Step.CLEANUP: Step.END,
}


class Links(NamedTuple):
    """What the buttons at the right open."""

    menu: Action
    settings: Action
    rules: Action


def draw_bar(canvas: Canvas, table: Table, links: Links) -> None:
    px, bar, view, flow = canvas.px, table.layout.bar, table.view, table.flow
    canvas.blit(canvas.sprites.star(px(34)), center=(px(30), bar.centery))
    turn = _("Turn {number}").format(number=view.variant.turn_number(view)) if view.state.turn else _("Opening hands")
    title = canvas.text(turn, theme.HEADING.sized(21), midleft=(px(54), bar.centery))
    if view.state.turn:
        style, width = theme.STRONG.sized(16).colored(theme.GOLD), px(TITLE_ROOM - 14) - title.right
        canvas.text(turn_name(view), style, width, midleft=(title.right + px(10), bar.centery + 1))

    room = pygame.Rect(px(TITLE_ROOM), px(8), bar.width - px(TITLE_ROOM + 10), bar.height - px(16))
    for name, label, action, tip in (
        ("menu", _("Menu"), links.menu, ""),
        ("settings", _("Settings"), links.settings, ""),
        ("rules", _("Rules"), links.rules, _("How to play. F1 lists the keys.")),
        ("undo", _("Undo"), table.doing(table.undo) if flow.session.can_undo else None, _("Take back a move (Ctrl+Z)")),
    ):
        place = cut(room, "right", canvas.text_width(label, theme.STRONG) + px(28), px(6))
        button(canvas, name, place, label, action, tooltip=tip)
    switch = cut(room, "right", canvas.text_width(_("Full control"), SWITCH_LABEL) + px(38), px(18))
    if flow.humans:
        _draw_full_control(canvas, table, switch)
    _draw_steps(canvas, table, room)


def _draw_steps(canvas: Canvas, table: Table, room: pygame.Rect) -> None:
    px, passing, labels = canvas.px, table.flow.passing, glossary.stop_names()
    widths = _step_widths(canvas, list(labels.values()), room.width)
    now = SHOWN_AS.get(table.view.state.step, table.view.state.step)
    past, extras = now in labels, _extras(table.view)
    for place, (step, label) in enumerate(labels.items()):
        rect = pygame.Rect(room.left + sum(widths[:place]), room.top, widths[place], px(33))
        stops = step in passing.stops
        tip = _("Click to stop here no more.") if stops else _("Click to stop here whenever you could do something.")
        hovered = canvas.add(Control(f"stop:{step}", rect, table.doing(table.toggle_stop, step), tooltip=tip))
        past = past and step is not now
        if step is now:
            canvas.glow(rect, theme.MAIN_BUTTON, 14, 0.4)
            fill, ink = theme.MAIN_BUTTON, theme.INK
        else:
            fill = theme.LINE if hovered else mix(theme.PANEL, theme.RAISED, 0.7 if past else 1.5)
            ink = theme.MUTED if past else theme.TEXT
        canvas.blit(_chevron((rect.width + px(6), rect.height), fill), topleft=rect.topleft)
        dot = rect.left + min(widths) // 5, rect.centery
        if stops:
            canvas.blit(diamond(px(13), theme.INK if step is now else theme.DECISION), center=dot)
        else:
            canvas.blit(drawing.outline((px(9), px(9)), px(9), mix(fill, ink, 0.6)), center=dot)
        center = rect.centerx + px(DOT_ROOM // 2), rect.centery + 1
        canvas.text(label, STEP_LABEL.colored(ink), rect.width - px(DOT_ROOM), center=center)
        if step in extras:
            canvas.pill(extras[step], theme.GOLD, midtop=(rect.centerx, rect.bottom - px(3)))


def _step_widths(canvas: Canvas, labels: list[str], room: int) -> list[int]:
    """Equal, unless some label needs more."""
    equal = min(canvas.px(STEP_WIDTH), room // len(labels))
    needed = [canvas.text_width(label, STEP_LABEL) + canvas.px(DOT_ROOM + 8) for label in labels]
    spare = equal - sum(needed) // len(labels)
    return [equal] * len(labels) if max(needed) <= equal else [width + spare for width in needed]


def _extras(view: Game) -> dict[Step, str]:
    """Notes on extra combats and turns, by the step under which they hang."""
    state, notes = view.state, {}
    begun = Counter(
        each.player for each in state.history if each.kind is Happening.BEGIN_STEP and each.detail == Step.COMBAT
    )
    fought = max(begun.values(), default=0)
    if (total := fought + state.steps_left.count(Step.COMBAT)) > 1:
        notes[Step.COMBAT] = _("Combat {number} of {total}").format(number=max(1, fought), total=total)
    if count := len(state.extra_turns):
        words = ngettext("+{count} turn: {player}", "+{count} turns, first {player}", count)
        notes[Step.END] = words.format(count=count, player=name_of(view, state.extra_turns[-1].context.controller))
    return notes


def _draw_full_control(canvas: Canvas, table: Table, rect: pygame.Rect) -> None:
    px, passing = canvas.px, table.flow.passing
    toggle = table.doing(setattr, passing, "full_control", not passing.full_control)
    tip = _("Be asked at every chance to act, even in answer to your own spells.")
    hovered = canvas.add(Control("full_control", rect, toggle, tooltip=tip))
    box = pygame.Rect(rect.left + px(2), rect.centery - px(10), px(20), px(20))
    canvas.panel(box, theme.DECISION if passing.full_control else theme.GROUND, theme.MUTED, radius=5)
    if passing.full_control:
        canvas.icon(drawing.CHECK, 14, theme.INK, center=box.center)
    style = SWITCH_LABEL.colored(theme.TEXT if hovered or passing.full_control else theme.MUTED)
    canvas.text(_("Full control"), style, midleft=(box.right + px(8), rect.centery + 1))


def _polygon(size: Size, corners: list[tuple[float, float]], color: Color) -> pygame.Surface:
    """The corners are shares of the size."""
    large = pygame.Surface((size[0] * drawing.OVERSAMPLING, size[1] * drawing.OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*color, 0))
    pygame.draw.polygon(large, color, [(x * large.width, y * large.height) for x, y in corners])
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=16)
def _chevron(size: Size, color: Color) -> pygame.Surface:
    return _polygon(size, [(0, 0), (0.92, 0), (1, 0.5), (0.92, 1), (0, 1), (0.08, 0.5)], color)


@lru_cache(maxsize=32)
def diamond(side: int, color: Color) -> pygame.Surface:
    return _polygon((side, side), [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)], color)
