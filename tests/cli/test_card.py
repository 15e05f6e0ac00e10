import json

import pytest

from game.abilities.wording import card_text
from game.cards import find_card


def test_a_creature_as_json(program):
    result = program("card", "flametongue kavu", "--json")
    assert json.loads(result.stdout) == {
        "name": "Flametongue Kavu",
        "mana_cost": "{3}{R}",
        "type_line": "Creature — Kavu",
        "power": "4",
        "toughness": "2",
        "hand_modifier": None,
        "life_modifier": None,
        "text": card_text(find_card("Flametongue Kavu")),
        "status": "built-in",
        "unread": [],
    }


def test_a_scheme_has_no_cost_or_size(command):
    facts = json.loads(command("card", "Know Evil", "--json").stdout)
    assert (facts["mana_cost"], facts["power"], facts["toughness"]) == ("", None, None)


def test_a_card_as_text(command):
    lines = command("card", "Vampire Nighthawk").stdout.splitlines()
    assert lines[:2] == ["Vampire Nighthawk {1}{B}{B}", "Creature — Vampire Shaman"]
    assert lines[2].startswith("Flying")
    assert lines[-1] == "2/3"


def test_a_planeswalker_shows_its_loyalty(command):
    assert command("card", "Gideon Jura").stdout.endswith("Loyalty: 6\n")


def test_a_vanguard_shows_its_modifiers(command):
    facts = json.loads(command("card", "Titania", "--json").stdout)
    assert (facts["hand_modifier"], facts["life_modifier"]) == (2, -5)
    assert command("card", "Crovax").stdout.endswith("Hand +2, life +0\n")


def test_a_split_card_shows_both_costs(command):
    assert json.loads(command("card", "Wane", "--json").stdout)["mana_cost"] == "{G} // {W}"
    assert command("card", "Wax").stdout.startswith("Wax // Wane {G} // {W}\n")


def test_a_size_that_an_ability_defines_is_starred(command):
    facts = json.loads(command("card", "Molimo, Maro-Sorcerer", "--json").stdout)
    assert (facts["power"], facts["toughness"]) == ("*", "*")
    assert command("card", "Molimo, Maro-Sorcerer").stdout.endswith("*/*\n")


def test_a_room_is_found_by_either_door_and_shows_both(command):
    facts = json.loads(command("card", "locker room", "--json").stdout)
    assert (facts["name"], facts["mana_cost"]) == ("Bottomless Pool // Locker Room", "{U} // {4}{U}")
    assert facts["type_line"] == "Enchantment — Room // Enchantment — Room"
    assert [line.partition(" {")[0] for line in facts["text"].splitlines()] == ["Bottomless Pool", "Locker Room"]


@pytest.mark.parametrize("name", ["Beanstalk Giant", "Fertile Footsteps", "Beanstalk Giant // Fertile Footsteps"])
def test_an_adventurer_shows_both_parts(name, command):
    facts = json.loads(command("card", name, "--json").stdout)
    assert (facts["name"], facts["mana_cost"]) == ("Beanstalk Giant // Fertile Footsteps", "{6}{G} // {2}{G}")
    assert (facts["type_line"], facts["power"]) == ("Creature — Giant // Sorcery — Adventure", "*")
    assert command("card", name).stdout.splitlines()[1] == facts["type_line"]


def test_an_accent_may_be_left_out(command):
    assert command("card", "Seance Board").stdout.startswith("Séance Board {2}\n")
