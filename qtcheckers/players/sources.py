"""Where plugins come from. Finding them runs none of their code."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from importlib import metadata
from pathlib import Path

from .. import _folders
from .hooks import PROJECT


class Origin(StrEnum):
    BUNDLED = "bundled"
    INSTALLED = "installed"
    FILE = "file"
    ENGINE = "engine"


@dataclass(frozen=True)
class Source:
    origin: Origin
    name: str
    location: str  # an entry point's value, a path, or an engine's command

    @property
    def key(self) -> str:
        """What the settings call it."""
        return f"{self.origin}:{self.name}"

    @staticmethod
    def of_path(path: Path) -> "Source":
        return Source(Origin.FILE, path.name, str(path.absolute()))


def find_sources(engines: Mapping[str, str]) -> list[Source]:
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
    with suppress(OSError):
        sources += map(Source.of_path, filter(_is_plugin, sorted(_folders.drop_in().iterdir())))
    return sources + [Source(Origin.ENGINE, name, command) for name, command in engines.items()]


def _is_plugin(path: Path) -> bool:
    if path.name.startswith(("_", ".", "test_", "conftest")):
        return False
    return path.suffix.lower() == ".py" or (path / "__init__.py").is_file()
