"""The keywords of the card on which the pointer rests."""

import pygame

from game.abilities.definitions import Card
from game.engine.state import is_player
from game.ui import glossary, theme
from game.ui.screens.table.paint.cards import hovered_thing
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas

PADDING = 12


def draw_keywords(canvas: Canvas, table: Table) -> None:
    """Under the preview, over the log. If the log is what is pointed at, they lie beside the preview."""
    card, pointer = _hovered_card(canvas, table), canvas.controls.pointer
    if not (card and pointer and canvas.controls.rested and glossary.entries_for(card)):
        return
    side, padding = table.layout.side, canvas.px(PADDING)
    width = side.panel.width - padding
    words = canvas.wrap(glossary.runs_for(card), width - 2 * padding)
    box = pygame.Rect(0, 0, width, words.height + 2 * padding).move_to(midtop=side.log.midtop)
    box.bottom = min(box.bottom, side.panel.bottom)
    if side.log.collidepoint(pointer):
        box.topright = side.panel.left - padding, side.preview.top
    canvas.shadow(box)
    canvas.panel(box, theme.RAISED, theme.BRASS, radius=8)
    canvas.paragraph(words, (box.left + padding, box.top + padding))


def _hovered_card(canvas: Canvas, table: Table) -> Card | None:
    subject, thing, view = canvas.hovered and canvas.hovered.subject, hovered_thing(canvas), table.view
    if thing is None or is_player(thing):
        return subject if isinstance(subject, Card) else None
    return view.real_card(thing) if view.object(thing).face_down else view.traits(thing)
