"""CCP's `option` lines, in both directions."""

import re
from contextlib import suppress

from .api import Option, OptionValue

_DECLARATION = re.compile(r"option name (.+?) type (\w+)(.*)", re.IGNORECASE)
_TERM = re.compile(r" (default|min|max|var)\b", re.IGNORECASE)
_EMPTY = "<empty>"
_NO_LIMIT = 10**15


def option_line(option: Option) -> str:
    if isinstance(option.default, bool):
        terms = f"check default {spell_value(option.default)}"
    elif isinstance(option.default, int):
        terms = f"spin default {option.default} min {int(option.low)} max {int(option.high)}"
    elif option.choices:
        terms = " var ".join([f"combo default {option.default}", *option.choices])
    else:
        terms = f"string default {option.default}"
    return f"option name {option.name} type {terms}"


def spell_value(value: OptionValue) -> str:
    """On one line, so that no value can carry a command."""
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).splitlines())


def read_option(line: str) -> tuple[str, Option] | None:
    """The engine's name for it, and the option. A button, or a line that is unsound, has none."""
    if not (match := _DECLARATION.fullmatch(line)):
        return None
    theirs, kind, rest = match[1], match[2].lower(), match[3]
    name, parts = re.sub(r"[^\w.+-]+", "-", theirs)[:40], _TERM.split(rest)
    pairs = [(k.lower(), value.strip()) for k, value in zip(parts[1::2], parts[2::2], strict=True)]
    terms = dict(pairs)
    with suppress(KeyError, ValueError):
        if kind == "check":
            return theirs, Option(name, terms["default"].lower() == "true")
        if kind == "spin":
            number = float if "." in rest else int
            low, high = number(terms.get("min", -_NO_LIMIT)), number(terms.get("max", _NO_LIMIT))
            return theirs, Option(name, number(terms["default"]), low=low, high=high)
        if kind == "combo":
            choices = [value for key, value in pairs if key == "var"]
            return theirs, Option(name, terms["default"], choices=choices)
        if kind in ("string", "filename"):
            default = rest.partition("default")[2].strip()
            return theirs, Option(name, "" if default == _EMPTY else default)
    return None
