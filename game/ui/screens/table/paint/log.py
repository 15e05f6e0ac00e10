"""The log, and under it the state of the card images."""

from typing import NamedTuple

import pygame

from game.i18n import _
from game.ui import text, theme
from game.ui.log_lines import LogLine, Mention, log_lines
from game.ui.screens.table.paint.stack import draw_heading
from game.ui.screens.table.table import Table
from game.ui.text import Paragraph, Run
from game.ui.widgets import Canvas, Control, ScrollArea

WORDS = theme.NOTE.sized(15)
NAME = theme.Style(15, weight=500)
TURN = theme.Style(15, theme.GOLD, weight=600)
INDENT = 12
LINE_GAP = 7


class Entry(NamedTuple):
    line: LogLine
    # The place in the whole log of its first record.
    record: int
    paragraph: Paragraph
    top: int
    bottom: int


class LogPanel:
    """Past turns are worded and wrapped once. Only the present turn is read again as the game goes on."""

    def __init__(self) -> None:
        self._scroll = ScrollArea("log", follow_end=True)
        self._entries: list[Entry] = []
        self._settled_entries = self._settled_records = 0
        self._edition: object = None
        self._revision = -1

    def draw(self, canvas: Canvas, table: Table, status: str) -> None:
        px, side = canvas.px, table.layout.side
        area = draw_heading(canvas, side.log, _("LOG"))
        self._read(canvas, table, area.width - px(INDENT + 14))
        with self._scroll.view(canvas, area, self._entries[-1].bottom if self._entries else 0) as content:
            for index in reversed(range(len(self._entries))):
                entry = self._entries[index]
                if content.top + entry.bottom < area.top:
                    break
                if content.top + entry.top < area.bottom:
                    _draw_entry(canvas, table, entry, content, f"log{index}")
                    if table.flow.session.can_rewind_to(entry.record):
                        _add_rewind(canvas, table, entry, content, f"rewind:{index}")
        canvas.rule(side.status.left, side.status.right, side.status.top)
        canvas.wrapped(status, theme.NOTE.sized(13), (side.status.left, side.status.top + px(4)), side.status.width)

    def _read(self, canvas: Canvas, table: Table, width: int) -> None:
        flow = table.flow
        edition = flow.viewer, flow.rewinds, width
        if edition != self._edition:
            self._settled_entries = self._settled_records = 0
        elif flow.revision == self._revision:
            return
        self._edition, self._revision = edition, flow.revision
        del self._entries[self._settled_entries :]
        start, gap = self._settled_records, canvas.px(LINE_GAP)
        names = [player.name for player in table.view.state.players]
        for line in log_lines(flow.session.log(flow.viewer, start), names):
            if line.heading:
                self._settled_entries, self._settled_records = len(self._entries), start + line.record
            style = TURN if line.heading else WORDS
            parts = {name: _run(table, part, style) for name, part in line.parts.items()}
            paragraph = canvas.wrap(text.sentence(line.template, style, **parts), width)
            top = (self._entries[-1].bottom if self._entries else 0) + gap * (1 + line.heading)
            self._entries.append(Entry(line, start + line.record, paragraph, top, top + paragraph.height))


def _run(table: Table, part: Mention, plain: theme.Style) -> Run:
    if part.card is not None:
        return Run(part.text, NAME, link=part.card)
    return Run(part.text, plain if part.player is None else NAME.colored(table.colors[part.player]))


def _add_rewind(canvas: Canvas, table: Table, entry: Entry, content: pygame.Rect, name: str) -> None:
    row = pygame.Rect(content.left, content.top + entry.top, content.width, entry.paragraph.height)
    offer = table.doing(table.offer_rewind, entry.record, entry.line.text)
    hovered = canvas.add(Control(name, row, offer, tooltip=_("Click to rewind to here.")))
    # Cards' names can still be pointed at.
    for run, place in entry.paragraph.pieces:
        if run.link is not None:
            hovered |= canvas.add(
                Control(name, place.move(row.left + canvas.px(INDENT), row.top), offer, subject=run.link)
            )
    if hovered:
        canvas.outline(row.inflate(0, canvas.px(4)), theme.BRASS, 1, 4)


def _draw_entry(canvas: Canvas, table: Table, entry: Entry, content: pygame.Rect, name: str) -> None:
    px, line, top = canvas.px, entry.line, content.top + entry.top
    if line.heading:
        canvas.paragraph(entry.paragraph, (content.left, top), name)
        end = content.left + max(place.right for _run, place in entry.paragraph.pieces) + px(8)
        canvas.rule(end, content.right, top + px(10), theme.mix(theme.GROUND, theme.BRASS, 0.4))
        return
    color = theme.LINE if line.player is None else table.colors[line.player]
    canvas.fill(pygame.Rect(content.left, top + px(2), px(3), entry.paragraph.height - px(4)), color)
    canvas.paragraph(entry.paragraph, (content.left + px(INDENT), top), name)
