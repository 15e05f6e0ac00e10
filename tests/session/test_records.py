import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.abilities.terms import Step, Zone
from game.engine.decisions import Priority, Tool
from game.errors import InputError
from game.folders import data_folder
from game.session.dealing import deal
from game.session.harm import Harm
from game.session.records import Opponent, Recorder, Records
from game.session.session import Session
from game.session.setup import default_setup
from game.session.solo import Difficulty
from game.session.standings import standings

SAMPLE = Path(__file__).parent / "samples" / "result-1.json"


def duel(first="human", second="human"):
    setup = default_setup(first, second, seed=1)
    return replace(setup, seats=setup.seats[:2])


def played_to(turn, session):
    state = session.match.game.state
    while not (state.turn == turn and state.step is Step.MAIN2 and isinstance(session.match.decision, Priority)):
        session.play_computer() or session.answer(session.question.default)
    return session


def conceded(session, seat=1):
    session.concede(seat)
    Recorder(session).record_if_over()


def endings():
    return sorted((result.deck.key, result.ending) for result in Records().results)


@pytest.fixture
def folder():
    folder = data_folder() / "records"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLE, folder / "good.json")
    return folder


def test_a_finished_game_gives_each_deck_a_result_in_its_own_turns():
    conceded(played_to(3, Session.start(duel(second="random"))))
    bolas, gideon = Records().results
    assert (bolas.deck.key, bolas.who, bolas.ending, bolas.turn, bolas.schemes) == ("bolas", "human", "win", 2, {})
    assert (gideon.who, gideon.ending, gideon.turn) == ("random", "loss", 1)
    assert gideon.opponents == (Opponent("Nicol Bolas", "human"),)
    assert sum(harm.times for harm in gideon.schemes.values()) == 2


def test_in_solo_only_the_hero_has_a_result_and_it_holds_the_difficulty():
    conceded(played_to(3, Session.start(replace(default_setup(seed=1, variant="solo"), difficulty=Difficulty.HARD))))
    [result] = Records().results
    assert (result.deck.key, result.difficulty, result.turn) == ("gideon", "hard", 2)


def test_finishing_again_after_an_undo_replaces_the_result():
    session = played_to(1, Session.start(duel()))
    recorder = Recorder(session)
    recorder.record_if_over()
    assert endings() == []
    for seat in (1, 0):
        session.concede(seat)
        recorder.record_if_over()
        session.undo()
    assert endings() == [("bolas", "loss"), ("gideon", "win")]


def test_games_with_no_person_no_setup_or_a_sandbox_tool_do_not_count():
    conceded(played_to(1, Session.start(duel("random", "random"))))
    conceded(played_to(1, Session(deal(duel()), ["human", "human"])))
    session = played_to(1, Session.start(duel()))
    session.answer(Tool("draw", 0))
    conceded(session)
    assert session.is_over
    assert endings() == []


def test_a_tool_that_is_used_for_a_card_leaves_the_game_in_the_records():
    session = played_to(1, Session.start(duel()))
    session.answer(Tool("draw", 0, source=session.match.game.zone(Zone.HAND, 0)[0]))
    conceded(session)
    assert len(endings()) == 2


def test_one_client_clears_only_what_it_has_seen_of_anothers_games():
    conceded(played_to(1, Session.start(duel())))
    records = Records()
    conceded(played_to(1, Session.start(duel())), seat=0)
    records.clear(standings(records.results)["bolas"].results)
    assert endings() == [("bolas", "loss"), ("gideon", "loss"), ("gideon", "win")]


def test_the_first_version_of_the_file_is_read(folder):
    [standing] = standings(Records().results).values()
    assert (standing.deck.title, standing.games, standing.winning_turns) == ("Gideon", 1, [9])
    assert standing.worst_schemes == [
        ("There Is No Refuge", Harm(2, life=6, permanents=3)),
        ("Every Dream a Nightmare", Harm(1, cards=2)),
    ]


@pytest.mark.parametrize(
    ("good", "bad"), [("}\n}", ""), ('"times": 2', '"times": 0'), ("+01:00", ""), ('"W"', '"X"'), ("Bolas", "\\u0000")]
)
def test_a_damaged_file_is_set_aside_once_and_the_rest_are_kept(folder, good, bad):
    damaged = SAMPLE.read_text().replace(good, bad)
    (folder / "bad.json").write_text(damaged)
    records = Records()
    assert len(records.results) == 1
    assert "bad.damaged-1.json" in records.notices[0]
    assert (folder / "bad.damaged-1.json").read_text() == damaged
    assert Records().notices == []


def test_a_newer_file_is_left_alone(folder):
    (folder / "new.json").write_text('{"version": 2}')
    assert "newer version" in Records().notices[0]
    assert (folder / "new.json").exists()


def test_a_failed_write_is_told_once():
    data_folder().mkdir(parents=True)
    (data_folder() / "records").touch()
    session = played_to(1, Session.start(duel()))
    session.concede(1)
    recorder = Recorder(session)
    with pytest.raises(InputError, match="left out of your records"):
        recorder.record_if_over()
    recorder.record_if_over()
    assert endings() == []
