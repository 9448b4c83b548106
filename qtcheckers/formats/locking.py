"""Lets one thread or process at a time change a folder."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.errors import InputError
from .disk import PARTIAL_SUFFIX, make_folder

LOCK_NAME = ".writing"
_PATIENCE_SECONDS, _RETRY_SECONDS = 30, 0.002


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # late: the window starts without it

    lock = FileLock(make_folder(folder) / LOCK_NAME)
    try:
        lock.acquire(_PATIENCE_SECONDS, _RETRY_SECONDS)
    except Timeout:
        raise InputError(f"can't write in {folder}: another program holds its lock") from None
    except OSError as error:
        raise InputError(f"can't write in {folder}: {error.strerror or error}") from None
    try:
        yield
    finally:
        lock.release()


def sweep(folder: Path) -> None:
    """Removes what killed writers left. Every writer there holds the lock, so none is at work."""
    if folder.is_dir():
        with suppress(OSError, InputError), locked(folder):
            for path in folder.glob(f".*{PARTIAL_SUFFIX}"):
                path.unlink()
