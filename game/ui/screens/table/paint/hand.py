"""The hand on show, and the tabs of the team's hands."""

from functools import lru_cache

import pygame

from game.abilities.terms import TIME, Zone
from game.engine.state import Id
from game.i18n import _, ngettext
from game.ui import drawing, text, theme
from game.ui.card_words import name_of
from game.ui.screens.table.markers import exile_note
from game.ui.screens.table.packing import Spot, card_size, spread
from game.ui.screens.table.paint import assisted, cards
from game.ui.screens.table.paint.phase_bar import diamond
from game.ui.screens.table.replies.priority import PriorityReply
from game.ui.screens.table.table import Table
from game.ui.theme import Color, Scale, mix
from game.ui.widgets import Canvas, Control, button
from game.ui.widgets.page import shrunk_to_fit

WIDEST_FAN = 4  # degrees, at either end; whole ones, so that few cards have to be turned anew when one leaves
FAN_DROP = 10
LIFT = 24
COST_DISC = 21
TAB_HEIGHT = 62
BACK_WIDTH = 116


def draw_hands(canvas: Canvas, table: Table) -> None:
    if table.focus is None:
        _draw_hidden(canvas, table)
        return
    if not table.layout.trials:
        _draw_tabs(canvas, table, table.view.members(table.view.team_of(table.focus)))
    hand, raised = table.layout.hand, None
    origins: list[tuple[Spot, int]] = []
    if not hand:
        canvas.text(_("No cards in hand"), theme.NOTE, center=table.layout.hand_area.center)
    for place, spot in enumerate(hand):
        # Overlapping cards are pointed at by the part that shows.
        width = min(spot.rect.width, hand[place + 1].rect.left - spot.rect.left) if spot is not hand[-1] else None
        reach = pygame.Rect(spot.rect.topleft, (width or spot.rect.width, spot.rect.height))
        if cards.add_control(canvas, table, spot.things, reach):
            raised = spot
        else:
            lean = (2 * place + 1 - len(hand)) / max(len(hand) - 1, 4)
            _draw_card(canvas, table, spot, -round(lean * WIDEST_FAN), lean**2 * FAN_DROP - 4)
            if reach.width < spot.rect.width:
                _draw_cost(canvas, table, spot, reach.width)
            origins.append((spot, reach.width))
    for spot, room in origins:
        _draw_origin(canvas, table, spot, room)
    if raised:
        _draw_card(canvas, table, raised, 0, -LIFT)
        _draw_origin(canvas, table, raised, raised.rect.width)
    for spot in hand:
        # A badge keeps its place as its card is raised, and is under a raised neighbour.
        rect = table.motion.shown(spot.things[0], spot.rect)
        if raised in (None, spot) or not (raised and raised.rect.collidepoint(rect.midleft)):
            assisted.draw_badge(canvas, table, spot.things[0], rect)


def _draw_card(canvas: Canvas, table: Table, spot: Spot, angle: float, drop: float) -> None:
    view, thing = table.view, spot.things[0]
    rect = table.motion.shown(thing, spot.rect).move(0, canvas.px(drop))
    image = canvas.sprites.card(cards.face_to_read(view, thing), spot.rect.size, compact=False)
    canvas.blit(_held(image, cards.highlight(table, thing), angle, canvas.px), center=rect.center)
    if badge := table.reply.badge(thing):
        canvas.pill(badge, theme.GOLD, solid=True, center=(rect.centerx, rect.top - canvas.px(4)))


def _draw_origin(canvas: Canvas, table: Table, spot: Spot, room: int) -> None:
    """Where a card that lies beside the hand really is. It is said briefly if only `room` of the card shows."""
    view, thing = table.view, spot.things[0]
    found = view.object(thing)
    names = {
        Zone.GRAVEYARD: (_("Graveyard"), _("Grave"), _("Gy")),
        Zone.EXILE: (_("Exile"), _("Ex")),
        Zone.LIBRARY: (_("Top of library"), _("Top")),
    }.get(found.zone, ())
    if count := found.counters.get(TIME):
        names = exile_note(view, thing), _("{count} time").format(count=count), str(count)
    if names:
        fitting = (name for name in names if canvas.text_width(name, theme.BADGE) + canvas.px(18) <= room)
        rect = table.motion.shown(thing, spot.rect)
        middle = rect.left + room // 2, rect.top + rect.height * 3 // 10
        canvas.pill(next(fitting, names[-1]), theme.MANA["B"], solid=True, center=middle)


def _draw_cost(canvas: Canvas, table: Table, spot: Spot, room: int) -> None:
    """Above a card whose own cost is under its neighbour. That of a second half or an Adventure is at its foot."""
    thing, side = spot.things[0], canvas.px(COST_DISC)
    if not table.view.is_in(thing, Zone.HAND):
        return  # from elsewhere, the printed cost is often not what is paid
    card, rect = table.view.traits(thing), table.motion.shown(thing, spot.rect)
    parts = filter(None, card.halves or (card, card.adventure))
    for part, y, step in zip(parts, (rect.top - canvas.px(4), rect.bottom - side), (side, -side), strict=False):
        for place, symbol in enumerate(text.MANA_SYMBOL.findall(part.cost)):
            down, across = divmod(place, max(1, room // side))
            corner = rect.left + canvas.px(4) + across * side, y + down * step
            canvas.blit(canvas.sprites.mana(symbol, side), midleft=corner)


@lru_cache(maxsize=40)
def _held(image: pygame.Surface, color: Color | None, angle: float, px: Scale) -> pygame.Surface:
    held = drawing.glow(image.size, px(10), color or theme.BLACK, px(16), 1.2).copy()
    middle = held.get_rect().center
    if color:
        rim = drawing.panel((image.width + 2 * px(3), image.height + 2 * px(3)), px(11), color, color)
        held.blit(rim, rim.get_rect(center=middle))
    held.blit(image, image.get_rect(center=middle))
    if not angle:
        return held
    # Turned from twice the size, the text stays sharp.
    return pygame.transform.rotozoom(pygame.transform.scale_by(held, 2), angle, 0.5)


def _draw_tabs(canvas: Canvas, table: Table, team: tuple[Id, ...]) -> None:
    px, area, view = canvas.px, table.layout.tabs, table.view
    heading = _("TEAM HANDS") if len(team) > 1 else _("YOUR HAND")
    canvas.text(heading, theme.LABEL.colored(theme.MUTED), topleft=(area.left + px(4), area.top))
    step = min(px(TAB_HEIGHT + 8), (area.height - px(20)) // len(team))
    for place, seat in enumerate(team):
        rect = pygame.Rect(area.left, area.top + px(26) + place * step, area.width, step - px(6))
        hovered = canvas.add(Control(f"tab:{seat}", rect, table.doing(table.look_at_hand, seat)))
        color, focused = table.colors[seat], seat == table.focus
        if focused:
            canvas.blit(diamond(px(18), color), center=rect.midright)
        border = color if focused else theme.BRASS if hovered else theme.LINE
        canvas.panel(rect, mix(theme.PANEL, color, 0.1 * focused), border, top=theme.RAISED, radius=10)
        roomy, playable = rect.height >= px(TAB_HEIGHT - 8), table.playable_count(seat)
        y = rect.top + px(21) if roomy else rect.centery
        if playable and not roomy:
            canvas.icon(drawing.CHECK, 15, theme.PLAYABLE, center=(rect.left + px(18), y))
        else:
            canvas.blit(diamond(px(13), color), center=(rect.left + px(18), y))
        name, room = name_of(view, seat), rect.width - px(68)
        style = shrunk_to_fit(canvas, name, theme.HEADING.sized(20), room)
        canvas.text(name, style, room, midleft=(rect.left + px(32), y))
        count = len(view.zone(Zone.HAND, seat))
        canvas.text(str(count), theme.BADGE.sized(20), midright=(rect.right - px(14), y))
        if roomy:
            y, note = rect.bottom - px(17), theme.NOTE.sized(15)
            canvas.text(ngettext("card", "cards", count), note, midright=(rect.right - px(14), y))
            if playable:
                words = _("{count} playable").format(count=playable)
                canvas.text(words, note.colored(theme.PLAYABLE), midleft=(rect.left + px(32), y))
            elif seat not in table.flow.humans:
                canvas.text(_("Computer"), note, midleft=(rect.left + px(32), y))
            elif isinstance(table.reply, PriorityReply):
                canvas.text(_("None playable"), note, midleft=(rect.left + px(32), y))


def _draw_hidden(canvas: Canvas, table: Table) -> None:
    px, area, flow = canvas.px, table.layout.hand_area, table.flow
    backs = pygame.Rect(area.centerx - px(170), area.top + px(16), px(340), px(170))
    for rect in spread(backs, 5, card_size(px(BACK_WIDTH)), 0):
        canvas.blit(canvas.sprites.back("card", rect.size), topleft=rect.topleft)
    place = pygame.Rect(area.centerx - px(110), backs.bottom + px(8), px(220), px(42))
    if flow.question and not flow.gate:
        button(canvas, "show_hand", place, _("Look at my cards"), table.doing(flow.ask_for_cards))
    else:
        canvas.text(_("Hands are hidden"), theme.NOTE, center=place.center)
