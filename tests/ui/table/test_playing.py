"""Passing, undoing, reading the table, and what hotseat hides."""

import pygame

from game.abilities.terms import Step, Zone
from game.ui.animation import Abandon, SchemeReveal, SlideUnder
from game.ui.screens.table.flow import Gate

DUEL = """
[players.Ann]
hand = ["Mountain", "2 Lightning Bolt", "Inferno Titan"]
battlefield = ["2 Mountain"]
graveyard = ["Thragtusk"]
[players.Bob]
hand = ["Moment of Heroism", "Excoriate"]
battlefield = ["2 Plains", "Youthful Knight"]
"""


def test_an_illegal_click_says_why(sitter):
    sitter.sit_at(DUEL)
    sitter.touch("Inferno Titan")
    assert sitter.table.complaint == "You do not have the mana for Inferno Titan."


def test_ending_the_turn_warns_of_a_land_and_of_floating_mana(sitter):
    sitter.sit_at(DUEL)
    sitter.space()
    assert sitter.title == "End without a land?"
    sitter.click("prompt.back")
    sitter.touch(sitter.view.zone(Zone.HAND, 0)[0], sitter.view.battlefield[0])
    assert sitter.view.state.players[0].pool == "R"
    sitter.space()
    assert sitter.title == "Lose unspent mana?"


def test_an_instant_in_hand_stops_the_game_only_at_a_set_stop(sitter):
    sitter.sit_at(DUEL.replace('"Youthful Knight"', ""))
    turn = sitter.view.state.turn
    sitter.click("stop:end")
    sitter.space(2)
    assert (sitter.view.state.turn, sitter.view.state.step) == (turn, Step.END)
    sitter.click("stop:end")
    sitter.space()
    assert (sitter.view.state.turn, sitter.view.state.step) == (turn + 2, Step.MAIN1)


def test_control_z_undoes_and_the_log_shrinks(sitter):
    sitter.sit_at(DUEL)
    sitter.touch("Lightning Bolt", "Bob")
    assert any(name.endswith(":Lightning Bolt") for name in sitter.app.controls.names)
    for _press in range(2):
        sitter.user.post(pygame.KEYDOWN, scancode=pygame.KSCAN_Z, key=0, mod=pygame.KMOD_LCTRL)
        sitter.user.wait()
    assert (sitter.life("Bob"), len(sitter.view.zone(Zone.HAND, 0))) == (20, 4)
    assert not any(name.startswith("log") and ":" in name for name in sitter.app.controls.names)


def test_a_graveyard_opens_and_a_library_does_not(sitter):
    sitter.sit_at(DUEL)
    sitter.click("graveyard:0")
    assert sitter.point_on("Thragtusk")
    sitter.click("tray.close", "library:1")
    assert sitter.table.browsing is None


def test_a_visible_top_card_is_shown_beside_the_hand(sitter):
    sitter.sit_at(DUEL.replace('["2 Mountain"]', '["Sphinx of Jwar Isle"]\nlibrary = ["Doom Blade", "Swamp"]'))
    assert sitter.point_on("Doom Blade")
    assert not sitter.named("Swamp")


def test_a_scheme_is_revealed_slides_under_and_can_be_read_later(sitter):
    players = '[players.Ann]\nhand = ["Swamp"]\nschemes = ["Power Without Equal"]\n[players.Bob]'
    sitter.sit_at(players, step="draw", wait=False)
    assert sitter.overlays_until_a_question() == [SchemeReveal, SlideUnder]
    sitter.click("schemes:0")
    assert [card.name for card in sitter.table.browsing.items] == ["Power Without Equal"]


def test_an_abandoned_scheme_has_its_own_animation(sitter):
    players = '[players.Ann]\nongoing = ["My Laughter Echoes"]\nschemes = ["Power Without Equal"]\n[players.Bob]'
    sitter.sit_at(players, step="draw")
    while sitter.title != "Do you want to?":
        sitter.space()
    sitter.user.press(pygame.KSCAN_SPACE)
    assert Abandon in sitter.overlays_until_a_question()


def test_computers_alone_play_on_the_public_table(sitter, drawn):
    players = '[players.Ann]\nhand = ["Inferno Titan"]\nlibrary = ["Swamp"]\n[players.Bob]\nhand = ["Excoriate"]'
    sitter.sit_at(players, ("random", "random"))
    assert sitter.view.state.winners == (1,)
    assert not drawn & {"Inferno Titan", "Excoriate"}


def test_hotseat_shows_a_hand_only_after_its_curtain(sitter, drawn):
    anns, bobs = {"Inferno Titan"}, {"Excoriate", "Moment of Heroism"}
    sitter.sit_at(DUEL, ("human", "human"))
    assert sitter.app.controls.names == ["curtain.show"]
    assert not drawn & (anns | bobs)

    sitter.space()
    sitter.user.move_to(sitter.point_on("Inferno Titan"))
    sitter.touch("Lightning Bolt", "Bob")
    assert anns <= drawn
    assert not drawn & bobs

    drawn.clear()
    assert sitter.table.flow.gate is Gate.RESPOND
    sitter.click("prompt.respond")
    assert sitter.table.flow.gate is Gate.CURTAIN
    assert not drawn & (anns | bobs)

    sitter.space()
    assert bobs <= drawn
    assert not drawn & anns

    drawn.clear()
    sitter.click("undo")
    assert sitter.table.flow.gate is Gate.CURTAIN
    assert not drawn & anns


def test_declining_to_respond_needs_no_curtain(sitter, drawn):
    sitter.sit_at(DUEL, ("human", "human"))
    sitter.space()
    sitter.touch("Lightning Bolt", "Bob")
    sitter.space()
    assert (sitter.life("Bob"), sitter.table.flow.gate) == (17, Gate.RESUME)
    assert "Excoriate" not in drawn
