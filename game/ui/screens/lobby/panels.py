"""The row at the foot of the lobby."""

import pygame

from game.decks import Deck
from game.i18n import _, ngettext
from game.session.setup import Setup
from game.ui import drawing, theme
from game.ui.screens.lobby.choices import summary
from game.ui.text import Run
from game.ui.widgets import Action, Canvas, ScrollArea, button

PADDING = 18
DECK_SIZE = (112, 156)
LIST_ROW = 27
SHEEN = theme.mix(theme.PANEL, theme.RAISED, 0.6)


def draw_scheme_deck(canvas: Canvas, rect: pygame.Rect, deck: Deck, names: ScrollArea) -> None:
    px = canvas.px
    canvas.panel(rect, top=SHEEN)
    back = canvas.sprites.back("scheme", px.size(*DECK_SIZE))
    for depth in (6, 3, 0):
        pile = canvas.blit(back, midleft=(rect.left + px(PADDING + depth), rect.centery + px(3 - depth)))
    left, right = pile.right + px(24), rect.right - px(PADDING)
    title = canvas.text(deck.title, theme.HEADING.sized(21), right - left, midleft=(left, rect.top + px(30)))
    count = ngettext("{count} scheme, shuffled", "{count} schemes, shuffled", deck.scheme_count)
    canvas.text(count.format(count=deck.scheme_count), theme.NOTE, midleft=(left, title.centery + px(27)))
    canvas.rule(left, right, rect.top + px(76))
    view = pygame.Rect(left, rect.top + px(80), right - left, 4 * px(LIST_ROW))
    with names.view(canvas, view, len(deck.schemes) * px(LIST_ROW)) as content:
        for index, name in enumerate(deck.schemes):
            row = pygame.Rect(content.left, content.top + index * px(LIST_ROW), content.width, px(LIST_ROW))
            canvas.text(name, theme.Style(16, serif=True), row.width, midleft=row.midleft)


def draw_rules(canvas: Canvas, rect: pygame.Rect) -> None:
    px = canvas.px
    canvas.panel(rect, top=SHEEN)
    points = (
        _("The archenemy has 40 life, goes first, and sets a scheme in motion every turn."),
        _("The heroes have 20 life each, share one turn, and may block for each other."),
        _("The heroes win together, the fallen too, when the archenemy loses."),
    )
    inner = rect.inflate(-2 * px(PADDING), -px(12))
    height = inner.height // len(points)
    for index, point in enumerate(points):
        row = pygame.Rect(inner.left, inner.top + index * height, inner.width, height)
        if index:
            canvas.rule(row.left, row.right, row.top)
        canvas.blit(canvas.sprites.star(px(24)), midleft=row.midleft)
        paragraph = canvas.wrap([Run(point, theme.BODY.sized(16))], row.width - px(38))
        canvas.paragraph(paragraph, (row.left + px(38), row.centery - paragraph.height // 2 + 1))


def draw_start(canvas: Canvas, rect: pygame.Rect, setup: Setup, start: Action) -> None:
    px = canvas.px
    mark = canvas.icon(drawing.CHECK, 18, theme.PLAYABLE, midleft=(rect.left, rect.top + px(14)))
    ready = theme.STRONG.sized(19).colored(theme.PLAYABLE)
    canvas.text(_("Ready to play"), ready, midleft=(mark.right + px(8), mark.centery))
    canvas.wrapped(summary(setup), theme.BODY.colored(theme.MUTED), (rect.left, rect.top + px(36)), rect.width)
    place = pygame.Rect(rect.left, rect.bottom - px(76), rect.width, px(76))
    button(canvas, "start", place, _("Start game"), start, main=True, key=pygame.KSCAN_RETURN)
