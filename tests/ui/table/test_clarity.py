"""The table says what is going on, and a click or a key out of habit does no harm."""

import pytest

from game.abilities.terms import Zone
from game.engine.decisions import Why
from game.session.session import Session
from game.session.setup import default_setup
from game.ui.screens.table.paint.arrows import ends_of
from game.ui.screens.table.stack_rows import what_it_does

TEAM = ("random", "human", "human")
RAID = """
[players.Ann]
battlefield = ["Juggernaut", "Wall of Roots"]
[players.Bob]
battlefield = ["Thragtusk"]
[players.Cat]
battlefield = ["Youthful Knight"]
"""
SEARCH = """
[players.Ann]
hand = ["Cultivate", "Lightning Bolt"]
battlefield = ["3 Forest", "2 Mountain"]
library = ["30 Forest", "Island"]
[players.Bob]
"""


@pytest.fixture
def blocking(sitter):
    sitter.sit_at(RAID, TEAM)
    assert sitter.question.why is Why.BLOCK
    return sitter


def test_the_second_click_of_an_only_block_is_harmless(blocking):
    blocking.touch("Thragtusk", "Juggernaut")
    assert (blocking.table.complaint, blocking.table.reply.prompt().main.label) == ("", "Confirm 1 block")


@pytest.mark.parametrize("name", ["Juggernaut", "Wall of Roots"])
def test_an_opposing_creature_clicked_first_says_what_to_do(blocking, name):
    blocking.touch(name)
    assert blocking.table.complaint == "First click a creature to block with."


def test_only_a_block_for_a_teammate_is_labelled(blocking, written):
    blocking.touch("Thragtusk", "Youthful Knight")
    (defender,) = blocking.view.state.combat.attackers.values()
    assert {line for line in written if "Blocks for" in line} == {f"Blocks for {blocking.view.name(defender)}"}


def test_arrows_join_the_facing_edges(blocking):
    layout, (attacker,), (blocker,) = blocking.table.layout, blocking.named("Juggernaut"), blocking.named("Thragtusk")
    start, end = ends_of(layout, blocker, attacker)
    assert (start[1], end[1]) == (layout.places[blocker].top, layout.places[attacker].bottom)
    assert layout.gap.collidepoint(ends_of(layout, attacker, 2)[1])
    assert layout.gap.collidepoint(ends_of(layout, blocker, 0)[1])


def test_an_opening_hand_is_spread_over_the_table(sitter):
    sitter.sit(Session.start(default_setup("human", "random", seed=1)))
    sitter.user.wait()
    assert all(sitter.user.find(f"tray:{card}") for card in sitter.view.zone(Zone.HAND, 0))


def test_space_does_not_throw_a_search_away(sitter):
    sitter.sit_at(SEARCH)
    sitter.touch("Cultivate")
    sitter.space()
    assert sitter.question.why is Why.SEARCH
    sitter.click("prompt.none")
    assert (sitter.question.why, sitter.names_in(Zone.HAND, 0)) == (Why.PRIORITY, ["Lightning Bolt"])


def test_a_search_shows_one_of_each_card_first(sitter):
    sitter.sit_at(SEARCH)
    sitter.touch("Cultivate")
    assert set(map(sitter.view.name, sitter.table.reply.tray[:2])) == {"Forest", "Island"}


def test_tabs_count_what_is_playable_at_priority(sitter, written):
    players = 'active = "Bob"\n[players.Ann]\n[players.Bob]\nhand = ["Forest", "Island"]\n[players.Cat]'
    sitter.sit_at(players, TEAM)
    sitter.user.wait()
    assert {"2 playable", "None playable"} <= written


@pytest.mark.parametrize(
    ("scheme", "caption"),
    [
        ("Delight in the Hunt", "It takes effect, then returns to the bottom of the deck."),
        ("My Forces Are Innumerable", "It stays in motion until it is abandoned."),
        ("Make Yourself Useful", "It targets Thragtusk."),
    ],
)
def test_a_revealed_scheme_has_a_caption(sitter, written, scheme, caption):
    players = f'[players.Ann]\nschemes = ["{scheme}"]\n[players.Bob]\nbattlefield = ["Thragtusk"]'
    sitter.sit_at(players, ("random", "human"), "draw", wait=False)
    for _frame in range(30):
        sitter.user.wait(0.2)
    assert caption in written


def test_no_card_is_in_mid_air_behind_a_reveal(sitter):
    ann = 'ongoing = ["My Forces Are Innumerable"]\nschemes = ["Delight in the Hunt"]'
    sitter.sit_at(f"[players.Ann]\n{ann}\n[players.Bob]", ("random", "human"), "upkeep", wait=False)
    while not sitter.app.screen.show.overlay:
        sitter.user.wait(0.2)
    assert set(map(sitter.table.motion.lag, sitter.table.layout.places)) == {(0, 0)}


def test_the_stack_tells_all_that_a_wordy_ability_does(sitter, written):
    sitter.sit_at('[players.Ann]\nschemes = ["A Reckoning Approaches"]\n[players.Bob]', step="draw", wait=False)
    sitter.table.flow.passing.full_control = True
    sitter.wait()
    sitter.space()
    (ability,) = sitter.view.stack
    assert set(what_it_does(sitter.view, ability).split()) <= {word for line in written for word in line.split()}
    assert "stack.bar" not in sitter.app.controls
