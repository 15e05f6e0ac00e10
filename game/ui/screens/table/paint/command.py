"""A seat's command zone: its scheme deck, its schemes in motion and its vanguard."""

from collections.abc import Set

import pygame

from game.abilities.terms import Zone
from game.engine.state import Id
from game.i18n import _, ngettext
from game.ui import theme
from game.ui.screens.table.layout import CommandLayout, SeatLayout
from game.ui.screens.table.packing import Spot
from game.ui.screens.table.paint import cards
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas, Control

NARROWEST_LABELLED_DECK = 120
NARROWEST_WITH_TEXT = 96  # in real pixels, since text can shrink only so far


def draw_command_zone(
    canvas: Canvas, table: Table, seat: SeatLayout, command: CommandLayout, unrevealed: Set[Id]
) -> None:
    px, view = canvas.px, table.view
    if seat.enlarged:
        canvas.text(_("COMMAND ZONE"), theme.LABEL, midleft=(command.panel.left + px(14), command.panel.top + px(19)))
    shown = [spot for spot in command.spots if spot.things[0] not in unrevealed]
    vanguards = [spot for spot in shown if view.is_a(spot.things[0], "Vanguard")]
    schemes = [spot for spot in shown if spot not in vanguards]
    # From right to left, so that an edge of each shows if they have to overlap.
    for spot in vanguards:
        _draw_card(canvas, table, spot)
    if deck := command.deck:
        _draw_deck(canvas, table, seat, deck)
        if seat.enlarged and not schemes:
            _draw_empty_slot(canvas, deck.move(command.panel.left + px(12) - deck.left, 0))
    for spot in schemes:
        _draw_card(canvas, table, spot)


def _draw_card(canvas: Canvas, table: Table, spot: Spot) -> None:
    thing, compact = spot.things[0], spot.rect.width < NARROWEST_WITH_TEXT
    cards.add_control(canvas, table, spot.things, spot.rect)
    image = canvas.sprites.card(cards.face_now(table.view, thing), spot.rect.size, compact=compact)
    shown = spot._replace(rect=table.motion.shown(thing, spot.rect))
    cards.draw_lit(canvas, image, shown.rect, cards.highlight(table, thing))
    cards.draw_badges(canvas, table, shown)


def _draw_deck(canvas: Canvas, table: Table, seat: SeatLayout, deck: pygame.Rect) -> None:
    view, browse = table.view, table.doing(table.browse, Zone.SCHEME_DECK, seat.seat)
    if canvas.add(Control(f"schemes:{seat.seat}", deck, browse, tooltip=_("Click to see the schemes so far."))):
        canvas.glow(deck, theme.GOLD, 14, 0.6)
    canvas.blit(canvas.sprites.back("scheme", deck.size), topleft=deck.topleft)
    count = len(view.variant.scheme_deck(view, seat.seat))
    is_roomy = deck.width > canvas.px(NARROWEST_LABELLED_DECK)
    label = ngettext("{count} scheme", "{count} schemes", count).format(count=count) if is_roomy else str(count)
    canvas.pill(label, theme.GOLD, solid=True, midtop=(deck.centerx, deck.top + deck.height // 16))
    if view.state.house_rules.common_schemes:
        canvas.pill(_("Common deck"), theme.GOLD, center=(deck.centerx, deck.bottom - deck.height // 8))


def _draw_empty_slot(canvas: Canvas, rect: pygame.Rect) -> None:
    canvas.outline(rect, theme.mix(theme.GROUND, theme.BRASS, 0.3), 1)
    style, margin = theme.NOTE.colored(theme.mix(theme.GROUND, theme.GOLD, 0.55)), canvas.px(28)
    corner = rect.left + margin, rect.centery - canvas.px(22)
    canvas.wrapped(_("No scheme in motion"), style, corner, rect.width - 2 * margin, centered=True)
