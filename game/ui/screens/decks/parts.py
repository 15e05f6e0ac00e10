"""What the parts of the deck screen share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import pygame

from game.abilities.definitions import Card
from game.ui import text, theme
from game.ui.screens.table.paint import assisted
from game.ui.theme import Style
from game.ui.widgets import Action, Canvas, Control, ScrollArea, button
from game.ui.widgets.page import cut, shrunk_to_fit

UNKNOWN_COLOR = theme.mix(theme.ATTACK, theme.WHITE, 0.35)
NAME = Style(17, serif=True)
SYMBOL = 18
MARK = 20
MOST_SYMBOLS = 7
BUTTON_PADDING = 28

Item = TypeVar("Item")


class Offer(NamedTuple):
    name: str
    label: str
    action: Action | None


def draw_offers(canvas: Canvas, row: pygame.Rect, offers: Sequence[Offer]) -> None:
    """Buttons as wide as their labels, cut from the right of the row."""
    for name, label, action in reversed(offers):
        width = min(canvas.text_width(label, theme.STRONG) + canvas.px(BUTTON_PADDING), row.width // 2)
        button(canvas, name, cut(row, "right", width, canvas.px(8)), label, action)


def draw_line(canvas: Canvas, row: pygame.Rect, words: str, style: Style) -> None:
    """One that does not fit is whole in a tooltip."""
    canvas.text(words, style, row.width, midleft=row.midleft)
    if canvas.text_width(words, style) > row.width:
        canvas.hint(row, words)


def draw_card_name(canvas: Canvas, row: pygame.Rect, name: str, card: Card | None, *, lit: bool = False) -> None:
    """With its cost, and a mark if it is assisted."""
    px, row = canvas.px, row.copy()
    if card:
        symbols = [run.text for run in text.with_mana(card.cost, NAME) if run.mana]
        for symbol in reversed(symbols[:MOST_SYMBOLS]):
            canvas.blit(canvas.sprites.mana(symbol, px(SYMBOL)), center=cut(row, "right", px(SYMBOL + 1)).center)
    mark = px(MARK + 6) if card and card.assisted_lines else 0
    color = UNKNOWN_COLOR if card is None else theme.GOLD if lit else theme.TEXT
    room = row.width - px(4) - mark
    written = canvas.text(name, shrunk_to_fit(canvas, name, NAME.colored(color), room), room, midleft=row.midleft)
    if mark:
        assisted.draw_mark(canvas, (written.right + mark - px(MARK / 2), row.centery), MARK)


def add_row(canvas: Canvas, control: Control, *, chosen: bool = False) -> bool:
    """A row that lights under the pointer. Returns whether it is lit."""
    hovered = canvas.add(control)
    if chosen:
        canvas.panel(control.rect, theme.mix(theme.INK, theme.BRASS, 0.2), theme.BRASS, radius=7)
    elif hovered:
        canvas.panel(control.rect, theme.LINE, None, radius=7)
    return hovered or chosen


def rows_in_view(
    canvas: Canvas, scroll: ScrollArea, area: pygame.Rect, items: Sequence[Item], height: int
) -> Iterator[tuple[pygame.Rect, Item]]:
    step = canvas.px(height)
    with scroll.view(canvas, area, len(items) * step) as content:
        first = scroll.offset // step
        for index, item in enumerate(items[first : first + area.height // step + 2], first):
            yield pygame.Rect(content.left, content.top + index * step, content.width, step), item
