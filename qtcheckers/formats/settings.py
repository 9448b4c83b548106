"""What the app remembers between runs: one JSON file, in which any broken value is a default."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any

from .. import _folders
from ..core.errors import InputError
from .disk import make_folder, read_text, write_atomically

VERSION = 1
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
THINKING_SECONDS = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0)


def _one_of(default: Any, *others: Any) -> Any:
    return field(default=default, metadata={"choices": (default, *others)})


@dataclass(frozen=True)
class Settings:
    setup: dict[str, Any] = field(default_factory=dict)  # read by `setup.Setup`
    way_to_move: str = _one_of("destination", "path")
    speed: float = _one_of(1.0, *SPEEDS)
    thinking_seconds: float = _one_of(1.0, *THINKING_SECONDS)
    theme: str = _one_of("wood", "plain", "chamichkrs")
    scheme: str = _one_of("system", "light", "dark")
    language: str = _one_of("system", "en", "de", "zh_CN")
    follow_human: bool = False
    colour_blind: bool = False
    symbols: bool = False
    reduced_motion: bool = False
    sound: bool = True
    coach: bool = False
    recent_files: list[str] = field(default_factory=list)
    solitaire_record: int = 0  # 0 until a first crossing
    plugins_off: list[str] = field(default_factory=list)
    engines: dict[str, str] = field(default_factory=dict)  # name to command


def load_settings() -> Settings:
    stored, defaults = _stored() or {}, Settings()
    usable = {}
    for setting in fields(Settings):
        value, default = stored.get(setting.name), getattr(defaults, setting.name)
        if isinstance(default, float) and type(value) is int and abs(value) < 1000:
            value = float(value)
        if type(value) is type(default) and value in setting.metadata.get("choices", [value]):
            texts = value.values() if isinstance(value, dict) else value
            holds_texts = setting.name in ("recent_files", "plugins_off", "engines")
            if not holds_texts or all(isinstance(text, str) for text in texts):  # type: ignore[union-attr]
                usable[setting.name] = value
    return replace(defaults, **usable)  # type: ignore[arg-type]


def store_settings(**changes: object) -> None:
    """Writes just these, so that another window's changes and a newer version's keys survive."""
    path, stored = make_folder(_folders.home()) / "settings.json", _stored()
    if stored is None:
        with suppress(OSError):
            path.replace(path.with_name("settings.broken.json"))
    merged = {"version": VERSION, **(stored or {}), **changes}
    write_atomically(path, json.dumps(merged, indent=2, ensure_ascii=False) + "\n")


def _stored() -> dict[str, Any] | None:
    try:
        stored = json.loads(read_text(_folders.home() / "settings.json"))
    except (InputError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None
