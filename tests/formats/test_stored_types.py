"""Stored formats are promised for good. docs/formats.md says what to do when one of these fails."""

import json
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import pytest
from msgspec import Meta, defstruct

from game.session.saves.reports import reproduce
from game.session.saves.unpacking import open_save
from game.session.simulation import play_out
from game.storage import FileFormat
from scripts.compatibility import incompatibilities
from scripts.schema import describe
from scripts.stored_formats import SAMPLES, SCHEMA, formats

FORMATS = formats()


def test_no_stored_type_has_changed_incompatibly():
    assert incompatibilities(json.loads(SCHEMA.read_bytes()), FORMATS) == [], "see docs/formats.md"


def test_the_schema_reaches_every_format_and_the_nodes():
    schema = json.loads(SCHEMA.read_bytes())
    assert {"Save", "KeptDeck", "SchemeDeck", "Settings", "Result"} <= schema["formats"].keys()
    assert {"Companion", "GameObject", "Tool", "Damage", "Position"} <= {
        name.split(".")[-1] for name in schema["types"]
    }


@pytest.mark.parametrize("name", FORMATS)
def test_every_version_of_every_format_has_a_sample_that_is_read(name):
    stem = re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()
    paths = list(Path(__file__).parents[1].glob(f"**/samples/{stem}-*.json"))
    assert {json.loads(path.read_bytes())["version"] for path in paths} == set(range(1, FORMATS[name].version + 1))
    assert all(isinstance(FORMATS[name].read(path), FORMATS[name].kind) for path in paths)


def test_the_first_versions_saves_open_and_go_on():
    session = open_save(SAMPLES / "save-1-game.json").game
    assert session.who == ("normal", "easy") and session.match.game.state.turn > 2
    assert "Kiln Imp" in {card.name for card in session.deck_lists[1]}
    assert play_out(session).winners is not None
    paper = open_save(SAMPLES / "save-1-paper.json").game
    assert [(player.name, player.life) for player in paper.players] == [("Ada", 40), ("Борис", 17)]
    session, _notices, fault = open_save(SAMPLES / "save-1-report.json")
    reproduce(session, fault)
    assert session.match.checkpoint.answers == ("keep",)


def node(name, *fields):
    return defstruct(name, fields, tag=True, omit_defaults=True)


def choice(*values):
    return StrEnum("Choice", values)


def row(*names):
    return NamedTuple("Row", [(name, int) for name in names])


def faults(before, after, **format_now):
    old = json.loads(json.dumps(describe({"Note": FileFormat(defstruct("Note", [("part", before)]), 1)})))
    new = FileFormat(defstruct("Note", [("part", after)]), **{"version": 1, **format_now})
    return incompatibilities(old, {"Note": new})


DRAW, TAP = node("Draw", ("count", int, 1)), node("Tap")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (DRAW, DRAW | TAP),
        (DRAW | TAP, node("Mill") | TAP | DRAW),
        (DRAW, node("Draw", ("count", int | TAP, 1), ("face_up", bool, False))),
        (choice("a"), choice("b", "a")),
        (Literal["a"] | None, Literal["a", "b"] | None),
        (Literal["a"], str),
        (list[int], tuple[int | None, ...]),
        (Annotated[int, Meta(le=5)], Annotated[int, Meta(le=6)]),
        (defstruct("Old", [("a", int)]), defstruct("Renamed", [("a", int)])),
    ],
)
def test_an_addition_is_compatible(before, after):
    assert faults(before, after) == []


@pytest.mark.parametrize(
    ("before", "after", "fault"),
    [
        (DRAW | TAP, DRAW | node("Turn"), "no longer be Tap"),
        (DRAW | TAP, DRAW, "type has changed"),
        (DRAW, node("Draw", ("amount", int, 1)), "Draw.count: it is gone"),
        (DRAW, node("Draw", ("count", int, 2)), "default has changed"),
        (DRAW, node("Draw", ("count", int)), "needs a default"),
        (TAP, node("Tap", ("what", str)), "Tap.what: it needs a default"),
        (list[DRAW | TAP], list[node("Draw", ("count", str, "1")) | TAP], "Draw.count: its type"),
        (choice("a", "b"), choice("a", "c"), "'b' is gone"),
        (choice("a", "b") | None, choice("a") | None, "'b' is gone"),
        (int | None, int, "type has changed"),
        (dict[str, int], dict[int, int], "type has changed"),
        (tuple[int, int], tuple[int, int, int], "type has changed"),
        (row("a", "b"), row("b", "a"), "another order"),
        (str, Annotated[str, Meta(max_length=9)], "stricter"),
    ],
)
def test_any_other_change_needs_a_new_version_and_a_migration(before, after, fault):
    assert fault in " ".join(faults(before, after))
    assert faults(before, after, version=2) == ["Note: there is no migration from version 1"]
    assert faults(before, after, version=2, migrations={1: dict}) == []
