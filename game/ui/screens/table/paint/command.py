"""A seat's command zone: its commanders, vanguard and emblems, its scheme deck and its schemes in motion."""

from collections.abc import Set

import pygame

from game.abilities.terms import Zone
from game.engine.state import Id
from game.i18n import _, ngettext
from game.ui import theme
from game.ui.card_words import name_of
from game.ui.screens.table.layout import CommandLayout, SeatLayout
from game.ui.screens.table.packing import Spot
from game.ui.screens.table.paint import cards, commanders
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas, Control

NARROWEST_LABELLED_DECK = 120
NARROWEST_WITH_TEXT = 96  # in real pixels, since text can shrink only so far


def draw_command_zone(
    canvas: Canvas, table: Table, seat: SeatLayout, command: CommandLayout, unrevealed: Set[Id]
) -> None:
    px, view = canvas.px, table.view
    if seat.enlarged:
        canvas.text(
            _("COMMAND ZONE"),
            theme.LABEL,
            command.panel.width - px(22),
            midleft=(command.panel.left + px(14), command.panel.top + px(19)),
        )
    shown = [spot for spot in command.spots if spot.things[0] not in unrevealed]
    schemes = [spot for spot in shown if view.is_a(spot.things[0], "Scheme")]
    # From right to left, so that an edge of each shows if they have to overlap.
    for spot in shown:
        if spot not in schemes:
            _draw_card(canvas, table, spot)
    if command.common_deck:
        _draw_common_deck(canvas, table, command.common_deck)
    if deck := command.deck:
        _draw_deck(canvas, table, seat, deck)
        if seat.enlarged and not schemes:
            free = deck.move(command.panel.left + px(12) - deck.left, 0)
            if not free.colliderect(deck):
                _draw_empty_slot(canvas, free)
    for spot in schemes:
        _draw_card(canvas, table, spot)
    # Last, since their words can be wider than a small slot.
    for place, rect in command.slots.items():
        commanders.draw_slot(canvas, table, place, rect)
        commanders.draw_tax(canvas, table, place, rect)


def _draw_card(canvas: Canvas, table: Table, spot: Spot) -> None:
    thing, compact = spot.things[0], spot.rect.width < NARROWEST_WITH_TEXT
    cards.add_control(canvas, table, spot.things, spot.rect)
    image = canvas.sprites.card(cards.face_now(table.view, thing), spot.rect.size, compact=compact)
    shown = spot._replace(rect=table.motion.shown(thing, spot.rect))
    cards.draw_lit(canvas, image, shown.rect, cards.highlight(table, thing))
    cards.draw_badges(canvas, table, shown)


def _draw_deck(canvas: Canvas, table: Table, seat: SeatLayout, deck: pygame.Rect) -> None:
    view, browse = table.view, table.doing(table.browse, Zone.SCHEME_DECK, seat.seat)
    count = len(view.variant.scheme_deck(view, seat.seat)) + table.motion.unflown[seat.seat]
    tip = _("Click to see the schemes so far.")
    if view.variant.has_common_deck:
        tip = _("The schemes that {player} has earned. Click to see those used so far.")
    control = Control(f"schemes:{seat.seat}", deck, browse, tooltip=tip.format(player=name_of(view, seat.seat)))
    _draw_pile(canvas, control, count)
    if view.state.house_rules.common_schemes:
        _label(canvas, deck, _("Common deck"))
    elif view.variant.has_common_deck and seat.enlarged:
        _label(canvas, deck, _("Earned"))


def _draw_common_deck(canvas: Canvas, table: Table, deck: pygame.Rect) -> None:
    tip = _("The common deck, from which trials earn schemes. Click to see all those used so far.")
    control = Control("schemes:common", deck, table.doing(table.browse, Zone.COMMON_DECK, 0), tooltip=tip)
    _draw_pile(canvas, control, len(table.view.zone(Zone.COMMON_DECK)) + table.motion.unflown[None])
    _label(canvas, deck, _("Common"))


def _draw_pile(canvas: Canvas, control: Control, count: int) -> None:
    deck = control.rect
    if canvas.add(control):
        canvas.glow(deck, theme.GOLD, 14, 0.6)
    if count:
        canvas.blit(canvas.sprites.back("scheme", deck.size), topleft=deck.topleft)
    else:
        canvas.panel(deck, theme.GROUND, theme.mix(theme.GROUND, theme.BRASS, 0.5), radius=8)
        canvas.blit(canvas.sprites.star(deck.width // 3), center=deck.move(0, deck.height // 16).center)
    is_roomy = deck.width > canvas.px(NARROWEST_LABELLED_DECK)
    label = ngettext("{count} scheme", "{count} schemes", count).format(count=count) if is_roomy else str(count)
    canvas.pill(label, theme.GOLD, solid=count > 0, midtop=(deck.centerx, deck.top + deck.height // 16))


def _label(canvas: Canvas, deck: pygame.Rect, words: str) -> None:
    canvas.pill(words, theme.GOLD, center=(deck.centerx, deck.bottom - deck.height // 8))


def _draw_empty_slot(canvas: Canvas, rect: pygame.Rect) -> None:
    canvas.outline(rect, theme.mix(theme.GROUND, theme.BRASS, 0.3), 1)
    style, margin = theme.NOTE.colored(theme.mix(theme.GROUND, theme.GOLD, 0.55)), rect.width // 8
    corner = rect.left + margin, rect.centery - canvas.px(22)
    canvas.wrapped(_("No scheme in motion"), style, corner, rect.width - 2 * margin, centered=True)
