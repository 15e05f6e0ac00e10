import pytest

from game.abilities.terms import Keyword
from game.ai.hard_player import HardPlayer
from game.engine.decisions import PASS, Attackers
from game.session.session import Session
from tests.ai.test_combat import body

pytestmark = pytest.mark.parametrize("level", ["hard"])


def follow_hints(session):
    game = session.match.game
    turn = game.state.turn
    while game.state.turn == turn and not session.is_over:
        if not session.play_computer():
            before = game.state.copy()
            hint = session.hint()
            assert game.state == before and session.hint() == hint
            session.answer(hint)


def test_following_the_hints_finds_a_win_that_needs_looking_ahead(heroes):
    heroes.set_life(6)
    heroes.put(0, body(0, 1))
    heroes.put(1, body(6, 6))
    heroes.put(2, "Swamp", "Swamp")
    heroes.hold(2, "Doom Blade")
    session = Session(heroes.game, ["normal", "human", "human"])
    follow_hints(session)
    assert heroes.game.state.winners == (1, 2)
    assert session.hint() is None


def test_a_hint_aims_the_x_that_was_announced(heroes):
    heroes.put(0, body(5, 4, Keyword.FLYING))
    heroes.put(1, *["Mountain"] * 5)
    heroes.hold(1, "Fireball")
    follow_hints(Session(heroes.game, ["normal", "human", "normal"]))
    assert heroes.names(0) == []


def test_there_is_no_hint_for_a_computers_decision(villain):
    assert Session(villain.game, ["normal", "human", "human"]).hint() is None


def test_a_teammates_attack_is_thought_out_before_the_human_is_asked(heroes, monkeypatch):
    attacker = heroes.put(2, body(2, 2))
    session = Session(heroes.game, ["normal", "human", "hard"])
    while session.play_computer() or not isinstance(session.question, Attackers):
        if session.question and not isinstance(session.question, Attackers):
            session.answer(PASS)
    monkeypatch.setattr(HardPlayer, "decide", lambda *_arguments: pytest.fail("the window had to wait"))
    assert session.proposal() == ((attacker, 0),)
