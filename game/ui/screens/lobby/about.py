"""The version and the credits."""

import pygame

from game import __version__
from game.i18n import _
from game.ui import theme
from game.ui.screens import Screen
from game.ui.text import Run
from game.ui.widgets import Action, Canvas, button
from game.ui.widgets.dialog import draw_box

WIDTH = 720
PADDING = 48
HEAD_HEIGHT = 196
FOOT_HEIGHT = 120


class AboutScreen(Screen):
    opaque = False

    def __init__(self, close: Action) -> None:
        self._close = close

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        body = canvas.wrap([Run("\n\n".join(_credits()), theme.BODY.sized(18))], px(WIDTH - 2 * PADDING), centered=True)
        box = pygame.Rect(0, 0, px(WIDTH), px(HEAD_HEIGHT + FOOT_HEIGHT) + body.height)
        box.center = canvas.rect.center
        draw_box(canvas, "about", box, self._close, shadow=True)
        canvas.blit(canvas.sprites.star(px(64)), center=(box.centerx, box.top + px(60)))
        canvas.text("Grand Scheme", theme.TITLE.colored(theme.GOLD), center=(box.centerx, box.top + px(120)))
        version = _("Version {number}").format(number=__version__)
        canvas.text(version, theme.NOTE, center=(box.centerx, box.top + px(160)))
        canvas.paragraph(body, (box.left + px(PADDING), box.top + px(HEAD_HEIGHT)))
        place = pygame.Rect(box.centerx - px(90), box.bottom - px(84), px(180), px(50))
        button(canvas, "about.close", place, _("Close"), self._close, key=pygame.KSCAN_RETURN)


def _credits() -> tuple[str, ...]:
    return (
        _("Card data and card images come from Scryfall (scryfall.com), which does not endorse this program."),
        _(
            "Grand Scheme is unofficial Fan Content permitted under the Fan Content Policy. "
            "Not approved/endorsed by Wizards. Portions of the materials used are property of Wizards of the Coast. "
            "©Wizards of the Coast LLC."
        ),
        _("The code is under the MIT licence. The typefaces are Fira Sans and IBM Plex Serif."),
    )
