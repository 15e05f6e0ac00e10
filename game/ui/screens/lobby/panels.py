"""The house rules, and the button that starts the game."""

from collections.abc import Callable
from functools import partial

import pygame

from game.i18n import _
from game.session.setup import HouseRule, default_vanguard
from game.ui import drawing, theme
from game.ui.screens.lobby.choices import Choices, VanguardMode
from game.ui.screens.lobby.words import summary, warning
from game.ui.widgets import Action, Canvas, Control, button, segmented
from game.ui.widgets.page import wrap_anywhere

PADDING = 18
SHEEN = theme.mix(theme.PANEL, theme.RAISED, 0.6)
MODES_ROW = 51
SWITCH_SIZE = (44, 24)
MODES_WIDTH = 376
START_HEIGHT = 72


def draw_house_rules(canvas: Canvas, rect: pygame.Rect, choices: Choices) -> None:
    """Only those that suit the variant."""
    px = canvas.px
    canvas.panel(rect, top=SHEEN)
    labels = {
        HouseRule.EXTRA_LIFE: _("+10 archenemy life per hero beyond three"),
        HouseRule.NO_BLOCKS_FOR_TEAMMATES: _("2010 blocking: no blocking for a teammate"),
        HouseRule.COMMON_SCHEMES: _("One common scheme deck for everybody"),
    }
    rules = [rule for rule in labels if rule.suits(choices.setup.variant)]
    inner = rect.inflate(-2 * px(PADDING), -px(12))
    row = inner.move_to(height=min((inner.height - px(MODES_ROW)) // (len(rules) + 1), inner.height // 2))
    label = _("Custom starting life for any seat")
    _draw_switch(canvas, "rule:life", row, label, choices.has_custom_life, choices.set_custom_life)
    for rule in rules:
        row = row.move(0, row.height)
        _draw_switch(canvas, f"rule:{rule}", row, labels[rule], choices.has_rule(rule), partial(choices.set_rule, rule))
    _draw_vanguard_modes(canvas, pygame.Rect(row.bottomleft, (row.width, inner.bottom + px(4) - row.bottom)), choices)


def _draw_switch(
    canvas: Canvas, name: str, row: pygame.Rect, label: str, on: bool, switch: Callable[[bool], None]
) -> None:
    px = canvas.px
    hovered = canvas.add(Control(name, row, partial(switch, not on)))
    track = pygame.Rect((0, 0), px.size(*SWITCH_SIZE))
    track.midright = row.midright
    fill = theme.mix(theme.INK, theme.BRASS, 0.4) if on else theme.GROUND
    canvas.panel(track, fill, theme.BRASS if on or hovered else theme.LINE, radius=SWITCH_SIZE[1])
    knob = pygame.Rect(0, 0, px(16), px(16))
    knob.center = track.right - track.height // 2 if on else track.left + track.height // 2, track.centery
    canvas.panel(knob, theme.GOLD if on else theme.MUTED, None, radius=16)
    style = theme.NOTE.sized(14).colored(theme.GOLD if on else theme.MUTED)
    state = canvas.text(_("On") if on else _("Off"), style, midright=(track.left - px(10), track.centery))
    canvas.text(label, theme.BODY.sized(16), state.left - row.left - px(8), midleft=row.midleft)
    canvas.rule(row.left, row.right, row.bottom)


def _draw_vanguard_modes(canvas: Canvas, row: pygame.Rect, choices: Choices) -> None:
    modes: dict[str, str] = {
        VanguardMode.NONE: _("None"),
        VanguardMode.CHOSEN: _("Chosen"),
        VanguardMode.RANDOM: _("Random"),
        VanguardMode.PASSED: _("Passed left"),
    }
    if default_vanguard(choices.setup.variant):
        del modes[VanguardMode.NONE]
    if choices.setup.is_solo:
        del modes[VanguardMode.PASSED]
    place = pygame.Rect(0, 0, canvas.px(MODES_WIDTH), canvas.px(38))
    place.midright = row.midright
    canvas.text(_("Vanguards"), theme.BODY.sized(16), place.left - row.left, midleft=row.midleft)
    chosen = choices.vanguard_mode
    segmented(canvas, "vanguards", place, modes, chosen, lambda key: choices.set_vanguard_mode(VanguardMode(key)))


def draw_start(canvas: Canvas, rect: pygame.Rect, choices: Choices, start: Action, *, decks_are_read: bool) -> None:
    """A problem can take more lines than a summary, so the words begin in the band of the labels beside them."""
    px, problem, caution = canvas.px, choices.problem, warning(choices.setup) if decks_are_read else None
    if problem:
        icon, color, verdict, top = drawing.CROSS, theme.ATTACK, _("Not ready"), rect.top - px(22)
    elif caution:
        icon, color, verdict, top = drawing.WARNING, theme.MAIN_BUTTON, _("Ready, with a warning"), rect.top - px(22)
    else:
        icon, color, verdict, top = drawing.CHECK, theme.PLAYABLE, _("Ready to play"), rect.top + px(10)
    mark = canvas.icon(icon, 18, color, midleft=(rect.left, top))
    canvas.text(verdict, theme.STRONG.sized(19).colored(color), midleft=(mark.right + px(8), top))
    place = pygame.Rect(rect.left, rect.bottom - px(START_HEIGHT), rect.width, px(START_HEIGHT))
    room = pygame.Rect(rect.left, top + px(20), rect.width, place.top - top - px(20))
    _draw_fitted(canvas, room, problem or caution or summary(choices.setup))
    button(canvas, "start", place, _("Start game"), None if problem else start, main=True, key=pygame.KSCAN_RETURN)


def _draw_fitted(canvas: Canvas, room: pygame.Rect, words: str) -> None:
    """Cards' names can make it any length, so what does not fit is left to a tooltip."""
    shown = words
    while (paragraph := wrap_anywhere(canvas, shown, theme.NOTE, room.width)).height > room.height and " " in shown:
        shown = shown.rpartition(" ")[0] + "…"
    canvas.paragraph(paragraph, room.topleft)
    if shown != words:
        canvas.hint(room, words)
