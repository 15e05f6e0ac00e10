import errno
import json
import os

import pytest

from game.errors import InputError
from game.session.saves import shelf
from game.session.saves.autosave import Autosave
from game.session.saves.packing import pack_game
from game.session.saves.unpacking import open_save
from game.session.session import Session
from game.session.setup import default_setup


def saved_game(seed=1, decisions=0):
    session, autosave = Session.start(default_setup("normal", seed=seed)), Autosave()
    for _decision in range(decisions):
        session.play_computer()
    autosave.save(session)
    autosave.has_caught_up()
    return session, autosave


def files():
    return sorted(path.name for path in shelf.saves_folder().rglob("*.*"))


def test_two_clients_that_continue_one_game_each_get_their_own():
    saved_game()[1].close()
    path = shelf.game_to_continue()
    (first, first_slot), (second, second_slot) = shelf.resume(path), shelf.resume(path)
    assert first_slot.path == path != second_slot.path
    assert not first.notices and "another window" in second.notices[0]
    for opened, slot, decisions in ((first, first_slot, 1), (second, second_slot, 2)):
        for _decision in range(decisions):
            opened.game.play_computer()
        autosave = Autosave(slot)
        autosave.save(opened.game)
        autosave.has_caught_up()
    assert sorted(len(open_save(each).game.match.checkpoint.answers) for each in shelf.unfinished_games()) == [1, 2]


def test_continue_prefers_a_game_that_nobody_is_playing():
    saved_game(seed=1)[1].close()
    [left] = shelf.unfinished_games()
    os.utime(left, (1, 1))
    _session, playing = saved_game(seed=2)
    assert shelf.game_to_continue() == left
    with pytest.raises(InputError, match="being played"):
        shelf.delete_save(shelf.unfinished_games()[0])
    playing.close()
    assert shelf.game_to_continue() != left


def test_nothing_is_left_of_a_discarded_game_nor_of_a_write_that_was_killed():
    saved_game()[1].close()
    [path] = shelf.unfinished_games()
    path.with_name(f"{path.stem}.1234.tmp").write_text("{")
    autosave = Autosave(shelf.resume(path)[1])
    autosave.discard()
    autosave.close()
    assert files() == []


def test_a_renamed_save_clears_away_only_its_own_leavings():
    saved_game()[1].close()
    [path] = shelf.unfinished_games()
    own, others = path.with_name("game[1].1234.tmp"), path.with_name("game1.1234.tmp")
    own.touch()
    others.touch()
    shelf.resume(path.rename(path.with_stem("game[1]")))[1].release()
    assert (own.exists(), others.exists()) == (False, True)


@pytest.mark.parametrize("name", ["../../settings", "a/b\\c:*?", "CON", "Игра №1"])
def test_a_name_is_never_a_path_and_a_named_save_is_never_written_over(name):
    save = pack_game(Session.start(default_setup(seed=1)))
    paths = {shelf.save_as(save, name), shelf.save_as(save, name)}
    assert set(shelf.named_saves()) == paths and len(files()) == 2
    assert {shelf.describe(path).about.name for path in paths} == {name}
    assert shelf.resume(min(paths))[1].path not in paths


def test_a_full_disk_gives_one_warning_and_saving_goes_on_once_there_is_room(monkeypatch):
    def fill_the_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    session, autosave = saved_game()
    [path], warnings = shelf.unfinished_games(), []
    before = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_the_disk)
        for _decision in range(3):
            session.play_computer()
            autosave.save(session)
            autosave.has_caught_up()
            warnings.append(autosave.take_warning())
    assert "No space left" in warnings[0] and warnings[1:] == [None, None] and path.read_bytes() == before
    autosave.save(session)
    autosave.close()
    assert len(open_save(path).game.match.checkpoint.answers) == 3


def test_a_folder_that_cannot_be_made_gives_a_warning(tmp_path):
    (tmp_path / "home").write_text("not a folder")
    _session, autosave = saved_game()
    assert "You can play on" in autosave.take_warning()
    assert shelf.game_to_continue() is None


def state(whole):
    return whole["content"]["game"]["state"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda whole: whole.update(version=2), "newer version"),
        (lambda whole: whole["content"].pop("game"), "damaged"),
        (lambda whole: whole["content"]["cards"].insert(0, "Kiln Imp"), "no card called “Kiln Imp”"),
        (lambda whole: whole["content"]["cards"].pop(), "“cards”"),
        (lambda whole: whole["content"]["game"].update(key="../../settings"), "key"),
        (lambda whole: whole["content"]["setup"]["seats"].pop(), "“setup”"),
        (lambda whole: state(whole)["objects"].popitem(), "“objects”"),
        (lambda whole: state(whole)["owned"][1]["hand"].extend(state(whole)["owned"][0]["hand"]), "“objects”"),
        (lambda whole: state(whole).update(clock=11), "“objects”"),
        (lambda whole: state(whole).update(priority_team=4), "“active_team”"),
        (lambda whole: state(whole).update(combat={"attackers": {"11": 1}}), "“combat”"),
        (lambda whole: state(whole)["players"][0].update(name="a\0"), "“content”"),
    ],
)
def test_a_save_that_makes_no_sense_is_refused_and_left_alone(damage, cause):
    saved_game(decisions=12)[1].close()
    [path] = shelf.unfinished_games()
    damage(whole := json.loads(path.read_bytes()))
    path.write_text(data := json.dumps(whole))
    with pytest.raises(InputError, match=f"{path.name}.*{cause}"):
        shelf.resume(path)
    assert path.read_text() == data


def test_a_save_past_50_megabytes_is_refused(tmp_path):
    path = tmp_path / "large.json"
    with path.open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(InputError, match="too large"):
        shelf.resume(path)
    assert path.stat().st_size == 50_000_001
