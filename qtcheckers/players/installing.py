"""Adds a plugin file or a CCP engine for this user."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event

from .. import _folders
from ..core.errors import InputError
from ..core.rules import check_name
from ..formats.disk import make_folder, write_atomically
from ..formats.settings import LONGEST_ALLOWANCE, Engine, store_engine
from . import wire
from .child import Child
from .commands import anchored
from .faults import Fault
from .player import PREPARE_SECONDS
from .sources import Source, files_of


def add_file(path: Path) -> None:
    copy = make_folder(_folders.drop_in()) / path.name
    if copy.exists():
        raise InputError(f"the plugins folder already has {path.name}")
    try:
        code = path.read_bytes()
    except OSError as error:
        raise InputError(f"can't read {path}: {error.strerror}") from None
    write_atomically(copy, code)


def add_engine(
    name: str, command: str, cancel: Event, allowance: float | None = None, beside: bool = False
) -> None:
    """Starts the engine once, and keeps it only if it speaks CCP.

    It will always run in this folder; in its own if it fails here, or `beside` asks for that.
    """
    check_name(name)
    check_allowance(allowance)
    try:
        engine = Engine(anchored(command), allowance, str(Path.cwd()))
        files = files_of(Source.of_engine(name, engine))
        in_its_own = replace(engine, folder=str(files[-1].parent)) if files else engine
        try:
            engine = _probed(name, in_its_own if beside else engine, cancel)
        except Fault:
            if beside or in_its_own == engine:
                raise
            engine = _probed(name, in_its_own, cancel)
    except (Fault, InputError) as fault:
        raise InputError(f"{name} wasn't added: {fault}") from None
    store_engine(name.lower(), engine)


def _probed(name: str, engine: Engine, cancel: Event) -> Engine:
    """With the options that it declares."""
    with closing(Child(name)) as child:
        question = wire.Probe(Source.of_engine(name.lower(), engine))
        too_late = f"it wasn't ready within {PREPARE_SECONDS:g} s"
        declared = child.ask(question, PREPARE_SECONDS, too_late, cancel)
    assert isinstance(declared, wire.Declared)
    return replace(engine, declarations=declared.lines)


def check_allowance(seconds: float | None) -> None:
    if seconds is not None and not 0 < seconds <= LONGEST_ALLOWANCE:
        raise InputError(f"an allowance is more than 0 and at most {LONGEST_ALLOWANCE} seconds")


def remove_engine(name: str) -> None:
    store_engine(name.lower(), None)
