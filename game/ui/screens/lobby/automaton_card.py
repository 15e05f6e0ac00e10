"""Solo's automaton: its difficulty, and what that sets."""

import pygame

from game.i18n import _, player_name
from game.session.solo import AUTOMATON_DECK, STRENGTHS, Difficulty
from game.ui import theme
from game.ui.screens.lobby import seat_start
from game.ui.screens.lobby.choices import Choices
from game.ui.screens.lobby.seat_card import FORM_HEIGHT, ROW_HEIGHT, draw_portrait
from game.ui.widgets import Canvas, segmented
from game.variants.solo import AUTOMATON

FILL = theme.mix(theme.GROUND, theme.ARCHENEMY_LIGHT, 0.16)


class AutomatonCard:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._start = seat_start.SeatStart(AUTOMATON, choices, lambda _index: None)

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, setup = canvas.px, self._choices.setup
        life = pygame.Rect(0, 0, rect.width - px(32), px(seat_start.ROW_HEIGHT))
        life.midbottom = rect.centerx, rect.bottom - px(12) - life.height
        row = pygame.Rect(life.left, life.top - px(FORM_HEIGHT), life.width, px(ROW_HEIGHT))
        canvas.panel(rect, FILL, None)
        draw_portrait(canvas, rect.move_to(height=row.top - rect.top), AUTOMATON_DECK, FILL)
        canvas.outline(rect, theme.BRASS, 1)
        name = theme.HEADING.sized(25).colored(theme.GOLD)
        canvas.text(player_name(AUTOMATON_DECK.player_name), name, midleft=(row.left, row.top - px(56)))
        canvas.text(_("Difficulty"), theme.BODY.sized(15), midleft=(row.left, row.top - px(22)))
        levels = {level.value: level.label for level in Difficulty}
        segmented(canvas, "difficulty", row, levels, setup.difficulty, self._choices.set_difficulty)
        canvas.wrapped(_blurb(setup.difficulty), theme.NOTE, (row.left, row.bottom + px(20)), row.width)
        self._start.draw_life(canvas, life, str(setup.base_life(AUTOMATON)))
        grace = str(STRENGTHS[setup.difficulty].grace) if setup.scheme_seats else "–"
        seat_start.draw_number(canvas, life.move(0, life.height), (_("Turns of grace"), _("Grace")), grace)


def _blurb(difficulty: Difficulty) -> str:
    return {
        Difficulty.GOLDFISH: _("It does nothing at all. See how fast your deck can win."),
        Difficulty.EASY: _("A long head start, and schemes that mostly slow you down."),
        Difficulty.NORMAL: _("A short head start, then monsters, fire and discards."),
        Difficulty.HARD: _("Hardly a head start, then armies, theft and ruin."),
    }[difficulty]
