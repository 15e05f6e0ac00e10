"""Cards laid out over the table, for a decision or from a zone, and menus of choices."""

import math
from collections.abc import Sequence

import pygame

from game.abilities.definitions import Card
from game.abilities.terms import Zone
from game.engine.state import Id, is_player
from game.i18n import _
from game.ui import text, theme
from game.ui.card_words import name_of
from game.ui.faces import face_of
from game.ui.screens.table.markers import exile_note
from game.ui.screens.table.packing import card_size
from game.ui.screens.table.paint import assisted, cards
from game.ui.screens.table.replies.reply import Button, Menu
from game.ui.screens.table.stack_rows import what_it_does
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas, Control, ScrollArea, button

CARD_WIDTH = 164
GAP = 22
HEAD_HEIGHT = 64
NARROWEST_TRAY = 660
STEPPERS_HEIGHT = 52
CAPTION_HEIGHT = 130
MENU_WIDTH = 440
MENU_PADDING = 12
PEEK_WIDTH = 140
LEAVE_WIDTH = 150


class Trays:
    def __init__(self) -> None:
        self._scroll, self._menu_scroll = ScrollArea("tray"), ScrollArea("choices")
        self._items: Sequence[Id | Card] = ()
        self._menu: Menu | None = None

    def draw(self, canvas: Canvas, table: Table) -> None:
        reply, px = table.reply, canvas.px
        if table.browsing:
            canvas.add(Control("tray.outside", table.layout.boards, table.stop_browsing))
            canvas.shortcut(pygame.KSCAN_ESCAPE, table.stop_browsing)
            self._draw_tray(canvas, table, *table.browsing, Button("close", _("Close"), table.stop_browsing))
        elif table.peeking:
            place = pygame.Rect(table.layout.prompt.left, table.layout.prompt.top - px(54), px(220), px(44))
            place.right = min(place.right, table.layout.boards.right)
            button(canvas, "tray.peek", place, _("Back to the choice"), table.toggle_peeking)
        elif reply.tray:
            peek = Button("peek", _("See the table"), table.toggle_peeking)
            self._draw_tray(canvas, table, reply.prompt().title, reply.tray, peek)
        if reply.menu and not (table.peeking and reply.menu.thing is None):
            self._draw_menu(canvas, table, reply.menu)

    def _draw_tray(self, canvas: Canvas, table: Table, title: str, items: Sequence[Id | Card], leave: Button) -> None:
        px, gap = canvas.px, canvas.px(GAP)
        if items != self._items:
            self._items, self._scroll.offset = items, 0
        room = table.layout.boards.inflate(-2 * gap, -gap)
        if table.reply.menu and table.reply.menu.thing is None:
            room.width -= px(MENU_WIDTH)
        size = card_size(px(CARD_WIDTH))
        cell = size[0] + gap, size[1] + gap + px(max((_foot_height(table, item) for item in items), default=0))
        columns = max(1, min(len(items), (room.width - 2 * gap) // cell[0]))
        height = max(1, math.ceil(len(items) / columns)) * cell[1] + gap
        head = canvas.text_width(title, theme.HEADING) + px(LEAVE_WIDTH) + gap
        width = max(px(NARROWEST_TRAY), max(head, columns * cell[0]) + 2 * gap)
        box = pygame.Rect(0, 0, width, px(HEAD_HEIGHT) + height + px(4))
        box.height = min(box.height, room.height)
        box.center = room.center
        canvas.surface.fill((110, 110, 120), table.layout.boards.inflate(px(24), px(14)), pygame.BLEND_RGB_MULT)
        canvas.add(Control("tray.box", box))
        canvas.panel(box, theme.PANEL, theme.BRASS, top=theme.RAISED, radius=16)
        place = pygame.Rect(box.right - gap - px(LEAVE_WIDTH), box.top + px(14), px(LEAVE_WIDTH), px(40))
        button(canvas, f"tray.{leave.name}", place, leave.label, leave.action)
        canvas.text(title, theme.HEADING, place.left - box.left - gap, midleft=(box.left + gap, place.centery))
        area = pygame.Rect(box.left, box.top + px(HEAD_HEIGHT), box.width - px(6), box.height - px(HEAD_HEIGHT + 4))
        if not items:
            canvas.text(_("Nothing is here."), theme.NOTE, center=area.center)
        with self._scroll.view(canvas, area, height) as content:
            left = box.centerx - (columns * cell[0] - gap) // 2
            for index, item in enumerate(items):
                row, column = divmod(index, columns)
                rect = pygame.Rect((left + column * cell[0], content.top + gap + row * cell[1]), size)
                if pygame.Rect(rect.topleft, cell).colliderect(area):
                    _draw_item(canvas, table, item, rect, index)

    def _draw_menu(self, canvas: Canvas, table: Table, menu: Menu) -> None:
        px, padding, layout = canvas.px, canvas.px(MENU_PADDING), table.layout
        if menu is not self._menu:
            self._menu, self._menu_scroll.offset = menu, 0
        width = px(MENU_WIDTH) - 5 * padding
        style, names = theme.BODY.sized(18), table.player_names
        labels = [canvas.wrap(text.with_mana(entry.label, style, names), width) for entry in menu.entries]
        refused = [canvas.wrap(_refused_runs(*each), width) for each in menu.refused]
        height = sum(label.height + 3 * padding for label in (*labels, *refused))
        box = pygame.Rect(0, 0, px(MENU_WIDTH), min(px(52) + height, layout.boards.height - padding))
        box.bottomright = layout.prompt.right, layout.prompt.top - padding
        if menu.thing is not None:
            canvas.modal("choices.outside", table.doing(table.close_menu))
            place = layout.places.get(menu.thing) or pygame.Rect(layout.boards.center, (0, 0))
            box.midleft = place.right + padding, place.centery
            if box.right > layout.boards.right:
                box.right = place.left - padding
            box.clamp_ip(canvas.rect.inflate(-padding, -padding))
        canvas.add(Control("choices.box", box, subject=None if menu.thing is None else (menu.thing,)))
        canvas.shadow(box, 28)
        canvas.panel(box, theme.PANEL, theme.BRASS, top=theme.RAISED)
        heading = theme.HEADING.sized(20).colored(theme.GOLD)
        can_peek = menu.thing is None and not table.reply.tray
        canvas.text(
            menu.heading,
            heading,
            width - px(PEEK_WIDTH - 24) * can_peek,
            midleft=(box.left + padding + px(4), box.top + px(26)),
        )
        if can_peek:
            place = pygame.Rect(box.right - padding - px(PEEK_WIDTH), box.top + px(8), px(PEEK_WIDTH), px(34))
            button(canvas, "choices.peek", place, _("See the table"), table.toggle_peeking)
        area = pygame.Rect(box.left + padding, box.top + px(50), box.width - 2 * padding, box.height - px(52))
        with self._menu_scroll.view(canvas, area, height) as content:
            top = content.top
            for (name, _label, action), label in zip(menu.entries, labels, strict=True):
                row = pygame.Rect(content.left, top, content.width, label.height + 2 * padding)
                top = row.bottom + padding
                if not row.colliderect(area):
                    continue
                subject = None if menu.thing is None else (menu.thing,)
                hovered = canvas.add(Control(f"choice:{name}", row, action and table.doing(action), subject=subject))
                canvas.panel(row, theme.LINE if hovered else theme.RAISED, theme.GOLD if hovered else theme.LINE)
                canvas.paragraph(label, (row.left + padding, row.top + padding))
            for number, label in enumerate(refused):
                row = pygame.Rect(content.left, top, content.width, label.height + 2 * padding)
                top = row.bottom + padding
                canvas.add(Control(f"refused:{number}", row, subject=(menu.thing,)))
                canvas.paragraph(label, (row.left + padding, row.top + padding))


def _refused_runs(label: str, reason: str) -> tuple[text.Run, ...]:
    why = text.Run("\n" + reason, theme.NOTE.sized(16).colored(theme.MANA["R"]))
    return *text.with_mana(label, theme.BODY.sized(18).colored(theme.MUTED)), why


def _foot_height(table: Table, item: Id | Card) -> int:
    if isinstance(item, Card):
        return 0
    return (
        CAPTION_HEIGHT if table.view.is_in(item, Zone.WAITING) else STEPPERS_HEIGHT * bool(table.reply.steppers(item))
    )


def _draw_item(canvas: Canvas, table: Table, item: Id | Card, rect: pygame.Rect, index: int) -> None:
    px, view = canvas.px, table.view
    if isinstance(item, Card):
        canvas.add(Control(f"past:{index}", rect, subject=item))
        canvas.surface.blit(canvas.sprites.card(face_of(item), rect.size, compact=False), rect)
        if item.assisted_lines:
            assisted.draw_plain_badge(canvas, rect)
        return
    cards.add_control(canvas, table, (item,), rect, "tray")
    lit = cards.highlight(table, item)
    if is_player(item):
        canvas.panel(rect, theme.GROUND, lit, top=theme.mix(theme.PANEL, table.colors[item], 0.2))
        orb = rect.centerx, rect.centery - px(20)
        canvas.life_orb(orb, view.state.players[item].life, table.colors[item], _("life"), 96)
        canvas.text(
            name_of(view, item), theme.HEADING.sized(22), rect.width, center=(rect.centerx, rect.bottom - px(50))
        )
    else:
        cards.draw_lit(canvas, canvas.sprites.card(cards.face_to_read(view, item), rect.size, compact=False), rect, lit)
        assisted.draw_badge(canvas, table, item, rect, "tray.assisted")
    if view.is_in(item, Zone.BATTLEFIELD):
        cards.draw_numbers(canvas, view, item, rect)
    if badge := table.reply.badge(item) or exile_note(view, item):
        canvas.pill(badge, theme.GOLD, solid=True, center=(rect.centerx, rect.top - px(6)))
    foot = pygame.Rect(rect.left, rect.bottom + px(10), rect.width, px(CAPTION_HEIGHT))
    if view.is_in(item, Zone.WAITING):
        with canvas.clipped(foot):
            runs = text.with_mana(what_it_does(view, item), theme.BODY.sized(14))
            canvas.paragraph(canvas.wrap(runs, foot.width), foot.topleft)
    for place, (name, label, action) in enumerate(table.reply.steppers(item)):
        half = pygame.Rect(foot.left + place * (foot.width + px(8)) // 2, foot.top, (foot.width - px(8)) // 2, px(40))
        button(canvas, f"{name}:{item}", half, label, action and table.doing(action))
