"""Where things are kept on this computer."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Settings, games, records, logs and the drop-in folder."""
    moved = os.environ.get("QTCHECKERS_HOME")
    return Path(moved).absolute() if moved else platformdirs.user_data_path("QtCheckers", False)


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
