import pytest

from game.decks import built_in_decks, load_deck
from game.errors import InputError


def test_every_deck_has_sixty_cards_and_each_archenemy_twenty_schemes():
    heroes = ["gideon", "chandra", "nissa"]
    archenemies = ["bolas", "doomsday-machine", "undead-apocalypse", "dragonfire", "trample-civilization"]
    sizes = {deck.key: (deck.card_count, deck.scheme_count) for deck in built_in_decks()}
    assert sizes == dict.fromkeys(heroes, (60, 0)) | dict.fromkeys(archenemies, (60, 20))


def test_a_name_may_have_capitals():
    assert load_deck("Nissa").player_name == "Nissa"


def test_a_slip_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'chandra'"):
        load_deck("chandar")


def test_an_unknown_name_gets_the_known_ones():
    with pytest.raises(InputError, match=r"'zzz'\. The decks are: bolas, gideon, chandra, nissa"):
        load_deck("zzz")
