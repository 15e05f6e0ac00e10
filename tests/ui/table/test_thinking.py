import threading

import pytest

from game.session.session import Session
from game.session.setup import default_setup
from game.ui.screens.table import thinking


@pytest.fixture
def slow_thought(sitter, monkeypatch):
    """The human has kept a hand, and the computers think until the event is set."""
    session, finished = Session.start(default_setup("human", "normal", seed=3)), threading.Event()
    sitter.sit(session)
    think = session.think
    monkeypatch.setattr(session, "think", lambda: finished.wait(30) and think())
    monkeypatch.setattr(thinking, "PATIENCE", 0.01)
    sitter.user.click("prompt.main")
    yield finished
    finished.set()


def test_the_window_answers_while_a_computer_thinks(sitter, slow_thought, monkeypatch):
    sitter.user.click("menu")
    assert "menu.resume" in sitter.app.controls
    sitter.user.click("menu.resume")
    assert sitter.question is None
    slow_thought.set()
    monkeypatch.setattr(thinking, "PATIENCE", 60)
    sitter.wait()
    assert sitter.view.state.turn == 1


def test_undo_discards_what_a_computer_was_thinking(sitter, slow_thought, monkeypatch):
    slow_thought.set()
    monkeypatch.setattr(thinking, "PATIENCE", 60)
    sitter.table.act(sitter.table.undo)
    assert sitter.title == "Keep this hand?"
    sitter.click("prompt.main")
    assert sitter.view.state.turn == 1
