"""Each player: name, life, zones and mana."""

from collections.abc import Mapping
from functools import lru_cache

import pygame

from game.abilities.terms import ENERGY, POISON, Zone
from game.engine.mana import Source, sources
from game.engine.state import HIDDEN, Id
from game.i18n import _, ngettext, player_name
from game.ui import drawing, glossary, theme
from game.ui.card_words import counter_name, name_of
from game.ui.portraits import has_schemes, seat_picture
from game.ui.screens.table.layout import SeatLayout
from game.ui.screens.table.paint import cards, commanders
from game.ui.screens.table.table import Table
from game.ui.screens.table.threats import tallies
from game.ui.theme import Size
from game.ui.widgets import Canvas, Control
from game.ui.widgets.canvas import RADIUS

PORTRAIT_FILL = theme.rgb("#160D14")
PORTRAIT_HEIGHT = 132
COUNT = theme.Style(17, weight=600)
ZONE_NAME = theme.NOTE.sized(15)
ZONES = (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE)
HELD = ZONES[:2]  # Solo's automaton has neither
MANA_DISC = 21
COUNTERS_WIDTH = 220
PILL_TRIM = 22  # a pill's padding, and the gap to the next
MANY_COLORS = "gold"


def draw_player(canvas: Canvas, table: Table, seat: SeatLayout) -> None:
    player, color = table.view.state.players[seat.seat], table.colors[seat.seat]
    lit = cards.highlight(table, seat.seat)
    if lit:
        cards.add_control(canvas, table, (seat.seat,), seat.panel, "seat")
    if seat.enlarged:
        _draw_portrait(canvas, table, seat)
    else:
        _draw_header(canvas, table, seat)
    if lit or seat.seat == table.focus:
        canvas.outline(seat.panel, lit or color, 2 if lit else 1)
    if not player.lost:
        _draw_mana(canvas, table, seat)


def draw_life(canvas: Canvas, table: Table, seat: SeatLayout) -> None:
    player, color = table.view.state.players[seat.seat], table.colors[seat.seat]
    lit = cards.highlight(table, seat.seat)
    cards.add_control(canvas, table, (seat.seat,), seat.orb)
    diameter = round(seat.orb.width / canvas.px.factor)
    if lit:
        canvas.glow(seat.orb, lit, 24, 1.8, diameter)
    ring = lit or (theme.LINE if player.lost else color)
    if len(table.view.sharing_life(seat.seat)) > 1:
        _draw_medallion(canvas, table, seat, ring)
    else:
        canvas.life_orb(seat.orb.center, player.life, ring, _("life"), diameter)
    commanders.draw_damage(canvas, table, seat)
    if player.lost:
        place = seat.orb.midbottom if seat.enlarged else seat.panel.center
        canvas.pill(_("Out of the game"), theme.MUTED, center=place)
    if player.counters:
        _draw_counters(canvas, seat, player.counters)
    if badge := table.reply.badge(seat.seat):
        canvas.pill(badge, theme.GOLD, solid=True, center=seat.orb.midbottom if player.counters else seat.orb.midtop)


def _draw_counters(canvas: Canvas, seat: SeatLayout, counters: Mapping[str, int]) -> None:
    """In a row above the life total. Without room for their names, those are cut to two letters."""
    kinds = sorted(counters, key=lambda kind: kind != POISON)
    words = {POISON: _("{count} poison"), ENERGY: _("{count} energy")}
    other, room = _("{count} {kind}"), canvas.px(COUNTERS_WIDTH)
    named = [words.get(kind, other).format(count=counters[kind], kind=counter_name(kind)) for kind in kinds]
    for labels in (named, [f"{counter_name(kind)[:2].capitalize()} {counters[kind]}" for kind in kinds]):
        widths = [canvas.text_width(label, theme.BADGE) + canvas.px(PILL_TRIM) for label in labels]
        if sum(widths) <= room:
            break
    row = pygame.Rect(0, 0, min(sum(widths), room), 1).move_to(centerx=seat.orb.centerx).clamp(seat.panel)
    for place, (kind, label) in enumerate(zip(kinds, labels, strict=True)):
        middle = row.left + (sum(widths[:place]) + widths[place] // 2) * row.width // sum(widths)
        color = theme.MANA["G"] if kind == POISON else theme.GOLD
        pill = canvas.pill(label, color, center=(middle, seat.orb.top - canvas.px(5)))
        canvas.hint(pill, glossary.badges()["poison"] if kind == POISON else glossary.counters(kind, counters[kind]))


def _draw_medallion(canvas: Canvas, table: Table, seat: SeatLayout, ring: theme.Color) -> None:
    """It stands for a hero who has no life total of their own."""
    name, deck = table.view.name(seat.seat), table.flow.session.deck_lists[seat.seat]
    canvas.blit(drawing.orb(seat.orb.width, ring), center=seat.orb.center)
    side = seat.orb.width - 2 * canvas.px(5)
    canvas.blit(_disc(seat_picture(canvas.sprites, name, deck, (side, side))), center=seat.orb.center)


@lru_cache(maxsize=8)
def _disc(picture: pygame.Surface) -> pygame.Surface:
    return drawing.rounded(picture, picture.width)


def _role(table: Table, seat: Id) -> str:
    return _("Human") if seat in table.flow.humans else _("Computer")


def _grace(table: Table, seat: Id) -> str:
    """What Solo's automaton shows in place of a library and a hand. Empty for anybody else."""
    view = table.view
    if view.variant.has_library(seat):
        return ""
    was_given_some = view.zone(Zone.SCHEME_DECK, seat) or view.zone(Zone.COMMAND, seat)
    if not (was_given_some or has_schemes(table.flow.session.deck_lists[seat])):
        return _("Goldfish")
    left = view.state.house_rules.grace - view.state.players[seat].turns
    if left <= 0:
        return _("No grace left")
    return ngettext("Grace: {count} turn", "Grace: {count} turns", left).format(count=left)


def _draw_portrait(canvas: Canvas, table: Table, seat: SeatLayout) -> None:
    px, panel, name = canvas.px, seat.panel, table.view.name(seat.seat)
    deck = table.flow.session.deck_lists[seat.seat]
    picture = seat_picture(canvas.sprites, name, deck, (panel.width, px(PORTRAIT_HEIGHT)))
    canvas.blit(_portrait_panel(picture, panel.size, px(RADIUS)), topleft=panel.topleft)
    name = player_name(name)
    canvas.text(name, theme.HEADING.sized(25), panel.width - px(8), center=(panel.centerx, panel.top + px(130)))
    role = _role(table, seat.seat)
    style, titled = theme.STRONG.sized(15).colored(theme.GOLD), _("Archenemy · {who}").format(who=role)
    is_archenemy = has_schemes(deck) and not (_grace(table, seat.seat) or table.view.variant.has_common_deck)
    if is_archenemy and canvas.text_width(titled, style) < panel.width - px(8):
        role = titled
    if not tallies(table.reply, seat.seat):  # which take its place
        canvas.text(role, style, panel.width, center=(panel.centerx, panel.top + px(158)))
    height = seat.zones.height // len(ZONES)
    if grace := _grace(table, seat.seat):
        canvas.pill(grace, theme.GOLD, center=(panel.centerx, seat.zones.top + height - px(2)))
    for place, (zone, label) in enumerate(zip(ZONES, _zone_names(), strict=True)):
        if grace and zone in HELD:
            continue
        row = pygame.Rect(seat.zones.left, seat.zones.top + place * height, seat.zones.width, height)
        canvas.rule(row.left + px(8), row.right - px(8), row.top)
        _add_zone(canvas, table, seat.seat, zone, row)
        canvas.text(label, theme.NOTE, midleft=(row.left + px(8), row.centery + 1))
        count = str(len(table.view.zone(zone, seat.seat)))
        canvas.text(count, COUNT, midright=(row.right - px(8), row.centery + 1))


@lru_cache(maxsize=4)
def _portrait_panel(picture: pygame.Surface, size: Size, radius: int) -> pygame.Surface:
    panel = pygame.Surface(size)
    panel.fill(PORTRAIT_FILL)
    panel.blit(picture)
    veil = drawing.fade((picture.width, picture.height // 2), PORTRAIT_FILL, "top")
    panel.blit(veil, veil.get_rect(bottom=picture.height))
    panel = drawing.rounded(panel, radius)
    panel.blit(drawing.outline(size, radius, theme.mix(PORTRAIT_FILL, theme.BRASS, 0.6)))
    return panel


def _zone_names() -> tuple[str, ...]:
    return _("Library"), _("Hand"), _("Graveyard"), _("Exile")


def _draw_header(canvas: Canvas, table: Table, seat: SeatLayout) -> None:
    px, view = canvas.px, table.view
    style = theme.HEADING.sized(23).colored(table.colors[seat.seat] if view.exists(seat.seat) else theme.MUTED)
    room, y = seat.orb.left - seat.zones.left - px(6), seat.panel.top + px(23)
    name = canvas.text(name_of(view, seat.seat), style, room, midleft=(seat.zones.left, y))
    if table.reply.mark(seat.seat) is None:
        tip = _("Click to enlarge this board.")
        canvas.add(Control(f"enlarge:{seat.seat}", name, table.doing(table.enlarge, seat.seat), tooltip=tip))
    role = _role(table, seat.seat)
    if name.width + px(10) + canvas.text_width(role, ZONE_NAME) <= room:
        canvas.text(role, ZONE_NAME, midleft=(name.right + px(10), y + px(3)))

    counts = [str(len(view.zone(zone, seat.seat))) for zone in ZONES]
    labels, gap = _zone_names(), px(12)

    def are_too_wide() -> bool:
        names = sum(canvas.text_width(each, ZONE_NAME) + gap for each in labels)
        return names + canvas.text_width("".join(counts), COUNT) + gap > seat.zones.width

    if are_too_wide():
        labels, gap = (_("Lib"), _("Hand"), _("Gy"), _("Ex")), px(10)
    if table.layout.tools and are_too_wide():
        labels = tuple(label[0] for label in labels)
    left = seat.zones.left
    if grace := _grace(table, seat.seat):
        left = canvas.text(grace, ZONE_NAME.colored(theme.GOLD), midleft=seat.zones.midleft).right + gap
    for zone, label, count in zip(ZONES, labels, counts, strict=True):
        if grace and zone in HELD:
            continue
        width = canvas.text_width(label, ZONE_NAME) + px(4) + canvas.text_width(count, COUNT)
        cell = pygame.Rect(left, seat.zones.top, width, seat.zones.height)
        _add_zone(canvas, table, seat.seat, zone, cell.inflate(gap, 0))
        canvas.text(label, ZONE_NAME, midleft=cell.midleft)
        canvas.text(count, COUNT, midright=cell.midright)
        left = cell.right + gap


def _add_zone(canvas: Canvas, table: Table, seat: Id, zone: Zone, rect: pygame.Rect) -> None:
    action = table.doing(table.look_at_hand, seat) if zone is Zone.HAND else table.doing(table.browse, zone, seat)
    view = table.view
    is_secret = zone is Zone.LIBRARY or (zone is Zone.HAND and view.team_of(seat) != table.flow.viewer)
    revealed = [thing for thing in view.zone(zone, seat) if thing != HIDDEN] if is_secret else []
    if canvas.add(Control(f"{zone}:{seat}", rect, action, subject=view.traits(revealed[0]) if revealed else None)):
        canvas.panel(rect, theme.LINE, None, radius=6)
    if revealed:
        canvas.outline(rect, theme.GOLD, 1, 6)


def _draw_mana(canvas: Canvas, table: Table, seat: SeatLayout) -> None:
    """What is floating, then one disc for each source that could still be tapped."""
    px, view, row = canvas.px, table.view, seat.mana
    left = row.left
    restricted = "".join(each.letters for each in view.state.players[seat.seat].restricted)
    if pool := view.state.players[seat.seat].pool + restricted:
        heading = _("Restricted") if pool == restricted else _("Floating")
        label = canvas.text(heading, theme.BADGE.colored(theme.MAIN_BUTTON), midleft=row.midleft)
        left = _draw_discs(canvas, list(pool), pygame.Rect(label.right + px(6), row.top, row.width // 3, row.height))
        canvas.hint(row.move_to(width=left - row.left), glossary.floating_mana(len(restricted)))
        left += px(12)
    symbols = sorted(_symbol_for(source) for source in sources(view, seat.seat))
    words = _("Mana available: {count}") if row.width > px(300) and not pool else _("Mana: {count}")
    words = words.format(count=len(symbols))
    if not seat.enlarged and left + canvas.text_width(words, ZONE_NAME) > row.right:
        return
    label = canvas.text(words, ZONE_NAME, midleft=(left, row.centery))
    room, right = row.right - label.right - px(12), label.right
    if room >= px(MANA_DISC):
        right = _draw_discs(canvas, symbols, pygame.Rect(label.right + px(8), row.top, room, row.height))
    canvas.hint(pygame.Rect(left, row.top, right - left, row.height), glossary.badges()["mana"])


def _symbol_for(source: Source) -> str:
    letters = {letter for way in source.yields for letter in way.mana.upper()}
    colors = sorted(letters - {"C"} or letters)
    return "/".join(colors) if len(colors) <= 2 else MANY_COLORS


def _draw_discs(canvas: Canvas, symbols: list[str], row: pygame.Rect) -> int:
    """Returns where they end. Snow mana, in lower case, gets a white ring."""
    side, right = canvas.px(MANA_DISC), row.left
    step = min(side + canvas.px(2), (row.width - side) / max(1, len(symbols) - 1))
    for place, symbol in enumerate(symbols):
        if symbol == MANY_COLORS:
            image = drawing.panel((side, side), side, theme.GOLD, theme.BRASS, theme.GROUND)
        else:
            image = canvas.sprites.mana(symbol.upper(), side)
        disc = canvas.blit(image, midleft=(row.left + round(place * step), row.centery))
        if symbol.islower() and symbol != MANY_COLORS:
            canvas.outline(disc, theme.WHITE, 2, MANA_DISC)
        right = disc.right
    return right
