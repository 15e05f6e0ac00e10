"""The stack, its top first."""

import pygame

from game.engine.game import Game
from game.engine.state import Id
from game.i18n import _
from game.ui import text, theme
from game.ui.screens.table.layout import HEADING_HEIGHT, STACK_ROW_HEIGHT
from game.ui.screens.table.packing import card_size
from game.ui.screens.table.paint import cards
from game.ui.screens.table.piles import targets_of
from game.ui.screens.table.replies.words import instruction
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas, Control, ScrollArea
from game.ui.widgets.page import shrunk_to_fit

THUMBNAIL_WIDTH = 44
DETAIL = theme.NOTE.sized(15)


class StackPanel:
    def __init__(self) -> None:
        self._rows = ScrollArea("stack")

    def draw(self, canvas: Canvas, table: Table) -> None:
        px, stack = canvas.px, table.view.stack
        area = draw_heading(canvas, table.layout.side.stack, _("STACK"), str(len(stack) or _("Empty")))
        height = px(STACK_ROW_HEIGHT)
        with self._rows.view(canvas, area, height * len(stack)) as content:
            for place, thing in enumerate(reversed(stack)):
                row = pygame.Rect(content.left, content.top + place * height, content.width, height - px(5))
                if row.colliderect(area):
                    _draw_row(canvas, table, thing, row)


def draw_heading(canvas: Canvas, section: pygame.Rect, title: str, note: str = "") -> pygame.Rect:
    """Returns the room below it."""
    height = canvas.px(HEADING_HEIGHT)
    canvas.rule(section.left, section.right, section.top)
    canvas.text(title, theme.LABEL, midleft=(section.left, section.top + height // 2 + 1))
    canvas.text(note, DETAIL, midright=(section.right, section.top + height // 2 + 1))
    return pygame.Rect(section.left, section.top + height, section.width, section.height - height)


def what_it_does(view: Game, thing: Id) -> str:
    found = view.object(thing)
    if found.ability is None:
        return view.traits(thing).type_line
    return instruction(found.ability.effect, found.card)


def _draw_row(canvas: Canvas, table: Table, thing: Id, row: pygame.Rect) -> None:
    px, view = canvas.px, table.view
    doing = text.MANA_SYMBOL.sub(r"\1", what_it_does(view, thing))
    name, targets = cards.face_now(view, thing).name, ", ".join(map(view.name, targets_of(view, thing)))
    aim = targets and _("Targets {names}").format(names=targets)
    cards.add_control(canvas, table, (thing,), row, tooltip=f"{doing}\n{aim}".strip())
    color, lit = table.colors[view.controller(thing)], cards.highlight(table, thing)
    canvas.panel(row, theme.mix(theme.PANEL, color, 0.08), theme.mix(theme.PANEL, color, 0.5), radius=9)
    if lit:
        canvas.outline(row, lit, 3, 9)
    image = canvas.sprites.card(cards.face_now(view, thing), card_size(px(THUMBNAIL_WIDTH)), compact=True)
    left = canvas.blit(image, midleft=(row.left + px(6), row.centery)).right + px(9)
    room = row.right - left - px(6)
    canvas.text(name, shrunk_to_fit(canvas, name, theme.STRONG, room), room, midleft=(left, row.top + px(15)))
    # The last line shares its room with the yield switch, so targets come before it.
    whose = view.name(view.controller(thing)), DETAIL.colored(color)
    middle, last = ((aim, DETAIL.colored(theme.GOLD)), (doing, DETAIL)) if aim else ((doing, DETAIL), whose)
    canvas.text(*middle, room, midleft=(left, row.top + px(36)))
    if _can_yield_to(table, thing):
        room = _draw_yield(canvas, table, thing, row).left - left - px(4)
    canvas.text(*last, room, midleft=(left, row.top + px(56)))
    if badge := table.reply.badge(thing):
        canvas.pill(badge, theme.GOLD, solid=True, bottomright=row.bottomright)


def _can_yield_to(table: Table, thing: Id) -> bool:
    view, team = table.view, table.flow.team
    is_opposing = team is not None and view.team_of(view.controller(thing)) != team
    return is_opposing and view.object(thing).ability is not None and table.reply.mark(thing) is None


def _draw_yield(canvas: Canvas, table: Table, thing: Id, row: pygame.Rect) -> pygame.Rect:
    yields, margin = table.flow.passing.yields_to(table.view, thing), canvas.px(4)
    label = _("Yielding") if yields else _("Yield")
    pill = canvas.pill(label, theme.DECISION, solid=yields, bottomright=row.move(-margin, -margin // 2).bottomright)
    tip = _("Click to be asked about this ability again.") if yields else _("Always let this ability resolve.")
    canvas.add(Control(f"yield:{thing}", pill, table.doing(table.flow.toggle_yield, thing), tooltip=tip))
    return pill
