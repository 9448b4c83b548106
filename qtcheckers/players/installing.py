"""Adds a plugin file or a CCP engine for this user."""

from pathlib import Path
from threading import Event

from .. import _folders
from ..core.errors import InputError
from ..core.position import CLASSIC
from ..core.rules import check_name
from ..formats.disk import make_folder, write_atomically
from ..formats.settings import LONGEST_ALLOWANCE, Engine, load_settings, store_settings
from .catalog import examine
from .commands import anchored
from .faults import Fault
from .player import HostedPlayer
from .sources import Origin, Source


def add_file(path: Path) -> None:
    copy = make_folder(_folders.drop_in()) / path.name
    if copy.exists():
        raise InputError(f"the plugins folder already has {path.name}")
    try:
        code = path.read_bytes()
    except OSError as error:
        raise InputError(f"can't read {path}: {error.strerror}") from None
    write_atomically(copy, code)


def add_engine(name: str, command: str, cancel: Event, allowance: float | None = None) -> None:
    """Starts the engine once, and keeps it only if it speaks CCP."""
    check_name(name)
    check_allowance(allowance)
    try:
        engine = Engine(anchored(command), allowance)
        report = examine(Source(Origin.ENGINE, name.lower(), engine.command))
        if report.faults:
            raise report.faults[0]
        player = HostedPlayer(report.entries[0], {})
        try:
            player.prepare(CLASSIC, cancel)
        finally:
            player.close()
    except (Fault, InputError) as fault:
        raise InputError(f"{name} wasn't added: {fault}") from None
    store_settings(engines=load_settings().engines | {name.lower(): engine})


def check_allowance(seconds: float | None) -> None:
    if seconds is not None and not 0 < seconds <= LONGEST_ALLOWANCE:
        raise InputError(f"an allowance is more than 0 and at most {LONGEST_ALLOWANCE} seconds")


def remove_engine(name: str) -> None:
    engines = dict(load_settings().engines)
    if engines.pop(name.lower(), None) is None:
        raise InputError(f"there is no engine {name}")
    store_settings(engines=engines)
