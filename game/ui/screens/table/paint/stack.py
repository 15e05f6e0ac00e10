"""The stack, its top first."""

import pygame

from game.engine.state import Id
from game.i18n import _
from game.ui import theme
from game.ui.screens.table.layout import HEADING_HEIGHT
from game.ui.screens.table.packing import card_size
from game.ui.screens.table.paint import assisted, cards
from game.ui.screens.table.stack_rows import DETAIL, GAP, INDENT, PADDING, RowText, row_text
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas, Control, ScrollArea

THUMBNAIL_WIDTH = 44


class StackPanel:
    def __init__(self) -> None:
        self._rows = ScrollArea("stack")

    def draw(self, canvas: Canvas, table: Table) -> None:
        px, view, stack = canvas.px, table.view, table.view.stack
        area = draw_heading(canvas, table.layout.side.stack, _("STACK"), str(len(stack) or _("Empty")))
        rows = [
            (thing, row_text(view, thing, area.width, px, table.colors[view.controller(thing)]))
            for thing in reversed(stack)
        ]
        with self._rows.view(canvas, area, sum(words.height for _thing, words in rows)) as content:
            top = content.top
            for thing, words in rows:
                row = pygame.Rect(content.left, top, content.width, words.height - px(GAP))
                top += words.height
                if row.colliderect(area):
                    _draw_row(canvas, table, thing, row, words)


def draw_heading(canvas: Canvas, section: pygame.Rect, title: str, note: str = "") -> pygame.Rect:
    """Returns the room below it."""
    height = canvas.px(HEADING_HEIGHT)
    canvas.rule(section.left, section.right, section.top)
    canvas.text(title, theme.LABEL, midleft=(section.left, section.top + height // 2 + 1))
    canvas.text(note, DETAIL, midright=(section.right, section.top + height // 2 + 1))
    return pygame.Rect(section.left, section.top + height, section.width, section.height - height)


def _draw_row(canvas: Canvas, table: Table, thing: Id, row: pygame.Rect, words: RowText) -> None:
    px, view = canvas.px, table.view
    cards.add_control(canvas, table, (thing,), row)
    color, lit = table.colors[view.controller(thing)], cards.highlight(table, thing)
    canvas.panel(row, theme.mix(theme.PANEL, color, 0.08), theme.mix(theme.PANEL, color, 0.5), radius=9)
    if lit:
        canvas.outline(row, lit, 3, 9)
    image = canvas.sprites.card(cards.face_now(view, thing), card_size(px(THUMBNAIL_WIDTH)), compact=True)
    assisted.draw_badge(canvas, table, thing, canvas.blit(image, topleft=(row.left + px(6), row.top + px(PADDING))))
    top = row.top + px(PADDING)
    for paragraph in (words.name, words.body, words.whose):
        canvas.paragraph(paragraph, (row.left + px(INDENT), top))
        top += paragraph.height
    if _can_yield_to(table, thing):
        _draw_yield(canvas, table, thing, row)
    if badge := table.reply.badge(thing):
        canvas.pill(badge, theme.GOLD, solid=True, bottomright=row.bottomright)


def _can_yield_to(table: Table, thing: Id) -> bool:
    view, team = table.view, table.flow.team
    is_opposing = team is not None and view.team_of(view.controller(thing)) != team
    return is_opposing and view.object(thing).ability is not None and table.reply.mark(thing) is None


def _draw_yield(canvas: Canvas, table: Table, thing: Id, row: pygame.Rect) -> None:
    yields, margin = table.flow.passing.yields_to(table.view, thing), canvas.px(4)
    label = _("Yielding") if yields else _("Yield")
    pill = canvas.pill(label, theme.DECISION, solid=yields, bottomright=row.move(-margin, -margin // 2).bottomright)
    tip = _("Click to be asked about this ability again.") if yields else _("Always let this ability resolve.")
    canvas.add(Control(f"yield:{thing}", pill, table.doing(table.flow.toggle_yield, thing), tooltip=tip))
