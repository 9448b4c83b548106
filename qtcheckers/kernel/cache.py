"""Compiled code on disk.

Numba's own cache misses edits in other files, is stamped with a frozen app's executable, and
raises for ever over one damaged file. This one has a file for each function, signature and
processor, in a folder named for all that the function can have read, and each file checks itself.

That takes numba's internals, which is why `pyproject.toml` allows only versions that were tested.
"""

import contextlib
import hashlib
import os
import pickle
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite.binding
import numba
import numpy as np
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult

from .. import _folders
from .fingerprint import OWN_PACKAGES, Unknowable, is_plain_type, package_of, reads_of

_KERNEL = Path(__file__).parent
_UNUSED_SECONDS = 30 * 24 * 3600
_DIGEST_BYTES = 32
# A packaged app ships code for this common level of x86, which needs these features.
SHIPPED_PROCESSOR = "x86-64-v3"
_SHIPPED_FEATURES = ("avx2", "bmi", "bmi2", "fma", "f16c", "lzcnt", "movbe", "popcnt")

_thread = threading.local()
_functions: list["FunctionCache"] = []


class NotCompiled(BaseException):
    """Raised in place of compiling, under `only_loading`. No `except Exception` swallows it."""


@contextlib.contextmanager
def only_loading() -> Iterator[None]:
    """In this block, this thread loads our own compiled code, but makes none."""
    _thread.only_loads = True
    try:
        yield
    finally:
        _thread.only_loads = False


@contextlib.contextmanager
def reporting_progress(report: Callable[[float], None]) -> Iterator[None]:
    """In this block, this thread reports what share of the known functions it has compiled."""
    _thread.report = report
    try:
        yield
    finally:
        _thread.report = None


class FunctionCache(NullCache):  # type: ignore[misc]
    """Stands in for numba's cache of one function."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.is_ready = False
        self.digests: set[str] = set()  # of what it read, each time that it was compiled or loaded
        self._function = function
        # Our own code reads no data, so its source says it all, as it was when it was imported.
        is_ours = package_of(function) in OWN_PACKAGES
        self.own_folder = _own_folder(package_of(function)) if is_ours else None
        _functions.append(self)

    def load_overload(self, signature: Any, context: Any) -> Any:
        if not self.own_folder:
            context.refresh()  # this imports the rest of numba, which our own code doesn't need
        if not (folder := self._folder(signature)):
            return None
        name = self._file_name(signature, context.codegen())
        for root in (_folders.shipped("compiled"), _root()):
            if payload := _read(root / folder / name):
                self.is_ready = True
                return CompileResult._rebuild(context, *pickle.loads(payload))
        if getattr(_thread, "only_loads", False) and _can_store(folder):
            raise NotCompiled
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        self.is_ready = True
        if report := getattr(_thread, "report", None):
            report(sum(function.is_ready for function in _functions) / len(_functions))
        folder = self._folder(signature)
        is_portable = not (result.library.has_dynamic_globals or result.lifted)
        if folder and is_portable and _can_store(folder):
            name = self._file_name(signature, result.codegen)
            _write(_root() / folder / name, serialize.dumps(result._reduce()))

    def _folder(self, signature: Any) -> str | None:
        """None where the code may depend on more than can be known."""
        if self.own_folder:
            return self.own_folder
        try:
            self.digests.add(reads_of(self._function).digest)
            digests = list(_all_digests(self._function))
        except Unknowable:
            self.digests.add("unknown")
            return None
        if not all(map(is_plain_type, getattr(signature, "args", signature))):
            return None
        return _folder_for([_own_folder(OWN_PACKAGES[0]), *digests])

    def _file_name(self, signature: Any, codegen: Any) -> str:
        function = self._function
        place = function.__module__, function.__qualname__, function.__code__.co_firstlineno
        key = repr((place, str(signature), codegen.magic_tuple())).encode()
        return f"{hashlib.sha256(key).hexdigest()[:24]}.bin"


def _all_digests(function: Callable[..., Any]) -> Iterator[str]:
    """Of the function and all that it calls. Raises Unknowable."""
    functions = [function]
    for caller in functions:  # grows as it is walked
        reads = reads_of(caller)
        yield reads.digest
        for callee in reads.callees:
            kept = callee._cache
            if not isinstance(kept, FunctionCache):
                raise Unknowable  # numba's own decorator: it may hold code from older values
            if kept.own_folder:
                yield kept.own_folder
            elif kept.digests - {reads_of(callee.py_func).digest}:
                raise Unknowable  # a value has changed since it was compiled
            elif callee.py_func not in functions:
                functions.append(callee.py_func)


def _root() -> Path:
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    return (Path(chosen) if chosen else _folders.cache()) / "qtcheckers-compiled"


def _read(path: Path) -> bytes | None:
    with contextlib.suppress(OSError):
        data = path.read_bytes()
        digest, payload = data[:_DIGEST_BYTES], data[_DIGEST_BYTES:]
        return payload if hashlib.sha256(payload).digest() == digest else None
    return None


def _write(path: Path, payload: bytes) -> None:
    partial = path.with_suffix(f".{os.getpid()}")
    with contextlib.suppress(OSError):  # it is compiled again next time
        partial.write_bytes(hashlib.sha256(payload).digest() + payload)
        partial.replace(path)


@cache
def _own_folder(package: str) -> str:
    """For the kernel, whose tables come from `core`; or for a bundled plugin on top of it."""
    folders = [_KERNEL.parent / "core", _KERNEL]
    if package != OWN_PACKAGES[0]:
        folders.append(Path(sys.modules[package].__path__[0]))
    sources = [path for folder in folders for path in sorted(folder.rglob("*.py"))]
    return _folder_for([hashlib.sha256(path.read_bytes()).hexdigest() for path in sources])


def _folder_for(digests: list[str]) -> str:
    """It is marked as in use."""
    versions = sys.version, numba.__version__, np.__version__, numba.config.BOUNDSCHECK
    name = hashlib.sha256(repr((versions, digests)).encode()).hexdigest()[:16]
    with contextlib.suppress(OSError):
        os.utime(_root() / name)
    return name


@cache
def _can_store(folder: str) -> bool:
    """Makes the folder, and clears away those that nothing has used for long."""
    with contextlib.suppress(OSError):
        for other in _root().iterdir():
            if time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other)
    try:
        (_root() / folder).mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(_root() / folder, os.W_OK)


def prefer_shipped_code() -> None:
    """Has numba aim at the processor of the shipped code, if there is any and it runs here."""
    if _folders.shipped("compiled").is_dir() and not numba.config.CPU_NAME:
        with contextlib.suppress(RuntimeError):  # LLVM can't tell every processor's features
            features = llvmlite.binding.get_host_cpu_features()
            if all(features.get(feature) for feature in _SHIPPED_FEATURES):
                numba.config.CPU_NAME, numba.config.CPU_FEATURES = SHIPPED_PROCESSOR, ""
