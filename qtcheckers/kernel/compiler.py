"""Numba, set up for hot loops: no GIL, no reference counting, and a cache that can be trusted."""

import contextlib
import hashlib
import inspect
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from .. import _folders

Function = TypeVar("Function", bound=Callable[..., Any])

_KERNEL = Path(__file__).parent
_UNUSED_CACHE_SECONDS = 30 * 24 * 3600
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def jit(function: Function) -> Function:
    """Compiles a function on its first call, and caches it on disk. It can't allocate arrays."""
    return _compiled(function)


def inline(function: Function) -> Function:
    """Like `jit`, for a small function that other compiled functions should absorb."""
    return _compiled(function, forceinline=True)


def recursive(result: type, *arguments: Any) -> Callable[[Function], Function]:
    """Like `jit`, for a function that calls itself. Compiles at once, for these types.

    Each type is `int`, `bool`, `float`, or a record's dtype. Without them, numba's cache of a
    recursive function crashes the next run.
    """

    def numba_type(kind: Any) -> Any:
        plain = {int: numba.int64, bool: numba.boolean, float: numba.float64}
        return plain[kind] if isinstance(kind, type) else numba.from_dtype(kind)

    signature = numba_type(result)(*map(numba_type, arguments))
    return lambda function: _compiled(function, signature)


def _compiled(function: Function, *signature: Any, **options: bool) -> Function:
    code = Path(inspect.getfile(function))
    while code != _KERNEL and (code.parent / "__init__.py").exists():
        code = code.parent
    folder = _cache_folder(code)
    with _caching_in(folder):
        decorate = numba.njit(*signature, cache=bool(folder), **_OPTIONS, **options)
        return cast(Function, decorate(function))


@contextlib.contextmanager
def _caching_in(folder: Path | None) -> Iterator[None]:
    before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        yield
    finally:
        numba.config.CACHE_DIR = before


@cache
def _cache_folder(code: Path) -> Path | None:
    """A folder named for all the source involved: numba misses edits in other files."""
    if not code.exists():
        return None
    digest = hashlib.sha256(f"{sys.version}{numba.__version__}{numba.config.BOUNDSCHECK}".encode())
    own_sources = sorted(code.rglob("*.py")) if code.is_dir() else [code]
    for source in [*sorted(_KERNEL.glob("*.py")), *own_sources]:
        digest.update(source.read_bytes())
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    root = (Path(chosen) if chosen else _folders.cache()) / "qtcheckers-compiled"
    folder = root / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        return None  # nowhere to write: compile on every start
    with contextlib.suppress(OSError):
        for other in root.iterdir():
            if time.time() - other.stat().st_mtime > _UNUSED_CACHE_SECONDS:
                shutil.rmtree(other)
    return folder
