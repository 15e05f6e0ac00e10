import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.decks.finding import find_deck
from game.decks.imported import import_deck
from game.decks.kept import KeptDecks, decks_folder
from game.decks.reading import read_list
from game.errors import InputError
from tests.invented import card, fill_database

SAMPLE = Path(__file__).parent / "samples" / "deck-v1.json"


@pytest.fixture
def stored():
    decks_folder().mkdir(parents=True)
    return Path(shutil.copy(SAMPLE, decks_folder()))


def test_the_sample_opens_with_no_card_database(stored):
    deck = find_deck("sample elves").deck
    assert (deck.commanders, deck.vanguards, deck.card_count) == (("Chief Elf, the Wise",), ("Serra",), 30)
    assert (deck.assisted, deck.unknown, deck.missing) == ({"Humming Elf": 3}, ("Nobody",), ())
    assert deck.card("Dawn // Gloom").back.power == 4


def test_keeping_it_again_writes_the_same(stored):
    KeptDecks().keep(find_deck("Sample Elves").deck)
    assert json.loads(stored.read_bytes()) == json.loads(SAMPLE.read_bytes())


def test_newer_text_wins_and_unknown_cards_are_tried_again(stored):
    fill_database([card("Humming Elf", "Flying"), card("Nobody")])
    deck = find_deck("Sample Elves").deck
    assert (deck.assisted, deck.unknown) == ({}, ())


@pytest.mark.parametrize("title", ["../../up", "/etc/passwd", "CON", "a\\b:*?", "Эльфы {x} %s", "."])
def test_a_name_is_never_a_path(title, tmp_path):
    kept = KeptDecks().keep(replace(import_deck(read_list("60 Forest")).deck, title=title))
    assert [path.parent for path in tmp_path.rglob("*.json")] == [decks_folder()]
    assert KeptDecks().called(title) == kept


@pytest.mark.parametrize(("old", "new", "cause"), [('"version": 1', '"version": 2', "newer"), ("{", "[", "damaged")])
def test_a_file_that_cannot_be_read_is_told_of_and_left_alone(stored, old, new, cause):
    stored.write_bytes(data := stored.read_bytes().replace(old.encode(), new.encode(), 1))
    with pytest.raises(InputError, match=cause):
        find_deck("Sample Elves")
    assert stored.read_bytes() == data


@pytest.mark.parametrize(
    ("title", "player"),
    [
        ("Loner the Wise", "Loner"),
        ("Chief Elf, Wise", "Chief Elf"),
        ("elves_and/goblins", "elves and"),
        ("/", "Player"),
    ],
)
def test_a_decks_player_has_a_short_name(title, player):
    assert import_deck(read_list("60 Forest"), title).deck.player_name == player
