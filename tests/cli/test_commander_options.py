import pytest

from game.ui import launch

TEAM = ("play", "--variant", "archenemy-commander")


@pytest.fixture
def opened(monkeypatch):
    sessions = []
    monkeypatch.setattr(launch, "open_table", sessions.append)
    return sessions


def lives(*totals):
    return [word for total in totals for word in ("--life", total)]


@pytest.mark.parametrize(
    ("given", "expected"),
    [((30,), [30] * 4), ((80, 45), [80, 45, 45, 45]), (("default", 45, 45, 45), [60, 45, 45, 45])],
)
def test_the_heroes_get_one_life_total(command, opened, given, expected):
    result = command(*TEAM, *lives(*given))
    assert (result.returncode, result.stderr) == (0, "")
    assert [player.life for player in opened[0].view(None).state.players] == expected


def test_heroes_cannot_start_with_different_totals(command, opened):
    result = command(*TEAM, *lives(60, 45, "default", 45))
    assert (result.returncode, opened) == (2, [])
    assert "share one life total, so they cannot start with different ones: 45, 60." in result.stderr


def test_scheme_decks_are_checked_by_the_variants_rules(command, opened):
    assert command(*TEAM, "--schemes", "death-toll").returncode == 0
    result = command("play", "--variant", "gladiator", "--schemes", "death-toll")
    assert (result.returncode, len(opened)) == (2, 1)
    assert "at least 20" in result.stderr


@pytest.mark.parametrize("words", [["play"], ["simulate", "--games", 1, "--json"]])
def test_a_deck_that_breaks_the_commander_rules_is_played_with_a_warning(command, opened, words):
    seats = "--seat", "random:death-toll", "--seat", "random:gideon"
    result = command(*words, "--variant", "commander", *seats, "--life", 2, "--seed", 1)
    assert result.returncode == 0
    (warning,) = result.stderr.splitlines()
    assert warning.startswith("Warning: seat 2, Gideon:")
    assert "no commander is named; 60 cards" in warning
    assert "Warning" not in result.stdout
