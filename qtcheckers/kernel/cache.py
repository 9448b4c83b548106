"""Compiled code on disk.

Numba's own cache misses edits in other files, is stamped with a frozen app's executable, and
raises for ever over one damaged file. This one has a file for each function, signature and
processor, in a folder named for all the source involved, and each file checks itself.

That takes numba's internals. Where a numba has changed them, nothing is kept, and all is compiled.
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

from .. import _folders

_KERNEL = Path(__file__).parent
_OWN_PACKAGES = ("qtcheckers", "qtcheckers_baselines", "qtcheckers_engine")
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


class FunctionCache:
    """Stands in for numba's cache of one function."""

    def __init__(self, function: Callable[..., Any], source: Path) -> None:
        self.is_ready = False
        self._function = function
        self._folder_name = _folder_name(source)
        _functions.append(self)

    def __getattr__(self, name: str) -> Callable[..., None]:
        """Whatever else numba asks of a cache, such as to flush, needs nothing done."""
        return lambda *_, **__: None

    def load_overload(self, signature: Any, context: Any, *_: Any) -> Any:
        only_loads = getattr(_thread, "only_loads", False)
        with contextlib.suppress(Exception):
            if self._function.__module__.partition(".")[0] not in _OWN_PACKAGES:
                context.refresh()  # this imports the rest of numba, which our own code doesn't need
            if result := self._load(signature, context):
                self.is_ready = True
                return result
        if only_loads and _can_store(self._folder_name):
            raise NotCompiled
        return None

    def save_overload(self, signature: Any, result: Any, *_: Any) -> None:
        self.is_ready = True
        if report := getattr(_thread, "report", None):
            report(sum(function.is_ready for function in _functions) / len(_functions))
        with contextlib.suppress(Exception):
            self._save(signature, result)

    def _load(self, signature: Any, context: Any) -> Any:
        from numba.core.compiler import CompileResult

        for root in (_folders.shipped("compiled"), _root()):
            with contextlib.suppress(OSError):
                data = (root / self._file_name(signature, context.codegen())).read_bytes()
                digest, payload = data[:_DIGEST_BYTES], data[_DIGEST_BYTES:]
                if hashlib.sha256(payload).digest() == digest:
                    return CompileResult._rebuild(context, *pickle.loads(payload))
        return None

    def _save(self, signature: Any, result: Any) -> None:
        from numba.core import serialize

        if result.library.has_dynamic_globals or result.lifted or not _can_store(self._folder_name):
            return
        payload = serialize.dumps(result._reduce())
        path = _root() / self._file_name(signature, result.codegen)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(hashlib.sha256(payload).digest() + payload)
        partial.replace(path)

    def _file_name(self, signature: Any, codegen: Any) -> str:
        from numba.core import serialize

        function = self._function
        closure = serialize.dumps([cell.cell_contents for cell in function.__closure__ or ()])
        place = function.__module__, function.__qualname__, function.__code__.co_firstlineno
        key = repr((place, str(signature), codegen.magic_tuple(), closure)).encode()
        return f"{self._folder_name}/{hashlib.sha256(key).hexdigest()[:24]}.bin"


def _root() -> Path:
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    return (Path(chosen) if chosen else _folders.cache()) / "qtcheckers-compiled"


@cache
def _folder_name(source: Path) -> str:
    """A hash of the kernel, and of that file or package."""
    digest = hashlib.sha256(f"{sys.version}{numba.__version__}{numba.config.BOUNDSCHECK}".encode())
    own_sources = sorted(source.rglob("*.py")) if source.is_dir() else [source]
    for path in [*sorted(_KERNEL.glob("*.py")), *own_sources]:
        digest.update(path.read_bytes())
    name = digest.hexdigest()[:16]
    with contextlib.suppress(OSError):
        os.utime(_root() / name)
    return name


@cache
def _can_store(folder_name: str) -> bool:
    """Makes the folder, and clears away those that nothing has used for long."""
    with contextlib.suppress(OSError):
        for other in _root().iterdir():
            if time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other)
    try:
        (_root() / folder_name).mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(_root() / folder_name, os.W_OK)


def prefer_shipped_code() -> None:
    """Has numba aim at the processor of the shipped code, if there is any and it runs here."""
    if _folders.shipped("compiled").is_dir() and not numba.config.CPU_NAME:
        with contextlib.suppress(RuntimeError):  # LLVM can't tell every processor's features
            features = llvmlite.binding.get_host_cpu_features()
            if all(features.get(feature) for feature in _SHIPPED_FEATURES):
                numba.config.CPU_NAME, numba.config.CPU_FEATURES = SHIPPED_PROCESSOR, ""
