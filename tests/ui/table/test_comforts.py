"""Few clicks, taking things back, conceding, and what "Respond?" gives away."""

import pygame
import pytest

from game.abilities.terms import Step, Zone
from game.engine.decisions import Why
from game.ui.screens.table.flow import Gate

HOTSEAT = ("human", "human")


def duel(ann, bob=""):
    return f"[players.Ann]\n{ann}\n[players.Bob]\n{bob}\n"


BOLTS = 'hand = ["2 Lightning Bolt", "Swamp"]\nbattlefield = ["2 Mountain"]'


def test_land_creature_attack_with_all_and_end_in_seven_inputs(sitter):
    """At its longest: there are three heroes to choose from, and an instant stays in hand."""
    ann = 'hand = ["Forest", "Thragtusk", "Lightning Bolt"]\nbattlefield = ["6 Mountain", "2 Youthful Knight"]'
    sitter.sit_at(duel(ann) + "[players.Cat]\n[players.Dan]", ("human", "random", "random", "random"))
    turn = sitter.view.state.turn
    sitter.touch("Forest", "Thragtusk")
    sitter.click("prompt.main", "prompt.all")
    sitter.space(3)
    assert (sitter.life("Ann"), sitter.life("Bob"), sitter.view.state.turn) == (45, 16, turn + 2)


def test_heroes_who_cannot_respond_are_asked_only_to_block(sitter):
    ann = 'schemes = ["Power Without Equal"]\nhand = ["Thragtusk"]\nbattlefield = ["5 Forest", "Youthful Knight"]'
    bob = 'hand = ["Excoriate"]\nbattlefield = [{ card = "2 Plains", tapped = true }, "Youthful Knight"]'
    sitter.sit_at(duel(ann, bob) + '[players.Cat]\nbattlefield = ["Forest"]', ("human",) * 3, "draw")
    turn, asked = sitter.view.state.turn, []
    while sitter.view.state.turn == turn:
        if sitter.question.player != 0:
            asked.append(sitter.question.why)
        if sitter.title == "Main phase" and sitter.life("Ann") == 40:
            sitter.touch("Thragtusk")
        elif "prompt.all" in sitter.app.controls:
            sitter.click("prompt.all")
        else:
            sitter.space()
    assert (asked, sitter.life("Ann")) == ([Why.BLOCK], 45)


@pytest.mark.parametrize(
    ("bob", "asked"),
    [
        ('hand = ["Lightning Bolt"]\nbattlefield = ["Mountain"]', True),
        ('hand = ["Inferno Titan"]\nbattlefield = ["Mountain"]', True),
        ('battlefield = ["Mountain", { card = "Imperial Hellkite", face_down = true }]', True),
        ('battlefield = ["Mountain", "Grim Lavamancer"]\ngraveyard = ["2 Island"]', True),
        ('battlefield = ["Mountain"]', False),
        ('hand = ["Lightning Bolt"]', False),
    ],
)
def test_respond_is_asked_by_the_public_table_alone(sitter, bob, asked):
    sitter.sit_at(duel(BOLTS, bob), HOTSEAT)
    sitter.space()
    sitter.touch("Lightning Bolt", "Bob")
    assert (sitter.table.flow.gate is Gate.RESPOND) == asked


def test_always_yielding_to_one_ability_until_the_menu_ends_it(sitter):
    ann = 'hand = ["Swamp", "Lightning Bolt"]\nbattlefield = ["4 Mountain", "3 Grim Lavamancer"]'
    sitter.sit_at(duel(ann + '\ngraveyard = ["6 Island"]', BOLTS), HOTSEAT)
    sitter.space()

    def burn_bob():
        sitter.touch(next(each for each in sitter.view.creatures(0) if not sitter.view.object(each).tapped))
        sitter.click("choice:0")
        sitter.touch("Bob")
        if sitter.question.why is Why.CHOOSE:
            sitter.touch(*sitter.question.default)
            sitter.space()

    burn_bob()
    sitter.click(f"yield:{sitter.view.stack[-1]}", "prompt.main")
    burn_bob()
    assert (sitter.life("Bob"), sitter.table.flow.gate) == (16, None)
    sitter.touch("Lightning Bolt", "Bob")
    assert sitter.table.flow.gate is Gate.RESPOND
    sitter.click("menu", "menu.yields")
    sitter.space(2)
    burn_bob()
    assert (sitter.life("Bob"), sitter.table.flow.gate) == (13, Gate.RESPOND)


def test_a_log_line_rewinds_to_itself(sitter):
    sitter.sit_at(duel(BOLTS))
    sitter.touch("Lightning Bolt", "Bob")
    sitter.touch("Lightning Bolt", "Bob", "Swamp")
    sitter.user.hover("log.bar")
    sitter.user.scroll(9)
    first_line = [name for name in sitter.app.controls.names if name.startswith("rewind:")][-1]
    sitter.click(first_line, "dialog.close")
    assert sitter.life("Bob") == 14
    sitter.click(first_line)
    assert "Ann casts Lightning Bolt" in sitter.table.dialog.text
    sitter.click("dialog.rewind")
    assert (sitter.life("Bob"), sitter.names_in(Zone.HAND, 0)) == (17, ["Lightning Bolt", "Swamp"])


def test_undo_says_when_hidden_cards_have_been_seen(sitter):
    sitter.sit_at(duel(BOLTS))
    sitter.touch("Swamp")
    sitter.click("undo")
    assert not sitter.table.complaint
    sitter.space(2)
    assert "Plains" in sitter.names_in(Zone.HAND, 0)
    sitter.click("undo")
    assert "have been seen" in sitter.table.complaint


def test_undo_says_so_after_a_look_through_the_library(sitter):
    sitter.sit_at(duel('battlefield = ["2 Forest", { card = "Fertilid", counters = { "+1/+1" = 2 } }]'))
    sitter.touch("Fertilid")
    sitter.click("choice:0")
    sitter.touch("Ann")
    assert sitter.question.why is Why.SEARCH
    sitter.click("undo")
    assert "have been seen" in sitter.table.complaint


def test_open_hands_need_no_curtain(sitter):
    sitter.sit_at(duel(BOLTS, 'hand = ["Excoriate"]\nbattlefield = ["Plains"]'), HOTSEAT)
    sitter.space()
    sitter.click("menu", "menu.open_hands", "hand:1")
    assert [card.name for card in sitter.table.browsing.items] == ["Excoriate"]
    sitter.user.press(pygame.KSCAN_ESCAPE)
    sitter.touch("Lightning Bolt", "Bob")
    assert sitter.life("Bob") == 17
    sitter.space(2)
    assert (sitter.table.flow.gate, sitter.table.focus, sitter.view.state.step) == (None, 1, Step.MAIN1)
    sitter.click("menu", "menu.open_hands")
    assert sitter.table.flow.gate is Gate.RESUME


def test_one_hero_concedes_in_the_middle_of_anothers_spell(sitter):
    sitter.sit_at(duel(BOLTS) + "[players.Cat]", ("human",) * 3)
    sitter.space()
    sitter.touch("Lightning Bolt")
    sitter.click("menu", "menu.concede", "dialog.concede:2")
    assert (sitter.view.players, sitter.names_in(Zone.HAND, 0).count("Lightning Bolt")) == ((0, 1), 2)
    sitter.click("undo")
    assert (sitter.view.players, sitter.question.why) == ((0, 1, 2), Why.TARGET)


def test_conceding_while_a_computer_moves_and_taking_it_back(sitter):
    sitter.sit_at('active = "Bob"\n' + duel(BOLTS), wait=False)
    sitter.user.click("menu", "menu.concede", "dialog.concede:0")
    assert sitter.view.state.winners == (1,)
    sitter.wait()
    sitter.click("outcome.look", "undo")
    assert sitter.view.players == (0, 1)
