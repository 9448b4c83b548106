"""The words of our own format: bare ones in any letter case, quoted text, and `key=value`."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache
from typing import Any

from ..core.errors import InputError, shorten
from ..core.rules import LONGEST_EXPLANATION, RuleNote, Rules, Variant

_CURLY = {"“": "”", "„": "“", "‘": "’", "«": "»"}  # as a word processor types quotes
_CURLY_TEXT = "|".join(f"{left}[^{left}{right}]*+{right}" for left, right in _CURLY.items())
_VALUE = rf'"(?:[^"\\]|\\.)*+"|{_CURLY_TEXT}|[^\s"=]++'
_WORD = re.compile(rf"\s*+({_VALUE})(?:\s*+=\s*+({_VALUE}))?")
# Their values keep their case, with or without quotes.
_TEXT_KEYS = ("name", "description", "house-rule", "plugin")


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def split_words(line: str, keeps_case: bool = False) -> tuple[list[str], dict[str, str]]:
    """A line's plain words, and its `key=value` pairs."""
    words, pairs, at = [], {}, 0
    while at < len(line):
        match = _WORD.match(line, at)
        if not match:
            raise InputError(f"can't read {shorten(line[at:].strip())}")
        if match[2] is None:
            words.append(_unquote(match[1], keeps_case))
        else:
            key = _unquote(match[1], keeps_case=False)
            pairs[key] = _unquote(match[2], key in _TEXT_KEYS)
        at = match.end()
    return words, pairs


def _unquote(word: str, keeps_case: bool) -> str:
    if len(word) > 1 and _CURLY.get(word[0]) == word[-1]:
        return word[1:-1]
    if not word.startswith('"'):
        return word if keeps_case else word.lower()
    try:
        return str(json.loads(word, strict=False))
    except ValueError:
        raise InputError(f"a backslash is misplaced in {shorten(word)}") from None


def read_prose(text: str) -> str:
    """The rest of a line: quoted as in JSON, or as a person types it, with quotes inside."""
    if text.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(text, strict=False))
    is_quoted = len(text) > 1 and {**_CURLY, '"': '"'}.get(text[0]) == text[-1]
    return text[1:-1] if is_quoted else text


def check_keys(pairs: Mapping[str, str], *known: str) -> None:
    if strays := pairs.keys() - set(known):
        raise InputError(f"{shorten(min(strays))} doesn't belong in this line")


def read_number(word: str) -> int:
    if not (word.isdecimal() and len(word) < 10):
        raise InputError(f"{shorten(word)} is not a number")
    return int(word)


def read_numbers(word: str) -> frozenset[int]:
    return frozenset(() if word == "none" else map(read_number, word.split(",")))


def read_seconds(word: str) -> float:
    if not re.fullmatch(r"\d{1,9}([.,]\d{1,9})?", word):
        raise InputError(f"{shorten(word)} is not a number of seconds")
    return float(word.replace(",", "."))


def read_switch(word: str) -> bool:
    if word not in ("yes", "no"):
        raise InputError(f"{shorten(word)} is neither yes nor no")
    return word == "yes"


def spell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3f}".rstrip("0").rstrip(".")
    if isinstance(value, frozenset):
        return ",".join(map(str, sorted(value))) or "none"
    return "none" if value is None else str(value)


def variant_line(variant: Variant) -> str:
    """A variant's rules, so that a reader needs no plugin. Those left out are as in `classic`."""
    rules = (
        f"{field.name.replace('_', '-')}={spell(value)} "
        for field in fields(Rules)
        if (value := getattr(variant.rules, field.name)) != field.default
    )
    line = f"variant {variant.name} {''.join(rules)}description={quote(variant.description)}"
    if variant.title != variant.name:
        line += f" title={quote(variant.title)}"
    if note := variant.rule_note:
        line += f" house-rule={quote(note.explanation)} plugin={quote(note.plugin)}"
    return line


@lru_cache(maxsize=64)
def read_variant(line: str) -> Variant:
    words, pairs = split_words(line)
    if len(words) != 2:
        raise InputError("a variant line has one name, and then the rules")
    pairs.pop("finished", None)  # not a rule: the line's reader takes it
    description, rules = pairs.pop("description", ""), dict[str, Any]()
    note, title = None, pairs.pop("title", "")
    if "house-rule" in pairs:
        note = RuleNote(pairs.pop("house-rule")[:LONGEST_EXPLANATION], pairs.pop("plugin", ""))
    for field in fields(Rules):
        if (word := pairs.pop(field.name.replace("_", "-"), None)) is None:
            continue
        if isinstance(field.default, bool):
            rules[field.name] = read_switch(word)
        elif isinstance(field.default, frozenset):
            rules[field.name] = read_numbers(word)
        else:
            rules[field.name] = None if word == "none" else read_number(word)
    if pairs:
        raise InputError(f"there is no rule {shorten(min(pairs))}")
    return Variant(words[1], description, Rules(**rules), note, title=title)
