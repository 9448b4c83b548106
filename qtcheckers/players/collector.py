"""Keeps the garbage collector on the GUI thread, and away from numba's many objects.

Left alone, it runs on whichever thread happens to allocate. There it can destroy a widget, and a
full pass after loading numba holds the GIL for longer than a frame may take.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from .workers import Loop

_SECONDS = 3
_FULL_PASS_EVERY = 20
_loading: list[object] = []


@contextmanager
def loading_libraries() -> Iterator[None]:
    """What libraries make as they load lives as long as the process, so no pass looks at it."""
    modules, token = len(sys.modules), object()
    _loading.append(token)
    try:
        yield
    finally:
        if not gc.isenabled() and len(sys.modules) > modules:
            gc.freeze()
        _loading.remove(token)


def collect_only_on(loop: Loop) -> None:
    def collect() -> None:
        if not _loading:
            gc.collect(2 if gc.get_count()[2] >= _FULL_PASS_EVERY else 1)
        loop.call_later(_SECONDS, collect)

    gc.disable()
    gc.freeze()
    loop.call_later(_SECONDS, collect)
