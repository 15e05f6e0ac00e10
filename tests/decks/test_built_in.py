import pytest

from game.cards import CARDS
from game.decks import built_in_decks, load_deck
from game.decks.commander_rules import commander_deck_problems
from game.errors import InputError


def test_every_deck_has_its_number_of_cards_and_schemes():
    heroes = ["gideon", "chandra", "nissa"]
    archenemies = ["bolas", "doomsday-machine", "undead-apocalypse", "dragonfire", "trample-civilization"]
    commander = ["death-toll", "endless-punishment", "jump-scare", "miracle-worker"]
    sizes = {deck.key: (deck.card_count, deck.scheme_count) for deck in built_in_decks()}
    assert sizes == (
        dict.fromkeys(heroes, (60, 0)) | dict.fromkeys(archenemies, (60, 20)) | dict.fromkeys(commander, (99, 10))
    )


@pytest.mark.parametrize("key", [deck.key for deck in built_in_decks() if deck.commanders])
def test_a_commander_deck_is_legal(key):
    deck = load_deck(key)
    library = [CARDS[name] for name, count in deck.cards.items() for _ in range(count)]
    assert commander_deck_problems([CARDS[name] for name in deck.commanders], library) == []


def test_a_name_may_have_capitals():
    assert load_deck("Nissa").player_name == "Nissa"


def test_a_slip_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'chandra'"):
        load_deck("chandar")


def test_an_unknown_name_gets_the_known_ones():
    with pytest.raises(InputError, match=r"'zzz'\. The decks are: bolas, gideon, chandra, nissa"):
        load_deck("zzz")
