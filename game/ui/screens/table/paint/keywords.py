"""The keywords of the card on which the pointer rests, and its current text if the preview is a scan."""

import pygame

from game.abilities.definitions import Card
from game.abilities.terms import MANIFESTED
from game.engine.state import NOBODY, is_player
from game.ui import glossary, scans, text, theme
from game.ui.art.face import CardFace
from game.ui.faces import face_of
from game.ui.screens.table.paint.assisted import card_of
from game.ui.screens.table.paint.cards import face_to_read, hovered_thing
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas

PADDING = 12


def draw_keywords(canvas: Canvas, table: Table) -> None:
    """Under the preview, over the log. If the log is what is pointed at, they lie beside the preview."""
    card, face, pointer = _hovered_card(canvas, table), hovered_face(canvas, table), canvas.controls.pointer
    if not (card and face and pointer):
        return
    found = table.view.object(hovered_thing(canvas) or NOBODY)
    manifested = found.face_down and MANIFESTED in found.arrival.marks
    runs = glossary.runs_for(card, manifested=manifested) if canvas.controls.rested else []
    if face.text and canvas.sprites.shows_scan(face):
        style = theme.BODY.sized(16)
        runs = [*scans.words_beside(face, style), *text.with_mana("\n" * bool(runs), style), *runs]
    if not runs:
        return
    side, padding = table.layout.side, canvas.px(PADDING)
    width = side.panel.width - padding
    words = canvas.wrap(runs, width - 2 * padding)
    box = pygame.Rect(0, 0, width, words.height + 2 * padding).move_to(midtop=side.log.midtop)
    box.bottom = min(box.bottom, side.panel.bottom)
    if side.log.collidepoint(pointer):
        box.topright = side.panel.left - padding, side.preview.top
    canvas.shadow(box)
    canvas.panel(box, theme.RAISED, theme.BRASS, radius=8)
    canvas.paragraph(words, (box.left + padding, box.top + padding))


def hovered_face(canvas: Canvas, table: Table) -> CardFace | None:
    card, thing = _hovered_card(canvas, table), hovered_thing(canvas)
    if card is None:
        return None
    return face_of(card) if thing is None else face_to_read(table.view, thing)


def _hovered_card(canvas: Canvas, table: Table) -> Card | None:
    subject, thing = canvas.hovered and canvas.hovered.subject, hovered_thing(canvas)
    if thing is None or is_player(thing):
        return subject if isinstance(subject, Card) else None
    return card_of(table, thing)
