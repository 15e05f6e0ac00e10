"""Lists as rows under a header, as collection managers and spreadsheets save them."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from game.decks.deck import Section
from game.decks.reading.listing import Listing, not_understood

DELIMITERS = ",;\t|"
MOST_ROWS_ABOVE_HEADER = 20
LONGEST_HEADER = 2000
# For each column, its titles from the likeliest.
TITLES = {
    "name": ("card name", "name", "card"),
    "count": ("quantity", "qty", "count", "amount"),
    "board": ("board", "section"),
    "sideboarded": ("sideboarded",),
    "commander": ("commander",),
}
NO = ("", "no", "false", "0", "n")


class _Header(NamedTuple):
    line: int
    delimiter: str
    width: int
    places: dict[str, int]


def read_table(lines: list[str]) -> Listing | None:
    """None if no header names the columns."""
    header = _find_header(lines)
    if header is None:
        return None
    listing = Listing()
    for number, line in enumerate(lines[: header.line - 1], 1):
        if line.strip(f' "{DELIMITERS}') and not line.startswith("sep="):
            listing.report(number, not_understood(line))
    for number, row in _rows(lines, header):
        if row is None or any(row[header.width :]):
            listing.report(number, not_understood(lines[number - 1]))
        elif any(row):
            cells = {column: row[place] for column, place in header.places.items() if place < len(row)}
            count = cells.get("count", "" if "count" in header.places else "1").removesuffix(".0").rstrip("xX")
            listing.add(number, _section(listing, number, cells), count, cells.get("name", ""))
    if "sideboarded" in header.places:
        listing.commander_hides_in = Section.SIDEBOARD
    return listing


def _find_header(lines: list[str]) -> _Header | None:
    for number, line in enumerate(lines[:MOST_ROWS_ABOVE_HEADER], 1):
        for delimiter in DELIMITERS:
            cells = next(csv.reader([line[:LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True), [])
            titles = [" ".join(cell.lower().replace("_", " ").split()) for cell in cells]
            places = {
                column: titles.index(title)
                for column, known in TITLES.items()
                for title in reversed(known)
                if title in titles
            }
            if "name" in places and len(titles) > 1:
                return _Header(number, delimiter, len(titles), places)
    return None


def _rows(lines: list[str], header: _Header) -> Iterator[tuple[int, list[str] | None]]:
    """Each row with the number of its first line. A broken row is None, and costs only that line."""
    done = header.line
    while done < len(lines):
        rest = (lines[index] + "\n" for index in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=header.delimiter, skipinitialspace=True, strict=True)
        try:
            row = [cell.strip() for cell in next(reader)] if lines[done] else []
        except csv.Error:
            yield done + 1, None
            done += 1
        else:
            yield done + 1, row
            done += max(reader.line_num, 1)


def _section(listing: Listing, line: int, cells: dict[str, str]) -> Section:
    if cells.get("commander", "").lower() not in NO:
        return Section.COMMANDER
    if cells.get("sideboarded", "").lower() not in NO:
        return Section.SIDEBOARD
    board = cells.get("board", "").lower()
    # Scryfall divides the main deck into columns.
    return Section.MAIN if board in ("", "lands", "nonlands") else listing.section_titled(line, board)
