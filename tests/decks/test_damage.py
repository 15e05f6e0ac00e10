"""Damaged files, made by seeded mutation. Each must load, or be refused with a message."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest

from game.abilities.wording import card_text
from game.decks import load_deck
from game.decks.finding import open_deck_file
from game.decks.legality import legality_problems
from game.errors import InputError
from game.session.positions.saved import open_position
from game.session.session import Session
from game.session.setup import HUMAN, Seat, Setup, default_vanguard
from tests.invented import fill_database

TESTS = Path(__file__).parents[1]
MUTANTS = 100
WORD = re.compile(rb"[\w.+-]+|\"[^\"\n]*\"")
STRANGE = (b"", b"0", b"-1", b"9" * 30, b"1e9", b"null", b"true", b'""', b"[]", b"{}", b'"{"', b'"//"', b"\0", b"\xff")
LISTS = {
    "text": b"Commander\n1 Loner\n\nDeck\n4x Plain Elf\n1 Dawn\n9 Forest\n1 Serra\nSideboard\n2 Sprout\n1 Know Evil",
    "csv": b'Count,Name,Board\n1,"Chief Elf, the Wise",commander\n4,Humming Elf,main\n9,Forest,main\n1,Glade,side',
    "xml": b'<Deck><Cards Quantity="4" Sideboard="false" Name="Plain Elf"/><Cards Quantity="9" Name="Forest"/></Deck>',
}
BOARD = b"""variant = "commander"
step = "attackers"
[players.Ada]
commander = { card = "Loner", times_cast = 2, damage = { Bo = 3 } }
battlefield = [{ card = "Gloom", attacking = "Bo" }, { card = "Salamander Token", made_by = "Newt Keeper" }]
hand = ["2 Sprout"]
[players.Bo]
battlefield = ["Glade", { card = "Plain Elf", copy_of = "Dawn", counters = { "+1/+1" = 1 } }]
"""


def mutant(data, chance):
    """Most changes keep the syntax, so that they get past the parser."""
    words, place = list(WORD.finditer(data)), chance.randrange(len(data))
    word, lines = chance.choice(words), data.splitlines(keepends=True)
    match chance.randrange(8):
        case 0:
            return data[:place]
        case 1:
            return data[:place] + chance.randbytes(1) + data[place + 1 :]
        case 2:
            del lines[chance.randrange(len(lines))]
            return b"".join(lines)
        case 3:
            return b"".join([*lines, chance.choice(lines)])
        case 4:
            return data[: word.start()] + chance.choice(STRANGE) + data[word.end() :]
    return data[: word.start()] + chance.choice(words)[0] + data[word.end() :]


def outcomes(data, path, load, count=MUTANTS):
    told = Counter()
    for seed in range(count):
        path.write_bytes(mutant(data, random.Random(seed)))
        try:
            load(path)
            told["loaded"] += 1
        except InputError as error:
            told["refused" if len(str(error).split()) > 3 else "unexplained"] += 1
        except Exception as error:
            error.add_note(f"With seed {seed}.")
            raise
    return set(told)


def start_a_game(path):
    deck = open_deck_file(path).deck
    for name in filter(deck.knows, deck.names):
        card_text(deck.card(name))
    for variant in ("archenemy-commander", "vanguard"):
        legality_problems(deck, variant, "modern")
        seats = (Seat(HUMAN, each, vanguard=default_vanguard(variant, each)) for each in (deck, load_deck("nissa")))
        Session.start(Setup(variant=variant, seats=tuple(seats), seed=1))


def test_a_kept_deck(tmp_path):
    data = (TESTS / "decks" / "samples" / "deck-v1.json").read_bytes()
    assert outcomes(data, tmp_path / "deck.json", start_a_game, 2 * MUTANTS) == {"loaded", "refused"}


@pytest.mark.parametrize("kind", LISTS)
def test_a_list(tmp_path, kind):
    fill_database()
    assert outcomes(LISTS[kind], tmp_path / "list", start_a_game, MUTANTS // 3) == {"loaded", "refused"}


@pytest.mark.parametrize("data", [BOARD, (TESTS / "session" / "samples" / "position-1.toml").read_bytes()], ids="ab")
def test_a_position(tmp_path, data):
    fill_database()
    assert outcomes(data, tmp_path / "board.toml", open_position) == {"loaded", "refused"}
