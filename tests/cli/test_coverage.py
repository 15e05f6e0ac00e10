import json

import pytest

from game.cards import CARDS

INVENTED = {"Plain Ox": "Reach\nWhen this creature dies, you gain 9 life.", "Odd Ox": "Reach\nThis creature hums."}


@pytest.fixture(autouse=True)
def database(command, tmp_path):
    facts = {"object": "card", "layout": "normal", "mana_cost": "{G}", "type_line": "Creature — Ox"}
    cards = [
        {**facts, "id": name, "oracle_id": name, "name": name, "oracle_text": text, "power": "1", "toughness": "3"}
        for name, text in (*INVENTED.items(), ("Thragtusk", "This creature hums."))
    ]
    (tmp_path / "bulk.jsonl").write_text("\n".join(map(json.dumps, cards)), encoding="utf-8")
    assert command("sync", "--from", tmp_path / "bulk.jsonl").returncode == 0


def test_coverage_sorts_the_known_cards_and_a_built_in_definition_wins(command):
    facts = json.loads(command("coverage", "--json").stdout)
    assert (facts["assisted"], facts["refused_phrases"]) == (["Odd Ox"], ["hums ."])
    assert {"Plain Ox", "Thragtusk"} <= set(facts["automated"]) and len(facts["automated"]) == len(CARDS) + 1


@pytest.mark.parametrize(
    ("name", "status", "unread"),
    [("Plain Ox", "compiled", []), ("odd ox", "assisted", ["This creature hums."]), ("Thragtusk", "built-in", [])],
)
def test_card_says_how_a_card_is_understood(command, name, status, unread):
    facts = json.loads(command("card", name, "--json").stdout)
    assert (facts["status"], facts["unread"]) == (status, unread)


def test_card_names_the_line_that_is_not_automated(command):
    lines = command("card", "Odd Ox").stdout.splitlines()
    assert lines[2:] == ["Reach", "This creature hums.", "1/3", "Not automated: This creature hums."]
