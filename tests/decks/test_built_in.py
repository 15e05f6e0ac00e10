import pytest

from game.decks import built_in_decks, load_deck
from game.errors import InputError


def test_the_box_holds_four_decks_of_sixty_and_twenty_schemes():
    sizes = {deck.key: (deck.card_count, deck.scheme_count) for deck in built_in_decks()}
    assert sizes == {"bolas": (60, 20), "gideon": (60, 0), "chandra": (60, 0), "nissa": (60, 0)}


@pytest.mark.parametrize("deck", built_in_decks(), ids=lambda deck: deck.key)
def test_a_deck_holds_the_cards_of_its_published_list(deck, shared):
    (published,) = (shared / "data" / "decks").glob(f"e01-*{deck.key}.txt")
    entries = [line.split(" ", 1) for line in published.read_text().splitlines() if line[:1].isdigit()]
    assert deck.cards | deck.schemes == {name: int(count) for count, name in entries}


def test_a_name_may_have_capitals():
    assert load_deck("Nissa").player_name == "Nissa"


def test_a_slip_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'chandra'"):
        load_deck("chandar")


def test_an_unknown_name_gets_the_known_ones():
    with pytest.raises(InputError, match=r"'zzz'\. The decks are: bolas, gideon, chandra, nissa"):
        load_deck("zzz")
