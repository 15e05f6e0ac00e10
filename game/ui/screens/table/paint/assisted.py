"""What marks an assisted card: its badge, its text with the lines to play by hand set off, and the page about it."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.abilities.definitions import Card
from game.engine.state import Id
from game.i18n import _
from game.ui import drawing, text, theme
from game.ui.card_words import card_name
from game.ui.faces import english_face_of, face_of
from game.ui.quoting import quoted
from game.ui.screens.table.packing import card_size
from game.ui.screens.table.table import Table
from game.ui.text import Paragraph
from game.ui.theme import Point, Scale
from game.ui.widgets import Canvas, Control, ScrollArea, button
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import cut

COLOR = theme.rgb("#FF9A4D")
# An open hand, as rounded rectangles in a square of 100: four fingers, the palm and the thumb.
HAND = (
    (32, 27, 9, 36),
    (43, 18, 9, 44),
    (54, 21, 9, 42),
    (65, 31, 9, 34),
    (32, 48, 42, 34),
    (20, 48, 10, 20),
    (22, 59, 24, 14),
)
SMALLEST_BADGE, LARGEST_BADGE = 22, 32
PAGE_SIZE = (980, 640)
PAGE_CARD_WIDTH = 350
INDENT = 30
GAP = 8
NUMBER_ROOM = 14

# A paragraph, and whether it is played by hand.
Block = tuple[Paragraph, bool]


def draw_mark(canvas: Canvas, center: Point, diameter: int) -> pygame.Rect:
    return canvas.blit(_mark(canvas.px(diameter), canvas.px), center=center)


@lru_cache(maxsize=32)
def _mark(side: int, px: Scale) -> pygame.Surface:
    mark = drawing.panel((side, side), side, theme.mix(COLOR, theme.WHITE, 0.3), COLOR, theme.GROUND, px(1)).copy()
    hand = pygame.Surface((100, 100), pygame.SRCALPHA)
    hand.fill((*theme.INK, 0))
    for part in HAND:
        pygame.draw.rect(hand, theme.INK, part, border_radius=13)
    mark.blit(pygame.transform.smoothscale(hand, mark.size))
    return mark


def card_of(table: Table, thing: Id) -> Card:
    """For whoever may look at a face-down card, its other side."""
    return table.view.real_card(thing) if table.view.object(thing).face_down else table.view.traits(thing)


def draw_badge(canvas: Canvas, table: Table, thing: Id, card: pygame.Rect, kind: str = "assisted") -> None:
    """On the left edge, which shows however cards overlap. Nothing is drawn for a card that is automated."""
    if card_of(table, thing).assisted_lines:
        rect = draw_plain_badge(canvas, card)
        tip = _("Assisted: some of its text is played by hand. Click to read it, or to use the tools.")
        canvas.add(Control(f"{kind}:{thing}", rect, table.doing(table.read, thing), tooltip=tip, subject=(thing,)))


def draw_plain_badge(canvas: Canvas, card: pygame.Rect) -> pygame.Rect:
    diameter = max(SMALLEST_BADGE, min(round(min(card.size) / canvas.px.factor / 3.6), LARGEST_BADGE))
    # A small card has no room to spare, so its badge hangs over the edge.
    inset, down = (diameter * 3 // 4, 0.24) if diameter == LARGEST_BADGE else (diameter // 4, 0.4)
    return draw_mark(canvas, (card.left + canvas.px(inset), card.top + round(card.height * down)), diameter)


def draw_marked_text(canvas: Canvas, card: Card, picture: pygame.Rect) -> None:
    """Over the text box of a large picture, drawn or scanned. It grows over the art if it must."""
    px = canvas.px
    box, face = picture.inflate(-px(20), 0), face_of(card)
    number = face.loyalty or (face.power and f"{face.power}/{face.toughness}")
    for size in (16, 15, 14, 13):
        blocks = _blocks(canvas, card, box.width - px(2 * GAP), size)
        height = _height(canvas, blocks) + px(2 * GAP + NUMBER_ROOM * bool(number))
        if height <= picture.height * 0.55:
            break
    box.height = min(max(height, round(picture.height * 0.34)), round(picture.height * 0.87))
    box.bottom = picture.top + round(picture.height * 0.972)
    canvas.panel(box, theme.PANEL, COLOR, radius=8)
    with canvas.clipped(box.inflate(0, -px(4))):
        _draw_blocks(canvas, blocks, box.inflate(-px(2 * GAP), -px(2 * GAP)))
    if number:
        canvas.pill(number, theme.TEXT, solid=True, bottomright=box.move(px(4), px(6)).bottomright)


class CardPage:
    """What a click on a badge opens. The game waits meanwhile."""

    def __init__(self) -> None:
        self._text = ScrollArea("assisted.text")

    def draw(self, canvas: Canvas, table: Table, thing: Id, open_tools: Callable[[], object] | None) -> None:
        px, card = canvas.px, card_of(table, thing)
        room = draw_dialog(canvas, "assisted", PAGE_SIZE, _("An assisted card"), table.doing(table.read, None))
        place = cut(room, "left", px(PAGE_CARD_WIDTH), px(28))
        canvas.blit(canvas.sprites.card(face_of(card), card_size(place.width), compact=False), topleft=place.topleft)
        button(canvas, "assisted.tools", cut(room, "bottom", px(56), px(14)), _("Use the tools"), open_tools, main=True)
        words = _("The game plays all of this card but the marked text. Play that yourself, whenever it matters.")
        if table.view.controller(thing) not in table.flow.humans:
            words = _("The computer does not play the marked text. You may play it for them with the tools.")
        cut(room, "top", canvas.wrapped(words, theme.NOTE.sized(18), room.topleft, room.width).height, px(16))
        blocks = _blocks(canvas, card, room.width - px(14), 19)
        with self._text.view(canvas, room, _height(canvas, blocks)) as content:
            _draw_blocks(canvas, blocks, content)


def _blocks(canvas: Canvas, card: Card, width: int, size: int) -> list[Block]:
    lines = [part for line in card.assisted_lines for part in line.splitlines()]
    paragraphs = {
        quoted(each, card): any(line in each for line in lines) for each in english_face_of(card).text.splitlines()
    }
    if back := card.back:
        words = _("{card}: {instruction}")
        paragraphs |= {
            words.format(card=card_name(back.name), instruction=quoted(each, back)): True
            for each in back.assisted_lines
        }
    blocks = []
    for paragraph, by_hand in paragraphs.items():
        style = theme.Style(size, theme.mix(COLOR, theme.WHITE, 0.6) if by_hand else theme.TEXT, serif=True)
        blocks.append((canvas.wrap(text.with_mana(paragraph, style), width - canvas.px(INDENT) * by_hand), by_hand))
    return blocks


def _height(canvas: Canvas, blocks: list[Block]) -> int:
    return sum(paragraph.height + canvas.px(GAP) for paragraph, _by_hand in blocks) - canvas.px(GAP)


def _draw_blocks(canvas: Canvas, blocks: list[Block], room: pygame.Rect) -> None:
    px, top = canvas.px, room.top
    for paragraph, by_hand in blocks:
        if by_hand:
            row = pygame.Rect(room.left, top, room.width, paragraph.height).inflate(px(6), px(4))
            canvas.panel(row, theme.mix(theme.PANEL, COLOR, 0.16), None, radius=6)
            draw_mark(canvas, (room.left + px(11), top + px(11)), SMALLEST_BADGE)
        canvas.paragraph(paragraph, (room.left + px(INDENT) * by_hand, top))
        top += paragraph.height + px(GAP)
