"""An oversized card and its current text, which a scan may not show."""

import pygame

from game.abilities.definitions import Card
from game.i18n import _
from game.ui import glossary, text, theme
from game.ui.art.face import CardFace
from game.ui.faces import face_of
from game.ui.widgets import Canvas, ScrollArea
from game.ui.widgets.scroll import BAR_ROOM

CARD_SHAPE = (468, 654)
RULES = theme.Style(20, serif=True)
NOTE = theme.NOTE.sized(14)
SMALLEST_RULES = 16
GLOSSARY_GAP = 28


def card_height(width: int) -> int:
    return width * CARD_SHAPE[1] // CARD_SHAPE[0]


def card_in(area: pygame.Rect) -> pygame.Rect:
    """The largest card that fits, in the middle of the area."""
    return pygame.Rect((0, 0), CARD_SHAPE).fit(area)


def draw_card(canvas: Canvas, rect: pygame.Rect, card: Card, lit: bool = False) -> None:
    if lit:
        canvas.glow(rect, theme.MAIN_BUTTON, spread=16, strength=0.9)
    canvas.surface.blit(canvas.sprites.card(face_of(card), rect.size), rect)


def modifiers(vanguard: Card) -> str:
    hand, life = (f"{each or 0:+d}".replace("-", "−") for each in (vanguard.hand_modifier, vanguard.life_modifier))
    return _("Hand {hand} · Life {life}").format(hand=hand, life=life)


def draw_reading(canvas: Canvas, rect: pygame.Rect, card: Card, scroll: ScrollArea, style: theme.Style = RULES) -> None:
    """The name, the type or modifiers, and the text, which shrinks a little before it has to scroll.

    Its keywords are explained in any room that is left.
    """
    px, face = canvas.px, face_of(card)
    name = canvas.wrapped(face.name, theme.HEADING.sized(style.size + 4), rect.topleft, rect.width)
    kind = modifiers(card) if "Vanguard" in card.types else face.type_line
    line = canvas.text(kind, theme.STRONG.sized(style.size - 2).colored(theme.GOLD), topleft=name.bottomleft)
    canvas.rule(rect.left, rect.right, line.bottom + px(9))
    view = pygame.Rect(rect.left, line.bottom + px(18), rect.width, rect.bottom - line.bottom - px(18))
    for size in range(style.size, SMALLEST_RULES - 1, -1):
        runs = (*text.with_mana(face.text, style.sized(size)), *_provenance(face))
        paragraph = canvas.wrap(runs, rect.width - px(BAR_ROOM))
        if paragraph.height <= view.height:
            break
    with scroll.view(canvas, view, paragraph.height) as content:
        canvas.paragraph(paragraph, content.topleft)
    keywords = canvas.wrap(glossary.runs_for(card, style.size * 3 // 4), view.width)
    if keywords.height and paragraph.height + px(GLOSSARY_GAP) + keywords.height <= view.height:
        canvas.rule(view.left, view.right, view.top + paragraph.height + px(GLOSSARY_GAP / 2))
        canvas.paragraph(keywords, (view.left, view.top + paragraph.height + px(GLOSSARY_GAP)))


def _provenance(face: CardFace) -> list[text.Run]:
    if not face.is_unofficial:
        return []
    return [text.Run("\n" + _("Unofficial model translation of “{name}”").format(name=face.english.name), NOTE)]
