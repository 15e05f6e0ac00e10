import gzip
import json

import pytest

from game.abilities.identity import color_identity
from game.abilities.terms import Keyword
from game.cards import CARDS, POOL, SCHEMES, VANGUARDS, find_card
from game.decks import built_in_decks


def own_name(real):
    """An adventurer goes by its first name alone (715.4)."""
    return real["card_faces"][0]["name"] if real["layout"] == "adventure" else real["name"]


@pytest.fixture(scope="module")
def printed(shared):
    folder = shared / "data" / "cards"
    with gzip.open(folder / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        cards = [card for card in map(json.loads, lines) if own_name(card) in CARDS]
    # Where a joke card shares a name, the tournament card comes last and wins.
    cards.sort(key=lambda card: card["legalities"]["vintage"] != "not_legal")
    for name in ("schemes.json", "vanguards.json"):
        cards += json.loads((folder / name).read_text(encoding="utf-8"))
    return {own_name(card): card for card in cards}


@pytest.mark.parametrize("name", CARDS)
def test_a_card_has_its_printed_characteristics(name, printed):
    card, real = CARDS[name], printed[name]
    front = real["card_faces"][0] if card.adventure else real
    assert (card.name, card.printed_cost, card.type_line) == (front["name"], front["mana_cost"], front["type_line"])
    assert real["name"] in card.names
    assert (set(card.colors), card.mana_cost.value) == (set(real["colors"]), real["cmc"])
    for number in ("power", "toughness", "loyalty", "hand_modifier", "life_modifier"):
        if real.get(number) != "*":
            assert getattr(card, number) == (int(real[number]) if number in real else None), number
    assert (card.defined_size is not None) == ("*" in (real.get("power"), real.get("toughness")))
    faces = [(face["name"], face["mana_cost"], face["type_line"]) for face in real.get("card_faces", ())]
    parts = (card, card.adventure) if card.adventure else card.halves
    assert [(part.name, part.cost, part.type_line) for part in parts] == faces


@pytest.mark.parametrize("card", POOL, ids=lambda card: card.name)
def test_a_card_has_its_printed_color_identity(card, printed):
    assert sorted(color_identity(card)) == sorted(printed[card.name]["color_identity"])


@pytest.mark.parametrize("name", CARDS)
def test_a_card_has_the_keywords_that_stand_alone_on_its_lines(name, printed):
    text = "\n".join(face["oracle_text"] for face in printed[name].get("card_faces", [printed[name]]))
    lines = [line.split(" (")[0].lower().split(", ") for line in text.splitlines()]
    known = set(Keyword)
    assert CARDS[name].keywords == {word for words in lines if known.issuperset(words) for word in words}


@pytest.mark.parametrize(
    ("cards", "file", "count"), [(SCHEMES, "schemes.json", 102), (VANGUARDS, "vanguards.json", 107)]
)
def test_the_oversized_cards_are_exactly_those_printed(cards, file, count, shared):
    real = json.loads((shared / "data" / "cards" / file).read_text(encoding="utf-8"))
    assert sorted(card.name for card in cards) == sorted({card["name"] for card in real})
    assert len(cards) == count


def test_no_name_is_defined_twice():
    assert len(CARDS) == len(POOL) + len(SCHEMES) + len(VANGUARDS)


@pytest.mark.parametrize("deck", built_in_decks(), ids=lambda deck: deck.key)
def test_a_deck_and_its_schemes_equal_the_published_list(deck, shared):
    (published,) = (shared / "data" / "decks").glob(f"*-{deck.key}*.txt")
    cards, _, schemes = published.read_text(encoding="utf-8").partition("Scheme Deck")
    commanders, _, cards = cards.rpartition("\nDeck\n")
    assert (deck.cards, deck.schemes) == (counts(cards), counts(schemes))
    assert dict.fromkeys(deck.commanders, 1) == counts(commanders)


def counts(text):
    entries = [line.split(" ", 1) for line in text.splitlines() if line[:1].isdigit()]
    return {find_card(name).name: int(count) for count, name in entries}


@pytest.mark.parametrize("deck", built_in_decks(), ids=lambda deck: deck.key)
def test_every_card_of_a_built_in_deck_is_defined(deck):
    assert {*deck.commanders, *deck.cards, *deck.schemes} - CARDS.keys() == set()
