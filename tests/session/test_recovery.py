"""Faults are planted in the engine."""

import pytest

from benchmarks.saved_games import reopened
from game.abilities import effects as e
from game.abilities.terms import Keyword, Step, Zone
from game.ai.normal_player import NormalPlayer
from game.engine import casting, instructions, priority, state_based, turns
from game.engine.decisions import PASS, Tool, Why
from game.session.recovery import Remedy, recover
from game.session.saves.reports import reproduce, write_report
from game.session.saves.unpacking import open_save
from game.session.session import ComputerError, PlayError, Session
from game.session.setup import default_setup
from game.session.simulation import play_game, play_out
from tests.table import Table


def fail(*_arguments):
    raise ZeroDivisionError


def seated(who=("human", "human"), **keys):
    return Session(Table(**keys).game, who)


def named(session, zone, seat):
    return [session.match.game.name(thing) for thing in session.match.game.zone(zone, seat)]


def action(session, kind):
    return next(each for each in session.question.actions if each.kind == kind)


def failing(session, *answers):
    """The last answer fails, and leaves the game as it was."""
    for answer in answers[:-1]:
        session.answer(answer)
    before = session.match.game.state.copy(), session.log_length, session.question
    with pytest.raises(PlayError) as caught:
        session.answer(answers[-1])
    assert (session.match.game.state, session.log_length, session.question) == before
    return caught.value


def pass_until_it_fails(session):
    with pytest.raises(PlayError) as caught:
        for _decision in range(100):
            session.play_computer() or session.answer(session.question.default)
    return caught.value


@pytest.fixture
def broken_damage(monkeypatch):
    monkeypatch.setitem(instructions._HANDLERS, e.Damage, fail)


@pytest.fixture
def breaks_on(monkeypatch):
    """Makes a function of the engine fail whenever `when` holds of the game."""

    def plant(module, name, when):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda game, *more: fail() if when(game) else real(game, *more))

    return plant


def test_a_spell_that_fails_is_reported_and_resolved_by_hand(broken_damage):
    session = seated(Ada={"hand": ["Lightning Bolt"], "battlefield": ["Mountain"]}, Bo={})
    error = failing(session, action(session, "cast"), (1,), PASS, PASS)
    opened, _notices, fault = open_save(write_report(session, error))
    assert "ZeroDivisionError" in fault.traceback
    with pytest.raises(ZeroDivisionError):
        reproduce(opened, fault)
    assert recover(session, error)[:2] == (Remedy.BY_HAND, "Lightning Bolt")
    assert session.question.why is Why.BY_HAND and "3 damage" in session.question.effect.text
    session.answer(Tool("set life", 1, 17))
    session.answer(PASS)
    game = session.match.game
    assert game.state.players[1].life == 17
    assert [game.traits(card).assisted_lines for card in game.zone(Zone.GRAVEYARD, 0)] == [()]


def test_a_person_carries_out_a_computers_trigger_even_after_a_save(broken_damage, tmp_path):
    ada = {"hand": ["Flametongue Kavu"], "battlefield": ["4 Mountain"]}
    session = seated(("normal", "human"), Ada=ada, Bo={"battlefield": ["Sun Titan", "Fencing Ace"]})
    assert recover(session, pass_until_it_fails(session)).remedy is Remedy.BY_HAND
    session = reopened(session, tmp_path / "save.json")
    assert not session.play_computer()
    assert (session.question.why, session.question.player) == (Why.BY_HAND, 1)


def test_a_spell_that_fails_as_it_is_cast_can_still_be_cast(breaks_on):
    session = seated(Ada={"hand": ["Lightning Bolt"], "battlefield": ["Mountain"]}, Bo={})
    breaks_on(casting, "choose_targets", lambda game: not game.traits(game.stack[-1]).assisted_lines)
    assert recover(session, failing(session, action(session, "cast"))).remedy is Remedy.UNREAD
    session.answer(PASS)
    session.answer(PASS)
    assert session.question.why is Why.BY_HAND and session.match.game.object(session.match.game.battlefield[0]).tapped


def test_a_bystander_is_found_and_only_its_failing_ability_is_given_up(breaks_on):
    board = ["Mountain", "Doomed Traveler", "2 Aerial Responder", "Fencing Ace"]
    session = seated(Ada={"battlefield": board}, Bo={})
    breaks_on(
        state_based, "check_once", lambda game: any(game.has(each, Keyword.LIFELINK) for each in game.battlefield)
    )
    assert recover(session, failing(session, PASS, PASS)) == (Remedy.UNREAD, "Aerial Responder", "Lifelink")
    game = session.match.game
    assert [game.traits(each).assisted_lines for each in game.battlefield] == [(), (), *[("Lifelink",)] * 2, ()]
    assert game.state.step is Step.COMBAT


def test_a_turn_based_action_that_fails_is_skipped(breaks_on):
    session = seated(Ada={"battlefield": ["Fencing Ace"]}, Bo={})
    breaks_on(turns, "declare_attackers", lambda game: True)
    assert recover(session, pass_until_it_fails(session)).remedy is Remedy.STEP_SKIPPED
    assert session.match.game.state.step is Step.END_OF_COMBAT


def test_a_computer_does_not_repeat_a_move_that_cannot_be_played(breaks_on):
    session = seated(("normal", "human"), Ada={"hand": ["Fencing Ace"], "battlefield": ["2 Plains"]}, Bo={})
    breaks_on(casting, "cast", lambda game: True)
    assert recover(session, pass_until_it_fails(session)).remedy is Remedy.TAKEN_BACK
    assert session.think() == PASS and named(session, Zone.HAND, 0) == ["Fencing Ace"]


def test_a_permanent_spell_that_cannot_resolve_at_all_leaves_the_stack(breaks_on):
    session = seated(Ada={"hand": ["Fencing Ace"], "battlefield": ["2 Plains"]}, Bo={})
    breaks_on(priority, "resolve_top", lambda game: True)
    assert recover(session, failing(session, action(session, "cast"), PASS, PASS)).remedy is Remedy.REMOVED
    assert named(session, Zone.GRAVEYARD, 0) == ["Fencing Ace"]


def test_where_nothing_helps_nothing_is_changed(breaks_on):
    session = seated(Ada={"battlefield": ["Fencing Ace"]}, Bo={})
    breaks_on(priority, "next_step", lambda game: True)
    error = failing(session, PASS, PASS)
    before = session.match.checkpoint
    assert recover(session, error).remedy is Remedy.NONE and session.match.checkpoint == before


def test_a_computer_that_fails_can_be_excused(monkeypatch):
    session = seated(("normal", "human"), Ada={"hand": ["Plains"]}, Bo={})
    monkeypatch.setattr(NormalPlayer, "decide", fail)
    with pytest.raises(ComputerError):
        session.think()
    session.excuse_computers()
    assert session.think() == PASS


def test_a_whole_game_ends_though_an_instruction_always_fails_but_a_simulation_reports_it(broken_damage):
    setup = default_setup("normal", seed=2)
    assert "ZeroDivisionError" in play_game(setup).error
    session = Session.start(setup)
    for _fault in range(200):
        try:
            assert play_out(session).winners is not None
            return
        except PlayError as error:
            assert recover(session, error).remedy is not Remedy.NONE
    raise AssertionError("the faults never end")
