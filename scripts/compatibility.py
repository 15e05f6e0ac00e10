"""Whether the files that fit an earlier schema can still be read."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.storage import FileFormat
from scripts.schema import LOWER_BOUNDS, UPPER_BOUNDS, Schema, describe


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
    yield from (name for name in LOWER_BOUNDS if name in new and (name not in old or new[name] > old[name]))
    yield from (name for name in UPPER_BOUNDS if name in new and (name not in old or new[name] < old[name]))
    yield from (name for name in ("pattern", "tz") if name in new and new[name] != old.get(name))
