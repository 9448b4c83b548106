"""What the app remembers between runs: one JSON file, in which a broken value is a default."""

import warnings
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from msgspec import Meta

from ..core.draft import WayToMove
from ..core.errors import InputError
from ..core.game import MOST_FREE_MOVES
from .entries import Json
from .notices import Notice
from .record import Seat, holding
from .setup import Setup
from .stored import StoredFile
from .words import read_variant

ALL_OTHERS = "*"  # among `plugins_off`: every plugin that isn't bundled
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
THINKING_SECONDS = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0)
TEXT_SIZES = (1.0, 1.25, 1.5)  # times the system's
LONGEST_ALLOWANCE = 3600

Pixels = Annotated[int, Meta(ge=100, le=32_000)]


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
    """What one person gets, wherever they sit."""

    way_to_move: WayToMove = "both"
    coach: bool = False
    hints: bool = True
    lights: bool = True  # on a marble's destinations
    clock: bool = True  # in the timed games that begin from now on
    head_start: Annotated[int, Meta(ge=0, le=MOST_FREE_MOVES)] = 0  # likewise


@dataclass(frozen=True)
class Settings:
    """Every choice that outlasts a run."""

    setup: Setup = field(default_factory=Setup, metadata={"restore": Setup.restore})
    # This, `coach` and `lit_destinations` hold for a person until they have help of their own.
    way_to_move: WayToMove = "both"
    speed: Annotated[float, Meta(ge=SPEEDS[0], le=SPEEDS[-1])] = 1.0
    thinking_seconds: Annotated[float, Meta(ge=0.01, le=600)] = 1.0
    theme: Literal["wood", "plain", "chamichkrs"] = "wood"
    scheme: Literal["system", "light", "dark"] = "system"
    language: Literal["system", "en", "de", "zh_CN"] = "system"
    text_size: Annotated[float, Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 1.0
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
    # As lines of a saved game.
    own_variants: list[str] = field(default_factory=list, metadata={"check": read_variant})
    server: str = ""  # where the last table was opened; empty for this computer

    @property
    def usual_help(self) -> Help:
        return Help(self.way_to_move, self.coach, lights=self.lit_destinations)

    def terms_for(self, seat: Seat) -> tuple[int, bool]:
        """A seat's head start, and whether it plays on the clock."""
        help_ = self.help_for(seat)
        return (seat.head_start, True) if seat.computer else (help_.head_start, help_.clock)

    def help_for(self, seat: Seat) -> Help:
        return self.helps.get(seat.key) or self.usual_help


def _upgraded_seat(seat: object) -> object:
    """Up to version 3, two switches said who holds it."""
    if not (isinstance(seat, dict) and isinstance(seat.get("computer"), bool)):
        return seat
    holder, _ = holding(seat["computer"], bool(seat.get("remote")) and not seat["computer"])
    return {"holder": holder.value} | {
        k: v for k, v in seat.items() if k not in ("computer", "remote")
    }


def _helps_by_person(stored: Json) -> Json:
    """Up to version 3, a head start was the seat's, and a colour's help held for whoever had it."""
    helps = dict(stored.get("helps", {}))
    keys = {"way_to_move": "way_to_move", "coach": "coach", "lights": "lit_destinations"}
    usual = {own: stored[key] for own, key in keys.items() if key in stored}
    for seat in (seat for seat in stored["setup"]["seats"] if not seat["computer"]):
        key = seat.get("name", "").casefold() or seat["colour"]
        start = {"head_start": seat["head_start"]} if seat.get("head_start") else {}
        if start or seat["colour"] in helps:
            helps[key] = helps.get(key, helps.get(seat["colour"], usual)) | start
    return {"helps": helps} if helps else {}


def _upgraded(stored: Json) -> Json:
    """Version 1 had a switch for partners, and only a command for each engine."""
    upgraded = dict(stored)
    setup, engines, off = stored.get("setup"), stored.get("engines"), stored.get("plugins_off", [])
    if not (isinstance(off, list) and all(isinstance(key, str) for key in off)):
        off = off if isinstance(off, list) else [{"unusable": off}]  # it can't be told what is off
        upgraded["plugins_off"] = off if ALL_OTHERS in off else [*off, ALL_OTHERS]
    if isinstance(setup, dict) and "partners" in setup:
        upgraded["setup"] = {"team_size": 2 if setup["partners"] else 1} | setup
        del upgraded["setup"]["partners"]
    if isinstance(setup, dict) and isinstance(setup.get("seats"), list):
        upgraded["setup"] = upgraded["setup"] | {"seats": [*map(_upgraded_seat, setup["seats"])]}
        with suppress(AttributeError, KeyError, TypeError):  # what is odd is named later
            upgraded |= _helps_by_person(stored) if stored.get("version", 4) < 4 else {}
    if isinstance(engines, dict):
        upgraded["engines"] = {
            name: {"command": engine} if isinstance(engine, str) else engine
            for name, engine in engines.items()
        }
    return upgraded


SETTINGS = StoredFile(
    "settings.json",
    Settings,
    version=4,
    upgrade=_upgraded,
    collections=dict.fromkeys(("helps", "engines", "own_variants", "plugins_off"), repr),
    after_loss={"plugins_off": [ALL_OTHERS]},
)


def command_settings() -> Settings:
    """For a command, which prints the notices as warnings."""
    notices: list[Notice] = []
    settings = SETTINGS.load(notices)
    for notice in notices:
        warnings.warn(str(notice), stacklevel=1)  # from one place, so said once
    return settings


def store_engine(name: str, engine: Engine | None) -> None:
    """Adds or removes one."""

    def edit(settings: Settings) -> Settings:
        others = {other: kept for other, kept in settings.engines.items() if other != name}
        if not engine and name not in settings.engines:
            raise InputError(f"there is no engine {name}")
        return replace(settings, engines=others | {name: engine} if engine else others)

    SETTINGS.change(edit)
