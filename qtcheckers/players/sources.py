"""Where plugins come from. Finding them runs none of their code."""

import hashlib
import importlib.util
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from importlib import metadata
from pathlib import Path

from .. import _folders
from ..formats.settings import Engine
from .commands import split_command
from .hooks import PROJECT

SKIPPED_TEST = "Skipped: its name is that of a test."
SKIPPED_HELPER = "A helper, which another file imports."


class Origin(StrEnum):
    """The kinds of place."""

    BUNDLED = "bundled"
    INSTALLED = "installed"
    FILE = "file"
    ENGINE = "engine"


@dataclass(frozen=True)
class Source:
    """One plugin's place."""

    origin: Origin
    name: str
    location: str  # an entry point's value, a path, or an engine's command
    allowance: float | None = None  # the seconds by which it may overrun a move's time

    @property
    def key(self) -> str:
        """What the settings call it."""
        return f"{self.origin}:{self.name}"

    @staticmethod
    def of_path(path: Path) -> "Source":
        return Source(Origin.FILE, path.name, str(path.absolute()))


def find_sources(engines: Mapping[str, Engine]) -> list[Source]:
    """Bundled ones first: of two strategies with one name, the earlier is kept."""
    sources = [
        Source(
            Origin.BUNDLED if point.dist and point.dist.name == PROJECT else Origin.INSTALLED,
            point.name,
            point.value,
        )
        for point in metadata.entry_points(group=PROJECT)
    ]
    sources.sort(key=lambda source: source.origin is not Origin.BUNDLED)
    sources += map(Source.of_path, _modules_in(_folders.drop_in()))
    return sources + [
        Source(Origin.ENGINE, name, engine.command, engine.allowance)
        for name, engine in engines.items()
    ]


def drop_in_stamp() -> list[tuple[Path, int, int]]:
    """Changes when code there does, but not with the data that a learning bot writes."""
    with suppress(OSError):
        files = (file for path in _modules_in(_folders.drop_in()) for file in _files_in(path))
        sources = (file for file in files if file.suffix.lower() == ".py")
        return [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in sources]
    return []


def reason_to_skip(source: Source) -> str:
    """Why a file in the drop-in folder is no plugin; empty if it is one."""
    if source.origin is not Origin.FILE:
        return ""
    path = Path(source.location)
    if path.name.startswith(("test_", "conftest")):
        return SKIPPED_TEST
    is_imported = any(_imports(other, path) for other in _modules_in(path.parent) if other != path)
    return SKIPPED_HELPER if is_imported and "qtcheckers_" not in _code_of(path) else ""


def files_of(source: Source) -> list[Path]:
    """A plugin's code and data: its file or package, and the neighbours that it names."""
    if source.origin is Origin.ENGINE:
        return [Path(word) for word in split_command(source.location) if _is_file(word)]
    if source.origin is not Origin.FILE:
        spec = importlib.util.find_spec(re.split(r"[.:]", source.location)[0])
        path = Path(spec.origin) if spec and spec.origin else None
        return _files_in(path.parent if path.stem == "__init__" else path) if path else []
    found = [Path(source.location)]
    with suppress(OSError):
        neighbours = sorted(found[0].parent.iterdir())
        for path in found:  # grows as it is walked
            found += [other for other in neighbours if other not in found and _uses(path, other)]
    return [file for path in found for file in _files_in(path)]


def fingerprint(files: list[Path]) -> str:
    """Changes with their content."""
    digest = hashlib.sha256()
    for path in files:
        with suppress(OSError), path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]


def _is_file(word: str) -> bool:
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


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [file for file in files if not {"__pycache__", ".git"} & {*file.relative_to(path).parts}]


def _code_of(path: Path) -> str:
    with suppress(OSError):
        sources = (file for file in _files_in(path) if file.suffix.lower() == ".py")
        return "\n".join(file.read_text("utf-8", "replace") for file in sources)
    return ""


def _imports(user: Path, module: Path) -> bool:
    pattern = rf"^\s*(from\s+|import\s+([\w., ]*,\s*)?){re.escape(module.stem)}\b"
    return not user.name.startswith("test_") and bool(re.search(pattern, _code_of(user), re.M))


def _uses(user: Path, other: Path) -> bool:
    return _imports(user, other) or bool(
        re.search(rf"[\"'/]{re.escape(other.name)}[\"'/]", _code_of(user))
    )
