"""Keywords that only imported cards have, through the window."""

import pytest

from game.abilities.printed import Printed
from game.abilities.terms import Zone
from game.cards import find_card
from game.oracle import read_card
from game.session.positions import build_game, read_position
from game.session.session import Session
from game.ui.glossary import entries_for
from game.ui.screens.table.markers import markers
from game.ui.screens.table.piles import targets_of

OX = "Creature — Ox"
PRINTED = {
    "Cart": ("{9}", "Artifact — Vehicle", "Crew 6"),
    "Mask": ("{9}", OX, "Disguise {0}"),
    "Mole": ("{9}", OX, "Dredge 2"),
    "Peek": ("{0}", "Sorcery", "Draw a card."),
    "Spill": ("{0}", "Sorcery", "Discard a card."),
    "Fury": ("{9}", OX, "Madness {R}"),
    "Ping": ("{0}", "Sorcery", "Ping deals 1 damage to target player.\nRebound"),
    "Spade": ("{9}", "Artifact", "You may play lands from your graveyard."),
    "Omen": ("{9}", OX, "If this card is in your opening hand, you may begin the game with it on the battlefield."),
    "School": ("{9}", "Enchantment — Class", "{0}: Level 2\nYou have hexproof.\n{0}: Level 3\nYou have shroud."),
    "Hail Storm": ("{9}", "Sorcery", "Hail Storm deals 1 damage to target player."),
    "Squall": ("{9}", "Sorcery", "You gain 1 life.\nStorm"),
}


def card_called(name):
    if name not in PRINTED:
        return find_card(name)
    cost, types, text = PRINTED[name]
    size = "1" if types == OX or "Vehicle" in types else None
    return read_card(Printed(name, "normal", cost, types, text, size, size)).card


@pytest.fixture
def sit(sitter, tmp_path):
    def sit(ada, step="main1"):
        path = tmp_path / "keywords.toml"
        path.write_text(f'variant = "vanguard"\nstep = "{step}"\n[players.Ada]\n{ada}\n[players.Bo]')
        sitter.sit(Session(build_game(read_position(path), card_called), ("human", "easy")))

    return sit


def test_a_crew_is_confirmed_only_when_it_is_strong_enough(sitter, sit):
    sit('battlefield = ["Cart", "Thragtusk", "Flametongue Kavu", "Grim Lavamancer"]')
    sitter.touch("Cart")
    sitter.click("choice:0")
    assert sitter.title == "Tap creatures" and "prompt.none" not in sitter.app.controls
    sitter.touch("Thragtusk")
    assert sitter.table.reply.prompt().main.action is None
    sitter.touch("Grim Lavamancer")
    sitter.space()
    assert sitter.view.is_a(sitter.named("Cart")[0], "Creature")


def test_disguise_is_not_called_morph(sitter, sit):
    sit('hand = ["Mask"]\nbattlefield = ["3 Plains"]')
    sitter.touch("Mask")
    assert sitter.choices == ["Disguise: cast face down for {3}"]
    sitter.click("choice:0")
    sitter.touch(sitter.view.zone(Zone.BATTLEFIELD)[-1])
    assert sitter.choices == ["Turn Mask face up for its disguise cost: {0}"]


def test_dredge_madness_and_an_opening_hand_ask_in_their_own_words(sitter, sit):
    sit('hand = ["Peek"]\ngraveyard = ["Mole"]')
    sitter.touch("Peek")
    assert "mill 2 cards and return Mole" in sitter.table.reply.prompt().text
    sit('hand = ["Spill", "Fury"]\nbattlefield = ["Mountain"]')
    sitter.touch("Spill")
    assert sitter.table.reply.prompt().text == "You may cast Fury now for {R}."
    sit('library = ["Omen", "20 Plains"]', "pregame")
    sitter.space()
    assert sitter.title == "Begin with it in play?"


def test_a_rebound_does_not_show_the_old_target(sitter, sit):
    sit('hand = ["Ping"]')
    sitter.touch("Ping", "Bo")
    assert sitter.table.reply.prompt().text == "You may cast Ping now for free."
    assert targets_of(sitter.view, sitter.view.stack[-1]) == ()


def test_each_kind_of_land_in_the_graveyard_lies_beside_the_hand_once(sitter, sit):
    sit('battlefield = ["Spade", "Thragtusk"]\ngraveyard = ["2 Swamp", "Island"]')
    assert [sitter.view.name(card) for card in sitter.table.hand_of(0)] == ["Swamp", "Island"]
    sitter.touch("Swamp")
    assert "Swamp" in sitter.names_in(Zone.BATTLEFIELD, 0)


def test_a_class_shows_only_its_present_level(sitter, sit):
    sit('battlefield = ["School", "Thragtusk"]')
    for level in (2, 3):
        sitter.touch("School")
        sitter.click("choice:0")
        assert [marker.label for marker in markers(sitter.view, sitter.named("School")[0])] == [f"Level {level}"]


def test_a_players_counters_are_shortened_when_they_are_many(sitter, sit, written):
    sit('poison = 3\ncounters = { energy = 4 }\nhand = ["Peek"]')
    assert {"3 poison", "4 energy"} <= written
    sit('poison = 3\ncounters = { energy = 4, rad = 1, ticket = 2 }\nhand = ["Peek"]')
    assert {"Po 3", "En 4", "Ra 1", "Ti 2"} <= written


def test_a_name_is_not_taken_for_a_keyword():
    assert [entry.term for entry in entries_for(card_called("Squall"))] == ["Storm"]
    assert entries_for(card_called("Hail Storm")) == ()
