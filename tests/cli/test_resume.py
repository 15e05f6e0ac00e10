import pytest

from benchmarks.saved_games import moment
from game.engine import priority
from game.session.saves.autosave import Autosave
from game.session.saves.packing import pack_game
from game.session.saves.reports import write_report
from game.session.saves.shelf import save_as
from game.session.session import PlayError, Session
from game.session.setup import default_setup


def test_resume_opens_the_latest_game_or_a_file(command, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.launch.open_saved_game", lambda _path, each, _slot: opened.append(each.game))
    latest, named, autosave = Session.start(default_setup(seed=1)), Session.start(default_setup(seed=2)), Autosave()
    autosave.save(latest)
    autosave.close()
    assert command("play", "--resume").returncode == 0
    assert command("play", "--resume", save_as(pack_game(named), "Mine")).returncode == 0
    assert list(map(moment, opened)) == [moment(latest), moment(named)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("play", "--resume"), "no unfinished game"),
        (("play", "--resume", "nowhere.json"), "no saved game at nowhere.json"),
        (("play", "--resume", __file__), "damaged"),
        (("play", "--resume", "--seed", 1), "no other option"),
        (("replay", "nowhere.json"), "no saved game"),
    ],
)
def test_bad_input_gets_a_message(command, arguments, cause):
    result = command(*arguments)
    assert result.returncode == 2 and cause in result.stderr


def test_replay_fails_until_the_fault_is_mended(command, monkeypatch):
    session = Session.start(default_setup("normal", seed=1))
    with monkeypatch.context() as patch:
        patch.setattr(priority, "resolve_top", lambda game: 1 / 0)
        with pytest.raises(PlayError) as caught:
            while session.play_computer():
                pass
        report = write_report(session, caught.value)
        result = command("replay", report)
    assert result.returncode == 1 and "ZeroDivisionError" in result.stdout
    assert command("replay", report).returncode == 0
    assert command("replay", save_as(pack_game(session), "No report")).returncode == 2
