"""The pages of "How to play", under their tabs."""

import pygame

from game.i18n import _
from game.ui import drawing, theme
from game.ui.screens import Screen
from game.ui.screens.help.pages import KEYS, Page, pages
from game.ui.text import Run
from game.ui.widgets import Action, Canvas, ScrollArea, segmented
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import CONTROL_HEIGHT, cut
from game.ui.widgets.scroll import BAR_ROOM

SIZE = (1560, 840)
PICTURE_WIDTH = 330
TERM_WIDTH = 250
GAP = 28
LEAST_PADDING = 10
WORDS = theme.BODY.sized(19)
TERM = theme.HEADING.sized(21).colored(theme.GOLD)


class HelpScreen(Screen):
    """`page` is the name of a variant, COMPANION or KEYS."""

    opaque = False

    def __init__(self, page: str, close: Action) -> None:
        self.page = page
        self._close = close
        self._scroll = ScrollArea("help.text")

    def turn_to(self, page: str) -> None:
        self.page, self._scroll.offset = page, 0

    def draw(self, canvas: Canvas) -> None:
        px, book = canvas.px, pages()
        room = draw_dialog(canvas, "help", SIZE, _("How to play"), self._close)
        tabs = {key: page.title for key, page in book.items()}
        segmented(canvas, "help", cut(room, "top", px(CONTROL_HEIGHT), px(GAP)), tabs, self.page, self.turn_to)
        _draw_picture(canvas, cut(room, "left", px(PICTURE_WIDTH), px(GAP)), self.page, book[self.page])
        self._draw_rows(canvas, room, book[self.page])

    def _draw_rows(self, canvas: Canvas, room: pygame.Rect, page: Page) -> None:
        px = canvas.px
        width = room.width - px(TERM_WIDTH + BAR_ROOM)
        paragraphs = [canvas.wrap([Run(words, WORDS)], width) for words in page.rows.values()]
        terms = [canvas.wrap([Run(term, TERM)], px(TERM_WIDTH - GAP)) for term in page.rows]
        heights = [max(words.height, term.height - px(4)) for words, term in zip(paragraphs, terms, strict=True)]
        words_height = sum(heights)
        padding = max(px(LEAST_PADDING), (room.height - words_height) // (2 * len(paragraphs)))
        height = words_height + 2 * padding * len(paragraphs)
        with self._scroll.view(canvas, room, height) as content:
            for term, paragraph, row_height in zip(page.rows, paragraphs, heights, strict=True):
                row = cut(content, "top", row_height + 2 * padding)
                canvas.rule(row.left, row.right, row.top)
                corner = row.left, row.top + padding + px(12)
                if self.page == KEYS:
                    _draw_key(canvas, term, corner)
                else:
                    canvas.wrapped(term, TERM, (row.left, row.top + padding - px(2)), px(TERM_WIDTH - GAP))
                canvas.paragraph(paragraph, (row.left + px(TERM_WIDTH), row.top + padding))


def _draw_key(canvas: Canvas, name: str, midleft: theme.Point) -> None:
    cap = pygame.Rect(0, 0, canvas.text_width(name, theme.STRONG) + canvas.px(24), canvas.px(34))
    cap.midleft = midleft
    canvas.panel(cap, theme.RAISED, theme.BRASS, top=theme.LINE, radius=7)
    canvas.text(name, theme.STRONG.colored(theme.GOLD), center=cap.center)


def _draw_picture(canvas: Canvas, rect: pygame.Rect, seed: str, page: Page) -> None:
    px = canvas.px
    picture = canvas.sprites.picture(seed, page.colors, page.emblem, rect.size, (0.5, 0.32), 0.8).copy()
    veil = drawing.fade((rect.width, rect.height // 2), theme.GROUND, "top")
    picture.blit(veil, veil.get_rect(bottom=rect.height))
    canvas.surface.blit(drawing.rounded(picture, px(12)), rect)
    canvas.outline(rect, theme.BRASS, 1)
    motto = canvas.wrap([Run(page.motto, theme.HEADING.sized(23))], rect.width - 2 * px(GAP), centered=True)
    canvas.paragraph(motto, (rect.left + px(GAP), rect.bottom - px(GAP) - motto.height))
