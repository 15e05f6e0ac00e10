"""Each player's life total and vanguard."""

from functools import partial

import pygame

from game.abilities.definitions import Card
from game.cards import CARDS
from game.i18n import _
from game.session.companion import hand_size, has_schemes, shares_life
from game.ui import glossary, theme
from game.ui.screens.companion.keeper import Keeper
from game.ui.screens.gallery.reading import card_height, card_in, draw_card, draw_reading, modifiers
from game.ui.widgets import Canvas, Control, ScrollArea, button, text_button
from game.ui.widgets.page import GAP, SHEEN, cut, shrunk_to_fit, split

PADDING = 12
LIFE_STEPS = (-5, -1, 1, 5)
STEP_HEIGHT = 44
WIDEST_PLAYER = 460
WIDEST_VANGUARD = 340
ORB = 92
LEAVE_WIDTH = 60


def draw_player(canvas: Canvas, rect: pygame.Rect, keeper: Keeper, seat: int) -> None:
    px, player = canvas.px, keeper.game.players[seat]
    if player.has_left:
        canvas.panel(rect, alpha=150)
        canvas.text(player.name, theme.HEADING.sized(24).colored(theme.MUTED), rect.width, midbottom=rect.center)
        canvas.text(_("has left the game"), theme.NOTE, midtop=(rect.centerx, rect.centery + px(6)))
        return
    game = keeper.game
    scheming = seat == game.next_seat if game.is_gladiator else has_schemes(game.variant, seat)
    light = theme.ARCHENEMY_LIGHT if scheming else theme.HERO_LIGHT
    canvas.panel(rect, border=theme.BRASS if scheming else theme.LINE, top=theme.mix(theme.PANEL, light, 0.45))
    rest = rect.inflate(min(-2 * px(PADDING), px(WIDEST_PLAYER) - rect.width), -2 * px(PADDING))
    steps = split(cut(rest, "bottom", px(STEP_HEIGHT), px(8)), len(LIFE_STEPS), px(6))
    for place, step in zip(steps, LIFE_STEPS, strict=True):
        label = f"{step:+d}"
        button(canvas, f"life{seat}{label}", place, label.replace("-", "−"), partial(keeper.add_life, seat, step))
    title = cut(rest, "top", px(32), px(4))
    if game.is_gladiator and len(game.seats_left) > 1:
        place = cut(title, "right", px(LEAVE_WIDTH))
        text_button(canvas, f"leave{seat}", place, _("Leave"), partial(keeper.begin_leaving, seat), theme.NOTE)
        cut(title, "left", px(LEAVE_WIDTH))
    style = theme.HEADING.sized(24).colored(theme.TEXT if player.life > 0 else theme.MUTED)
    canvas.text(player.name, shrunk_to_fit(canvas, player.name, style, title.width), title.width, center=title.center)
    if player.vanguard:
        card = CARDS[player.vanguard]
        line = cut(rest, "bottom", px(22), px(4))
        note = _("Hand size {count}").format(count=hand_size(card.name))
        if keeper.game.scheming_seats:
            note = modifiers(card)
            rest.inflate_ip(px(2 * ORB + GAP) - rest.width, 0)
            place = card_in(cut(rest, "right", px(ORB), px(GAP)))
            control = Control(f"vanguard{seat}", place, partial(keeper.view, card), subject=card)
            _draw_vanguard_card(canvas, keeper, seat, card, control)
        style = theme.STRONG.sized(16).colored(theme.GOLD)
        canvas.hint(canvas.text(note, style, center=line.center), glossary.modifiers(card))
    color = theme.ATTACK if player.life <= 0 else theme.BRASS if scheming else theme.BLOCK
    caption = _("team") if shares_life(game.variant, seat) else _("life")
    canvas.life_orb(rest.center, player.life, color, caption, ORB if player.vanguard else ORB + 20)


def draw_vanguard(canvas: Canvas, rect: pygame.Rect, keeper: Keeper, seat: int, name: str, scroll: ScrollArea) -> None:
    """In a game without schemes, the vanguards have the table to themselves."""
    px, card = canvas.px, CARDS[name]
    canvas.panel(rect, top=SHEEN, alpha=215)
    rest = rect.inflate(min(-2 * px(PADDING), px(WIDEST_PLAYER) - rect.width), -2 * px(PADDING))
    place = card_in(cut(rest, "top", card_height(min(rest.width, px(WIDEST_VANGUARD))), px(PADDING)))
    _draw_vanguard_card(canvas, keeper, seat, card, Control(f"{scroll.name}.card", place, partial(keeper.view, card)))
    draw_reading(canvas, rest, card, scroll)


def _draw_vanguard_card(canvas: Canvas, keeper: Keeper, seat: int, card: Card, control: Control) -> None:
    keeper.vanguards[seat] = control.rect
    if not keeper.awaits_vanguards:
        draw_card(canvas, control.rect, card, lit=canvas.add(control))
