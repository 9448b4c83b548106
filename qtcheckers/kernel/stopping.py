"""Lets a compiled loop, which can't ask Python, see that it should stop."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from .bits import read_afresh
from .compiler import inline

_POLL_SECONDS = 0.002


@contextmanager
def watch(should_stop: Callable[[], bool], flag: NDArray[np.uint8]) -> Iterator[None]:
    """While the block runs, a thread raises the one-byte `flag` once `should_stop()` is true."""
    flag[0] = should_stop()
    done = threading.Event()

    def poll() -> None:
        while not done.wait(_POLL_SECONDS):
            if should_stop():
                flag[0] = 1
                return

    watcher = threading.Thread(target=poll, name="qtcheckers-watch", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


@inline
def is_raised(flag: NDArray[np.uint8]) -> bool:
    """Reads the flag afresh: a plain read may be hoisted out of a loop."""
    return bool(read_afresh(flag))
