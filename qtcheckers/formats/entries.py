"""JSON as people edit it, and the part of it that can be used."""

import re
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_origin, get_type_hints

import msgspec
import rapidjson

from ..core.errors import InputError
from .disk import read_text, write_atomically
from .notices import Notice

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Value = TypeVar("Value", bound="DataclassInstance")
Json = dict[str, Any]

_FORGIVING = rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS
# A byte of a file's name that isn't UTF-8, as release 3 wrote it. Strict JSON has no such escape.
_STRAY_BYTE = re.compile(r"(?<!\\)(?<!\\u[dD][89abAB]..)\\udc[89a-f][0-9a-f]")


def read_object(path: Path, notices: list[Notice] | None = None) -> Json:
    """The file's JSON object; empty if there is no file. It may have remarks and spare commas."""
    if not path.exists():
        return {}
    text = _STRAY_BYTE.sub("\ufffd", read_text(path, notices))
    try:
        stored = rapidjson.loads(text, parse_mode=_FORGIVING)
    except (ValueError, RecursionError) as error:
        found = re.search(r"offset (\d+): (.*)", str(error))
        line = text.encode().count(b"\n", 0, int(found[1])) + 1 if found else 1
        cause = found[2] if found else str(error)
        raise InputError(f"line {line}: {cause.rstrip('.')}") from None
    if not isinstance(stored, dict):
        raise InputError("it holds no JSON object")
    return stored


def write_object(path: Path, data: Json) -> None:
    write_atomically(path, rapidjson.dumps(_as_text(data), indent=2, ensure_ascii=False) + "\n")


def _as_text(value: Any) -> Any:
    """A file's name may have bytes that are no text, which JSON can't hold."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, dict):
        return {_as_text(str(key)): _as_text(entry) for key, entry in value.items()}
    return [_as_text(entry) for entry in value] if isinstance(value, list | tuple) else value


def usable_part(
    default: Value, stored: object, places: list[str], where: str = ""
) -> tuple[Value, Json]:
    """`default` with all that is valid of `stored`; and the entries of lists and maps that aren't.

    `places` gets the name of each thing that can't be used. A field's metadata may have a `check`
    for its entries, which raises InputError, or a way to `restore` it entry by entry.
    """
    if not isinstance(stored, dict):
        places.append(where.rstrip("."))
        return default, {}
    value, unusable = default, {}
    hints = get_type_hints(type(default), include_extras=True)
    for member in (member for member in fields(default) if member.name in stored):
        name, kind, given = member.name, hints[member.name], stored[member.name]
        if "restore" in member.metadata:
            value = replace(value, **{name: member.metadata["restore"](given, places)})
            continue
        if get_origin(kind) in (list, dict):
            given, unusable[name] = _sorted_out(given, kind, member.metadata.get("check"))
            places += (f"{where}{name}{place}".rstrip(".") for place in unusable[name])
        try:
            value = replace(value, **{name: _converted(given, kind)})
        except (msgspec.ValidationError, ValueError):
            places.append(where + name)
    return value, unusable


def put_back(written: Any, unusable: Json | None) -> Any:
    """A list or a map that is to be written, with the entries of it that couldn't be used."""
    if isinstance(written, dict):
        return {place[1:]: entry for place, entry in (unusable or {}).items()} | written
    return [*written, *unusable.values()] if unusable else written


def _converted(given: object, kind: Any) -> Any:
    return msgspec.convert(given, kind, strict=False, str_keys=True)


def _sorted_out(given: Any, kind: Any, check: Any) -> tuple[Any, Json]:
    """The valid entries, and the others by their places, such as `[2]` or `.zoë`."""
    container = get_origin(kind)
    if not isinstance(given, container):
        return container(), {"" if container is list else ".": given}
    valid, unusable = {}, {}
    for key, entry in given.items() if container is dict else enumerate(given):
        try:
            converted = _converted(entry, get_args(kind)[-1])
            if check:
                check(converted)
        except (msgspec.ValidationError, ValueError):
            unusable[f".{key}" if container is dict else f"[{key}]"] = entry
        else:
            valid[key] = entry
    return (valid if container is dict else list(valid.values())), unusable
