"""Describes every stored type, says what has changed incompatibly, and renews the tests' schema and sample saves."""

import argparse
import hashlib
import importlib
import json
import random
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from benchmarks.saved_games import imported_deck
from game.decks.scheme_decks import scheme_decks
from game.engine.decisions import Action, Tool
from game.session import companion
from game.session.positions.format import Position
from game.session.saves.format import FORMAT, Fault, Save, SavedGame
from game.session.saves.packing import pack_game, pack_paper
from game.session.session import Session
from game.session.setup import Seat, Setup
from game.storage import FileFormat

ROOT = Path(__file__).parents[1]
SCHEMA = ROOT / "tests" / "formats" / "schema.json"
SAMPLES = SCHEMA.with_name("samples")
# What a format holds in fields that are decoded later.
INSIDE: dict[type, tuple[type, ...]] = {Save: (SavedGame, Action, Tool, Position)}
_LOWER_BOUNDS, _UPPER_BOUNDS = ("ge", "gt", "min_length"), ("le", "lt", "max_length")

Schema = dict[str, Any]


def formats() -> dict[str, FileFormat[Any]]:
    """Every one that the game defines, by the name of its content's type."""
    found = {}
    for path in sorted((ROOT / "game").rglob("*.py")):
        if "= FileFormat(" in path.read_text(encoding="utf-8"):
            module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
            for each in vars(module).values():
                if isinstance(each, FileFormat):
                    found[each.kind.__name__.strip("_")] = each
    return found


# Describing.


def describe(stored: Mapping[str, FileFormat[Any]]) -> Schema:
    """`types` has each struct and each union once. Elsewhere they go by name."""
    types: Schema = {}
    roots = {
        name: {
            "version": each.version,
            "holds": [_describe(inspect.type_info(kind), types) for kind in (each.kind, *INSIDE.get(each.kind, ()))],
        }
        for name, each in stored.items()
    }
    return {"formats": roots, "types": dict(sorted(types.items()))}


def _describe(info: inspect.Type, types: Schema) -> Any:
    match info:
        case inspect.Metadata():
            return _describe(info.type, types)
        case inspect.StructType() | inspect.NamedTupleType():
            name = f"{info.cls.__module__}.{info.cls.__name__}"
            if name not in types:
                types[name] = None  # it may hold itself
                types[name] = _describe_record(info, types)
            return name
        case inspect.UnionType():
            return _named({"is": "union", "of": [_describe(each, types) for each in info.types]}, types)
        case inspect.EnumType():
            return _named({"is": "choice", "of": [each.value for each in info.cls]}, types)
        case inspect.LiteralType():
            return {"is": "choice", "of": list(info.values)}
        case inspect.TupleType():
            return {"is": "tuple", "parts": [_describe(each, types) for each in info.item_types]}
        case inspect.CollectionType():
            return {"is": "array", "parts": [_describe(info.item_type, types)], **_limits(info)}
        case inspect.DictType():
            parts = [_describe(each, types) for each in (info.key_type, info.value_type)]
            return {"is": "object", "parts": parts, **_limits(info)}
    return {"is": type(info).__name__.removesuffix("Type").lower(), **_limits(info)}


def _describe_record(info: inspect.StructType | inspect.NamedTupleType, types: Schema) -> Schema:
    is_array = isinstance(info, inspect.NamedTupleType) or info.array_like
    # A default that is left out of files says what they mean.
    omits = isinstance(info, inspect.StructType) and info.cls.__struct_config__.omit_defaults
    fields = {}
    for field in info.fields:
        fields[field.encode_name] = entry = {"type": _describe(field.type, types)}
        if field.required:
            entry["required"] = True
        elif omits:
            default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
            entry["default"] = json.loads(msgspec.json.encode(default, order="deterministic") or "null")
    tag = [info.tag_field, info.tag] if isinstance(info, inspect.StructType) and info.tag else None
    return {"is": "row" if is_array else "struct", "tag": tag, "fields": fields}


def _limits(info: inspect.Type) -> Schema:
    limits = {name: getattr(info, name, None) for name in (*_LOWER_BOUNDS, *_UPPER_BOUNDS, "pattern", "tz")}
    return {name: limit for name, limit in limits.items() if limit is not None}


def _named(description: Schema, types: Schema) -> str:
    name = f"{description['is']} {hashlib.sha256(json.dumps(description).encode()).hexdigest()[:8]}"
    types[name] = description
    return name


# Comparing.


def incompatibilities(old: Schema, stored: Mapping[str, FileFormat[Any]]) -> list[str]:
    """Each way in which a file that fits the old schema may now be refused, or be read as something else."""
    new, found = describe(stored), []
    comparison = _Comparison(old["types"], new["types"])
    for name, before in old["formats"].items():
        if name not in stored or stored[name].version < before["version"]:
            found.append(f"{name}: version {before['version']} can no longer be read")
        elif stored[name].version == before["version"]:
            for was, now in zip(before["holds"], new["formats"][name]["holds"], strict=False):
                found += comparison.faults(was, now, name)
    for name, each in stored.items():
        missing = set(range(1, each.version)) - each.migrations.keys()
        found += [f"{name}: there is no migration from version {version}" for version in sorted(missing)]
    return list(dict.fromkeys(found))


class _Comparison:
    def __init__(self, old_types: Schema, new_types: Schema) -> None:
        self._old_types, self._new_types = old_types, new_types
        self._seen: set[tuple[str, str]] = set()

    def faults(self, was: Any, now: Any, place: str) -> Iterator[str]:
        old, new = _look_up(was, self._old_types), _look_up(now, self._new_types)
        if "fields" in old and "fields" in new:
            if (was, now) in self._seen:
                return
            self._seen.add((was, now))
        if new["is"] == "any":
            return
        if old["is"] == "union":
            for member in old["of"]:
                yield from self.faults(member, now, place)
        elif new["is"] == "union":
            yield from self._in_union(was, new["of"], place)
        elif old["is"] == new["is"] == "choice":
            yield from (f"{place}: {value!r} is gone" for value in old["of"] if value not in new["of"])
        elif old["is"] == "choice" and all(new == {"is": type(value).__name__} for value in old["of"]):
            return
        elif (old["is"], old.get("tag"), len(old.get("parts", ()))) != (
            new["is"],
            new.get("tag"),
            len(new.get("parts", ())),
        ):
            yield f"{place}: its type has changed"
        elif "fields" in old:
            yield from self._in_record(old, new, was.rpartition(".")[2])
        else:
            yield from (f"{place}: {limit} is stricter" for limit in _stricter(old, new))
            for parts in zip(old.get("parts", ()), new.get("parts", ()), strict=True):
                yield from self.faults(*parts, place)

    def _in_union(self, was: Any, members: list[Any], place: str) -> Iterator[str]:
        old = _look_up(was, self._old_types)
        described = [(member, _look_up(member, self._new_types)) for member in members]
        if old["is"] == "choice":  # its values may be spread over several members
            values = [value for _member, new in described if new["is"] == "choice" for value in new["of"]]
            left = [each for each in old["of"] if each not in values and {"is": type(each).__name__} not in members]
            yield from (f"{place}: {value!r} is gone" for value in left)
            return
        for member, new in described:
            if (new["is"], new.get("tag")) == (old["is"], old.get("tag")):
                yield from self.faults(was, member, place)
                return
        yield f"{place}: it can no longer be {old['tag'][1] if old.get('tag') else old['is']}"

    def _in_record(self, old: Schema, new: Schema, name: str) -> Iterator[str]:
        before, after = old["fields"], new["fields"]
        if old["is"] == "row" and list(after)[: len(before)] != list(before):
            yield f"{name}: its fields are in another order"
        yield from (f"{name}.{key}: it is gone" for key in before if key not in after)
        for key, field in after.items():
            was = before.get(key, {})
            if field.get("required") and not was.get("required"):
                yield f"{name}.{key}: it needs a default"
            elif "default" in was and "default" in field and was["default"] != field["default"]:
                yield f"{name}.{key}: its default has changed"
            if was:
                yield from self.faults(was["type"], field["type"], f"{name}.{key}")


def _look_up(description: Any, types: Schema) -> Any:
    return types[description] if isinstance(description, str) else description


def _stricter(old: Schema, new: Schema) -> Iterator[str]:
    yield from (name for name in _LOWER_BOUNDS if name in new and (name not in old or new[name] > old[name]))
    yield from (name for name in _UPPER_BOUNDS if name in new and (name not in old or new[name] < old[name]))
    yield from (name for name in ("pattern", "tz") if name in new and new[name] != old.get(name))


# Renewing.


def sample_saves() -> dict[str, Save]:
    seats = Seat("normal", imported_deck(copies=3), vanguard="Gerrard"), Seat("easy", imported_deck(copies=3))
    session = Session.start(Setup(seats=seats, seed=1))
    session.key = "0" * 32
    while not (session.match.game.state.turn > 2 and session.match.game.stack and session.match.checkpoint.answers):
        assert session.play_computer(), "try another seed"
    chance = random.Random(1)
    entrants = [companion.Entrant(name, scheme_decks()[0]) for name in ("Ada", "Борис")]
    paper = companion.add_life(companion.set_in_motion(companion.start("archenemy", entrants, chance), 0), 1, -3)
    report = replace(pack_game(Session.start(Setup(seats=seats, seed=1))), fault=Fault("ZeroDivisionError", "keep"))
    return {"game": pack_game(session), "paper": pack_paper(paper), "report": report}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    words = "Forget what was promised, and write the present version's samples again. Never for a released version."
    parser.add_argument("--afresh", action="store_true", help=words)
    afresh, stored = parser.parse_args().afresh, formats()
    if not afresh and (faults := incompatibilities(json.loads(SCHEMA.read_bytes()), stored)):
        print(*faults, sep="\n")
        return 1
    for name, save in sample_saves().items():
        path = SAMPLES / f"save-{FORMAT.version}-{name}.json"
        if afresh or not path.exists():
            FORMAT.overwrite(path, save)
    # A line for each format and each type, so that a change to one shows as that.
    parts = (
        f'"{part}": {{\n' + ",\n".join(f'"{name}": {json.dumps(each)}' for name, each in entries.items()) + "\n}"
        for part, entries in describe(stored).items()
    )
    SCHEMA.write_bytes(("{" + ",\n".join(parts) + "}\n").encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
