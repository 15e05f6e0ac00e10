"""The scheme decks, and the face-up schemes that wait beside the stage."""

from functools import partial

import pygame

from game.i18n import _, ngettext
from game.session.companion import Scheme
from game.ui import theme
from game.ui.screens.companion.keeper import Keeper
from game.ui.screens.gallery.reading import card_height, card_in, draw_card
from game.ui.widgets import Canvas, Control, ScrollArea, button
from game.ui.widgets.page import GAP, cut, shrunk_to_fit, split
from game.ui.widgets.scroll import BAR_ROOM
from game.ui.widgets.stepper import stepper

LABEL_HEIGHT = 30
NAME_HEIGHT = 24
STRIP_HEIGHT = 34
TILE_GAP = 10
PILE_DEPTHS = (6, 3, 0)
TALLEST_DECK = 350
WIDEST_TILE = 330
NARROWEST_TILE = 102


def draw_decks(canvas: Canvas, rect: pygame.Rect, keeper: Keeper) -> None:
    px, game = canvas.px, keeper.game
    seats = [None, *game.scheming_seats] if game.is_gladiator else [*game.scheming_seats]
    rest = _section(canvas, rect, ngettext("SCHEME DECK", "SCHEME DECKS", len(seats)))
    across = 1 if len(seats) <= 3 else 2
    height = min(px(TALLEST_DECK), rest.height // -(-len(seats) // across))
    for first in range(0, len(seats), across):
        cells = split(cut(rest, "top", height), across, px(TILE_GAP))
        for cell, seat in zip(cells, seats[first:], strict=False):
            _draw_deck(canvas, cell, keeper, seat)


def draw_face_up(canvas: Canvas, rect: pygame.Rect, keeper: Keeper, scroll: ScrollArea) -> None:
    """Cards shrink until all are in view, and scroll only beyond that."""
    px, game = canvas.px, keeper.game
    schemes = [scheme for scheme in game.face_up if scheme.is_ongoing or scheme != game.current]
    schemes.sort(key=lambda scheme: not scheme.is_ongoing)
    all_ongoing = all(scheme.is_ongoing for scheme in schemes)
    area = _section(canvas, rect, _("ONGOING SCHEMES") if all_ongoing else _("FACE-UP SCHEMES"))
    keeper.places.clear()
    if not schemes:
        words = _("Ongoing schemes stay here until they are abandoned.")
        canvas.wrapped(words, theme.NOTE.sized(18), (area.left, area.centery - px(12)), area.width, centered=True)
        return
    trimmings = 2 * px(STRIP_HEIGHT + 4) + px(TILE_GAP) + (px(NAME_HEIGHT) if len(game.scheming_seats) > 1 else 0)
    room = area.move_to(width=area.width - px(BAR_ROOM))
    width = max(px(NARROWEST_TILE), min(px(WIDEST_TILE), room.width))
    while True:
        across = max(1, (room.width + px(TILE_GAP)) // (width + px(TILE_GAP)))
        pitch = card_height(width) + trimmings
        height = pitch * -(-len(schemes) // across) - px(TILE_GAP)
        if height <= room.height or width <= px(NARROWEST_TILE):
            break
        width -= px(2)
    with scroll.view(canvas, area, height) as content:
        for index, scheme in enumerate(schemes):
            line, column = divmod(index, across)
            corner = content.left + column * (width + px(TILE_GAP)), content.top + line * pitch
            _draw_tile(canvas, pygame.Rect(corner, (width, pitch)), keeper, scheme)


def _section(canvas: Canvas, rect: pygame.Rect, label: str) -> pygame.Rect:
    px = canvas.px
    canvas.panel(rect, alpha=170)
    rest = rect.inflate(-2 * px(GAP), -px(28))
    canvas.text(label, theme.LABEL, topleft=cut(rest, "top", px(LABEL_HEIGHT)).topleft)
    return rest


def _draw_deck(canvas: Canvas, cell: pygame.Rect, keeper: Keeper, seat: int | None) -> None:
    """A seat of None stands for the common deck."""
    px, game = canvas.px, keeper.game
    height = min(card_height(cell.width), cell.height - px(2 * NAME_HEIGHT + TILE_GAP))
    pile = card_in(cut(cell, "top", height).inflate(-px(PILE_DEPTHS[0]), -px(12)))
    if seat is None:
        keeper.common_deck, name, deck = pile, _("Common"), game.common
    else:
        keeper.decks[seat], name, deck = pile, game.players[seat].name, game.players[seat].deck
        if canvas.add(Control(f"deck{seat}", pile, keeper.setter(seat))) and deck:
            canvas.glow(pile, theme.MAIN_BUTTON, spread=20)
    canvas.outline(pile, theme.LINE)
    for depth in PILE_DEPTHS[len(PILE_DEPTHS) - min(len(deck), len(PILE_DEPTHS)) :]:
        canvas.surface.blit(canvas.sprites.back("scheme", pile.size), pile.move(px(depth), px(depth)))
    _draw_name(canvas, cut(cell, "top", px(NAME_HEIGHT)), name)
    count = _("{count} left").format(count=len(deck))
    canvas.text(count, theme.NOTE, center=cut(cell, "top", px(NAME_HEIGHT)).center)


def _draw_tile(canvas: Canvas, rest: pygame.Rect, keeper: Keeper, scheme: Scheme) -> None:
    px, name = canvas.px, f"scheme{scheme.number}"
    if len(keeper.game.scheming_seats) > 1:
        _draw_name(canvas, cut(rest, "top", px(NAME_HEIGHT)), keeper.game.players[scheme.seat].name)
    place = keeper.places[scheme.number] = cut(rest, "top", card_height(rest.width), px(4))
    hovered = canvas.add(Control(name, place, partial(keeper.view, scheme.card), subject=scheme.card))
    draw_card(canvas, place, scheme.card, lit=hovered)
    strip = cut(rest, "top", px(STRIP_HEIGHT), px(4))
    if not scheme.is_ongoing:
        canvas.pill(_("Resolving"), theme.DECISION, center=strip.center)
        return
    label = ngettext("{count} counter", "{count} counters", scheme.counters).format(count=scheme.counters)
    stepper(canvas, f"{name}.counters", strip, scheme.counters, label, partial(keeper.add_counters, scheme))
    button(canvas, f"{name}.abandon", cut(rest, "top", px(STRIP_HEIGHT)), _("Abandon"), partial(keeper.abandon, scheme))


def _draw_name(canvas: Canvas, rect: pygame.Rect, name: str) -> None:
    canvas.text(name, shrunk_to_fit(canvas, name, theme.STRONG, rect.width), rect.width, center=rect.center)
