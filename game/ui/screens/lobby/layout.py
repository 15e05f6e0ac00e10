"""Where the parts of the lobby go."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.theme import Scale, Size
from game.ui.widgets.page import split

POSTER_WIDTH = 500
MARGIN = 40
GAP = 16
HEADER_HEIGHT = 92
QUICK_START_HEIGHT = 140
LABEL_HEIGHT = 52  # the band above a section, which holds its label
VARIANT_HEIGHT = 46
FOOT_HEIGHT = 186
SEAT_GAP = 12
VERSUS_WIDTH = 36
FEWEST_COLUMNS = 3  # fewer seats leave room over, rather than grow too wide
START_WIDTH = 320
SCHEMES_SHARE = 0.45


@dataclass(frozen=True)
class LobbyLayout:
    poster: Rect
    header: Rect
    quick_starts: list[Rect]
    variants: Rect
    seats: list[Rect]
    versus: Rect | None  # between an archenemy and the heroes
    free_seat: Rect | None
    schemes: Rect
    rules: Rect
    start: Rect


def lay_out(window: Size, quick_start_count: int, seat_count: int, has_archenemy: bool) -> LobbyLayout:
    """Sections have fixed heights, except that the seats take what is left."""
    px = Scale.of(window)
    poster = Rect(0, 0, px(POSTER_WIDTH), window[1])
    left, width = poster.right + px(MARGIN), window[0] - poster.right - 2 * px(MARGIN)
    header = Rect(left, 0, width, px(HEADER_HEIGHT))
    quick_starts = Rect(left, header.bottom, width, px(QUICK_START_HEIGHT))
    variants = Rect(left, quick_starts.bottom + px(LABEL_HEIGHT), width, px(VARIANT_HEIGHT))
    foot = Rect(left, window[1] - px(FOOT_HEIGHT + 2 * GAP), width, px(FOOT_HEIGHT))

    seats_top = variants.bottom + px(LABEL_HEIGHT)
    apart = px(VERSUS_WIDTH) - px(SEAT_GAP) if has_archenemy else 0
    row = Rect(left, seats_top, width - apart, foot.top - px(LABEL_HEIGHT) - seats_top)
    first, *others = split(row, max(seat_count, FEWEST_COLUMNS), px(SEAT_GAP))
    places = [first, *(place.move(apart, 0) for place in others)]

    start = Rect(foot.right - px(START_WIDTH), foot.top, px(START_WIDTH), foot.height)
    room = start.left - 2 * px(GAP) - left
    schemes = Rect(foot.topleft, (round(room * SCHEMES_SHARE), foot.height))
    return LobbyLayout(
        poster=poster,
        header=header,
        quick_starts=split(quick_starts, quick_start_count, px(GAP)),
        variants=variants,
        seats=places[:seat_count],
        versus=Rect(first.topright, (px(VERSUS_WIDTH), row.height)) if has_archenemy else None,
        free_seat=places[seat_count] if seat_count < len(places) else None,
        schemes=schemes,
        rules=Rect(schemes.right + px(GAP), foot.top, room - schemes.width, foot.height),
        start=start,
    )
