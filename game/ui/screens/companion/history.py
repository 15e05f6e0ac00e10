"""What has happened, the latest first."""

import pygame

from game.i18n import _, ngettext
from game.session.companion import Companion, Entry
from game.ui import text, theme
from game.ui.card_words import card_name
from game.ui.text import Run
from game.ui.widgets import Canvas, ScrollArea
from game.ui.widgets.page import GAP, cut
from game.ui.widgets.scroll import BAR_ROOM

STYLE = theme.NOTE


def draw_history(canvas: Canvas, rect: pygame.Rect, game: Companion, scroll: ScrollArea) -> None:
    px = canvas.px
    canvas.panel(rect, alpha=215)
    rest = rect.inflate(-2 * px(GAP), -px(28))
    canvas.text(_("HISTORY"), theme.LABEL, topleft=cut(rest, "top", px(28)).topleft)
    lines = [canvas.wrap(_words(game, entry), rest.width - px(BAR_ROOM)) for entry in reversed(game.history)]
    with scroll.view(canvas, rest, sum(line.height + px(6) for line in lines)) as content:
        for index, line in enumerate(lines):
            place = cut(content, "top", line.height, px(6))
            if place.colliderect(rest):
                canvas.paragraph(line, place.topleft, f"history{index}")


def _words(game: Companion, entry: Entry) -> tuple[Run, ...]:
    scheme = entry.scheme
    counters = scheme.counters if scheme else 0
    template = {
        "goes first": _("{player} goes first."),
        "sets in motion": _("{player} sets {scheme} in motion."),
        "finishes": _("{scheme} goes under the deck."),
        "abandons": _("{player} abandons {scheme}."),
        "counters": ngettext("{scheme} has {count} counter.", "{scheme} has {count} counters.", counters),
        "life": _("{player} goes from {before} to {after} life."),
        "team life": _("The heroes go from {before} to {after} life."),
        "earns": ngettext("{player} earns {earned} scheme.", "{player} earns {earned} schemes.", entry.count),
        "takes": _("{player} takes a scheme from {rival}."),
        "leaves": _("{player} leaves the game."),
    }[entry.deed]
    return text.sentence(
        template,
        STYLE,
        player=Run(game.players[entry.seat].name, STYLE.colored(theme.TEXT)),
        scheme=Run(card_name(scheme.name), STYLE.colored(theme.GOLD), link=scheme.card) if scheme else "",
        count=counters,
        earned=entry.count,
        rival=Run(game.players[entry.rival].name, STYLE.colored(theme.TEXT)),
        before=entry.before,
        after=entry.after,
    )
