"""What the app remembers between runs: one JSON file, in which a broken value is a default."""

import warnings
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from .. import _folders
from ..core.errors import InputError
from .locking import locked
from .record import Seat
from .setup import Setup
from .stored import overlaid, read_object, read_or_set_aside, write_object

VERSION = 3
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
THINKING_SECONDS = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0)
LONGEST_ALLOWANCE = 3600

Pixels = Annotated[int, Meta(ge=100, le=32_000)]
WayToMove = Literal["both", "destination", "path"]


@dataclass(frozen=True)
class Engine:
    """A program that speaks CCP."""

    command: str
    # The seconds for which it may overrun its time; None for as long as any plugin.
    allowance: Annotated[float, Meta(gt=0, le=LONGEST_ALLOWANCE)] | None = None
    folder: str = ""  # that it runs in; empty for the current one
    declarations: tuple[str, ...] = ()  # its `option` lines


@dataclass(frozen=True)
class Help:
    """How one person likes to play."""

    way_to_move: WayToMove = "both"
    coach: bool = False
    hints: bool = True
    lights: bool = True  # on a marble's destinations
    clock: bool = True  # in the timed games that begin from now on


@dataclass(frozen=True)
class Settings:
    """Every choice that outlasts a run."""

    setup: Setup = field(default_factory=Setup)
    way_to_move: WayToMove = "both"
    speed: Annotated[float, Meta(ge=SPEEDS[0], le=SPEEDS[-1])] = 1.0
    thinking_seconds: Annotated[float, Meta(ge=0.01, le=600)] = 1.0
    theme: Literal["wood", "plain", "chamichkrs"] = "wood"
    scheme: Literal["system", "light", "dark"] = "system"
    language: Literal["system", "en", "de", "zh_CN"] = "system"
    follow_human: bool = False
    colour_blind: bool = False
    symbols: bool = False
    hole_numbers: bool = False
    reduced_motion: bool = False
    sound: bool = True
    coach: bool = False
    lit_destinations: bool = True
    helps: dict[str, Help] = field(default_factory=dict)  # by `Seat.key`, where they differ
    side_panel: bool = True
    board_turns: dict[str, int] = field(default_factory=dict)  # by a game's id, the latest last
    show_thinking: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    maximised: bool = False
    recent_files: list[str] = field(default_factory=list)
    solitaire_record: Annotated[int, Meta(ge=0)] = 0  # 0 until a first crossing
    plugins_off: list[str] = field(default_factory=list)
    engines: dict[str, Engine] = field(default_factory=dict)
    own_variants: list[str] = field(default_factory=list)  # as lines of a saved game
    server: str = ""  # where the last table was opened; empty for this computer
    knows_what_is_off: bool = field(default=True, compare=False)  # not stored

    @property
    def usual_help(self) -> Help:
        return Help(self.way_to_move, self.coach, lights=self.lit_destinations)

    def help_for(self, seat: Seat) -> Help:
        """What was chosen for a colour also holds once someone has put their name to it."""
        return self.helps.get(seat.key) or self.helps.get(seat.colour) or self.usual_help


def load_settings(problems: list[str] | None = None) -> Settings:
    """Adds a line to `problems` if anything stored couldn't be used."""
    try:
        stored = _upgraded(read_object(_path()))
    except InputError as error:
        if problems is not None:
            problems.append(f"{_path().name}: {error}")
        return Settings(knows_what_is_off=False)
    odd: list[str] = []
    setup = Setup.restore(stored.pop("setup", {}), odd)
    settings = overlaid(Settings(), stored, "", odd)
    settings = replace(settings, setup=setup, knows_what_is_off="plugins_off" not in odd)
    if odd and problems is not None:
        problems.append(f"{_path().name}: {', '.join(odd)}")
    return settings


def store_settings(**changes: object) -> None:
    """Writes just these, so that another window's changes and a newer version's keys survive."""
    changes.pop("knows_what_is_off", None)
    with locked(_folders.home()):
        write_object(
            _path(), {"version": VERSION} | _upgraded(read_or_set_aside(_path())) | changes
        )


def plugin_settings(third_party: bool) -> Settings:
    """For a command. Where it isn't clear which plugins are off, none may run."""
    problems: list[str] = []
    settings = load_settings(problems)
    if third_party and not settings.knows_what_is_off:
        raise InputError(f"{problems[0]}. Mend {_path()}, or add --no-plugins")
    for problem in problems:
        warnings.warn(f"not used: {problem}", stacklevel=1)  # from one place, so said once
    return settings


def store_engine(name: str, engine: Engine | None) -> None:
    """Adds or removes one. The others stay as they are, also those that can't be used."""
    with locked(_folders.home()):
        try:
            stored = _upgraded(read_object(_path()))
        except InputError as error:
            raise InputError(f"{_path()}: {error}") from None
        engines = stored.setdefault("engines", {})
        if not isinstance(engines, dict):
            raise InputError(f"{_path()}: engines is no JSON object")
        if engine:
            engines[name] = engine
        elif name in engines:
            del engines[name]
        else:
            raise InputError(f"there is no engine {name}")
        write_object(_path(), {"version": VERSION} | stored)


def _path() -> Path:
    return _folders.home() / "settings.json"


def _upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had a switch for partners, and only a command for each engine."""
    upgraded = dict(stored)
    setup = stored.get("setup")
    engines = stored.get("engines")
    if stored.get("version") in (1, 2):
        upgraded["version"] = VERSION
    if isinstance(setup, dict) and "partners" in setup:
        upgraded["setup"] = {"team_size": 2 if setup["partners"] else 1} | setup
        del upgraded["setup"]["partners"]
    if isinstance(engines, dict):
        upgraded["engines"] = {
            name: {"command": engine} if isinstance(engine, str) else engine
            for name, engine in engines.items()
        }
    return upgraded
