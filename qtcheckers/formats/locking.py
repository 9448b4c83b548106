"""Lets one thread or process at a time change a folder, and leaves nothing behind when killed."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.errors import InputError
from .disk import PARTIAL_SUFFIX, make_folder


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    try:
        handle = _acquire(make_folder(folder))
    except OSError as error:
        raise InputError(f"can't write in {folder}: {error.strerror or error}") from None
    try:
        yield
    finally:
        os.close(handle)


def sweep(folder: Path) -> None:
    """Removes what killed writers left. Every writer there holds the lock, so none is at work."""
    if folder.is_dir():
        with suppress(OSError, InputError), locked(folder):
            for path in folder.glob(f".*{PARTIAL_SUFFIX}"):
                path.unlink()


if sys.platform == "win32":
    import msvcrt
    import time

    _PATIENCE_SECONDS, _RETRY_SECONDS = 10, 0.005

    def _acquire(folder: Path) -> int:
        """Windows can't lock a folder, so this is a file that goes with its last handle."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            handle = None
            try:
                handle = os.open(folder / ".writing", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
                msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
            except PermissionError:
                if handle is not None:
                    os.close(handle)
                if time.monotonic() > deadline:
                    raise
                time.sleep(_RETRY_SECONDS)
            else:
                return handle

else:
    import fcntl

    def _acquire(folder: Path) -> int:
        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # some network drives can't lock; writing is still atomic
            fcntl.flock(handle, fcntl.LOCK_EX)
        return handle
