"""Where things are kept on this computer."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs


def home() -> Path:
    """Settings, games, records, logs and the drop-in folder."""
    if moved := os.environ.get("QTCHECKERS_HOME"):
        return Path(moved).absolute()
    usual = platformdirs.user_data_path("QtCheckers", False)
    return _home_on_a_mac(usual) if sys.platform == "darwin" else usual


def _home_on_a_mac(by_xdg: Path) -> Path:
    """A terminal may set XDG_DATA_HOME, which the Dock doesn't see. Both get one library."""
    folder = Path.home() / "Library" / "Application Support" / "QtCheckers"
    if by_xdg.is_dir() and not folder.exists():
        with suppress(OSError):
            folder.symlink_to(by_xdg)
    return folder


def drop_in() -> Path:
    return home() / "plugins"


def logs() -> Path:
    return home() / "logs"


def cache() -> Path:
    return platformdirs.user_cache_path("QtCheckers", False)


def shipped(name: str) -> Path:
    """`resources`, `docs` or `compiled`: in the package when installed, beside it in a clone."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name
