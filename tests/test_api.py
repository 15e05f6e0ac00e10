import doctest
import inspect
from pathlib import Path

import pytest

import game

# Programs rely on these. A parameter may be added only with a default.
OFFERED = {
    "describe_card": ["name"],
    "check_deck": ["path", "variant"],
    "check_position": ["path"],
    "simulate": ["variant", "seats", "games", "seed"],
}


def test_the_manuals_examples(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    page = Path(__file__).parents[1] / "docs" / "python.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_what_is_offered_stays():
    assert set(game.__all__) == {*OFFERED, "InputError"}
    for name, parameters in OFFERED.items():
        assert list(inspect.signature(getattr(game, name)).parameters)[: len(parameters)] == parameters


@pytest.mark.parametrize(
    "call",
    [
        lambda: game.describe_card("No Such Card"),
        lambda: game.check_deck("absent.txt"),
        lambda: game.check_position("absent.toml"),
        lambda: game.simulate(games=0),
        lambda: game.simulate(variant="chess"),
    ],
)
def test_bad_input(call):
    with pytest.raises(game.InputError):
        call()
