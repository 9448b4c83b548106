"""The words of our own format: bare ones in any letter case, quoted text, and `key=value`."""

import json
import re
from dataclasses import fields
from typing import Any

from ..core.errors import InputError, shorten
from ..core.rules import Rules, Variant

_VALUE = r'"(?:[^"\\]|\\.)*+"|[^\s"=]++'
_WORD = re.compile(rf"\s*+({_VALUE})(?:\s*+=\s*+({_VALUE}))?")


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def split_words(line: str) -> tuple[list[str], dict[str, str]]:
    """A line's plain words, and its `key=value` pairs."""
    words, pairs, at = [], {}, 0
    while at < len(line):
        match = _WORD.match(line, at)
        if not match:
            raise InputError(f"can't read {shorten(line[at:].strip())}")
        if match[2] is None:
            words.append(_unquote(match[1]))
        else:
            pairs[_unquote(match[1])] = _unquote(match[2])
        at = match.end()
    return words, pairs


def _unquote(word: str) -> str:
    try:
        return str(json.loads(word, strict=False)) if word.startswith('"') else word.lower()
    except ValueError:
        raise InputError(f"a backslash is misplaced in {shorten(word)}") from None


def read_number(word: str) -> int:
    if not (word.isdecimal() and len(word) < 10):
        raise InputError(f"{shorten(word)} is not a number")
    return int(word)


def read_switch(word: str) -> bool:
    if word not in ("yes", "no"):
        raise InputError(f"{shorten(word)} is neither yes nor no")
    return word == "yes"


def spell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, frozenset):
        return ",".join(map(str, sorted(value))) or "none"
    return "none" if value is None else str(value)


def variant_line(variant: Variant) -> str:
    """The whole of a variant, so that a reader needs no plugin."""
    rules = (
        f"{field.name.replace('_', '-')}={spell(getattr(variant.rules, field.name))}"
        for field in fields(Rules)
    )
    return f"variant {variant.name} {' '.join(rules)} description={quote(variant.description)}"


def read_variant(line: str) -> Variant:
    words, pairs = split_words(line)
    if len(words) != 2:
        raise InputError("a variant line has one name, and then the rules")
    description, rules = pairs.pop("description", ""), dict[str, Any]()
    for field in fields(Rules):
        key = field.name.replace("_", "-")
        if (word := pairs.pop(key, None)) is None:
            raise InputError(f"the rule {key} is missing")
        if isinstance(field.default, bool):
            rules[field.name] = read_switch(word)
        elif isinstance(field.default, frozenset):
            rules[field.name] = () if word == "none" else set(map(read_number, word.split(",")))
        else:
            rules[field.name] = None if word == "none" else read_number(word)
    if pairs:
        raise InputError(f"there is no rule {shorten(min(pairs))}")
    return Variant(words[1], description, Rules(**rules))
