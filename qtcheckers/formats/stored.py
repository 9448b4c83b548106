"""JSON files that people may edit: read forgivingly, and validated by msgspec."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_type_hints

import msgspec

from ..core.errors import InputError
from .disk import read_text, write_atomically

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Value = TypeVar("Value", bound="DataclassInstance")

_TEXT_OR_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+")|,(?=\s*+[}\]])')


def read_object(path: Path) -> dict[str, Any]:
    """The file's JSON object; empty if there is no file. A trailing comma is no mistake."""
    if not path.exists():
        return {}
    text = _TEXT_OR_TRAILING_COMMA.sub(lambda match: match[1] or "", read_text(path))
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise InputError("it is nested too deeply, or a number is too long") from None
    if not isinstance(stored, dict):
        raise InputError("it holds no JSON object")
    return stored


def read_or_set_aside(path: Path) -> dict[str, Any]:
    """Before a change: a file that can't be read is renamed, so that nothing overwrites it."""
    try:
        return read_object(path)
    except InputError:
        with suppress(OSError):
            path.replace(path.with_suffix(f".broken{path.suffix}"))
        return {}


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
        try:
            value = replace(
                value, **{name: msgspec.convert(stored[name], types[name], strict=False)}
            )
        except (msgspec.ValidationError, ValueError):
            problems.append(where + name)
    return value
