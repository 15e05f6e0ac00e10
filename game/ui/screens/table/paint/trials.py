"""Gladiator: how far the active player has come with each trial."""

import pygame

from game.i18n import _
from game.ui import drawing, theme
from game.ui.card_words import name_of
from game.ui.screens.table.table import Table
from game.ui.trial_words import trial_label, trial_name, trial_progress, trial_rule
from game.ui.widgets import Canvas, Control
from game.variants.trials import Trial, progress

HEADING_HEIGHT = 34
ROWS = 6
PADDING = 6
LABEL = theme.BODY.sized(15)


def draw_trials(canvas: Canvas, table: Table, panel: pygame.Rect) -> None:
    px, view = canvas.px, table.view
    player = view.state.active_team
    counts = progress(view, player) if view.state.turn else dict.fromkeys(Trial, 0)
    canvas.panel(panel, theme.PANEL, theme.mix(theme.GROUND, theme.BRASS, 0.5))
    y, done = panel.top + px(HEADING_HEIGHT // 2 + 1), sum(count >= trial.goal for trial, count in counts.items())
    earned = _("Earning {count}").format(count=done)
    style = theme.BADGE.colored(theme.PLAYABLE if done else theme.MUTED)
    tally = canvas.text(earned, style, midright=(panel.right - px(12), y))
    canvas.hint(tally, _("If the turn ends now, each trial with a tick earns one scheme."))
    heading = _("{player}’s trials").format(player=name_of(view, player))
    style = theme.HEADING.sized(19).colored(table.colors[player])
    canvas.text(heading, style, tally.left - panel.left - px(16), midleft=(panel.left + px(12), y))
    width, height = (panel.width - px(PADDING)) // 2, (panel.height - px(HEADING_HEIGHT + 2)) // ROWS
    for place, (trial, count) in enumerate(counts.items()):
        column, row = divmod(place, ROWS)
        corner = panel.left + px(PADDING) + column * width, panel.top + px(HEADING_HEIGHT) + row * height
        _draw_trial(canvas, pygame.Rect(corner, (width - px(PADDING), height - px(3))), trial, count)


def _draw_trial(canvas: Canvas, cell: pygame.Rect, trial: Trial, count: int) -> None:
    px, done = canvas.px, count >= trial.goal
    words = _("{trial}: {progress}. {rule}")
    tip = words.format(trial=trial_name(trial), progress=trial_progress(trial, count), rule=trial_rule(trial))
    hovered = canvas.add(Control(f"trial:{trial.value}", cell, tooltip=tip))
    fill = theme.mix(theme.PANEL, theme.PLAYABLE, 0.22) if done else theme.RAISED
    canvas.panel(cell, fill, theme.BRASS if hovered else None, radius=6)
    if count and not done:
        bar = cell.move_to(width=cell.width * count // trial.goal)
        canvas.panel(bar, theme.mix(theme.RAISED, theme.BRASS, 0.4), None, radius=6)
    right, style = (cell.right - px(6), cell.centery + 1), LABEL.colored(theme.TEXT if count else theme.MUTED)
    canvas.text(trial_label(trial), style, midleft=(cell.left + px(6), cell.centery + 1))
    if done:
        canvas.icon(drawing.CHECK, 17, theme.PLAYABLE, midright=right)
    elif trial.goal > 1:
        canvas.text(_("{count} of {goal}").format(count=count, goal=trial.goal), style, midright=right)
