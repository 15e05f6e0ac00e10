"""The tests of ordinary cards run twice: on their definitions, and on what the compiler makes of their Oracle text."""

import gzip
import json

import msgspec
import pytest

import game.cards
from game.oracle import Printed, read_card

ORDINARY = {"arc", "dsc", "e01", "test_lands.py", "test_mana_rocks.py", "test_for_avatars.py"}


def pytest_generate_tests(metafunc):
    if not ORDINARY.isdisjoint(metafunc.definition.path.parts[-2:]):
        metafunc.parametrize("definitions", ["built-in", "compiled"], indirect=True)


@pytest.fixture(autouse=True)
def definitions(request, monkeypatch):
    if getattr(request, "param", None) == "compiled":
        monkeypatch.setattr(game.cards, "_BY_FOLDED_NAME", request.getfixturevalue("compiled_by_name"))


@pytest.fixture(scope="session")
def compiled_by_name(shared):
    names = {card.name for card in game.cards.POOL}
    with gzip.open(shared / "data" / "cards" / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        printed = [
            card
            for card in map(json.loads, lines)
            if card["name"].partition(" // ")[0] in names or card["name"] in names
        ]
    readings = [
        read_card(msgspec.convert(each, Printed)) for each in printed if each["legalities"]["vintage"] != "not_legal"
    ]
    compiled = {reading.card.name: reading.card for reading in readings if reading.is_automated}
    assert len(compiled) > 300
    return {name: compiled.get(card.name, card) for name, card in game.cards._BY_FOLDED_NAME.items()}
