import random
import shutil
from pathlib import Path

import pytest

from game.cards import SCHEMES
from game.decks.scheme_decks import (
    SchemeDeck,
    Shelf,
    find_scheme_deck,
    random_scheme_deck,
    scheme_deck_problems,
    scheme_decks,
)
from game.errors import InputError
from game.folders import data_folder

LEGAL = {card.name: 2 for card in SCHEMES[:10]}
SHORT = {card.name: 2 for card in SCHEMES[:9]}


@pytest.fixture
def folder():
    folder = data_folder() / "scheme-decks"
    folder.mkdir(parents=True)
    return folder


def test_the_five_built_in_decks_are_found_by_key_or_title():
    assert [scheme_deck_problems(deck.schemes) for deck in scheme_decks()] == [[]] * 5
    assert find_scheme_deck("Bolas") == find_scheme_deck("archenemy nicol bolas") == scheme_decks()[0]
    with pytest.raises(InputError, match="Did you mean “dragonfire”"):
        find_scheme_deck("dragonfir")


@pytest.mark.parametrize(
    ("schemes", "problem"),
    [
        (SHORT, "18 schemes; at least 20 are needed"),
        (LEGAL | {"Know Evil": 3}, "3 copies of “Know Evil”; at most 2 are allowed"),
        (LEGAL | {"Forest": 1}, "“Forest” is not a scheme"),
    ],
)
def test_an_illegal_deck_is_refused_with_its_rule(schemes, problem):
    assert scheme_deck_problems(schemes) == [problem]
    with pytest.raises(InputError, match=problem):
        Shelf().save("key", SchemeDeck("Mine", schemes))
    assert Shelf().saved == {}


def test_random_decks_are_legal_and_use_every_scheme_that_needs_no_commander():
    decks = [random_scheme_deck(random.Random(seed)) for seed in range(100)]
    assert not any(scheme_deck_problems(deck.schemes) for deck in decks)
    assert decks[0] == random_scheme_deck(random.Random(0))
    unused = {card.name for card in SCHEMES}.difference(*(deck.schemes for deck in decks))
    assert unused == {"I Am Never Alone", "My Champion Stands Supreme", "You Will Know True Suffering"}


def test_archenemy_commander_wants_ten_different_schemes():
    ten, variant = dict.fromkeys(LEGAL, 1), "archenemy-commander"
    assert scheme_deck_problems(ten, variant) == []
    assert scheme_deck_problems(dict.fromkeys(SHORT, 1), variant) == ["9 schemes; at least 10 are needed"]
    assert scheme_deck_problems(ten | {"Know Evil": 2}, variant) == ["2 copies of “Know Evil”; only 1 is allowed"]
    Shelf().save("key", SchemeDeck("Ten", ten))
    assert find_scheme_deck("ten", variant) == scheme_decks(variant)[-1]
    assert "Ten" not in [deck.name for deck in scheme_decks("gladiator")]
    with pytest.raises(InputError, match="at least 20"):
        find_scheme_deck("ten", "gladiator")


@pytest.mark.parametrize(("variant", "size"), [("archenemy-commander", 10), ("gladiator", 20)])
def test_random_decks_for_commanders_are_legal_and_use_every_scheme(variant, size):
    decks = [random_scheme_deck(random.Random(seed), variant) for seed in range(100)]
    assert all(deck.size == size and not scheme_deck_problems(deck.schemes, variant) for deck in decks)
    assert set().union(*(deck.schemes for deck in decks)) == {card.name for card in SCHEMES}


@pytest.mark.parametrize("name", ["../../out", "CON", "Козни", "陰謀", "{name} %s"])
def test_a_name_is_only_text(name, tmp_path, folder):
    Shelf().save("key", SchemeDeck(name, LEGAL))
    assert find_scheme_deck(name.upper()) == scheme_decks()[-1] == SchemeDeck(name, LEGAL)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [folder / "key.json"]


@pytest.mark.parametrize(("name", "cause"), [("MINE", "already"), ("bolas", "already"), (" ", "name first")])
def test_a_deck_needs_a_name_of_its_own(name, cause):
    Shelf().save("first", SchemeDeck("Mine", LEGAL))
    with pytest.raises(InputError, match=cause):
        Shelf().save("second", SchemeDeck(name, LEGAL))


def test_a_draft_is_not_played_and_leaves_the_saved_deck_playable():
    shelf = Shelf()
    shelf.save("key", SchemeDeck("Mine", LEGAL))
    shelf.keep_draft("key", SchemeDeck("Mine", SHORT))
    shelf.keep_draft("short", SchemeDeck("Short", SHORT))
    shelf.keep_draft("unsaved", SchemeDeck("Unsaved", LEGAL))
    assert scheme_decks()[5:] == (find_scheme_deck("mine"),) == (SchemeDeck("Mine", LEGAL),)
    with pytest.raises(InputError, match="18 schemes"):
        find_scheme_deck("short")
    with pytest.raises(InputError, match="still a draft"):
        find_scheme_deck("unsaved")


def test_format_version_1_is_read_beside_a_damaged_file(folder):
    shutil.copy(Path(__file__).parent / "samples" / "scheme-deck-v1.json", folder)
    (folder / "broken.json").write_text('{"version": 1, "content": {"name": "a\\u0000", "schemes": {}}}')
    assert find_scheme_deck("козни 陰謀").schemes["Bow to My Command"] == 2
    with pytest.raises(InputError, match=r"broken\.json is damaged"):
        find_scheme_deck("broken")
