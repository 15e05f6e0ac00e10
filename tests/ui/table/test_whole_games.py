import pygame
from msgspec.structs import replace

from game.abilities.terms import Happening, Zone
from game.engine.decisions import Attackers, Option, Pick, Priority
from game.engine.state import HIDDEN
from game.session.session import Session
from game.session.setup import default_setup
from game.ui.screens.table.flow import Gate


def take_a_decision(sitter):
    """Plays whatever can be played, attacks with everything, and otherwise takes the first choice."""
    table, question = sitter.table, sitter.question
    if table.flow.gate:
        sitter.space()
    elif isinstance(question, Priority):
        plays = [each for each in question.actions if each.kind in ("play", "cast")]
        plays.sort(key=lambda action: action.kind != "play")
        if not plays or sitter.view.stack:
            sitter.space()
            return
        if plays[0].player != table.focus:
            sitter.click(f"tab:{plays[0].player}")
        sitter.touch(plays[0].card)
    elif isinstance(question, Pick):
        sitter.touch(*(question.default or question.options[:1]))
        if sitter.question is question:
            sitter.space()
    elif isinstance(question, Attackers) and "prompt.all" in sitter.app.controls and not table.reply.held:
        sitter.click("prompt.all")
    elif isinstance(question, Option) and table.reply.menu:
        sitter.click(f"choice:{question.default}")
    else:
        sitter.space()
    if sitter.table.reply.menu and sitter.table.reply.menu.thing:
        sitter.click("choice:0")


def play_to_the_end(sitter, check=lambda: None):
    for _decision in range(1500):
        if sitter.table.flow.is_finished:
            sitter.user.wait()
            return
        check()
        take_a_decision(sitter)
    raise AssertionError(f"stuck at {sitter.question}")


def spells_cast_by(session, seat):
    return sum(event.kind is Happening.CAST and event.player == seat for event, _cards in session.log(None))


def test_a_game_as_the_archenemy_ends_and_can_be_played_again(sitter):
    session = Session.start(default_setup("human", "random", seed=3))
    sitter.sit(session)
    play_to_the_end(sitter)
    assert session.view(None).state.winners
    assert spells_cast_by(session, 0) >= 3
    sitter.click("outcome.look", "menu", "menu.again")
    assert sitter.table.flow.session is not session
    assert sitter.title == "Keep this hand?"


def test_a_hotseat_game_ends_with_each_hand_shown_only_to_its_side(sitter):
    setup = default_setup("human", "human", seed=5)
    session = Session.start(replace(setup, seats=setup.seats[:3]))
    gates = set()

    def check():
        flow, view = sitter.table.flow, sitter.view
        gates.add(flow.gate)
        for seat in view.players:
            if flow.gate or view.team_of(seat) != view.team_of(flow.question.player):
                assert set(view.zone(Zone.HAND, seat)) <= {HIDDEN}

    sitter.sit(session)
    play_to_the_end(sitter, check)
    assert {Gate.CURTAIN, Gate.RESPOND} <= gates
    assert all(spells_cast_by(session, seat) for seat in range(3))
    sitter.user.click("outcome.lobby")
    assert "quick:hotseat" in sitter.app.controls


def test_the_lobby_starts_a_game_that_can_be_conceded(sitter):
    sitter.user.press(pygame.KSCAN_RETURN)
    sitter.wait()
    sitter.click("menu", "menu.concede")
    assert sitter.view.state.winners == (1, 2, 3)
    assert "outcome.again" in sitter.app.controls
