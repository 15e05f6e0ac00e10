"""A description of every type that a stored format can hold."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import inspect

from game.engine.decisions import Action, Tool
from game.session.positions.format import Position
from game.session.saves.format import Save, SavedGame
from game.storage import FileFormat

# What a format holds in fields that are decoded later.
INSIDE: dict[type, tuple[type, ...]] = {Save: (SavedGame, Action, Tool, Position)}
LOWER_BOUNDS, UPPER_BOUNDS = ("ge", "gt", "min_length"), ("le", "lt", "max_length")

Schema = dict[str, Any]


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
    limits = {name: getattr(info, name, None) for name in (*LOWER_BOUNDS, *UPPER_BOUNDS, "pattern", "tz")}
    return {name: limit for name, limit in limits.items() if limit is not None}


def _named(description: Schema, types: Schema) -> str:
    name = f"{description['is']} {hashlib.sha256(json.dumps(description).encode()).hexdigest()[:8]}"
    types[name] = description
    return name
