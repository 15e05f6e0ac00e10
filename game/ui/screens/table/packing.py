"""Fitting cards into the room that there is."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.engine.state import Id, Ids
from game.ui.screens.table.piles import Pile, Rows
from game.ui.theme import Scale, Size

CARD_SHAPE = 1.4
# The widths of fighters and of supports, from an empty board to a crowded one. Each new size has to be painted.
WIDTHS = ((92, 72), (92, 58), (80, 58), (70, 58), (70, 48), (58, 48), (48, 40), (40, 34))
# Rather than let fighters get narrower than this, lands keep to one line and overlap there.
READABLE_WIDTH = 70
# The widths of fighters and of other permanents, and how much longer than its room a line of them may be.
CROWDS = ((80, 58, 1.1), (70, 58, 1.2), (70, 48, 1.2), (58, 48, 1.2), (58, 48, 1.5))
CROWDED_LAND_WIDTH = 48
LEAST_LAND_STEP = 16
GAP_ACROSS = 0.17  # card widths
GAP_DOWN = 10
PEEK = 0.26  # how much of an attached card shows, in card widths
EDGE = 0.8  # a card is squeezed if less of it than this shows, in card widths


class Spot(NamedTuple):
    """Where a card or a pile lies. For a tapped one, `rect` is on its side. Of a `squeezed` one, only an edge shows."""

    things: Ids
    rect: Rect
    tapped: bool = False
    squeezed: bool = False

    @property
    def upright_size(self) -> Size:
        return (self.rect.height, self.rect.width) if self.tapped else self.rect.size


def card_size(width: int) -> Size:
    return width, round(width * CARD_SHAPE)


def spread(area: Rect, count: int, size: Size, gap: int) -> list[Rect]:
    """A centred row, overlapping if it must."""
    step = min(size[0] + gap, (area.width - size[0]) / max(1, count - 1))
    left = area.centerx - (size[0] + step * (count - 1)) / 2
    return [Rect((round(left + index * step), area.centery - size[1] // 2), size) for index in range(count)]


def grid(room: Size, count: int, widths: Sequence[int], gap: int) -> list[Rect]:
    """The largest cards that fit side by side, in lines running left and up from the origin. The smallest overlap."""
    for width in widths:
        size = card_size(width)
        across, down = (max(1, (length + gap) // (side + gap)) for length, side in zip(room, size, strict=True))
        if across * down >= count:
            break
    across = math.ceil(count / min(down, math.ceil(count / across)))
    step = min(width + gap, (room[0] - width) // max(1, across - 1))
    corners = ((-(place % across) * step, -(place // across) * (size[1] + gap)) for place in range(count))
    return [Rect((0, 0), size).move_to(bottomright=corner) for corner in corners]


def pack_field(
    field: Rect, rows: Rows, px: Scale, *, faces_down: bool, is_land: Callable[[Id], bool], corner: Size = (0, 0)
) -> list[Spot]:
    """The largest cards that fit, with the fighters nearest the table's middle. Supports keep out of `corner`."""
    gap, support_room = px(GAP_DOWN), field.width - corner[0]
    for widths in WIDTHS:
        fighter, support = (card_size(px(width)) for width in widths)
        fighter_lines = _lines(rows.fighters, fighter[0], field.width)
        support_lines = _lines(rows.supports, support[0], support_room)
        support_height = max(corner[1], len(support_lines) * (support[1] + gap))
        if len(fighter_lines) * (fighter[1] + gap) + support_height <= field.height:
            break
    else:
        support_height = max(corner[1], min(support_height, field.height // 2))
        support_lines = _dealt(rows.supports, support_height // (support[1] + gap))
        fighter_lines = _dealt(rows.fighters, (field.height - support_height) // (fighter[1] + gap))
    if fighter[0] < px(READABLE_WIDTH) and (spots := _pack_crowd(field, rows, px, faces_down, is_land, corner)):
        return spots

    fighters = Rect(field.topleft, (field.width, field.height - support_height))
    supports = Rect(fighters.bottomleft, (support_room, support_height))
    if faces_down:
        supports.top, fighters.bottom = field.top, field.bottom
    return _place(supports, support_lines, support) + _place(fighters, fighter_lines, fighter, centered=True)


def _pack_crowd(
    field: Rect, rows: Rows, px: Scale, faces_down: bool, is_land: Callable[[Id], bool], corner: Size
) -> list[Spot]:
    """Three bands: fighters, other permanents and lands. Empty if even so they do not fit."""
    gap, land = px(GAP_DOWN), card_size(px(CROWDED_LAND_WIDTH))
    # With the tapped ones first, the numbers in their corners keep clear of the upright ones' numbers.
    fighters, supports = (sorted(row, key=lambda pile: not pile.tapped) for row in rows)
    lands = [pile for pile in supports if is_land(pile.things[0])]
    others = [pile for pile in supports if not is_land(pile.things[0])]
    land_band = Rect(field.topleft, (field.width - corner[0], max(corner[1], land[1] + gap)))
    if len(lands) * px(LEAST_LAND_STEP) + land[1] > land_band.width:
        return []
    for *widths, crowding in CROWDS:
        fighter, other = (card_size(px(width)) for width in widths)
        fighter_lines = _crowded_lines(fighters, fighter[0], field.width * crowding)
        other_lines = _crowded_lines(others, other[0], field.width * crowding)
        other_band = field.move_to(height=len(other_lines) * (other[1] + gap))
        fighter_band = field.move_to(height=field.height - land_band.height - other_band.height)
        if len(fighter_lines) * (fighter[1] + gap // 2) <= fighter_band.height:
            break
    else:
        return []
    top = field.top
    for band in (fighter_band, other_band, land_band)[:: -1 if faces_down else 1]:
        band.top, top = top, top + band.height
    return [
        *_place(land_band, [lands] if lands else [], land),
        *_place(other_band, other_lines, other),
        *_place(fighter_band, fighter_lines, fighter, centered=True),
    ]


def _crowded_lines(piles: Sequence[Pile], width: int, room: float) -> list[list[Pile]]:
    length = sum(_footprint(width, pile.tapped, len(pile.attached)) for pile in piles)
    return _dealt(piles, min(len(piles), math.ceil(length / room))) if piles else []


@lru_cache(maxsize=128)
def _footprint(width: int, tapped: bool, attachments: int) -> int:
    return card_size(width)[tapped] + round(width * PEEK) * attachments + round(width * GAP_ACROSS)


def _lines(piles: Sequence[Pile], width: int, room: int) -> list[list[Pile]]:
    lines: list[list[Pile]] = [[]]
    used = 0
    for pile in piles:
        footprint = _footprint(width, pile.tapped, len(pile.attached))
        if lines[-1] and used + footprint > room:
            lines.append([])
            used = 0
        lines[-1].append(pile)
        used += footprint
    return lines


def _dealt(piles: Sequence[Pile], count: int) -> list[list[Pile]]:
    count = max(1, count)
    return [list(piles[len(piles) * line // count : len(piles) * (line + 1) // count]) for line in range(count)]


def _place(area: Rect, lines: list[list[Pile]], size: Size, centered: bool = False) -> list[Spot]:
    width, peek = size[0], round(size[0] * PEEK)
    spots = []
    for number, line in enumerate(lines):
        middle = area.top + area.height * (2 * number + 1) // (2 * len(lines))
        footprints = [_footprint(width, pile.tapped, len(pile.attached)) for pile in line]
        before_last = sum(footprints[:-1])
        squeeze = min(1, (area.width - footprints[-1]) / before_last) if before_last else 1
        left = area.left + centered * max(0, area.width - sum(footprints)) / 2
        for pile, footprint in zip(line, footprints, strict=True):
            for place, thing in enumerate(pile.attached):
                spots.append(Spot((thing,), Rect((left + place * peek, middle - size[1] // 2 - peek // 4), size)))
            rect = Rect((0, 0), size[::-1] if pile.tapped else size)
            rect.midleft = round(left) + peek * len(pile.attached), middle
            spots.append(Spot(pile.things, rect, pile.tapped, squeeze * min(footprints) < EDGE * width))
            left += footprint * squeeze
    return spots
