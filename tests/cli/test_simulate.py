import json
import os
import re
import signal
import subprocess
import sys

import pytest

from game.cli import simulate
from game.session import simulation
from game.session.scheme_effects import Opening
from game.session.session import Session

DUEL = ("simulate", "--seat", "random:bolas", "--seat", "random:chandra", "--seed", "5")


def test_results_do_not_depend_on_jobs(program):
    alone, pooled = (program(*DUEL, "--schemes", "random", "--games", "4", "--jobs", jobs, "--json") for jobs in "12")
    assert (pooled.returncode, pooled.stderr, pooled.stdout) == (0, "", alone.stdout)
    summary = json.loads(pooled.stdout)
    assert summary.keys() >= {"games", "finished", "errors", "wins", "mean_turns", "seed"}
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
    summary = json.loads(result.stdout)
    assert (summary["win_rates"], summary["schemes"]) == ([None, None], [])
    assert summary == summary | {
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
        simulation.Outcome(1, 10, (1, 2), winning_turn=5),
        simulation.Outcome(2, 15, ()),
        simulation.Outcome(3, 201),
        simulation.Outcome(4, error="Traceback"),
    ]
    summary = simulation.summarize(outcomes, range(3))
    assert (summary.games, summary.finished, summary.errors, summary.wins) == (4, 2, 1, [0, 1, 1])
    assert (summary.mean_turns, summary.fewest_turns, summary.most_turns) == (12.5, 10, 15)
    assert [rate.value for rate in summary.win_rates] == [0, 0.5, 0.5]
    assert summary.mean_winning_turns == [None, 5, 5]


def test_in_solo_the_seats_are_the_heroes_and_the_schemes_the_automatons(command):
    arguments = "--variant", "solo", "--seat", "normal:chandra", "--games", 1, "--seed", 1, "--json"
    summary = json.loads(command("simulate", *arguments).stdout)
    assert (summary["names"], len(summary["wins"])) == (["Chandra"], 1)
    assert {scheme["owner"] for scheme in summary["schemes"]} == {"Automaton"}
    assert summary["automaton_wins"] + sum(summary["wins"]) == 1
    assert summary["mean_score"] == summary["mean_winning_turns"][0]


@pytest.fixture
def rigged(monkeypatch):
    """The archenemy wins just the games in which Decisive is early, and Ctrl+C comes in the 41st."""
    played = []

    def play_game(setup):
        if len(played) == 40:
            raise KeyboardInterrupt
        played.append(setup)
        early = {"Decisive": len(played) % 2, "Idle": len(played) <= 20, "Rare": len(played) == 1}
        opening = Opening(0, frozenset(filter(early.get, early)), "Bolas")
        return simulation.Outcome(setup.seed, 9, (0,) if early["Decisive"] else (1,), "", 5, (opening,))

    monkeypatch.setattr(simulation, "play_game", play_game)
    return (*DUEL, "--jobs", 1, "--games")


def test_the_report_marks_a_clear_effect_and_says_where_games_are_too_few(command, rigged):
    report = command(*rigged, 40).stdout
    assert re.search(r"Bolas +random +20 +50% +35% to 65% +5.0", report)
    assert re.search(r"Decisive +20/20 +0/20 +\* \+100 +\+77 to \+100", report)
    assert re.search(r"Idle +10/20 +10/20 +\+0 +-28 to \+28", report)
    assert "Too few games for 1 more scheme" in report


def test_a_few_games_measure_no_scheme(command, rigged):
    report = command(*rigged, 19).stdout
    assert "Too few games to measure any" in report
    assert "Decisive" not in report


def test_ctrl_c_gives_the_results_so_far_and_progress_stays_out_of_the_json(command, rigged, monkeypatch):
    monkeypatch.setattr(simulate, "PROGRESS_LINE_EVERY", 0)
    result = command(*rigged, 100, "--json")
    summary = json.loads(result.stdout)
    assert (result.returncode, summary["interrupted"], summary["games"], summary["wins"]) == (130, True, 40, [20, 20])
    assert "Played 40 of 100 games.\nStopped after 40 of 100 games." in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
def test_a_real_ctrl_c_stops_every_job_quietly(main_py):
    script = (
        "import signal, sys; from game.cli import main, simulate; simulate.PROGRESS_LINE_EVERY = 0;"
        "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(main())"
    )
    line = [sys.executable, "-c", script, *DUEL, "--life", "1", "--games", "500", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(line, cwd=main_py.parent, start_new_session=True, **pipes) as process:
        assert process.stderr.readline() == "Played 1 of 500 games.\n"
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in errors) == (130, False)
    assert 1 <= json.loads(output)["finished"] < 500
