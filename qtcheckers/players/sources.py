"""Where plugins come from. Finding them runs none of their code."""

import hashlib
import importlib.util
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from importlib import metadata
from pathlib import Path

from .. import _folders
from ..core.errors import printable
from ..formats.settings import ALL_OTHERS, Engine
from .commands import split_command
from .hooks import PROJECT

SKIPPED_TEST = "Skipped: its name is that of a test."
SKIPPED_HELPER = "A helper, which another file imports."
CLUTTER = {"__pycache__", "__MACOSX", ".git", ".DS_Store", ".ipynb_checkpoints", ".venv", "venv"}


class Origin(StrEnum):
    """The kinds of place."""

    BUNDLED = "bundled"
    INSTALLED = "installed"
    FILE = "file"
    ENGINE = "engine"
    SUBMISSION = "submission"  # a file or folder of `match --folder`
    CLASS = "class"  # given to `play_match`


@dataclass(frozen=True)
class Source:
    """One plugin's place."""

    origin: Origin
    name: str
    location: str  # an entry point's value, a path, or an engine's command
    allowance: float | None = None  # the seconds by which it may overrun a move's time
    package: str = ""  # that has the entry point
    raw_path: bytes = b""  # of a file, or of an engine's folder: not every name is text
    declarations: tuple[str, ...] = ()  # an engine's `option` lines

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.raw_path))

    @property
    def is_on_disk(self) -> bool:
        return self.origin in (Origin.FILE, Origin.SUBMISSION)

    @property
    def key(self) -> str:
        """What the settings call it."""
        is_installed = self.origin is Origin.INSTALLED
        return f"{self.origin}:{self.package}/{self.name}" if is_installed else self._bare_key

    @property
    def _bare_key(self) -> str:
        """Up to version 2, the settings didn't name an installed plugin's package."""
        return f"{self.origin}:{self.name}"

    def is_off(self, keys: Collection[str]) -> bool:
        is_among_all = ALL_OTHERS in keys and self.origin is not Origin.BUNDLED
        return is_among_all or self.key in keys or self._bare_key in keys

    @staticmethod
    def of_path(path: Path, origin: Origin = Origin.FILE) -> "Source":
        whole = path.absolute()
        return Source(origin, printable(path.name), printable(str(whole)), raw_path=bytes(whole))

    @staticmethod
    def of_engine(name: str, engine: Engine) -> "Source":
        return Source(
            Origin.ENGINE,
            name,
            engine.command,
            engine.allowance,
            raw_path=os.fsencode(engine.folder),
            declarations=engine.declarations,
        )


def switched(
    off: Collection[str], sources: Iterable[Source], one: Source, is_on: bool
) -> list[str]:
    """The keys that are off once that one has been switched."""
    keys = {*off, *(source.key for source in sources if source.is_off(off))}
    keys -= {one.key, one._bare_key, ALL_OTHERS}
    return sorted(keys if is_on else {*keys, one.key})


def find_sources(engines: Mapping[str, Engine]) -> list[Source]:
    """Bundled ones first."""
    sources = sorted(_entry_points(), key=lambda source: source.origin is not Origin.BUNDLED)
    sources += map(Source.of_path, _modules_in(_folders.drop_in()))
    return sources + [Source.of_engine(name, engine) for name, engine in engines.items()]


def _entry_points() -> Iterator[Source]:
    """Package by package, since pluggy's loader would import each in this process."""
    seen = set[str]()
    for package in metadata.distributions():
        with suppress(Exception):
            if f"[{PROJECT}]" not in (package.read_text("entry_points.txt") or ""):
                continue
            name = re.sub(r"[-_.]+", "-", package.name).lower()
            if name in seen:  # an earlier folder of the path has it too
                continue
            seen.add(name)
            origin = Origin.BUNDLED if name == PROJECT else Origin.INSTALLED
            try:
                points = [(p.name, p.value) for p in package.entry_points.select(group=PROJECT)]
            except (TypeError, ValueError):
                points = [(name, "")]  # loading it says what is wrong
            yield from (Source(origin, *point, package=name) for point in points)


def drop_in_stamp() -> list[tuple[Path, int, int]]:
    """Changes when code there does, but not with the data that a learning bot writes."""
    with suppress(OSError):
        files = (file for path in _modules_in(_folders.drop_in()) for file in files_in(path))
        sources = (file for file in files if file.suffix.lower() == ".py")
        return [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in sources]
    return []


def reason_to_skip(source: Source) -> str:
    """Why a file in the drop-in folder is no plugin; empty if it is one."""
    if not source.is_on_disk:
        return ""
    path = source.path
    if path.name.startswith(("test_", "conftest")):
        return SKIPPED_TEST
    is_imported = any(_imports(other, path) for other in _modules_in(path.parent) if other != path)
    return SKIPPED_HELPER if is_imported and "qtcheckers_" not in code_of(path) else ""


def files_of(source: Source) -> list[Path]:
    """A plugin's code and data: its file or package, and the neighbours that it names."""
    if source.origin is Origin.ENGINE:
        return [Path(word) for word in split_command(source.location) if is_file(word)]
    if source.origin is Origin.SUBMISSION and source.path.is_dir():
        return [file for file in files_in(source.path) if file.suffix.lower() != ".log"]
    if not source.is_on_disk:
        spec = importlib.util.find_spec(re.split(r"[.:]", source.location)[0])
        path = Path(spec.origin) if spec and spec.origin else None
        return files_in(path.parent if path.stem == "__init__" else path) if path else []
    found = [source.path]
    with suppress(OSError):
        neighbours = sorted(found[0].parent.iterdir())
        for path in found:  # grows as it is walked
            found += [other for other in neighbours if other not in found and _uses(path, other)]
    return [file for path in found for file in files_in(path)]


def fingerprint(files: list[Path]) -> str:
    """Changes with their content."""
    digest = hashlib.sha256()
    for path in files:
        with suppress(OSError), path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]


def is_file(word: str) -> bool:
    with suppress(OSError, ValueError):
        return Path(word).is_file()
    return False


def _modules_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [
            path
            for path in sorted(folder.iterdir())
            if not path.name.startswith(("_", "."))
            if path.suffix.lower() == ".py" or (path / "__init__.py").is_file()
        ]
    return []


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [file for file in files if not CLUTTER & {*file.relative_to(path).parts}]


def code_of(path: Path) -> str:
    with suppress(OSError):
        sources = (file for file in files_in(path) if file.suffix.lower() == ".py")
        return "\n".join(file.read_text("utf-8", "replace") for file in sources)
    return ""


def _imports(user: Path, module: Path) -> bool:
    pattern = rf"^\s*(from\s+|import\s+([\w., ]*,\s*)?){re.escape(module.stem)}\b"
    return not user.name.startswith("test_") and bool(re.search(pattern, code_of(user), re.M))


def _uses(user: Path, other: Path) -> bool:
    return _imports(user, other) or bool(
        re.search(rf"[\"'/]{re.escape(other.name)}[\"'/]", code_of(user))
    )
