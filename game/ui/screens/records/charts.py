"""A deck's wins by turn, and its win rate over time."""

from collections import Counter
from functools import lru_cache
from math import ceil

import pygame
from PIL import Image, ImageDraw

from game.i18n import _, ngettext
from game.session.standings import Standing
from game.ui import drawing, theme
from game.ui.screens.records import words
from game.ui.theme import Point, Size
from game.ui.widgets import Canvas
from game.ui.widgets.page import cut

AXIS = theme.NOTE.sized(15)
AXIS_HEIGHT = 26
AXIS_WIDTH = 52
FEWEST_BARS = 8
MOST_BARS = 14
MOST_GAMES = 40
SMOOTHING = 3


def draw_wins_by_turn(canvas: Canvas, rect: pygame.Rect, standing: Standing) -> None:
    """Where the wins are spread too widely, the last bar holds all the later ones."""
    px, turns = canvas.px, standing.winning_turns
    if not turns:
        canvas.text(_("This deck's first win will show here."), theme.NOTE.sized(18), rect.width, center=rect.center)
        return
    first = min(min(turns), max(1, min(turns) - max(1, (FEWEST_BARS - 1 - max(turns) + min(turns)) // 2)))
    last = min(max(max(turns), first + FEWEST_BARS - 1), first + MOST_BARS - 1)
    wins = Counter(min(turn, last) for turn in turns)
    plot = rect.copy()
    axis = cut(plot, "bottom", px(AXIS_HEIGHT))
    width, tallest = plot.width // (last - first + 1), plot.height - px(AXIS_HEIGHT)
    for turn in range(first, last + 1):
        column = cut(plot, "left", width)
        label = f"{turn}+" if turn == last < max(turns) else str(turn)
        canvas.text(label, AXIS, midbottom=(column.centerx, axis.bottom))
        if count := wins[turn]:
            height = max(px(4), tallest * count // max(wins.values()))
            bar = pygame.Rect(0, 0, width * 2 // 3, height).move_to(midbottom=column.midbottom)
            canvas.panel(bar, theme.mix(theme.BRASS, theme.PANEL, 0.35), None, top=theme.GOLD, radius=4)
            canvas.text(str(count), theme.STRONG, midbottom=(bar.centerx, bar.top - px(3)))
            hint = ngettext("{count} win on turn {turn}", "{count} wins on turn {turn}", count)
            canvas.hint(bar, hint.format(count=count, turn=label))
    canvas.rule(rect.left, rect.right, axis.top)


def draw_rate_over_time(canvas: Canvas, rect: pygame.Rect, standing: Standing) -> None:
    """A dot for each of the latest games, in the colour of its ending, at the win rate so far."""
    px, plot = canvas.px, rect.copy()
    results, rates = standing.results[-MOST_GAMES:], standing.rates_so_far[-MOST_GAMES:]
    scale = cut(plot, "left", px(AXIS_WIDTH))
    axis = cut(plot, "bottom", px(AXIS_HEIGHT))
    cut(plot, "top", px(10))
    for share in (0, 0.5, 1):
        y = round(plot.bottom - share * plot.height)
        canvas.rule(plot.left, plot.right, y)
        canvas.text(f"{share:.0%}", AXIS, midright=(scale.right - px(10), y))
    step = plot.width / len(results)
    points = tuple((round((place + 0.5) * step), round((1 - rate) * plot.height)) for place, rate in enumerate(rates))
    canvas.blit(_curve(plot.size, points, px(2.5)), topleft=plot.topleft)
    numbered_every = ceil(len(results) / 10)
    for number, (result, (x, y)) in enumerate(zip(results, points, strict=True), standing.games - len(results) + 1):
        dot = pygame.Rect((0, 0), px.size(13, 13)).move_to(center=(plot.left + x, plot.top + y))
        canvas.panel(dot, words.COLORS[result.ending], theme.PANEL, radius=13)
        hint = "\n".join((words.verdict(result), words.opposition(result), words.day(result)))
        canvas.hint(dot.inflate(px(4), px(20)), hint)
        if number % numbered_every == 0:
            canvas.text(str(number), AXIS, midbottom=(dot.centerx, axis.bottom + px(2)))


@lru_cache(maxsize=2)
def _curve(size: Size, points: tuple[Point, ...], width: int) -> pygame.Surface:
    """A line with a wash of its colour below."""
    large = size[0] * SMOOTHING, size[1] * SMOOTHING
    line = [(x * SMOOTHING, y * SMOOTHING) for x, y in points]
    mask = Image.new("L", large)
    pen = ImageDraw.Draw(mask)
    pen.polygon([(line[0][0], large[1]), *line, (line[-1][0], large[1])], fill=30)
    pen.line(line, fill=255, width=width * SMOOTHING, joint="curve")
    image = Image.new("RGBA", size, theme.GOLD)
    image.putalpha(mask.reduce(SMOOTHING))
    return drawing.to_surface(image)
