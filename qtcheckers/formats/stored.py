"""JSON files that people may edit: read forgivingly, and validated by msgspec."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields, replace
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_origin, get_type_hints

import msgspec
import rapidjson

from ..core.errors import InputError
from .disk import Unreadable, move_file, read_text, write_atomically

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Value = TypeVar("Value", bound="DataclassInstance")

_FORGIVING = rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS
# As we write a byte of a file's name that isn't UTF-8. Strict JSON has no such escape.
_STRAY_BYTE = re.compile(r"(?<!\\)(?<!\\u[dD][89abAB]..)\\udc[89a-f][0-9a-f]")


def read_object(path: Path) -> dict[str, Any]:
    """The file's JSON object; empty if there is no file. It may have remarks and spare commas."""
    if not path.exists():
        return {}
    text = _STRAY_BYTE.sub("\ufffd", read_text(path))
    try:
        stored = rapidjson.loads(text, parse_mode=_FORGIVING)
    except (ValueError, RecursionError) as error:
        found = re.search(r"offset (\d+): (.*)", str(error))
        line = text.encode().count(b"\n", 0, int(found[1])) + 1 if found else 1
        raise InputError(
            f"line {line}: {(found[2] if found else str(error)).rstrip('.')}"
        ) from None
    if not isinstance(stored, dict):
        raise InputError("it holds no JSON object")
    return stored


def read_or_set_aside(path: Path) -> dict[str, Any]:
    """Before a change: a damaged file is renamed, so that nothing overwrites it."""
    try:
        return read_object(path)
    except Unreadable as error:
        raise InputError(f"can't read {path}: {error}") from None
    except InputError:
        set_aside(path)
        return {}


def set_aside(path: Path) -> Path:
    """Renames it, under a name that no earlier one has. Hold the folder's lock."""
    marks = chain(["broken"], (f"broken-{number}" for number in count(2)))
    names = (path.with_suffix(f".{mark}{path.suffix}") for mark in marks)
    free = next(name for name in names if not name.exists())
    try:
        move_file(path, free)
    except OSError as error:
        raise InputError(f"can't set {path} aside: {error.strerror}") from None
    return free


def write_object(path: Path, data: Mapping[str, object]) -> None:
    text = json.dumps(msgspec.to_builtins(data), indent=2, ensure_ascii=False)
    write_atomically(path, text + "\n")


def overlaid(default: Value, stored: object, where: str, problems: list[str]) -> Value:
    """`default`, with each stored field that is valid. Notes the others in `problems`."""
    if not isinstance(stored, dict):
        problems.append(where.rstrip("."))
        return default
    value, types = default, get_type_hints(type(default), include_extras=True)
    for name in (field.name for field in fields(default) if field.name in stored):
        given = stored[name]
        if get_origin(types[name]) is dict and isinstance(given, dict):
            given = _valid_entries(given, types[name], f"{where}{name}.", problems)
        try:
            value = replace(value, **{name: msgspec.convert(given, types[name], strict=False)})
        except (msgspec.ValidationError, ValueError):
            problems.append(where + name)
    return value


def _valid_entries(given: dict[str, Any], kind: Any, where: str, problems: list[str]) -> object:
    valid = {}
    for key, entry in given.items():
        try:
            msgspec.convert({key: entry}, kind, strict=False)
            valid[key] = entry
        except (msgspec.ValidationError, ValueError):
            problems.append(where + key)
    return valid
