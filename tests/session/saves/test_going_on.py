"""A game that is saved and opened goes on as if it had not been."""

import json
import random
from collections import deque
from itertools import islice

import pytest
from msgspec.structs import replace

from benchmarks import kills
from benchmarks.mutated_saves import game_saves, mutated, outcome, paper_saves
from benchmarks.saved_games import IMPORTED, INVENTED, KINDS, moment, reopened, setup_for, side_by_side, write
from game.abilities.terms import Keyword, Zone
from game.cards import CARDS
from game.cards.tokens import HORROR
from game.decks.deck import compiled
from game.engine.decisions import PASS, Tool, Why
from game.session.positions.saved import PositionSession, is_practice
from game.session.records import Recorder, Records
from game.session.saves import cards
from game.session.saves.packing import Packer
from game.session.saves.unpacking import open_save
from game.session.session import Session
from game.session.setup import default_setup
from tests.table import Table


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def correct(monkeypatch):
    """Changes a built-in card, as a later version might."""

    def change(name, **fields):
        known = cards._built_in() | {name: replace(CARDS[name], **fields)}
        monkeypatch.setattr(cards, "_built_in", lambda: known)

    return change


def bolt_on_its_way():
    table = Table(Ada={"hand": ["Lightning Bolt"], "battlefield": ["Mountain", "Doomed Traveler"]}, Bo={})
    session = PositionSession(table.position)
    session.answer(next(action for action in session.question.actions if action.kind == "cast"))
    assert session.question.why is Why.TARGET
    return session


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_game_is_the_same_when_opened_at_every_decision(kind, path):
    games = side_by_side(setup_for(kind, ("normal", "random", "easy"), 3), path, skip=150)
    assert len(list(islice(games, 160))) == 160


def test_a_whole_game_with_imported_cards_ends_the_same(path):
    [last] = deque(side_by_side(setup_for(IMPORTED, ("normal", "random"), 2), path, every=13), 1)
    assert last.is_over


def test_hard_players_go_on_the_same_from_the_first_mulligan(path):
    assert len(list(islice(side_by_side(setup_for("solo", ("hard",), 1), path), 60))) == 60


def test_a_kill_loses_at_most_the_decision_in_progress():
    assert kills.run(1, seed=0)["kills"] == 1


def test_mutated_saves_are_refused_or_can_be_played(path):
    chance = random.Random(1)
    saves, outcomes = [*game_saves(path, chance, (IMPORTED,)), *paper_saves(path, chance)], set()
    for _save in range(80):
        path.write_bytes(mutated(chance.choice(saves), chance))
        outcomes.add(outcome(path))
    assert outcomes == {"refused", "opened"}


def test_one_packer_follows_an_undo_and_another_line_of_play(path):
    session = bolt_on_its_way()
    packer = Packer(None)
    for target in (1, 0):
        session.answer((target,))
        session.answer(PASS)
        session.answer(PASS)
        assert moment(reopened(session, path, packer)) == moment(session)
        for _answer in range(3):
            session.undo()


def test_a_position_stays_one_and_tools_are_answers_too(path):
    session = bolt_on_its_way()
    session.cancel()
    session.answer(Tool("add token", 0, 2, HORROR))
    session.answer(Tool("search", 0))
    opened = reopened(session, path)
    assert moment(opened) == moment(session) and session.match.checkpoint.answers
    assert is_practice(opened) and moment(opened.again(same_shuffle=True)) == moment(session.again(same_shuffle=True))


def test_a_concession_during_mulligans_is_kept(path):
    session = Session.start(default_setup(seed=1))
    session.concede(0)
    session = reopened(session, path)
    while session.play_computer():
        pass
    assert session.match.game.state.winners == (1, 2, 3)


def test_a_corrected_card_is_corrected_in_the_save(path, correct):
    write(bolt_on_its_way(), path)
    correct("Doomed Traveler", power=7, abilities=(Keyword.FLYING,))
    session, notices, _fault = open_save(path)
    game = session.match.game
    assert [(game.power(each), game.has(each, Keyword.FLYING)) for each in game.creatures(0)] == [(7, True)]
    assert session.question.why is Why.TARGET and not notices


def test_an_answer_that_is_no_longer_legal_is_dropped_with_a_notice(path, correct):
    write(bolt_on_its_way(), path)
    correct("Lightning Bolt", cost="{5}")
    session, [notice], _fault = open_save(path)
    assert "no longer" in notice and session.question.why is Why.PRIORITY
    assert [session.match.game.name(card) for card in session.match.game.zone(Zone.HAND, 0)] == ["Lightning Bolt"]


def test_an_imported_card_is_read_again_from_its_printed_data(path):
    write(Session.start(setup_for(IMPORTED, ("normal",), 1)), path)
    assert all(isinstance(card, str) for card in json.loads(path.read_bytes())["content"]["cards"])
    path.write_bytes(path.read_bytes().replace(b'"toughness":"1"', b'"toughness":"4"'))
    objects = open_save(path).game.match.game.state.objects.values()
    assert {found.card.toughness for found in objects if found.card.name == "Kiln Imp"} == {4}


def test_so_is_one_that_came_from_no_deck(path):
    session = bolt_on_its_way()
    session.cancel()
    session.answer(Tool("add card", 0, 1, compiled(INVENTED[0]), Zone.GRAVEYARD))
    path.write_bytes(write(session, path).read_bytes().replace(b'"toughness":"1"', b'"toughness":"4"'))
    game = open_save(path).game.match.game
    assert [game.toughness(card) for card in game.zone(Zone.GRAVEYARD, 0)] == [4]


def test_a_resumed_game_counts_once_in_the_records(path):
    session = Session.start(default_setup(seed=1))
    while not session.match.game.state.turn:
        session.play_computer() or session.answer(session.question.default)
    write(session, path)
    for ending in (session, open_save(path).game, open_save(path).game):
        ending.concede(0)
        Recorder(ending).record_if_over()
    assert len(Records().results) == len(session.who)
