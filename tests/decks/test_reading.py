import csv
import io
from collections import Counter
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.reading import MOST_BYTES, read_list, read_list_file
from game.errors import InputError

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)
NAMES = ["Zoë's Ætherboat", "Ash & Oak", "Up // Down", "Who, Me?", 'Bo, "the Bold"', "7 Sleepy Imps", "Boot (Worn)"]
piles = st.dictionaries(st.sampled_from(NAMES), st.integers(1, 99), min_size=1)


def sections(content):
    listing, found = read_list(content), {}
    assert listing.problems == []
    for entry in listing.entries:
        found.setdefault(entry.section, Counter())[entry.name] += entry.copies
    return found


def as_text(line, before="", between="\n"):
    def write(main, side):
        main, side = ("".join(line.format(count, name) + "\n" for name, count in each.items()) for each in (main, side))
        return before + main + between + side

    return write


def as_table(delimiter):
    def write(main, side):
        rows = [
            [9, name, count, board] for board, pile in (("main", main), ("side", side)) for name, count in pile.items()
        ]
        text = io.StringIO()
        writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
        writer.writerows([["Tradelist Count", "Card Name", "Qty", "Board"], *rows])
        return text.getvalue()

    return write


def as_dek(main, side):
    piles = (("false", main), ("true", side))
    rows = (
        f'<Cards Quantity="{count}" Sideboard="{flag}" Name={quoteattr(name)}/>'
        for flag, pile in piles
        for name, count in pile.items()
    )
    return '<?xml version="1.0" encoding="utf-8"?>\n<Deck>' + "\n".join(rows) + "</Deck>"


WRITERS = [
    as_text("{} {}"),
    as_text("{}\t{}", between="SIDEBOARD:\n"),
    as_text("{} {} (ABC) 12a", "About\nName Mine\n\nDeck\n", "\nSideboard\n"),
    as_text("{} {} (PLST) ABC-1 *F* #Tag #!Two words", between="\nSideboard (15)\n"),
    as_text("{}x {} () 1 *F* [Ramp,Other] ^Has, #1,#37d67a^"),
    as_text("{} [ABC#1] {} # note", "//Main\n//Ramp\n", "\n//Sideboard\n"),
    as_text("{} {} <showcase> [ABC] (F)"),
    as_text("{} {}+|ABC|[12]", "[metadata]\nName=Mine [1]\n[Avatar]\n\n[main]\n", "[SIDEBOARD]\n"),
    *map(as_table, ",;\t"),
    as_dek,
]


@pytest.mark.parametrize("write", WRITERS)
@settings(SEEDED, max_examples=20)
@given(piles, piles, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]), st.sampled_from(["\n", "\r\n", "\r"]))
def test_what_is_written_is_read_back(write, main, side, encoding, line_end):
    content = write(main, side).replace("\n", line_end).encode(encoding)
    assert sections(content) == {"main": main, "sideboard": side}


@SEEDED
@given(piles, st.sampled_from(["???", "0 Imp", "3 \x1b[2J", "x" * 5000, "4 !"]), st.data())
def test_a_bad_line_is_reported_by_number_and_costs_no_other(pile, bad, data):
    lines = [f"{count} {name}" for name, count in pile.items()]
    place = data.draw(st.integers(0, len(lines)))
    listing = read_list("\n".join([*lines[:place], bad, *lines[place:]]))
    assert {entry.name: entry.copies for entry in listing.entries} == pile
    [problem] = listing.problems
    assert problem.line == place + 1
    assert str(problem).isprintable()


PIECES = [*'\n\n ,;"[]()<>|^*#/x14', "Name", "Qty", "SB:", "<Deck>", "<card ", "Imp", "\0", "\ud800", "²", "Deck"]


@settings(SEEDED, max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_anything_is_read_or_refused(content):
    try:
        listing = read_list(content)
    except InputError:
        return
    assert all(entry.copies > 0 and entry.name.isprintable() for entry in listing.entries)
    assert all(1 <= each.line <= len(content) for each in (*listing.entries, *listing.problems))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 A\n\n2 B\n\n3 C", {"main": "ABC"}),
        ("Creatures (1)\n1 A\n\n2 Lands\n2 B", {"main": "AB"}),
        ("// My deck\n1 A\n\n2 B\n\n", {"main": "A", "sideboard": "B"}),
        ("1 A\n\n2 B\nSB: 1 C", {"main": "AB", "sideboard": "C"}),
        ("// COMMANDER\n1 A\n\n1 B", {"commander": "A", "main": "B"}),
        ("COMMANDER: 1 A [foil]\n1 B\nScheme Deck\n1 C", {"commander": "A", "main": "B", "schemes": "C"}),
        ("1x A (ABC) *CMDR*\n1 B #!Commander\n1 C #!Commander helpers", {"commander": "AB", "main": "C"}),
        (
            "1x A [Commander{top}]\n1x B [Sideboard]\n1x C [Ideas{noDeck}]",
            {"commander": "A", "sideboard": "B", "left_out": "C"},
        ),
        ("//Maybe\n1 A\n//Maybeboard\n1 B", {"main": "A", "left_out": "B"}),
        ("NAME:Mine\n1 [ABC:1] A\nSB: 1 [ABC:2] B\nLAYOUT MAIN:(1,1)", {"main": "A", "sideboard": "B"}),
        ("sep=;\nCount;Name;Commander\n1;A;True\n;;\n1;B;", {"commander": "A", "main": "B"}),
        (
            '<cockatrice_deck><zone name="tokens"><card number="1" name="A"/></zone></cockatrice_deck>',
            {"left_out": "A"},
        ),
    ],
)
def test_sections(text, expected):
    assert {section: "".join(cards) for section, cards in sections(text).items()} == expected


@pytest.mark.parametrize(
    ("line", "count", "name"),
    [
        ("2 Conspiracy", 2, "Conspiracy"),
        ("2 X, the Imp", 2, "X, the Imp"),
        ("2 x Imp", 2, "Imp"),
        ("Imp x3", 3, "Imp"),
        ('"2 Bo, ""the Bold""",,', 2, 'Bo, "the Bold"'),
        ('2,"Imp, Tiny"', 2, "Imp, Tiny"),
    ],
)
def test_lines_as_people_and_spreadsheets_write_them(line, count, name):
    assert sections(line) == {"main": {name: count}}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('Count,Name\n1,"Broken\n1,Imp', 2),
        ("Count,Name\n1,Imp\n1,Imp, Tiny", 3),
        ("Count,Name\nmany,Elf\n1,Imp", 2),
        ("[Main]\n1 Imp\n[Oddments]", 3),
        ('\n<Deck>\n<Cards Quantity="1" Name="Imp"/>\n<Cards Quan', 4),
    ],
)
def test_a_fault_in_any_format_has_its_line_and_keeps_the_rest(text, line):
    listing = read_list(text)
    assert [entry.name for entry in listing.entries] == ["Imp"]
    assert [problem.line for problem in listing.problems] == [line]


def test_the_limits(tmp_path):
    assert sections("10000 Imp") == {"main": {"Imp": 10_000}}
    for text in ("10000 Imp\n1 Elf", "9" * 900 + " Imp", "Count,Name\n" + "9" * 9000 + ",Imp", "?\n" * 10_001):
        with pytest.raises(InputError, match="10,000"):
            read_list(text)
    with pytest.raises(InputError, match="100,000 lines"):
        read_list("\n" * 100_001)
    (tmp_path / "big").write_bytes(b" " * (MOST_BYTES + 1))
    with pytest.raises(InputError, match=r"big.*5 MB"):
        read_list_file(tmp_path / "big")


@pytest.mark.parametrize("entity", ['"Imp"', 'SYSTEM "absent.txt"'])
def test_entities_are_refused(entity):
    with pytest.raises(InputError, match="DOCTYPE"):
        read_list(f'<!DOCTYPE Deck [<!ENTITY a {entity}>]><Deck><Cards Quantity="1" Name="&a;"/></Deck>')
