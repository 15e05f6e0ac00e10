import gzip
import json

import msgspec

from game.abilities.wording import card_text
from game.cards import CARDS
from game.oracle import Printed, read_card

# These say the same in other words.
REWORDED = {
    "Augur of Autumn",
    "Blackcleave Cliffs",
    "Castle Vantress",
    "Convert to Slime",
    "Dragonskull Summit",
    "Drowned Catacomb",
    "Flickerwisp",
    "Hinterland Harbor",
    "Kefnet the Mindful",
    "Multani, Yavimaya's Avatar",
    "Nightscape Familiar",
    "Old Stickfingers",
    "Shoulder to Shoulder",
    "Smoldering Marsh",
    "Verge Rangers",
    "Woodland Cemetery",
}


def test_a_built_in_card_that_can_be_read_says_what_its_definition_says(shared):
    with gzip.open(shared / "data" / "cards" / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        printed = [card for card in map(json.loads, lines) if card["name"] in CARDS]
    readings = [
        read_card(msgspec.convert(card, Printed)) for card in printed if card["legalities"]["vintage"] != "not_legal"
    ]
    cards = [reading.card for reading in readings if reading.is_automated]
    assert len(cards) > 300
    assert {card.name for card in cards if paragraphs(card) != paragraphs(CARDS[card.name])} == REWORDED


def paragraphs(card):
    return sorted(card_text(card).splitlines())
