"""Where the parts of the lobby go."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.theme import Scale, Size

POSTER_WIDTH = 500
MARGIN = 40
GAP = 16
HEADER_HEIGHT = 92
QUICK_START_HEIGHT = 156
LABEL_HEIGHT = 56  # the band above a section, which holds its label
FOOT_HEIGHT = 196
SEAT_GAP = 12
VERSUS_WIDTH = 40
WIDEST_SEAT = 430
START_WIDTH = 320


@dataclass(frozen=True)
class LobbyLayout:
    poster: Rect
    header: Rect
    quick_starts: list[Rect]
    seats: list[Rect]
    versus: Rect
    free_seat: Rect | None  # room that few heroes leave over
    schemes: Rect
    rules: Rect
    start: Rect


def lay_out(window: Size, quick_start_count: int, hero_count: int) -> LobbyLayout:
    """Sections have fixed heights, except that the seats take what is left."""
    px = Scale.of(window)
    poster = Rect(0, 0, px(POSTER_WIDTH), window[1])
    left, width = poster.right + px(MARGIN), window[0] - poster.right - 2 * px(MARGIN)
    header = Rect(left, 0, width, px(HEADER_HEIGHT))
    quick_starts = Rect(left, header.bottom, width, px(QUICK_START_HEIGHT))
    foot = Rect(left, window[1] - px(FOOT_HEIGHT + 2 * GAP), width, px(FOOT_HEIGHT))
    seats_top = quick_starts.bottom + px(LABEL_HEIGHT)
    row = Rect(left, seats_top, width, foot.top - px(LABEL_HEIGHT) - seats_top)

    seat_room = width - px(VERSUS_WIDTH) - (hero_count - 1) * px(SEAT_GAP)
    seat_width = min(seat_room // (hero_count + 1), width * WIDEST_SEAT // 1300)
    archenemy = Rect(row.topleft, (seat_width, row.height))
    versus = Rect(archenemy.topright, (px(VERSUS_WIDTH), row.height))
    step = seat_width + px(SEAT_GAP)
    heroes = [Rect(versus.right + index * step, row.top, seat_width, row.height) for index in range(hero_count)]
    rest = Rect(heroes[-1].left + step, row.top, row.right - heroes[-1].left - step, row.height)

    start = Rect(foot.right - px(START_WIDTH), foot.top, px(START_WIDTH), foot.height)
    schemes, rules = columns(Rect(foot.topleft, (start.left - px(1.5 * GAP) - left, foot.height)), 2, px(GAP))
    return LobbyLayout(
        poster=poster,
        header=header,
        quick_starts=columns(quick_starts, quick_start_count, px(GAP)),
        seats=[archenemy, *heroes],
        versus=versus,
        free_seat=rest if rest.width > seat_width / 2 else None,
        schemes=schemes,
        rules=rules,
        start=start,
    )


def columns(area: Rect, count: int, gap: int) -> list[Rect]:
    width = (area.width - (count - 1) * gap) // count
    return [Rect(area.left + index * (width + gap), area.top, width, area.height) for index in range(count)]
