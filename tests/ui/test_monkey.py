import pytest

from benchmarks import monkey
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.table.flow import Flow


def test_a_stretch_of_random_input_is_mostly_spent_in_games():
    covered = monkey.run(400, seed=1)
    assert covered["Inputs by screen"]["TableScreen"] > 200
    assert covered["Questions"].total() > 20


@pytest.mark.parametrize(
    ("broken", "method", "complaint"),
    [(Flow, "update", "waits on nobody"), (Flow, "answer", "No way on"), (LobbyScreen, "draw", "nothing to click")],
)
def test_a_planted_dead_end_is_found(monkeypatch, broken, method, complaint):
    monkeypatch.setattr(monkey, "PATIENCE", 80)
    monkeypatch.setattr(broken, method, lambda *_arguments: None)
    with pytest.raises(monkey.DeadEndError, match=complaint):
        monkey.run(700, seed=0)
