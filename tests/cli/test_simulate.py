import json
import re

import pytest

from game.session import simulation
from game.session.session import Session

DUEL = ("simulate", "--seat", "random:bolas", "--seat", "random:chandra", "--seed", "5")


def test_results_do_not_depend_on_jobs(program):
    alone, pooled = (program(*DUEL, "--schemes", "random", "--games", "4", "--jobs", jobs, "--json") for jobs in "12")
    assert (pooled.returncode, pooled.stderr, pooled.stdout) == (0, "", alone.stdout)
    summary = json.loads(pooled.stdout)
    assert summary.keys() == {"games", "finished", "errors", "wins", "mean_turns", "seed"}
    assert (summary["games"], summary["finished"], summary["errors"], summary["seed"]) == (4, 4, 0, 5)
    assert (len(summary["wins"]), sum(summary["wins"])) == (2, 4)


def test_by_default_four_normal_seats_and_a_table(command):
    result = command("simulate", "--games", 1, "--seed", 1)
    assert result.returncode == 0
    assert re.findall(r"(\w+)\W+normal", result.stdout) == ["Bolas", "Gideon", "Chandra", "Nissa"]
    assert "Games: 1. Finished: 1. Errors: 0. Seed: 1." in result.stdout


@pytest.mark.parametrize("limit", ["TURN_LIMIT", "DECISION_LIMIT"])
def test_a_game_that_hits_a_limit_is_not_finished(command, monkeypatch, limit):
    monkeypatch.setattr(simulation, limit, 2)
    result = command(*DUEL, "--games", 2, "--jobs", 1, "--json")
    assert result.returncode == 0
    assert json.loads(result.stdout) == {
        "games": 2,
        "finished": 0,
        "errors": 0,
        "wins": [0, 0],
        "mean_turns": None,
        "seed": 5,
    }


def test_an_error_is_counted_and_its_seed_repeats_it(command, monkeypatch):
    def fail_in_all_but_the_first_game(session):
        game = session.match.game
        if game.state.seed != 5:
            raise RuntimeError([each.card.name for each in game.state.objects.values()])
        return play_computer(session)

    play_computer = Session.play_computer
    monkeypatch.setattr(Session, "play_computer", fail_in_all_but_the_first_game)
    result = command(*DUEL, "--schemes", "random", "--games", 2, "--jobs", 1, "--json")
    summary = json.loads(result.stdout)
    assert (result.returncode, summary["finished"], summary["errors"]) == (1, 1, 1)
    [flags] = re.findall(r"--seed \d+ --games 1", result.stderr)
    assert command(*DUEL, "--schemes", "random", *flags.split()).stderr == result.stderr


def test_teammates_each_count_a_win_and_a_draw_counts_for_nobody():
    outcomes = [
        simulation.Outcome(1, 10, (1, 2)),
        simulation.Outcome(2, 15, ()),
        simulation.Outcome(3, 201),
        simulation.Outcome(4, error="Traceback"),
    ]
    assert simulation.summarize(outcomes, 3) == simulation.Summary(4, 2, 1, [0, 1, 1], 12.5)
