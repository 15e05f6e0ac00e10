"""The log, and under it the state of the card images."""

from typing import NamedTuple

import pygame

from game.i18n import _
from game.ui import card_words, text, theme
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


class Transcript:
    """The log as one viewer sees it. Past turns are worded once, and only the present one is read again."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._settled_entries = self._settled_records = 0
        self._length = 0

    def catch_up(self, canvas: Canvas, table: Table, width: int) -> None:
        flow = table.flow
        if flow.session.log_length == self._length:
            return
        self._length = flow.session.log_length
        known = {entry.record: entry for entry in self.entries[self._settled_entries :]}
        del self.entries[self._settled_entries :]
        start, gap = self._settled_records, canvas.px(LINE_GAP)
        names = [player.name for player in table.view.state.players]
        computers = set(range(len(names))) - set(flow.humans)
        for line in log_lines(flow.session.log(flow.viewer, start), names, computers):
            record = start + line.record
            if line.heading:
                self._settled_entries, self._settled_records = len(self.entries), record
            is_known = record in known and known[record].line == line
            paragraph = known[record].paragraph if is_known else _wrap(canvas, table, line, width)
            top = (self.entries[-1].bottom if self.entries else 0) + gap * (1 + line.heading)
            self.entries.append(Entry(line, record, paragraph, top, top + paragraph.height))


class LogPanel:
    def __init__(self) -> None:
        self._scroll = ScrollArea("log", follow_end=True)
        self._transcripts: dict[int | None, Transcript] = {}
        self._edition: object = None

    def draw(self, canvas: Canvas, table: Table, status: str) -> None:
        px, side = canvas.px, table.layout.side
        area = draw_heading(canvas, side.log, _("LOG"))
        entries = self._read(canvas, table, area.width - px(INDENT + 14))
        with self._scroll.view(canvas, area, entries[-1].bottom if entries else 0) as content:
            for index in reversed(range(len(entries))):
                entry = entries[index]
                if content.top + entry.bottom < area.top:
                    break
                if content.top + entry.top < area.bottom:
                    _draw_entry(canvas, table, entry, content, f"log{index}")
                    if table.flow.session.can_rewind_to(entry.record):
                        _add_rewind(canvas, table, entry, content, f"rewind:{index}")
        canvas.rule(side.status.left, side.status.right, side.status.top)
        canvas.wrapped(status, theme.NOTE.sized(13), (side.status.left, side.status.top + px(4)), side.status.width)

    def _read(self, canvas: Canvas, table: Table, width: int) -> list[Entry]:
        if (edition := (table.flow.rewinds, width, card_words.edition())) != self._edition:
            self._edition, self._transcripts = edition, {}
        transcript = self._transcripts.setdefault(table.flow.viewer, Transcript())
        transcript.catch_up(canvas, table, width)
        return transcript.entries


def _wrap(canvas: Canvas, table: Table, line: LogLine, width: int) -> Paragraph:
    style = TURN if line.heading else WORDS
    parts = {name: _run(table, part, style) for name, part in line.parts.items()}
    runs = text.sentence(line.template, style, **parts)
    names = [parts[name] for name, part in line.parts.items() if part.card is not None or part.player is not None]
    drawn = ((run,) if run in names else text.with_mana(run.text, run.style) for run in runs)
    return canvas.wrap([run for each in drawn for run in each], width)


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
