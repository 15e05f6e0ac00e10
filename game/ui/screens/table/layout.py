"""Where everything lies, from a view and the window's size."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import Rect

from game.abilities.terms import Zone
from game.engine.game import Game
from game.engine.state import Id, Ids
from game.ui.screens.table.packing import Spot, card_size, grid, pack_field, spread
from game.ui.screens.table.piles import Rows, rows_of
from game.ui.screens.table.stack_rows import row_text
from game.ui.theme import Point, Scale, Size
from game.ui.widgets.page import cut

MARGIN = 12
BAR_HEIGHT = 48
SIDE_WIDTH = 336
FOOT_HEIGHT = 254
ARROW_ROOM = 62
TOP_SHARE = 0.434  # of the height that the two rows of seats have
LEAST_TOP_HEIGHT = 288
PORTRAIT_WIDTH = 196
TABS_WIDTH = 226
TRIALS_WIDTH = 384
PROMPT_WIDTH = 440
TOOLS_WIDTH = 400
HAND_CARD_WIDTH = 164
PREVIEW_WIDTH = 304
NOTES_HEIGHT = 72
STACK_ROWS_IN_VIEW = 3
MOST_STACK_HEIGHT = 280
HEADING_HEIGHT = 32
SCHEME_WIDTHS = (184, 148, 116, 88)
SMALL_SCHEME_WIDTHS = (116, 92, 66, 56, 42, 30)
COMMAND_SHARE = 0.5  # the most of a seat's width that its command zone takes
# Commander boards grow large, so their command zones take less.
COMMANDER_SHARE = 0.34
SMALL_COMMANDER_WIDTHS = (66, 56, 42, 30)
CREATURE_ROOM = 116  # kept free above a small command zone
NARROW_SEAT = 440


class Slot(NamedTuple):
    """What is kept for a commander, wherever that is. `place` is its place in `State.commanders`."""

    place: int


# What lies in a command zone: an object, a commander's slot, or a deck of schemes.
Content = Id | Slot | Zone


@dataclass(frozen=True)
class CommandLayout:
    """`common_deck` is Gladiator's, which is nobody's `deck`. A commander at home has a spot as well as its slot."""

    panel: Rect
    deck: Rect | None
    common_deck: Rect | None
    slots: dict[int, Rect]
    spots: list[Spot]


@dataclass(frozen=True)
class SeatLayout:
    """The enlarged seat's `panel` is only its portrait. Any other's holds all that the player has."""

    seat: Id
    enlarged: bool
    panel: Rect
    orb: Rect
    zones: Rect
    mana: Rect
    commander_damage: Rect
    command: CommandLayout | None
    spots: list[Spot]


@dataclass(frozen=True)
class SideLayout:
    panel: Rect
    preview: Rect
    notes: Rect
    stack: Rect
    log: Rect
    status: Rect


@dataclass(frozen=True)
class Layout:
    """In Gladiator, the `trials` take the place of the `tabs`."""

    bar: Rect
    boards: Rect
    gap: Rect  # between the two rows of seats
    seats: list[SeatLayout]
    tabs: Rect
    trials: Rect | None
    hand_area: Rect
    hand: list[Spot]
    prompt: Rect
    side: SideLayout
    stack: list[Spot]
    # While the tools are out, the boards make room for them.
    tools: Rect | None = None

    @cached_property
    def places(self) -> dict[Id, Rect]:
        """The rectangle of each player and object that is in sight."""
        spots = [*self.hand, *self.stack]
        for seat in self.seats:
            spots += [Spot((seat.seat,), seat.orb), *seat.spots, *(seat.command.spots if seat.command else ())]
        return {thing: spot.rect for spot in spots for thing in spot.things}

    @property
    def common_deck(self) -> Rect | None:
        return next((seat.command.common_deck for seat in self.seats if seat.enlarged and seat.command), None)

    def scheme_deck(self, seat: Id) -> Rect | None:
        """A common one lies with the enlarged seat."""
        holders = (self.seats[seat], *(each for each in self.seats if each.enlarged))
        return next((each.command.deck for each in holders if each.command and each.command.deck), None)


def lay_out(
    view: Game, window: Size, hand: Ids, enlarged: Id, tag: Callable[[Id], Hashable], with_tools: bool = False
) -> Layout:
    """One seat is `enlarged` along the top, and the others share the row below. For `tag`, see `rows_of`."""
    px = Scale.of(window)
    margin = px(MARGIN)
    bar = Rect(0, 0, window[0], px(BAR_HEIGHT))
    heights = [row_text(view, thing, px(PREVIEW_WIDTH), px).height for thing in view.stack[::-1][:STACK_ROWS_IN_VIEW]]
    side = _side(Rect(window[0] - px(SIDE_WIDTH), bar.bottom, px(SIDE_WIDTH), window[1] - bar.bottom), sum(heights), px)
    foot = Rect(margin, window[1] - px(FOOT_HEIGHT), side.panel.left - 2 * margin, px(FOOT_HEIGHT))
    boards = Rect(margin, bar.bottom + px(10), foot.width, foot.top - bar.bottom - px(16))
    tools = cut(boards, "right", px(TOOLS_WIDTH), margin) if with_tools else None

    top = boards.move_to(height=max(px(LEAST_TOP_HEIGHT), round((boards.height - px(ARROW_ROOM)) * TOP_SHARE)))
    others = [seat for seat in range(len(view.state.players)) if seat != enlarged]
    step, row_top = (boards.width + margin) // len(others), top.bottom + px(ARROW_ROOM)
    seats = [
        _small_seat(
            Rect(boards.left + place * step, row_top, step - margin, boards.bottom - row_top),
            view, seat, rows_of(view, seat, tag), px,
        )
        for place, seat in enumerate(others)
    ]  # fmt: skip
    seats.insert(enlarged, _enlarged_seat(top, view, enlarged, rows_of(view, enlarged, tag), px))

    has_trials = view.variant.has_common_deck
    tabs = Rect(
        foot.left, foot.top + px(8), px(TRIALS_WIDTH if has_trials else TABS_WIDTH), foot.height - px(8) - margin
    )
    prompt = Rect(foot.right - px(PROMPT_WIDTH), tabs.top, px(PROMPT_WIDTH), tabs.height)
    hand_area = Rect(tabs.right + 2 * margin, foot.top, prompt.left - tabs.right - 4 * margin, foot.height - px(6))
    rects = spread(hand_area, len(hand), card_size(px(HAND_CARD_WIDTH)), px(8))
    cards = [Spot((thing,), rect) for thing, rect in zip(hand, rects, strict=True)]
    stack = _stack_spots(side.stack, view.stack[::-1], heights, px)
    gap = Rect(top.bottomleft, (top.width, row_top - top.bottom))
    return Layout(
        bar, boards, gap, seats, tabs, tabs if has_trials else None, hand_area, cards, prompt, side, stack, tools
    )


def _side(panel: Rect, stack_height: int, px: Scale) -> SideLayout:
    preview = Rect((0, 0), card_size(px(PREVIEW_WIDTH)))
    preview.midtop = panel.centerx, panel.top + px(MARGIN)
    notes = Rect(preview.left, preview.bottom + px(8), preview.width, px(NOTES_HEIGHT))
    stack = Rect(notes.bottomleft, (notes.width, px(HEADING_HEIGHT) + min(stack_height, px(MOST_STACK_HEIGHT))))
    status = Rect(notes.left, panel.bottom - px(60), notes.width, px(60))
    log = Rect(stack.left, stack.bottom + px(4), notes.width, status.top - stack.bottom - px(8))
    return SideLayout(panel, preview, notes, stack, log, status)


def _stack_spots(section: Rect, things: Ids, heights: list[int], px: Scale) -> list[Spot]:
    """Those that are out of sight lie with the last that shows."""
    top, rows = section.top + px(HEADING_HEIGHT), []
    for height in heights:
        if row := section.clip(section.left, top, section.width, height):
            rows.append(row)
        top += height
    return [Spot((thing,), rows[min(place, len(rows) - 1)]) for place, thing in enumerate(things)]


def _enlarged_seat(area: Rect, view: Game, seat: Id, rows: Rows, px: Scale) -> SeatLayout:
    panel = Rect(area.topleft, (px(PORTRAIT_WIDTH), area.height))
    contents = _command_zone(view, seat, enlarged=True)
    command, right = None, area.right
    if contents:
        # A place is kept for the next scheme, so that the board does not shift with each one.
        slots, margin = len(contents) + (contents[-1] is Zone.SCHEME_DECK), px(MARGIN)
        share = COMMANDER_SHARE if view.state.commanders else COMMAND_SHARE
        inside = Rect(area.left, area.top + px(32), area.width * share - margin, area.height - px(36))
        block, rects = _block(grid(inside.size, slots, [*map(px, SCHEME_WIDTHS)], margin))
        block.midright = area.right - margin, inside.centery
        box = Rect(block.left - margin, area.top, block.width + 2 * margin, area.height)
        command, right = _command(view, box, contents, [rect.move(block.topleft) for rect in rects]), box.left
    field = Rect(panel.right + px(20), area.top, right - panel.right - px(28), area.height)
    zones = Rect(panel.left + px(8), panel.bottom - px(118), panel.width - px(16), px(112))
    mana = Rect(panel.left + px(4), panel.bottom + px(6), panel.width, px(26))
    orb = _square((panel.centerx, panel.top + px(58)), px(92))
    damage = Rect(panel.left + px(4), panel.top + px(148), panel.width - px(8), px(28))
    spots = pack_field(field, rows, px, faces_down=True, is_land=lambda thing: view.is_a(thing, "Land"))
    return SeatLayout(seat, True, panel, orb, zones, mana, damage, command, spots)


def _small_seat(panel: Rect, view: Game, seat: Id, rows: Rows, px: Scale) -> SeatLayout:
    inner = panel.inflate(-2 * px(MARGIN + 2), 0)
    across = panel.centerx if panel.width >= px(NARROW_SEAT) else panel.right - px(52)
    zones = Rect(inner.left, panel.top + px(40), inner.width, px(26))
    mana = Rect(inner.left, panel.bottom - px(30), inner.width, px(26))
    field = Rect(inner.left, zones.bottom + px(2), inner.width + px(MARGIN), mana.top - zones.bottom - px(2))
    contents = _command_zone(view, seat, enlarged=False)
    command, corner = None, (0, 0)
    if contents:
        padding, widths = px(6), [*map(px, SMALL_COMMANDER_WIDTHS if view.state.commanders else SMALL_SCHEME_WIDTHS)]
        height = min(card_size(widths[0])[1] + padding, field.height - px(CREATURE_ROOM))
        widths = [width for width in widths if card_size(width)[1] <= height] or widths[-1:]
        room = round(panel.width * COMMAND_SHARE) - 2 * padding, height
        block, rects = _block(grid(room, len(contents), widths, px(5)))
        block.bottomright = panel.right - 2 * padding, panel.bottom - 2 * padding
        box = block.inflate(2 * padding, 2 * padding)
        command = _command(view, box, contents, [rect.move(block.topleft) for rect in rects])
        corner, mana.width = (box.width, field.bottom - box.top), box.left - mana.left
    spots = pack_field(field, rows, px, faces_down=False, corner=corner, is_land=lambda thing: view.is_a(thing, "Land"))
    orb = _square((across, panel.top), px(76))
    if across == panel.centerx:
        damage = Rect(orb.right + px(4), panel.top + px(8), panel.right - orb.right - px(12), px(28))
    else:
        damage = Rect(panel.left, panel.top - px(24), orb.left - panel.left - px(4), px(28))
    return SeatLayout(seat, False, panel, orb, zones, mana, damage, command, spots)


def _command_zone(view: Game, seat: Id, enlarged: bool) -> list[Content]:
    """From the right: commanders, vanguards and emblems, the decks, and schemes. So only schemes come and go."""
    slots = [Slot(place) for place, commander in enumerate(view.state.commanders) if commander.owner == seat]
    face_up = view.zone(Zone.COMMAND, seat)
    schemes = [thing for thing in face_up if view.is_a(thing, "Scheme")]
    has_deck = enlarged if view.state.house_rules.common_schemes else bool(schemes or view.zone(Zone.SCHEME_DECK, seat))
    decks = [Zone.SCHEME_DECK] * has_deck
    if view.variant.has_common_deck:
        decks = [*[Zone.COMMON_DECK] * enlarged, Zone.SCHEME_DECK]
    return [*slots, *(thing for thing in face_up if thing not in schemes), *decks, *schemes]


def _block(rects: list[Rect]) -> tuple[Rect, list[Rect]]:
    """What holds them all, and each of them measured from its corner."""
    block = rects[0].unionall(rects)
    return block, [rect.move(-block.left, -block.top) for rect in rects]


def _command(view: Game, panel: Rect, contents: list[Content], rects: list[Rect]) -> CommandLayout:
    places = dict(zip(contents, rects, strict=False))
    slots = {slot.place: rect for slot, rect in places.items() if isinstance(slot, Slot)}
    at_home = {view.object(thing).commander: thing for thing in view.zone(Zone.COMMANDERS)}
    spots = [Spot((at_home[place],), rect) for place, rect in slots.items() if place in at_home]
    spots += [Spot((thing,), rect) for thing, rect in places.items() if isinstance(thing, int)]
    return CommandLayout(panel, places.get(Zone.SCHEME_DECK), places.get(Zone.COMMON_DECK), slots, spots)


def _square(center: Point, side: int) -> Rect:
    return Rect(center[0] - side // 2, center[1] - side // 2, side, side)
