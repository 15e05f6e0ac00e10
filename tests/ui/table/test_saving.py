"""Saving, going on and recovering, through the window."""

import os

import pygame
import pytest

from game.abilities.effects import Damage
from game.ai.normal_player import NormalPlayer
from game.engine import instructions, priority
from game.engine.decisions import Why
from game.folders import data_folder
from game.session.saves.shelf import named_saves, unfinished_games
from game.session.session import PlayError, Session
from game.session.setup import default_setup
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.table.faults import FaultScreen
from game.ui.screens.table.paint.board import Board

BOLT = """
[players.Ada]
hand = ["Lightning Bolt", "Plains"]
battlefield = ["Mountain"]
library = ["9 Plains"]
[players.Bo]
hand = ["Plains"]
library = ["9 Plains"]
"""


def fail(*_arguments, **_more):
    raise ZeroDivisionError


@pytest.fixture
def guarded(sitter, monkeypatch):
    """Frames are run as the program runs them. Gives a way to wait until the player is told of a fault."""
    monkeypatch.setattr(sitter.user, "wait", lambda seconds=1 / 60: sitter.app.guarded_frame(seconds))

    def told():
        for _frame in range(100):
            sitter.user.wait(5)
            if isinstance(sitter.app.screen, FaultScreen):
                return sitter.app.screen
        raise AssertionError("nothing went wrong")

    return told


def cast_bolt(sitter):
    sitter.touch("Lightning Bolt")
    sitter.user.click_at(sitter.point_on("Bo"))


def test_continue_goes_on_in_the_middle_of_a_spell(sitter):
    sitter.user.wait()
    assert "continue" not in sitter.app.controls
    sitter.sit_at(BOLT)
    sitter.touch("Lightning Bolt")
    sitter.user.click("menu", "menu.lobby", "continue")
    sitter.wait()
    assert sitter.question.why is Why.TARGET
    sitter.touch("Bo")
    assert sitter.life("Bo") == 17 and len(unfinished_games()) == 1


def test_a_finished_game_leaves_no_save_unless_its_end_is_undone(sitter):
    sitter.sit_at(BOLT)
    autosave = sitter.app.screen.autosave
    sitter.click("menu", "menu.concede", "dialog.concede:0")
    sitter.user.wait()
    assert autosave.has_caught_up() and unfinished_games() == []
    sitter.table.undo()
    assert autosave.has_caught_up() and len(unfinished_games()) == 1


def test_a_named_save_is_opened_and_deleted(sitter):
    user = sitter.user
    sitter.sit_at(BOLT)
    user.click("menu", "menu.save_game")
    user.post(pygame.TEXTINPUT, text="Before {the} bolt")
    user.click("name.save", "notice.close")
    sitter.touch("Lightning Bolt", "Bo")
    user.click("menu", "menu.lobby", "saves", "saves.open.named:0")
    sitter.wait()
    assert sitter.life("Bo") == 20
    user.click("menu", "menu.lobby", "saves", "saves.delete.named:0", "question.yes")
    assert named_saves() == [] and len(unfinished_games()) == 2


def test_a_damaged_save_is_explained_and_left_alone(sitter):
    sitter.sit_at(BOLT)
    sitter.user.click("menu", "menu.lobby")
    [path] = unfinished_games()
    path.write_text("{")
    sitter.user.click("continue")
    assert "damaged" in sitter.app.screen.message and path.read_text() == "{"


@pytest.mark.parametrize("way_in", [(), ("decks",)])
def test_a_dropped_save_opens_as_a_game(sitter, tmp_path, way_in):
    sitter.sit_at(BOLT)
    sitter.touch("Lightning Bolt", "Bo")
    sitter.user.click("menu", "menu.lobby", *way_in)
    path = unfinished_games()[0].rename(tmp_path / "from a friend.json")
    sitter.user.post(pygame.DROPFILE, file=str(path))
    sitter.user.wait()
    assert sitter.life("Bo") == 17


def test_a_full_disk_warns_once_and_play_goes_on(sitter, monkeypatch):
    def fill_the_disk(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_the_disk)
    sitter.sit_at(BOLT, wait=False)
    sitter.app.screen.autosave.has_caught_up()
    sitter.user.wait()
    assert "No space left" in sitter.app.screen.message
    sitter.click("notice.close")
    sitter.touch("Lightning Bolt", "Bo")
    assert sitter.life("Bo") == 17


def test_a_paper_game_waits_until_it_is_ended(sitter):
    user = sitter.user
    user.click("companion", "start")
    keeper = sitter.app.screen.keeper
    keeper.add_life(1, -4)
    user.click("save", "name.save", "notice.close", "back", "question.other", "back", "continue")
    assert sitter.app.screen.keeper is not keeper and sitter.app.screen.keeper.game == keeper.game
    user.click("back", "question.yes")
    assert unfinished_games() == [] and len(named_saves()) == 1


def test_restarting_gives_up_the_old_game(sitter):
    sitter.sit(Session.start(default_setup(seed=1, variant="solo")))
    [old] = unfinished_games()
    sitter.click("practice.restart")
    assert len(unfinished_games()) == 1 and not old.exists()


def test_a_fault_is_an_error_in_an_unguarded_frame(sitter, monkeypatch):
    monkeypatch.setitem(instructions._HANDLERS, Damage, fail)
    sitter.sit_at(BOLT)
    with pytest.raises(PlayError):
        sitter.touch("Lightning Bolt", "Bo")


def test_a_spell_that_fails_is_told_reported_and_left_to_the_player(sitter, guarded, monkeypatch):
    monkeypatch.setitem(instructions._HANDLERS, Damage, fail)
    sitter.sit_at(BOLT)
    cast_bolt(sitter)
    told, [report] = guarded(), (data_folder() / "reports").iterdir()
    assert "Lightning Bolt could not resolve" in told.words and str(report) in told.report
    sitter.click("fault.go_on")
    assert sitter.question.why is Why.BY_HAND


def test_a_computer_that_keeps_failing_is_told_of_once(sitter, guarded, monkeypatch):
    monkeypatch.setattr(NormalPlayer, "decide", fail)
    sitter.sit_at(BOLT, who=("normal", "human"), wait=False)
    assert "computer player" in guarded().words
    sitter.click("fault.go_on")
    assert sitter.view.state.active_team == 1


def test_a_game_that_cannot_go_on_stops_and_can_be_undone(sitter, guarded, monkeypatch):
    sitter.sit_at(BOLT)
    sitter.touch("Plains")
    monkeypatch.setattr(priority, "next_step", fail)
    sitter.user.press(pygame.KSCAN_SPACE)
    assert "cannot go on" in guarded().words
    sitter.click("fault.undo")
    assert sitter.question.why is Why.PRIORITY


def test_a_table_that_cannot_be_drawn_leads_back_to_the_lobby(sitter, guarded, monkeypatch):
    sitter.sit_at(BOLT)
    monkeypatch.setattr(Board, "draw", fail)
    sitter.app.redraw()
    for _frame in range(3):
        guarded()
    sitter.user.click("fault.lobby")
    assert isinstance(sitter.app.screen, LobbyScreen) and len(unfinished_games()) == 1
