import json
from pathlib import Path

import pygame
import pytest

from game.folders import data_folder
from game.session.records import Records
from game.ui.art import sprites
from game.ui.launch import show_lobby
from game.ui.screens.lobby import LobbyScreen

SAMPLE = json.loads((Path(__file__).parents[2] / "session" / "samples" / "result-1.json").read_text())
GONE = {"key": "gone", "title": "A {deck} that is gone", "player_name": "Ada", "colors": ""}


@pytest.fixture(autouse=True)
def lobby(app, monkeypatch):
    monkeypatch.setattr(sprites.Painter, "ask", lambda *_asked: None)
    show_lobby(app)


def store(*changes):
    folder = data_folder() / "records"
    folder.mkdir(parents=True)
    for number, changed in enumerate(changes):
        content = SAMPLE["content"] | {"date": f"2026-03-14T20:{number:02}:00Z"} | changed
        (folder / f"{number}.json").write_text(json.dumps(SAMPLE | {"content": content}))
    return folder


def test_with_no_results_it_says_how_to_get_some(app, user, written):
    user.click("records")
    assert "No results yet" in written
    user.click("nothing")
    assert isinstance(app.screen, LobbyScreen)


def test_the_last_played_deck_shows_its_figures_charts_and_schemes(app, user, written):
    store({"deck": GONE}, {"turn": 6}, {"ending": "loss"}, {}, {"ending": "draw"})
    user.click("records")
    assert {"Won 2 of 4 games", "50%", "95% interval: 15% to 85%", "7.5", "1 lost, 1 drawn"} <= written
    assert {"1 win on turn 6", "1 win on turn 9"} <= app.controls.hints.keys()
    assert "Met 8 times · 24 life · 12 permanents" in written
    schemes = [name for name in app.controls.names if name.startswith("scheme:")]
    assert schemes == ["scheme:There Is No Refuge", "scheme:Every Dream a Nightmare"]
    assert "Scheme" not in written
    user.hover(schemes[0])
    assert "Scheme" in written
    user.click("deck:gone")
    assert app.screen.chosen.games == 1


def test_filters_choose_the_games(app, user, written):
    store({}, {"variant": "rumble"}, {"variant": "rumble"}, {"who": "normal", "deck": GONE})
    user.click("records", "variant", "variant:rumble")
    assert app.screen.chosen.games == 2
    user.click("played_by:computer")
    assert "No such games yet" in written
    user.click("nothing")
    assert app.screen.chosen.games == 3
    user.click("played_by:computer")
    assert list(app.screen.standings) == ["gone"]


def test_solo_can_be_filtered_by_its_difficulty(app, user, written):
    store(*({"variant": "solo", "difficulty": each} for each in ("hard", "goldfish", "goldfish")))
    user.click("records", "variant")
    user.hover("variant:rumble")
    user.scroll(-10)
    user.click("variant:solo/goldfish")
    assert app.screen.chosen.games == 2
    assert {"Solo, goldfish", "Against Nicol Bolas (goldfish)"} <= written


def test_clearing_asks_first_and_takes_only_what_is_shown(app, user):
    store({"deck": GONE}, {"who": "normal"}, {}, {})
    user.click("records", "clear", "question.no")
    assert len(Records().results) == 4
    user.click("clear", "question.yes")
    assert [(each.deck.key, each.who) for each in Records().results] == [("gone", "human"), ("gideon", "normal")]
    assert list(app.screen.standings) == ["gone"]


def test_many_games_an_unknown_variant_and_an_unknown_scheme_are_shown(app, user, written):
    store(*({"turn": turn, "variant": "other", "schemes": {"Lost": {"times": 1, "life": 1}}} for turn in range(60)))
    user.click("records")
    user.hover("scheme:Lost")
    assert "47 wins on turn 13+" in app.controls.hints
    assert "Won on turn 0" not in written
    user.hover("games")
    user.scroll(-99)
    assert "Won on turn 0" in written


def test_damaged_files_get_one_message(app, user):
    store({}, *[{"turn": "soon"}] * 5)
    user.click("records")
    assert "set aside" in app.screen.message
    assert "2 more files" in app.screen.message
    user.click("notice.close")
    assert app.screen.chosen.games == 1


def concede(user):
    for name in ("menu", "menu.concede", "dialog.concede:0"):
        user.click(name)
    wait_for(user, "outcome.lobby", "notice.close")


def wait_for(user, *names):
    for _frame in range(300):
        user.wait(5)
        if any(name in user.app.controls for name in names):
            return
    raise AssertionError(user.app.controls.names)


def test_a_game_at_the_table_counts_once_though_its_end_is_undone(app, user, written):
    user.click("start")
    concede(user)
    user.post(pygame.KEYDOWN, scancode=pygame.KSCAN_Z, key=pygame.K_UNKNOWN, mod=pygame.KMOD_LCTRL)
    user.wait()
    assert not app.screen.table.flow.session.is_over
    concede(user)
    user.click("outcome.lobby", "records")
    assert (list(app.screen.standings), app.screen.chosen.games) == (["bolas"], 1)
    assert "Against Gideon, Chandra, Nissa (normal)" in written


def test_a_result_that_cannot_be_saved_warns_and_play_goes_on(app, user):
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "records").touch()
    user.click("start")
    concede(user)
    assert "left out of your records" in app.screen.message
    user.click("notice.close")
    wait_for(user, "outcome.again")
