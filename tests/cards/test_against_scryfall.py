import gzip
import json

import pytest

from game.abilities.terms import Keyword
from game.cards import CARDS
from game.decks import built_in_decks


@pytest.fixture(scope="module")
def printed(shared):
    folder = shared / "data" / "cards"
    with gzip.open(folder / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        cards = [card for card in map(json.loads, lines) if card["name"] in CARDS]
    # Where a joke card shares a name, the tournament card comes last and wins.
    cards.sort(key=lambda card: card["legalities"]["vintage"] != "not_legal")
    for name in ("schemes.json", "vanguards.json"):
        cards += json.loads((folder / name).read_text(encoding="utf-8"))
    return {card["name"]: card for card in cards}


@pytest.mark.parametrize("name", CARDS)
def test_a_card_has_its_printed_characteristics(name, printed):
    card, real = CARDS[name], printed[name]
    assert (card.cost, card.type_line, set(card.colors)) == (real["mana_cost"], real["type_line"], set(real["colors"]))
    for number in ("power", "toughness", "loyalty"):
        assert getattr(card, number) == (int(real[number]) if number in real else None), number


@pytest.mark.parametrize("name", CARDS)
def test_a_card_has_the_keywords_that_stand_alone_on_its_lines(name, printed):
    lines = [line.split(" (")[0].lower().split(", ") for line in printed[name]["oracle_text"].splitlines()]
    known = set(Keyword)
    assert CARDS[name].keywords == {word for words in lines if known.issuperset(words) for word in words}


@pytest.mark.parametrize("deck", built_in_decks(), ids=lambda deck: deck.key)
def test_a_deck_and_its_schemes_equal_the_published_list(deck, shared):
    (published,) = (shared / "data" / "decks").glob(f"*-{deck.key}.txt")
    cards, _, schemes = published.read_text(encoding="utf-8").partition("Scheme Deck")
    assert (deck.cards, deck.schemes) == (counts(cards), counts(schemes))


def counts(text):
    entries = [line.split(" ", 1) for line in text.splitlines() if line[:1].isdigit()]
    return {name: int(count) for count, name in entries}


@pytest.mark.parametrize("deck", built_in_decks(), ids=lambda deck: deck.key)
def test_every_card_of_a_built_in_deck_is_defined(deck):
    assert {*deck.cards, *deck.schemes} - CARDS.keys() == set()
