"""The current scheme at full size, and the buttons that move the game on."""

import pygame

from game.abilities.definitions import Card
from game.i18n import _
from game.ui import theme
from game.ui.screens.companion.keeper import Keeper
from game.ui.screens.gallery.reading import card_in, draw_card, draw_reading
from game.ui.widgets import Canvas, Control, ScrollArea, button
from game.ui.widgets.page import CONTROL_HEIGHT, GAP, SHEEN, cut

MAIN_HEIGHT = 64


def draw_stage(canvas: Canvas, rect: pygame.Rect, beside: pygame.Rect, keeper: Keeper, scroll: ScrollArea) -> None:
    """A card under the pointer borrows the stage. `beside` is the room for the text."""
    px, game = canvas.px, keeper.game
    _draw_main_button(canvas, cut(rect, "bottom", px(MAIN_HEIGHT), px(GAP)), keeper)
    place = keeper.stage = card_in(rect)
    canvas.panel(beside, top=SHEEN, alpha=215)
    words = beside.inflate(-2 * px(GAP), -2 * px(GAP))
    if current := game.current:
        another = cut(words, "bottom", px(CONTROL_HEIGHT), px(8))
        button(canvas, "another", another, _("Set another in motion"), keeper.setter(current.seat))
    pointed_at = canvas.hovered.subject if canvas.hovered else None
    card = pointed_at if isinstance(pointed_at, Card) else current.card if current else None
    if card:
        canvas.glow(place, theme.EMBER, spread=40, strength=0.45)
        canvas.add(Control("stage", place, lambda: keeper.view(card)))
        draw_card(canvas, place, card)
        draw_reading(canvas, words, card, scroll)
        return
    canvas.panel(place, theme.GROUND, theme.mix(theme.GROUND, theme.BRASS, 0.5), radius=22, alpha=150)
    star = canvas.blit(canvas.sprites.star(px(120)), midbottom=place.center)
    canvas.text(_("No scheme is resolving"), theme.HEADING.colored(theme.MUTED), midtop=star.move(0, px(GAP)).midbottom)
    advice = _(
        "Set a scheme in motion as an archenemy's first main phase begins: press Space, or click the deck.\n\n"
        "Point at any card to read it here."
    )
    if game.is_gladiator:
        advice = _(
            "Tick each trial as it is completed. Each earns a scheme as the turn ends.\n\n"
            "As their first main phase begins, a player may set their top scheme in motion: press Space, or click "
            "their deck."
        )
    canvas.wrapped(advice, theme.NOTE.sized(18), words.topleft, words.width)


def _draw_main_button(canvas: Canvas, rect: pygame.Rect, keeper: Keeper) -> None:
    game = keeper.game
    if game.resolving:
        label = _("Done: put under the deck") if game.current in game.resolving else _("Done resolving")
        button(canvas, "main", rect, label, keeper.finish, main=True, key=pygame.KSCAN_SPACE)
        return
    label = _("Set a scheme in motion")
    if len(game.scheming_seats) > 1 and not game.is_gladiator:
        label = _("Next scheme: {player}").format(player=game.players[game.next_seat].name)
    button(canvas, "main", rect, label, keeper.setter(game.next_seat), main=True, key=pygame.KSCAN_SPACE)
